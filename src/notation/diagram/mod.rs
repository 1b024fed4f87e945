//! From a diagram back to its position.

mod damage;
mod pasted;
mod pattern;
pub(crate) mod reader;
pub(crate) mod under;
