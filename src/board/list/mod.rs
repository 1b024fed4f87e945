//! Piece lists, such as `0 20` or `red:3,start`: their grammar, and the same lists as JSON or Python.

pub(crate) mod comments;
pub(crate) mod grammar;
mod literal_position;
pub(crate) mod literals;
pub(crate) mod pieces;
pub(crate) mod reader;
mod records;
pub(crate) mod syntax_error;
