//! Input as people really save it: bounded lines of UTF-8 or UTF-16, numbers, and JSON or Python
//! literals.

pub(crate) mod blanks;
pub(crate) mod brackets;
pub(crate) mod encoding;
pub(crate) mod glyphs;
pub(crate) mod line_ends;
pub(crate) mod literal;
pub(crate) mod number;
pub(crate) mod number_set;
pub(crate) mod reader;
pub(crate) mod rust;
pub(crate) mod span;
