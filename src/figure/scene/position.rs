//! A position as a scene.

use super::background::Background;
use super::board::{glyph, owner};
use super::elements::{Scene, ScenePiece, TurnWords};
use super::{english, piece_list, roll, trails};
use crate::board::moves::Rolled;
use crate::board::parts::Spot;
use crate::board::position::{PieceState, Position};

/// A scene with only the pieces. `background` must be that of the position's board.
pub(crate) fn pieces_only<'a>(
    background: &'a Background<'a>,
    position: &Position<'_>,
) -> Scene<'a> {
    let board = position.board;
    let in_scene = |(id, piece): (usize, &PieceState)| ScenePiece {
        cell: piece.cell(board),
        id,
        glyph: glyph(board, piece.player),
        owner: owner(board, piece.player),
        slid_from: board.cell_of(None, piece.given).filter(|_| piece.has_slid()),
    };
    let mut pieces: Vec<ScenePiece> = position.pieces.iter().enumerate().map(in_scene).collect();
    pieces.sort_by_key(|piece| (piece.cell, position.pieces[piece.id].player));
    Scene { pieces, ..Scene::new(background) }
}

/// A scene with the pieces, and the turns that brought them there.
pub(crate) fn scene<'a>(background: &'a Background<'a>, position: &Position<'_>) -> Scene<'a> {
    let Position { board, turns, .. } = position;
    let mut scene = pieces_only(background, position);
    scene.hidden = list_of_hidden(&scene, position);
    for (number, turn) in (1..).zip(turns) {
        let number = (turns.len() > 1).then_some(number);
        trails::add_made(&mut scene.trails, board, turn, number);
        let mut words = String::new();
        english::push_turn(&mut words, board, turn);
        let has_capture = turn.moves.iter().any(|piece_move| !piece_move.bumps.is_empty());
        let (label, is_pass) = (turn.label.clone(), turn.is_pass());
        scene.turns.push(TurnWords { number, words, label, has_capture, is_pass });
    }
    scene
}

pub(crate) fn set_roll(scene: &mut Scene<'_>, rolled: &[Rolled]) {
    if !rolled.is_empty() {
        scene.roll = roll::faces(scene.background, rolled);
        scene.roll_words = Some(english::roll(rolled));
    }
}

/// The piece list of those in a stack, a Start or a Home, which one glyph a cell cannot show.
fn list_of_hidden(scene: &Scene<'_>, position: &Position<'_>) -> Option<String> {
    let state = |piece: &ScenePiece| position.pieces[piece.id];
    let is_alone_on_a_square = |group: &[ScenePiece]| matches!(group, [only] if matches!(state(only).spot, Spot::Square(_)));
    let mut hidden: Vec<PieceState> =
        scene.groups().filter(|group| !is_alone_on_a_square(group)).flatten().map(state).collect();
    hidden.sort_by_cached_key(|piece| position.board.list_order(piece.player, piece.spot));
    (!hidden.is_empty()).then(|| piece_list::write(position.board, &hidden))
}
