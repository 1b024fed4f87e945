//! What has changed since the position before, in a series without recorded moves.

use super::board::owner;
use super::elements::{Ghost, Scene, TurnWords};
use super::{english, trails};
use crate::board::changes;
use crate::board::moves::PieceMove;
use crate::board::position::Position;
use crate::board::step::Step;

/// If more pieces have moved, the two positions have too little in common for ghosts to help.
const MOST_MOVED: usize = 8;

/// Adds to the `scene` of `step` what has changed since `before`: in words, and as a trail if one walk
/// explains it. Otherwise ghosts show only where pieces stood.
pub(crate) fn show(scene: &mut Scene<'_>, before: &Position<'_>, step: &Step<'_>) {
    let after = &step.position;
    let board = after.board;
    let changes = changes::between(before, after);
    let is_traceable = changes.iter().map(|change| change.left.len()).sum::<usize>() <= MOST_MOVED;
    let mut walk = None;
    if is_traceable {
        walk = changes::explaining_walk(before, after, &changes, &step.commentary.roll);
    }
    let walked = walk.as_ref().map(|turn| &turn.moves[0]);
    let (captured, moved): (Vec<_>, Vec<_>) =
        changes.iter().partition(|change| change.is_capture(&changes, walked));
    scene.turns.push(TurnWords {
        number: None,
        words: english::changes(
            board,
            &moved,
            walked.and_then(PieceMove::turning_point),
            &captured,
        ),
        label: None,
        has_capture: !captured.is_empty(),
        is_pass: false,
    });
    if !is_traceable {
        return;
    }
    if let Some(turn) = walk {
        scene.pieces.iter_mut().for_each(|piece| piece.slid_from = None);
        return trails::add_made(&mut scene.trails, board, &turn, None);
    }
    for change in &changes {
        let cells = change.left.iter().filter_map(|&spot| board.cell_of(change.player, spot));
        scene.ghosts.extend(cells.map(|cell| Ghost { cell, owner: owner(board, change.player) }));
    }
}
