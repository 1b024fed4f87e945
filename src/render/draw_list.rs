//! The main job, from a piece list to its text diagram. Moves, options and other formats are built
//! around the same three steps: `board/list/grammar.rs` parses, `board/list/pieces.rs` and
//! `board/placement.rs` place, and `grid/overlay.rs` overlays.

use super::blank_board::BlankBoard;
use super::text::figure::piece_signs;
use super::text::layout::TextOptions;
use crate::board::definition::Board;
use crate::board::list::grammar;
use crate::error::Result;
use crate::figure::scene::position::scene;

/// Draws a list such as `0 20`: the blank board with a `*` where each piece ends.
pub(crate) fn draw_list(board: &Board, text: &str) -> Result<String> {
    // Parse the list, with nom.
    let list = grammar::parse(text)?;

    // Place the pieces: each number names a square, and `resolve_slide` takes it to a slide's end.
    let position = board.place_list(&list)?;

    // Overlay the blank board. The scene has each piece on the cell that `Board::cell_of` gives.
    let blank = BlankBoard::cached(board);
    let scene = scene(&blank.background, &position);
    let layout = blank.layout(TextOptions::default());
    let signs = piece_signs(&scene, layout);
    let diagram = layout.grid.overlay(layout.glyphs(&signs));

    // A line below names the pieces that no glyph shows: those in a stack, a Start or a Home.
    Ok(diagram + &scene.hidden.map_or(String::new(), |list| list + "\n"))
}
