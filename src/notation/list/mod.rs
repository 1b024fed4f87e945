//! Piece lists.

pub(crate) mod grammar;
mod literals;
pub(crate) mod parser;
pub(crate) mod pieces;
pub(crate) mod squares;
