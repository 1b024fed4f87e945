//! Gardens in all their spellings.

mod annotate;
pub(crate) mod answers;
pub(crate) mod cells;
mod detect;
mod literals;
mod lookalikes;
pub(crate) mod options;
pub(crate) mod reader;
mod regular;
mod rows;
mod wrapping;
