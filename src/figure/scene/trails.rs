//! Turns as trails.

use super::board::owner;
use super::elements::{Trail, TrailKind, TrailLabel};
use super::slides;
use crate::board::definition::Board;
use crate::board::moves::{Bump, MoveKind, PieceMove, Turn};
use crate::board::parts::Spot;

/// Appends the trails of a turn that was made. Each move gets the turn's `number`, and the first its
/// label too.
pub(super) fn add_made(trails: &mut Vec<Trail>, board: &Board, turn: &Turn, number: Option<usize>) {
    for (index, piece_move) in turn.moves.iter().enumerate() {
        let text = turn.label.clone().filter(|_| index == 0);
        let label = (number.is_some() || text.is_some()).then_some(TrailLabel { number, text });
        add_move(trails, board, piece_move, label, Some(piece_move.piece));
        trails.extend(piece_move.bumps.iter().map(|bump| of_bump(board, bump)));
    }
}

/// Appends the trails of a turn that only shows where its pieces would go.
pub(super) fn add_possible(trails: &mut Vec<Trail>, board: &Board, turn: &Turn) {
    for piece_move in &turn.moves {
        let label = turn.label.clone().map(|text| TrailLabel { number: None, text: Some(text) });
        add_move(trails, board, piece_move, label, None);
    }
}

/// Appends the trail of a move that is not allowed.
pub(super) fn add_forbidden(
    trails: &mut Vec<Trail>,
    board: &Board,
    piece_move: &PieceMove,
    text: Option<&str>,
) {
    let label = text.map(|text| TrailLabel { number: None, text: Some(text.to_owned()) });
    let first = trails.len();
    add_move(trails, board, piece_move, label, None);
    trails[first].is_forbidden = true;
}

fn of_bump(board: &Board, bump: &Bump) -> Trail {
    let player = Some(bump.player);
    let ends = [Spot::Square(bump.from), Spot::Start].into_iter();
    let cells = ends.filter_map(|spot| board.cell_of(player, spot)).collect();
    Trail { piece: Some(bump.piece), ..Trail::new(TrailKind::Bump, cells, owner(board, player)) }
}

/// `piece` is the id of the piece that made the move, if one did.
fn add_move(
    trails: &mut Vec<Trail>,
    board: &Board,
    piece_move: &PieceMove,
    label: Option<TrailLabel>,
    piece: Option<usize>,
) {
    let spots = [piece_move.from].into_iter().chain(piece_move.path.iter().copied());
    let cells = spots.filter_map(|spot| board.cell_of(piece_move.player, spot)).collect();
    let (kind, steps) = match piece_move.kind {
        MoveKind::Walk(_) | MoveKind::Back(_) | MoveKind::Via => {
            (TrailKind::Walk, piece_move.path.len())
        }
        MoveKind::Put | MoveKind::Swap => (TrailKind::Arc, 0),
    };
    let owner = owner(board, piece_move.player);
    let mut trail = Trail { steps, piece, label, ..Trail::new(kind, cells, owner) };
    if let MoveKind::Walk(count) | MoveKind::Back(count) = piece_move.kind {
        trail.stop_every = Some(count as usize).filter(|&count| count < steps);
    }
    let slide_start =
        piece_move.landing().square().filter(|_| piece_move.landing() != piece_move.to);
    match slide_start.map(|from| slides::cells(board, from)) {
        // An arc has only its two ends, so the slide after it is a trail of its own.
        Some(slide) if kind == TrailKind::Arc => {
            trails.push(trail);
            trail = Trail { piece, continues: true, ..Trail::new(TrailKind::Walk, slide, owner) };
        }
        Some(slide) => trail.cells.extend(&slide[1..]),
        None => {}
    }
    trails.push(trail);
}
