//! Gardens in all their spellings.

pub(crate) mod cells;
mod detect;
mod json;
pub(crate) mod options;
pub(crate) mod reader;
mod rows;
