//! From a diagram back to its position.

mod pasted;
mod pattern;
pub(crate) mod reader;
