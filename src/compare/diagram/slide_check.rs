//! Whether a board's text has room for the marks of its slides.

use crate::board::definition::Board;
use crate::board::file::keys::BoardFile;
use crate::board::file::source::Source;
use crate::error::Result;
use crate::figure::scene::slides;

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
