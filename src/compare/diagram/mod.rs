//! Text diagrams read back, which needs the layout that drew them.

pub(crate) mod checked_board;
mod damage;
pub(crate) mod footer;
mod glyph_check;
mod lines;
mod pattern;
pub(crate) mod reader;
mod roll;
mod slide_check;
mod wide;
