//! Where a part of a text stands in it.

use std::ops::Range;

/// The bytes that `part`, a slice of `text`, takes up in it.
pub(crate) fn span_of(text: &str, part: &str) -> Range<usize> {
    let start = nom::Offset::offset(text, part);
    start..start + part.len()
}
