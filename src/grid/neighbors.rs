//! Counts the marked neighbours of every cell of a grid, as its rows arrive.
//!
//! The rows lie end to end in one flat array, a byte for each cell, and each row is followed by a
//! [`ROW_END`]. A cell's neighbours are then at fixed distances, and the row ends keep the left and
//! right edges apart. So no loop knows about rows, a narrow grid is as fast as a wide one, and the
//! compiler vectorises it all.

use multiversion::multiversion;

use crate::error::Result;
use crate::limits::BLOCK;

pub(crate) const UNMARKED: u8 = 0;
pub(crate) const MARKED: u8 = 1;
/// It has no bit in the low four, so adding it to a count leaves those as they are.
pub(crate) const ROW_END: u8 = 0x10;

/// The bytes that stand for a marked cell, and for one without a marked neighbour. Any other cell is
/// the digit of its count.
#[derive(Clone, Copy)]
pub(crate) struct CellBytes {
    pub marked: u8,
    pub empty: u8,
}

impl CellBytes {
    /// For counts that are stored, or turned into text later. All ten bytes then differ in their low
    /// four bits.
    pub const NEUTRAL: Self = Self { marked: b'*', empty: b'0' };
}

/// Turns rows of cells into lines of counts, and keeps only the two rows that later cells need.
pub(crate) struct NeighborCounter {
    /// Begins with the top left neighbour of the first cell not yet counted. Add rows at the end.
    pub cells: Vec<u8>,
    /// The length of a row with its end.
    stride: usize,
    bytes: CellBytes,
    counts: Vec<u8>,
}

impl NeighborCounter {
    /// Starts with the first `rows` of a grid that is `width` cells wide.
    pub fn new(mut rows: Vec<u8>, width: usize, bytes: CellBytes) -> Self {
        let stride = width + 1;
        let length = rows.len();
        // The first cell needs a row of unmarked neighbours above it, and one more to the left.
        rows.resize(length + stride + 1, UNMARKED);
        rows.copy_within(..length, stride + 1);
        rows[..=stride].fill(UNMARKED);
        Self { cells: rows, stride, bytes, counts: Vec::new() }
    }

    /// Hands `emit` the counts of every cell whose neighbours have all arrived.
    pub fn advance(&mut self, mut emit: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        let ready = self.cells.len().saturating_sub(2 * self.stride + 2);
        if self.counts.len() < ready.min(BLOCK) {
            self.counts.resize(ready.min(BLOCK), 0);
        }
        for start in (0..ready).step_by(BLOCK) {
            let counts = &mut self.counts[..BLOCK.min(ready - start)];
            count(&self.cells[start..], self.stride, self.bytes, counts);
            emit(counts)?;
        }
        self.cells.drain(..ready);
        Ok(())
    }

    /// Counts the rest, with nothing below the last row.
    pub fn finish(mut self, emit: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        self.cells.resize(self.cells.len() + self.stride + 1, UNMARKED);
        self.advance(emit)
    }
}

/// Fills `counts`, whose first cell has `cells[0]` as its top left neighbour.
#[multiversion(targets("x86_64+avx2"))]
fn count(cells: &[u8], stride: usize, bytes: CellBytes, counts: &mut [u8]) {
    /// Few enough that their column sums stay in the fastest cache.
    const CHUNK: usize = 2048;

    let mut sums = [0u8; CHUNK + 2];
    for (index, counts) in counts.chunks_mut(CHUNK).enumerate() {
        let length = counts.len();
        let row = |row: usize| &cells[index * CHUNK + row * stride..][..length + 2];
        let above = row(0);
        let here = row(1);
        let below = row(2);
        let sums = &mut sums[..length + 2];
        for at in 0..length + 2 {
            sums[at] = above[at] + here[at] + below[at];
        }

        let left = &sums[..length];
        let middle = &sums[1..=length];
        let right = &sums[2..];
        let own = &here[1..=length];
        for at in 0..length {
            // The remainder drops any row ends. The sum includes the cell itself, which adds nothing
            // unless it is marked, and then shows no count.
            let near = (left[at] + middle[at] + right[at]) % ROW_END;
            let count = if near == 0 { bytes.empty } else { b'0' + near };
            let shown = if own[at] == MARKED { bytes.marked } else { count };
            counts[at] = if own[at] == ROW_END { b'\n' } else { shown };
        }
    }
}

/// Appends the cells of `text`, which is whole lines of `stride` bytes with a byte for each cell.
/// Returns false and appends nothing if a byte is not one of `bytes`, or a line has another length.
pub(crate) fn push_rows(text: &[u8], stride: usize, bytes: CellBytes, cells: &mut Vec<u8>) -> bool {
    let start = cells.len();
    let (first, rest) = text.split_at(stride);
    let is_valid = push_under(first, first, bytes, cells) && push_under(text, rest, bytes, cells);
    if !is_valid {
        cells.truncate(start);
    }
    is_valid
}

/// Appends the cells of `text`, and checks that its lines end where those of `above` do.
#[multiversion(targets("x86_64+avx2"))]
fn push_under(above: &[u8], text: &[u8], bytes: CellBytes, cells: &mut Vec<u8>) -> bool {
    // An early return would keep the loop from being vectorised.
    let mut faults = 0u8;
    cells.extend(text.iter().zip(above).map(|(&byte, &above)| {
        let marked = byte == bytes.marked;
        let empty = byte == bytes.empty;
        let end = above == b'\n';
        faults |= u8::from(if end { byte != b'\n' } else { !(marked | empty) });
        if end { ROW_END } else { u8::from(marked) }
    }));
    faults == 0
}

#[cfg(test)]
mod tests {
    use oorandom::Rand32;

    use super::*;
    use crate::grid::cell::{Cell, Size};
    use crate::grid::rows::Grid;

    #[test]
    fn the_counts_are_those_of_each_cells_neighbors() {
        let mut random = Rand32::new(1);
        for (rows, columns) in [(1, 1), (9, 1), (1, 9), (7, 33), (3, 2100)] {
            let size = Size { rows, columns };
            let marks =
                Grid::new(size, size.cells().map(|_| random.rand_range(0..3) == 0).collect());
            let lines = |byte: &dyn Fn(Cell) -> u8| -> Vec<u8> {
                let end = |cell: Cell| (cell.column + 1 == columns).then_some(b'\n');
                size.cells().flat_map(|cell| [Some(byte(cell)), end(cell)]).flatten().collect()
            };
            let near = |cell: Cell| {
                cell.neighbors().filter(|&neighbor| marks.get(neighbor) == Some(&true)).count()
            };
            let text = lines(&|cell| if marks[cell] { b'*' } else { b'0' });
            let expected = lines(&|cell| if marks[cell] { b'*' } else { b'0' + near(cell) as u8 });

            let mut cells = Vec::new();
            let mut counts = Vec::new();
            assert!(push_rows(&text, columns + 1, CellBytes::NEUTRAL, &mut cells));
            let keep = |part: &[u8]| {
                counts.extend_from_slice(part);
                Ok(())
            };
            NeighborCounter::new(cells, columns, CellBytes::NEUTRAL).finish(keep).unwrap();
            assert_eq!(counts, expected);
        }
    }
}
