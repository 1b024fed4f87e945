//! Loads a user's board file, and checks that its diagrams could be read back.

use std::io::Read;

use super::{glyph_check, slide_check};
use crate::board::definition::Board;
use crate::board::file::load::build;
use crate::board::file::{routes, variant};
use crate::error::{Error, Result};
use crate::input::reader::TextReader;
use crate::limits;

impl Board {
    /// Loads and checks a board file. The [`source`](Self::source) of a built-in board is an example
    /// of one, and the manual's page `docs/boards.md` lists every key.
    ///
    /// ```
    /// let file = r#"
    ///     format = 1
    ///     name = "lane"
    ///     template = "o o o o"
    ///     paths = [{ walk = "0,0 R3" }]
    /// "#;
    /// let board = boardwright::Board::from_toml(file.as_bytes())?;
    /// assert_eq!(board.position("2")?.to_string(), "o o * o\n");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`InvalidBoard`](crate::ErrorKind::InvalidBoard) at the line that breaks a rule.
    pub fn from_toml(file: impl Read) -> Result<Self> {
        read(TextReader::new(file)).map(|(board, _)| board)
    }
}

/// The board, and warnings of what are probably mistakes in its file.
pub(crate) fn read(mut text: TextReader<'_>) -> Result<(Board, Vec<Error>)> {
    variant::read(&text.rest(limits::BOARD_FILE)?, |source, file| {
        let board = build(source, file)?;
        slide_check::check_room(source, file, &board)?;
        glyph_check::check(source, file, &board)?;
        // Format 1 has no routes.
        let has_routes = *file.format.get_ref() > 1;
        let warnings =
            if has_routes { routes::unreached_paths(source, file, &board) } else { Vec::new() };
        Ok((board, warnings))
    })
}
