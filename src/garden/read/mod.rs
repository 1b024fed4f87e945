//! Gardens in all their spellings.

pub(crate) mod answers;
mod boxes;
pub(crate) mod cells;
pub(crate) mod detect;
pub(crate) mod in_play;
mod literals;
mod lookalikes;
pub(crate) mod options;
pub(crate) mod ranges;
pub(crate) mod reader;
pub(crate) mod row_reader;
mod rows;
mod rulers;
mod spacing;
mod uniform_rows;
mod wrapping;
