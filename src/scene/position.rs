//! A position as a scene.

use super::board::{color, glyph};
use super::describe;
use super::scenery::Scenery;
use super::stage::{Pawn, Scene};
use crate::board::parts::Spot;
use crate::board::position::{Placed, Position};

/// `scenery` must be that of the position's board.
pub(crate) fn scene<'a>(scenery: &'a Scenery<'a>, position: &Position<'_>) -> Scene<'a> {
    let board = position.board;
    let mut pieces = position.pieces.clone();
    pieces.sort_by_key(|piece| (piece.cell(board), piece.player));
    let pawn = |piece: &Placed| Pawn {
        cell: piece.cell(board),
        glyph: glyph(board, piece.player),
        color: color(board, piece.player),
        came_from: board.cell_of(None, piece.given).filter(|_| piece.given != piece.spot),
    };
    let mut scene = Scene { pawns: pieces.iter().map(pawn).collect(), ..Scene::new(scenery) };

    let groups = pieces.chunk_by(|a, b| a.spot == b.spot);
    let hidden = groups.filter(|group| !matches!(group, [Placed { spot: Spot::Square(_), .. }]));
    let mut hidden: Vec<Placed> = hidden.flatten().copied().collect();
    hidden.sort_by_key(|piece| (piece.player, piece.spot));
    scene.hidden = (!hidden.is_empty()).then(|| describe::list(board, &hidden));
    scene
}
