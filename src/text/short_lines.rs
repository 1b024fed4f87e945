//! Reads many short lines quickly.

use std::borrow::Cow;

use memchr::memchr;

use super::encoding::decode_lines;
use super::reader::TextReader;
use crate::error::Result;
use crate::limits::Limit;

/// Hands out many short lines faster than [`TextReader::line`], by decoding a block at a time.
pub(crate) struct ShortLines<'r> {
    text: TextReader<'r>,
    block: String,
    /// Where the next line begins in `block`.
    next: usize,
    /// Where the line before that begins.
    last: usize,
}

impl<'r> ShortLines<'r> {
    pub fn new(text: TextReader<'r>) -> Self {
        Self { text, block: String::new(), next: 0, last: 0 }
    }

    /// Whether the decoded lines are used up, so that the next may block on the source.
    pub fn may_wait(&self) -> bool {
        self.next == self.block.len()
    }

    /// The first characters of the next line, which must not have been decoded yet.
    pub fn beginning(&mut self) -> Result<Cow<'_, str>> {
        const LENGTH: usize = 256;
        while self.text.buffered().len() < LENGTH
            && !self.text.buffered().contains(&b'\n')
            && !self.text.has_ended()
        {
            self.text.look_ahead(self.text.buffered().len() + 1)?;
        }
        let buffered = self.text.buffered();
        Ok(String::from_utf8_lossy(
            buffered[..buffered.len().min(LENGTH)]
                .split(|&byte| byte == b'\n')
                .next()
                .unwrap_or_default(),
        ))
    }

    /// The lines that can be read without blocking.
    pub fn decoded(&self) -> &str {
        &self.block[self.next..]
    }

    /// The line that [`next`](Self::next) gave last.
    #[inline]
    pub fn last(&self) -> &str {
        &self.block[self.last..self.next - 1]
    }

    /// The next line and its number.
    #[inline]
    pub fn next(&mut self, limit: Limit) -> Result<Option<(usize, &str)>> {
        if self.may_wait() {
            self.text.await_line(limit)?;
            let buffered = self.text.buffered();
            let whole = memchr::memrchr(b'\n', buffered).map_or(0, |end| end + 1);
            self.block.replace_range(.., &decode_lines(&buffered[..whole]));
            self.text.skip(whole, 0);
            self.next = 0;
        }
        let rest = &self.block[self.next..];
        let Some(end) = memchr(b'\n', rest.as_bytes()) else { return Ok(None) };
        self.last = self.next;
        self.next += end + 1;
        let number = self.text.next_number();
        self.text.skip(0, 1);
        Ok(Some((number, &rest[..end])))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::{Index, select};
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::limits;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(256) })]

        #[test]
        fn the_lines_are_those_of_the_text_reader(bytes in vec(select(&b"a\n\r\xc3\xa4"[..]), 0..40), cut: Index) {
            let (head, tail) = bytes.split_at(cut.index(bytes.len() + 1));
            let mut one_by_one = TextReader::new(&bytes[..]);
            let mut short = ShortLines::new(TextReader::new(head.chain(tail)));
            while let Some(line) = one_by_one.line(limits::LINE)? {
                prop_assert_eq!(short.next(limits::LINE)?, Some((line.number, &*line.text)));
            }
            prop_assert_eq!(short.next(limits::LINE)?, None);
        }
    }
}
