//! Squares and their value, as any form of input gives them.

use std::ops::Range;

use crate::error::{Error, ErrorKind};

pub(super) struct Pair {
    pub squares: String,
    /// A table may leave a square without a value.
    pub value: Option<String>,
    /// Its bytes in the text.
    pub span: Range<usize>,
}

pub(super) fn invalid(message: &str, text: &str, span: Range<usize>) -> Error {
    Error::new(ErrorKind::InvalidOption, message).at(text, span)
}
