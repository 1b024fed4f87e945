//! The choices of how to draw.

pub(crate) mod argument;
pub(crate) mod builder;
pub(crate) mod cells;
mod check;
pub(crate) mod format;
pub(crate) mod options;
pub(crate) mod width;
