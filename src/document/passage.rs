//! A stretch of Markdown cut out of a document, and the way back to the document's own bytes.

use std::iter;
use std::ops::Range;

use crate::input::span::span_of;

/// Lines of a document without their margins, such as `/// `, each ended by LF.
#[derive(Default)]
pub(super) struct Passage {
    pub text: String,
    lines: Vec<Line>,
}

struct Line {
    /// Where it begins in the passage.
    start: u32,
    /// Where its margin begins and ends in the document.
    margin: Range<u32>,
    /// Its number in the document.
    number: u32,
}

/// The lines of `text` with their numbers, however they end.
pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut rest = text;
    let lines = iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let end = rest.find(['\r', '\n']).unwrap_or(rest.len());
        let (line, after) = rest.split_at(end);
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or(after);
        Some(line)
    });
    (1..).zip(lines)
}

impl Passage {
    /// Adds `line`, which is line `number` of `document`, without its first `margin` bytes.
    pub fn push(&mut self, document: &str, (number, line): (usize, &str), margin: usize) {
        let at = span_of(document, line).start as u32;
        let start = self.text.len() as u32;
        let number = number as u32;
        self.lines.push(Line { start, margin: at..at + margin as u32, number });
        self.text.extend([&line[margin..], "\n"]);
    }

    /// The text in `range`. The range comes from parsing the masked text, so it may cut a character
    /// of the real one, and is then shortened.
    pub fn slice(&self, range: Range<usize>) -> &str {
        let floor = |at: usize| (0..=at).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0);
        &self.text[floor(range.start)..floor(range.end)]
    }

    /// The index of the line that byte `at` is on.
    pub fn line_of(&self, at: usize) -> usize {
        self.lines.partition_point(|line| line.start as usize <= at).saturating_sub(1)
    }

    pub fn last_line_of(&self, range: &Range<usize>) -> usize {
        self.line_of(range.end.saturating_sub(1).max(range.start))
    }

    /// The bytes of line `index` without its end, which are none past the last line.
    pub fn line(&self, index: usize) -> Range<usize> {
        let start =
            |index: usize| self.lines.get(index).map_or(self.text.len(), |l| l.start as usize);
        start(index)..(start(index + 1) - 1).max(start(index))
    }

    /// Whether line `index` has more than the marks of a block quote.
    pub fn has_text(&self, index: usize) -> bool {
        self.text[self.line(index)].contains(|c| !matches!(c, ' ' | '\t' | '>'))
    }

    /// The document's number for line `index`.
    pub fn number(&self, index: usize) -> usize {
        self.lines[index.min(self.lines.len() - 1)].number as usize
    }

    /// The document's bytes for the margin of line `index`.
    pub fn margin(&self, index: usize) -> Range<usize> {
        let margin = &self.lines[index].margin;
        margin.start as usize..margin.end as usize
    }

    /// The document's byte for byte `at`.
    pub fn origin(&self, at: usize) -> usize {
        let line = &self.lines[self.line_of(at)];
        line.margin.end as usize + (at - line.start as usize)
    }

    /// The document's byte for the end of the last line of `range`.
    pub fn origin_of_line_end(&self, range: &Range<usize>) -> usize {
        self.origin(self.line(self.last_line_of(range)).end)
    }
}
