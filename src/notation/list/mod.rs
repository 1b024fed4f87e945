//! Piece lists.

pub(crate) mod grammar;
mod literals;
pub(crate) mod pieces;
pub(crate) mod sinks;
pub(crate) mod squares;
pub(crate) mod stream;
