//! Text as people really save it: any encoding and line end, read in bounded memory.

pub(crate) mod blanks;
pub(crate) mod cell_table;
pub(crate) mod encoding;
pub(crate) mod glyphs;
pub(crate) mod line_ends;
pub(crate) mod reader;
pub(crate) mod rust;
pub(crate) mod short_lines;
pub(crate) mod span;
