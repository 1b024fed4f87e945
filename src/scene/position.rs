//! A position as a scene.

use super::board::{glyph, owner};
use super::scenery::Scenery;
use super::stage::{Pawn, Scene};
use super::{describe, trails};
use crate::board::parts::Spot;
use crate::board::position::{Placed, Position};

/// Only the pieces. `scenery` must be that of the position's board.
pub(crate) fn pawns<'a>(scenery: &'a Scenery<'a>, position: &Position<'_>) -> Scene<'a> {
    let Position { board, pieces, .. } = position;
    let pawn = |(id, piece): (usize, &Placed)| Pawn {
        cell: piece.cell(board),
        id,
        glyph: glyph(board, piece.player),
        owner: owner(board, piece.player),
        slid_from: board.cell_of(None, piece.given).filter(|_| piece.has_slid()),
    };
    let mut pawns: Vec<Pawn> = pieces.iter().enumerate().map(pawn).collect();
    pawns.sort_by_key(|pawn| (pawn.cell, pieces[pawn.id].player));
    Scene { pawns, ..Scene::new(scenery) }
}

/// The pieces, and the turns that brought them there.
pub(crate) fn scene<'a>(scenery: &'a Scenery<'a>, position: &Position<'_>) -> Scene<'a> {
    let Position { board, pieces, turns } = position;
    let mut scene = pawns(scenery, position);

    let shows =
        |group: &[Pawn]| matches!(group, [only] if matches!(pieces[only.id].spot, Spot::Square(_)));
    let hidden = scene.groups().filter(|group| !shows(group)).flatten();
    let mut hidden: Vec<Placed> = hidden.map(|pawn| pieces[pawn.id]).collect();
    hidden.sort_by_key(|piece| (piece.player, piece.spot));
    scene.hidden = (!hidden.is_empty()).then(|| describe::list(board, &hidden));

    for (number, turn) in (1..).zip(turns) {
        let number = (turns.len() > 1).then_some(number);
        trails::add(&mut scene.trails, board, turn, number, true);
        let mut words = number.map_or(String::new(), |number| format!("{number}. "));
        describe::push_turn(&mut words, board, turn);
        scene.heading = Some(turn.label.clone().unwrap_or_else(|| words.clone()));
        words.extend(turn.label.iter().flat_map(|label| [" (", label, ")"]));
        scene.turns.push(words);
    }
    scene
}
