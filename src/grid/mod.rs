//! Cells, neighbours and overlaying: what boards and gardens both run on.

pub(crate) mod cell;
pub(crate) mod neighbors;
pub(crate) mod overlay;
pub(crate) mod rotation;
pub(crate) mod rows;
pub(crate) mod union;
