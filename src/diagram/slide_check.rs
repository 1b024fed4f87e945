//! Whether a board's text shows its slides where they are.

use std::collections::HashSet;

use crate::board::definition::Board;
use crate::board::parts::{SlideKind, Square};
use crate::board::walk::slide_squares;
use crate::error::{Error, Result};
use crate::limits;
use crate::notation::board_file::keys::BoardFile;
use crate::notation::board_file::source::Source;
use crate::scene::board::background;
use crate::scene::slides;

const ARROWS: [&str; 4] = [">", "v", "<", "^"];

/// Fails if `slide_marks` asks for a mark that has no room.
pub(super) fn check_room(source: Source<'_>, file: &BoardFile, board: &Board) -> Result<()> {
    let artwork = &board.definition.artwork;
    for (&from, entry) in artwork.slides.iter().zip(&file.slides).filter(|_| artwork.marks_slides) {
        if slides::marked_cells(board, from).any(|(_, text)| text.is_none()) {
            return Err(source
                .error(entry.from.span(), "a cell of this slide has no room for its mark")
                .with_help("leave a space in the cell, with a larger `cell_width` if need be")
                .with_help("write `slide_marks = false`, and draw any marks in the template"));
        }
    }
    Ok(())
}

/// A warning if the marks that a template of format 1 has for its slides seem to be elsewhere.
pub(super) fn misplaced(source: Source<'_>, file: &BoardFile, board: &Board) -> Option<Error> {
    let starts = &board.definition.artwork.slides;
    let background = background(board);
    let tile = |square: Square| background.tiles.tile(board.square_info(square).cell);
    let mark = |square: Square| {
        Some(tile(square).symbol.as_str()).filter(|&s| s != background.glyph_set.plain)
    };
    let kind = |square: Square| board.square_info(square).slide.map(|slide| slide.kind);
    let marks: HashSet<(Option<SlideKind>, &str)> =
        starts.iter().filter_map(|&from| Some((kind(from), mark(from)?))).collect();
    let explained: HashSet<Square> = starts
        .iter()
        .flat_map(|&from| slide_squares(&board.definition, from).take(limits::DRAWN_SLIDE))
        .collect();
    let unexplained = board
        .all_squares()
        .filter(|square| !explained.contains(square) && !tile(*square).has_meaning());
    let unexplained: Vec<(Square, &str)> =
        unexplained.filter_map(|square| Some((square, mark(square)?))).collect();

    let marked_kinds: HashSet<Option<SlideKind>> = marks.iter().map(|&(kind, _)| kind).collect();
    let has_stray_arrow = unexplained.iter().any(|(_, mark)| ARROWS.contains(mark));
    let lacks_mark = |from: Square| {
        mark(from).is_none() && (has_stray_arrow || marked_kinds.contains(&kind(from)))
    };
    let symbols: HashSet<&str> = marks.iter().map(|&(_, mark)| mark).collect();
    let (span, message) = match starts.iter().zip(&file.slides).find(|&(&from, _)| lacks_mark(from))
    {
        Some((_, entry)) => (
            entry.from.span(),
            format!("the template has no mark for the slide from {}", entry.from.get_ref()),
        ),
        None => {
            let &(square, _) = unexplained.iter().find(|(_, mark)| symbols.contains(mark))?;
            (
                file.template.as_ref()?.span(),
                format!(
                    "the template marks a slide on {}, where none begins",
                    board.number(square)
                ),
            )
        }
    };
    let help =
        "write `format = 2` and `slide_marks = true`, and take the marks out of the template";
    Some(source.error(span, message).with_help("correct the template").with_help(help))
}
