//! Piece lists.

pub(crate) mod grammar;
pub(crate) mod literals;
pub(crate) mod parser;
pub(crate) mod pieces;
pub(crate) mod squares;
