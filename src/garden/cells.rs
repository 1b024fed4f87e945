//! What a garden's cell can be, before and after it is counted.

use crate::grid::neighbors::{CellBytes, MARKED, UNMARKED};

pub(crate) const EMPTY: u8 = UNMARKED;
pub(crate) const FLOWER: u8 = MARKED;

/// The count of a covered cell of a garden in play. Like a flower's byte, it is less than every digit.
pub(crate) const UNKNOWN: u8 = b'#';

/// A flower in the Unicode format.
pub(crate) const FLOWER_GLYPH: &str = "✿";

/// There are ten kinds of counted cell: the counts 0 to 8, and then a flower.
pub(crate) const KINDS: usize = 10;
pub(crate) const FLOWER_KIND: usize = KINDS - 1;

/// The kind of a cell that was counted with [`CellBytes::NEUTRAL`].
pub(crate) fn kind_of(count: u8) -> usize {
    count.checked_sub(CellBytes::NEUTRAL.empty).map_or(FLOWER_KIND, usize::from)
}
