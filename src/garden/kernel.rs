//! The one counting kernel.
//!
//! Rows lie end to end in one flat array, a byte a cell, each followed by a [`ROW_END`]. A cell's
//! neighbours are then at fixed distances, and the row ends keep the left and right edges apart.
//! So no loop knows about rows, a narrow garden is as fast as a wide one, and the compiler
//! vectorises it all.

use multiversion::multiversion;

use crate::error::Result;
use crate::limits::BLOCK;

pub(crate) const EMPTY: u8 = 0;
pub(crate) const FLOWER: u8 = 1;
/// Above the low four bits, so that adding it in leaves a count of flowers as it is.
pub(crate) const ROW_END: u8 = 0x10;

/// The bytes for a flower and for a cell with none near it. Other counts are digits.
#[derive(Clone, Copy)]
pub(crate) struct CellBytes {
    pub flower: u8,
    pub empty: u8,
}

impl CellBytes {
    /// For counts that are stored, or spelled afterwards. All ten differ in their low four bits.
    pub const NEUTRAL: Self = Self { flower: b'*', empty: b'0' };
}

/// There are ten kinds of counted cell: the counts 0 to 8, and then a flower.
pub(crate) const KINDS: usize = 10;
pub(crate) const FLOWER_KIND: usize = KINDS - 1;

/// The kind of a cell that was counted with [`CellBytes::NEUTRAL`].
pub(crate) fn kind_of(count: u8) -> usize {
    count.checked_sub(CellBytes::NEUTRAL.empty).map_or(FLOWER_KIND, usize::from)
}

/// Counts a garden as its rows arrive, keeping only the two rows that later cells still need.
pub(crate) struct Counter {
    /// Begins with the top left neighbour of the first cell not yet counted. Add rows at the end.
    pub window: Vec<u8>,
    stride: usize,
    glyphs: CellBytes,
    answer: Vec<u8>,
}

impl Counter {
    /// Starts with the first `rows` of a garden that is `width` cells wide.
    pub fn new(mut rows: Vec<u8>, width: usize, glyphs: CellBytes) -> Self {
        let stride = width + 1;
        let length = rows.len();
        rows.resize(length + stride + 1, EMPTY);
        rows.copy_within(..length, stride + 1);
        rows[..=stride].fill(EMPTY);
        Self { window: rows, stride, glyphs, answer: Vec::new() }
    }

    /// Hands `emit` the text of every cell whose neighbours have all arrived.
    pub fn advance(&mut self, mut emit: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        let ready = self.window.len().saturating_sub(2 * self.stride + 2);
        if self.answer.len() < ready.min(BLOCK) {
            self.answer.resize(ready.min(BLOCK), 0);
        }
        for start in (0..ready).step_by(BLOCK) {
            let answer = &mut self.answer[..BLOCK.min(ready - start)];
            count(&self.window[start..], self.stride, self.glyphs, answer);
            emit(answer)?;
        }
        self.window.drain(..ready);
        Ok(())
    }

    /// Counts the rest, with nothing below the last row.
    pub fn finish(mut self, emit: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        self.window.resize(self.window.len() + self.stride + 1, EMPTY);
        self.advance(emit)
    }
}

/// Fills `answer`, whose first cell has `window[0]` as its top left neighbour.
#[multiversion(targets("x86_64+avx2"))]
fn count(window: &[u8], stride: usize, glyphs: CellBytes, answer: &mut [u8]) {
    /// Few enough that the column sums stay in the fastest cache.
    const CELLS: usize = 2048;

    let mut columns = [0u8; CELLS + 2];
    for (index, answer) in answer.chunks_mut(CELLS).enumerate() {
        let length = answer.len();
        let row = |row: usize| &window[index * CELLS + row * stride..][..length + 2];
        let (above, here, below) = (row(0), row(1), row(2));
        let columns = &mut columns[..length + 2];
        for at in 0..length + 2 {
            columns[at] = above[at] + here[at] + below[at];
        }

        let (left, middle, right) = (&columns[..length], &columns[1..=length], &columns[2..]);
        let cells = &here[1..=length];
        for at in 0..length {
            let near = (left[at] + middle[at] + right[at]) % ROW_END;
            let ground = if near == 0 { glyphs.empty } else { b'0' + near };
            let shown = if cells[at] == FLOWER { glyphs.flower } else { ground };
            answer[at] = if cells[at] == ROW_END { b'\n' } else { shown };
        }
    }
}

/// Appends the cells of `text`, whole rows of a byte a cell, if every byte is known and every row
/// is as long as the first. Where that fails is left to a slower look.
pub(crate) fn encode(text: &[u8], stride: usize, glyphs: CellBytes, cells: &mut Vec<u8>) -> bool {
    let start = cells.len();
    let (first, rest) = text.split_at(stride);
    let valid =
        encode_under(first, first, glyphs, cells) && encode_under(text, rest, glyphs, cells);
    if !valid {
        cells.truncate(start);
    }
    valid
}

/// Appends the cells of `text`, and checks that its lines end where those of `above` do.
#[multiversion(targets("x86_64+avx2"))]
fn encode_under(above: &[u8], text: &[u8], glyphs: CellBytes, cells: &mut Vec<u8>) -> bool {
    let mut faults = 0u8;
    cells.extend(text.iter().zip(above).map(|(&byte, &above)| {
        let (flower, empty, end) = (byte == glyphs.flower, byte == glyphs.empty, above == b'\n');
        faults |= u8::from(if end { byte != b'\n' } else { !(flower | empty) });
        if end { ROW_END } else { u8::from(flower) }
    }));
    faults == 0
}
