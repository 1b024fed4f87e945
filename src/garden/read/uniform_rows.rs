//! A shortcut for rows in any spelling. It guesses a row's cells from a few of its bytes, writes
//! them out again, and accepts the guess only if that gives the same row.

use std::array;
use std::sync::LazyLock;

use crate::garden::cells::FLOWER;

use crate::garden::cell_table::CellTable;
use crate::garden::spelling::Spelling;

/// The number of bytes that are read into a buffer on the stack at a time.
const CHUNK: usize = 512;

/// The two flags of a byte.
const ENDS_CELL: u8 = 1;
const ENDS_FLOWER: u8 = 1 << 4;

/// A table from the [packed](pack) flags of four bytes to the cells that end in those bytes, and
/// their number.
static CELLS_OF_FOUR: LazyLock<[([u8; 4], u8); 256]> = LazyLock::new(|| {
    array::from_fn(|packed| {
        let mut cells = [0; 4];
        let mut count = 0;
        for flags in (0..4).map(|index| packed as u8 >> index) {
            cells[usize::from(count)] = if flags & ENDS_FLOWER == 0 { 0 } else { FLOWER };
            count += u8::from(flags & ENDS_CELL != 0);
        }
        (cells, count)
    })
});

/// Reads rows that are written just like a model row.
pub(super) struct UniformRowReader {
    /// What stands before and after the cells: indentation, the bars of a frame, spare spaces.
    lead: Vec<u8>,
    tail: Vec<u8>,
    /// Each cell with the gap before it.
    table: CellTable,
    gap: usize,
    /// The bytes with which a further cell begins.
    begins: [u8; 2],
    /// The byte with which a flower ends.
    ends_flower: u8,
    rewritten: Vec<u8>,
}

impl UniformRowReader {
    pub fn new(spelling: &Spelling, lead: &str, tail: &str) -> Self {
        let Spelling { flower, empty, gap, .. } = spelling;
        let begins =
            [flower, empty].map(|cell| gap.bytes().chain(cell.bytes()).next().unwrap_or(0));
        let ends_flower = flower.bytes().last().unwrap_or(0);
        let table =
            CellTable::new(|cell| format!("{gap}{}", if cell == FLOWER { flower } else { empty }));
        Self {
            lead: lead.into(),
            tail: tail.into(),
            table,
            gap: gap.len(),
            begins,
            ends_flower,
            rewritten: Vec::new(),
        }
    }

    /// Appends the cells of `line`, if it has `width` of them and is regular.
    pub fn read(&mut self, line: &[u8], width: usize, cells: &mut Vec<u8>) -> bool {
        let row =
            line.strip_prefix(&self.lead[..]).and_then(|rest| rest.strip_suffix(&self.tail[..]));
        let Some(row) = row.filter(|row| !row.is_empty()) else { return false };
        let start = cells.len();
        self.guess(row, cells);
        self.rewritten.clear();
        self.table.write_cells(&cells[start..], &mut self.rewritten);
        let is_right = cells.len() - start == width && self.rewritten[self.gap..] == *row;
        if !is_right {
            cells.truncate(start);
        }
        is_right
    }

    /// Appends a guess at the cells of `row`. Wherever a byte could begin a cell, the byte before
    /// it tells whether the previous cell was a flower.
    fn guess(&self, row: &[u8], cells: &mut Vec<u8>) {
        let [first_byte, other_byte] = self.begins;
        let ends_flower = self.ends_flower;
        let begins_cell = |byte| (byte == first_byte) | (byte == other_byte);
        if self.gap > 0 && begins_cell(row[0]) {
            cells.push(0);
        }
        let table = &*CELLS_OF_FOUR;
        let mut buffer = [0; CHUNK + 4];
        for (bytes, nexts) in row.chunks(CHUNK).zip(row[1..].chunks(CHUNK)) {
            let mut flags = [0; CHUNK];
            for ((flags, &byte), &next) in flags.iter_mut().zip(bytes).zip(nexts) {
                *flags = u8::from(begins_cell(next)) * ENDS_CELL
                    + u8::from(byte == ends_flower) * ENDS_FLOWER;
            }
            let mut length = 0;
            for &four in flags[..nexts.len().next_multiple_of(4)].as_chunks().0 {
                let (found, count) = &table[usize::from(pack(four))];
                buffer[length % CHUNK..][..4].copy_from_slice(found);
                length += usize::from(*count);
            }
            cells.extend_from_slice(&buffer[..length]);
        }
        cells.push(if row.ends_with(&[ends_flower]) { FLOWER } else { 0 });
    }
}

/// The flags of four bytes in one, each shifted left by its index.
fn pack(flags: [u8; 4]) -> u8 {
    (u32::from_le_bytes(flags).wrapping_mul(0x0102_0408) >> 24) as u8
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    /// A wrong guess only makes reading slower, so no other test would notice one.
    #[test]
    fn a_regular_row_is_guessed_in_every_spelling_and_length() {
        let spellings =
            [("*", "·", ""), ("*", "-", " "), ("*", "", ","), ("*", ".", ", "), ("🌼", ".", "")];
        for (flower, empty, gap) in spellings {
            let spelling = Spelling { gap: gap.into(), ..Spelling::compact(flower, empty) };
            let mut reader = UniformRowReader::new(&spelling, "|", "|");
            for width in (2..12).chain(CHUNK - 4..CHUNK + 4) {
                let row: Vec<u8> = (width..2 * width).map(|n| (n.count_ones() % 2) as u8).collect();
                let texts: Vec<_> = row.iter().map(|&c| [empty, flower][usize::from(c)]).collect();
                let line = format!("|{}|", texts.join(gap));
                let mut cells = Vec::new();
                assert!(reader.read(line.as_bytes(), width, &mut cells), "{line}");
                assert_eq!(cells, row);
            }
        }
    }
}
