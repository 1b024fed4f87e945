//! Which characters can stand in a cell of a diagram.

use unicode_width::UnicodeWidthChar;

use super::blanks::is_blank;
use crate::words::printable;

/// Whether `c` is visible and exactly one column wide, so that rows line up.
pub(crate) fn is_glyph(c: char) -> bool {
    c.width() == Some(1) && !is_blank(c) && printable(c) == c
}

/// Digits belong to the squares' numbers, brackets to wide cells, and lines to the frame.
pub(crate) fn is_reserved(c: char) -> bool {
    c.is_ascii_digit() || "[]─━═│".contains(c)
}
