//! Squares and their value, as any form of input gives them.

use std::ops::Range;

use crate::board::definition::Board;
use crate::error::{Error, ErrorKind};
use crate::input::number_set::is_missing;

/// Room for titles, empty lines, and each player's Start and Home.
const SPARE_ROWS: usize = 1000;

pub(super) struct Pair {
    pub squares: String,
    /// A table may leave a square without a value.
    pub value: Option<String>,
    /// Its bytes in the text.
    pub span: Range<usize>,
}

impl Pair {
    pub fn new(squares: &str, value: &str, span: Range<usize>) -> Self {
        let value = (!is_missing(value)).then(|| value.trim().to_owned());
        Self { squares: squares.to_owned(), value, span }
    }
}

/// More rows or pairs than this cannot all be for different squares of `board`, even with an empty line
/// after each.
pub(super) fn most_rows(board: &Board) -> usize {
    2 * board.definition.squares.len() + SPARE_ROWS
}

/// The error for the first value past [`most_rows`], at `span` of `text`.
pub(super) fn too_many(text: &str, span: Range<usize>) -> Error {
    invalid("there are far more values than the board has squares", text, span)
        .with_help("give each square one")
}

pub(super) fn invalid(message: &str, text: &str, span: Range<usize>) -> Error {
    Error::new(ErrorKind::InvalidOption, message).at(text, span)
}
