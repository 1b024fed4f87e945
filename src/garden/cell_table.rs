//! A lookup table from cells, one byte each, to their text. It writes two cells at a time, without
//! a branch.

use std::array;

/// The most bytes that two cells' texts may have together. That size can be copied in one
/// instruction.
const WORD: usize = 16;
/// The number of cells that are written into a buffer on the stack at a time.
const CELLS: usize = 512;
const BUFFER: usize = CELLS / 2 * WORD;

/// A short text, and its length.
type Word = ([u8; WORD], u8);

/// A text for each value of a cell's low four bits.
pub(crate) struct CellTable {
    texts: [String; 16],
    /// The texts of each pair of cells, unless one is too long.
    pairs: Option<Box<[Word; 256]>>,
}

impl CellTable {
    /// Calls `text` once for each of the 16 values.
    pub fn new(text: impl Fn(u8) -> String) -> Self {
        let texts: [String; 16] = array::from_fn(|bits| text(bits as u8));
        let pair = |index: usize| {
            let first = texts[index % 16].as_bytes();
            let second = texts[index / 16].as_bytes();
            let mut word = [0; WORD];
            word[..first.len()].copy_from_slice(first);
            word[first.len()..][..second.len()].copy_from_slice(second);
            (word, (first.len() + second.len()) as u8)
        };
        let pairs =
            texts.iter().all(|text| 2 * text.len() <= WORD).then(|| Box::new(array::from_fn(pair)));
        Self { texts, pairs }
    }

    pub fn text(&self, cell: u8) -> &[u8] {
        self.texts[usize::from(cell % 16)].as_bytes()
    }

    pub fn write_cells(&self, cells: &[u8], out: &mut Vec<u8>) {
        let Some(pairs) = self.pairs.as_deref().filter(|_| cells.len() >= WORD) else {
            return cells.iter().for_each(|&cell| out.extend_from_slice(self.text(cell)));
        };
        let mut buffer = [0; BUFFER + WORD];
        for cells in cells.chunks(CELLS) {
            let (couples, odd) = cells.as_chunks();
            let mut length = 0;
            for &[first, second] in couples {
                // A whole word is copied, and the next one overwrites what was too much.
                let (word, used) = &pairs[usize::from((first % 16) | (second << 4))];
                buffer[length % BUFFER..][..WORD].copy_from_slice(word);
                length += usize::from(*used);
            }
            out.extend_from_slice(&buffer[..length]);
            odd.iter().for_each(|&cell| out.extend_from_slice(self.text(cell)));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(64) })]

        #[test]
        fn pairs_give_the_text_of_single_cells(texts in vec("[a-zé]{0,4}", 16), cells in vec(any::<u8>(), 0..3 * CELLS)) {
            let table = CellTable::new(|cell| texts[usize::from(cell)].clone());
            let mut written = Vec::new();
            table.write_cells(&cells, &mut written);
            let expected: String = cells.iter().map(|&cell| texts[usize::from(cell % 16)].as_str()).collect();
            prop_assert_eq!(written, expected.into_bytes());
        }
    }
}
