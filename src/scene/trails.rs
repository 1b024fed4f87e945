//! Turns as trails.

use super::board::owner;
use super::slides;
use super::stage::{Tag, Trail, TrailKind};
use crate::board::game::Board;
use crate::board::moves::{Gait, Trip, Turn};
use crate::board::parts::Spot;

/// Appends the trails of `turn`. Each move gets its `number`, and the first the turn's label too.
/// A turn that is not `made` only shows where its pieces would go.
pub(super) fn add(
    trails: &mut Vec<Trail>,
    board: &Board,
    turn: &Turn,
    number: Option<usize>,
    made: bool,
) {
    for (index, trip) in turn.trips.iter().enumerate() {
        let text = turn.label.clone().filter(|_| index == 0 || !made);
        let tag = (number.is_some() || text.is_some()).then_some(Tag { number, text });
        add_trip(trails, board, trip, tag, made.then_some(trip.piece));
        for bump in trip.bumps.iter().filter(|_| made) {
            let player = Some(bump.player);
            let cells =
                [Spot::Square(bump.from), Spot::Start].map(|spot| board.cell_of(player, spot));
            trails.push(Trail {
                kind: TrailKind::Bump,
                cells: cells.into_iter().flatten().collect(),
                steps: 0,
                owner: owner(board, player),
                pawn: Some(bump.piece),
                continues: false,
                tag: None,
            });
        }
    }
}

fn add_trip(
    trails: &mut Vec<Trail>,
    board: &Board,
    trip: &Trip,
    tag: Option<Tag>,
    pawn: Option<usize>,
) {
    let spots = [trip.from].into_iter().chain(trip.path.iter().copied());
    let cells = spots.filter_map(|spot| board.cell_of(trip.player, spot)).collect();
    let (kind, steps) = match trip.gait {
        Gait::Walk | Gait::Back => (TrailKind::Walk, trip.path.len()),
        Gait::Put | Gait::Swap => (TrailKind::Leap, 0),
    };
    let owner = owner(board, trip.player);
    let mut trail = Trail { kind, cells, steps, owner, pawn, continues: false, tag };
    let slide = trip.landing().square().filter(|_| trip.landing() != trip.to);
    match slide.map(|from| slides::cells(board, from)) {
        Some(cells) if kind == TrailKind::Leap => {
            trails.push(trail);
            trail = Trail {
                kind: TrailKind::Walk,
                cells,
                steps,
                owner,
                pawn,
                continues: true,
                tag: None,
            };
        }
        Some(cells) => trail.cells.extend(&cells[1..]),
        None => {}
    }
    trails.push(trail);
}
