//! Squares and their value, as any form of input gives them.

use std::ops::Range;

use crate::error::{Error, ErrorKind};
use crate::notation::list::grammar::{self, Content, Origin};

pub(super) struct Pair {
    pub squares: String,
    /// A table may leave a square without a value.
    pub value: Option<String>,
    /// Its bytes in the text.
    pub span: Range<usize>,
}

/// Whether `text` is written like squares, whatever the board.
pub(super) fn is_squares(text: &str) -> bool {
    let content = grammar::parse(text, Origin::Argument, |_, _| Ok(()));
    matches!(content, Ok(Content::List))
}

pub(super) fn invalid(message: &str, text: &str, span: Range<usize>) -> Error {
    Error::new(ErrorKind::InvalidOption, message).at(text, span)
}
