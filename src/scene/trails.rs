//! Turns as trails.

use super::board::owner;
use super::slides;
use super::stage::{Tag, Trail, TrailKind};
use crate::board::definition::Board;
use crate::board::moves::{MoveKind, PieceMove, Turn};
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
    for (index, piece_move) in turn.moves.iter().enumerate() {
        let text = turn.label.clone().filter(|_| index == 0 || !made);
        let tag = (number.is_some() || text.is_some()).then_some(Tag { number, text });
        add_move(trails, board, piece_move, tag, made.then_some(piece_move.piece));
        for bump in piece_move.bumps.iter().filter(|_| made) {
            let player = Some(bump.player);
            let cells =
                [Spot::Square(bump.from), Spot::Start].map(|spot| board.cell_of(player, spot));
            trails.push(Trail {
                kind: TrailKind::Bump,
                cells: cells.into_iter().flatten().collect(),
                steps: 0,
                owner: owner(board, player),
                piece: Some(bump.piece),
                continues: false,
                tag: None,
            });
        }
    }
}

fn add_move(
    trails: &mut Vec<Trail>,
    board: &Board,
    piece_move: &PieceMove,
    tag: Option<Tag>,
    piece: Option<usize>,
) {
    let spots = [piece_move.from].into_iter().chain(piece_move.path.iter().copied());
    let cells = spots.filter_map(|spot| board.cell_of(piece_move.player, spot)).collect();
    let (kind, steps) = match piece_move.kind {
        MoveKind::Walk | MoveKind::Back => (TrailKind::Walk, piece_move.path.len()),
        MoveKind::Put | MoveKind::Swap => (TrailKind::Arc, 0),
    };
    let owner = owner(board, piece_move.player);
    let mut trail = Trail { kind, cells, steps, owner, piece, continues: false, tag };
    let slide = piece_move.landing().square().filter(|_| piece_move.landing() != piece_move.to);
    match slide.map(|from| slides::cells(board, from)) {
        Some(cells) if kind == TrailKind::Arc => {
            trails.push(trail);
            trail = Trail {
                kind: TrailKind::Walk,
                cells,
                steps,
                owner,
                piece,
                continues: true,
                tag: None,
            };
        }
        Some(cells) => trail.cells.extend(&cells[1..]),
        None => {}
    }
    trails.push(trail);
}
