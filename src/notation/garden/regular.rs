//! The quick way to read a row in any spelling: guess its cells, and check the guess by spelling
//! them again. A row that is written in any other way is left to the careful reader.

use crate::garden::kernel::FLOWER;
use crate::garden::spelling::Spelling;
use crate::render::speller::Speller;

/// So many bytes are read into a buffer on the stack at a time.
const CHUNK: usize = 2048;

/// Reads rows that are written just like a model row.
pub(super) struct Regular {
    /// What stands before and after the cells: indentation, the bars of a frame, spare spaces.
    lead: Vec<u8>,
    tail: Vec<u8>,
    /// Each cell with the gap before it.
    speller: Speller,
    gap: usize,
    /// 1 for each byte with which a further cell begins.
    begins: [u8; 256],
    /// 1 for the byte with which a flower ends.
    ends_flower: [u8; 256],
    respelled: Vec<u8>,
}

impl Regular {
    pub fn new(spelling: &Spelling, lead: &str, tail: &str) -> Self {
        let Spelling { flower, empty, gap, .. } = spelling;
        let (mut begins, mut ends_flower) = ([0; 256], [0; 256]);
        for cell in [flower, empty] {
            gap.bytes().chain(cell.bytes()).take(1).for_each(|byte| begins[usize::from(byte)] = 1);
        }
        flower.bytes().rev().take(1).for_each(|byte| ends_flower[usize::from(byte)] = FLOWER);
        let speller =
            Speller::new(|cell| format!("{gap}{}", if cell == FLOWER { flower } else { empty }));
        Self {
            lead: lead.into(),
            tail: tail.into(),
            speller,
            gap: gap.len(),
            begins,
            ends_flower,
            respelled: Vec::new(),
        }
    }

    /// Appends the cells of `line`, if it has `width` of them and is regular.
    pub fn read(&mut self, line: &[u8], width: usize, cells: &mut Vec<u8>) -> bool {
        let row =
            line.strip_prefix(&self.lead[..]).and_then(|rest| rest.strip_suffix(&self.tail[..]));
        let Some(row) = row.filter(|row| !row.is_empty()) else { return false };
        let start = cells.len();
        self.guess(row, cells);
        self.respelled.clear();
        self.speller.spell(&cells[start..], &mut self.respelled);
        let is_right = cells.len() - start == width && self.respelled[self.gap..] == *row;
        if !is_right {
            cells.truncate(start);
        }
        is_right
    }

    /// Wherever a further cell begins, the byte before says what the last one was.
    fn guess(&self, row: &[u8], cells: &mut Vec<u8>) {
        // Without a gap, the first byte begins the first cell and not a further one.
        let (mut last, row) = if self.gap == 0 {
            (self.ends_flower[usize::from(row[0])], &row[1..])
        } else {
            (0, row)
        };
        let mut buffer = [0; CHUNK];
        for bytes in row.chunks(CHUNK) {
            let mut count = 0;
            for &byte in bytes {
                buffer[count % CHUNK] = last;
                count += usize::from(self.begins[usize::from(byte)]);
                last = self.ends_flower[usize::from(byte)];
            }
            cells.extend_from_slice(&buffer[..count]);
        }
        cells.push(last);
    }
}
