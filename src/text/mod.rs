//! Text as people really save it: UTF-8 or UTF-16 with any line end, read in bounded memory.

pub(crate) mod blanks;
pub(crate) mod brackets;
pub(crate) mod cell_table;
pub(crate) mod encoding;
pub(crate) mod glyphs;
pub(crate) mod line_ends;
pub(crate) mod number;
pub(crate) mod number_set;
pub(crate) mod reader;
pub(crate) mod rust;
pub(crate) mod span;
