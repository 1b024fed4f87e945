//! Piece lists.

pub(crate) mod grammar;
pub(crate) mod literals;
pub(crate) mod pieces;
pub(crate) mod reader;
pub(crate) mod squares;
