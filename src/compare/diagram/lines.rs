//! The lines of a text that has diagrams pasted into it.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::input::blanks::{is_blank, skip_blanks, strip_escapes};
use crate::input::reader::TextReader;
use crate::input::span::span_of;
use crate::limits;

/// The marks of a block quote or a comment, which may begin every line of a diagram.
const MARKS: [char; 3] = ['>', '/', '!'];
const DEEPEST_MARGIN: usize = 32;

/// Looks ahead at the lines that are not blank, without their colours.
pub(super) struct InputLines<'r> {
    source: TextReader<'r>,
    /// The lines that have been read and not yet taken, end to end.
    text: String,
    lines: Vec<(usize, Range<usize>)>,
    /// The index of the first line that has not been taken.
    first: usize,
    /// How much has been read for the current diagram.
    pub bytes: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub whole: &'a str,
    /// What follows the margin and the blanks after it.
    pub text: &'a str,
    /// The index to look on from.
    pub next: usize,
}

impl Line<'_> {
    /// Points `error` at `part` of this line.
    pub fn locate_error(&self, error: Error, part: &str) -> Error {
        error.at(self.whole, span_of(self.whole, part)).on_line(self.number)
    }
}

impl<'r> InputLines<'r> {
    pub fn new(text: TextReader<'r>) -> Self {
        Self { source: text, text: String::new(), lines: Vec::new(), first: 0, bytes: 0 }
    }

    /// Whether another diagram as long as the last has arrived already.
    #[cfg(feature = "cli")]
    pub fn has_more_buffered(&self) -> bool {
        self.source.buffered().len() > 2 * self.bytes
    }

    /// The quote and comment characters that the next line begins with. Any prefix of them may be
    /// its margin.
    pub fn marks(&mut self) -> Result<Option<String>> {
        Ok(self.peek(0, "")?.map(|line| {
            let visible = line.text.chars().filter(|&c| !is_blank(c));
            visible.take_while(|c| MARKS.contains(c)).take(DEEPEST_MARGIN).collect()
        }))
    }

    /// The first line from `index` on that has more than `margin`.
    #[inline]
    pub fn peek(&mut self, mut index: usize, margin: &str) -> Result<Option<Line<'_>>> {
        loop {
            if self.first + index == self.lines.len() && !self.read()? {
                return Ok(None);
            }
            if margin.is_empty() || !self.line(index, margin).text.is_empty() {
                return Ok(Some(self.line(index, margin)));
            }
            index += 1;
        }
    }

    /// A line that has been peeked at.
    #[inline]
    pub fn line(&self, index: usize, margin: &str) -> Line<'_> {
        let (number, bytes) = &self.lines[self.first + index];
        let whole = &self.text[bytes.clone()];
        let strip = |text, mark: char| str::strip_prefix(text, mark).map(skip_blanks).ok_or(text);
        let text = margin.chars().try_fold(skip_blanks(whole), strip).unwrap_or_else(|rest| rest);
        Line { number: *number, whole, text, next: index + 1 }
    }

    /// Takes `count` lines.
    pub fn take(&mut self, count: usize) {
        self.first += count;
        // The remaining lines are moved to the front only once they are the smaller half, which
        // keeps the total work linear.
        if 2 * self.first >= self.lines.len() {
            let start =
                self.lines.get(self.first).map_or(self.text.len(), |(_, bytes)| bytes.start);
            self.text.drain(..start);
            self.lines.drain(..std::mem::take(&mut self.first));
            self.lines
                .iter_mut()
                .for_each(|(_, bytes)| *bytes = bytes.start - start..bytes.end - start);
        }
    }

    /// Reads one more line that is not blank, if there is one.
    fn read(&mut self) -> Result<bool> {
        while let Some(read) = self.source.line(limits::DIAGRAM)? {
            let (number, line) = (read.number, &*read.text);
            self.bytes += line.len() + 1;
            limits::DIAGRAM
                .check(self.bytes)
                .map_err(|error| error.at(line, 0..0).on_line(number))?;
            let line = strip_escapes(line);
            if !skip_blanks(&line).is_empty() {
                self.lines.push((number, self.text.len()..self.text.len() + line.len()));
                self.text.push_str(&line);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
