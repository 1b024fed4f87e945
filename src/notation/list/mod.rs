//! Piece lists.

pub(crate) mod comments;
pub(crate) mod grammar;
pub(crate) mod literals;
pub(crate) mod pieces;
mod position_parser;
pub(crate) mod reader;
mod records;
pub(crate) mod syntax_error;
