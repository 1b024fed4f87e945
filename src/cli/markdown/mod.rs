//! Markers in Markdown: finding them, and splicing in their blocks while every other byte stays.
//!
//! This folder knows Markdown and nothing of boards.

mod blocks;
mod encoding;
mod scan;

use std::ops::Range;

pub use self::blocks::Marker;
pub use self::encoding::Encoding;
pub use self::scan::{Finding, Remark};

/// A document with its line ends read as LF. All offsets and edits are in terms of that text.
pub struct Document<'a> {
    original: &'a str,
    text: String,
    /// The offset of each LF that was a CRLF.
    crlfs: Vec<usize>,
}

/// Replaces `range`, which ends at the end of a line.
pub struct Edit {
    range: Range<usize>,
    text: String,
}

impl<'a> Document<'a> {
    pub fn new(original: &'a str) -> Self {
        let crlfs = original.match_indices("\r\n").enumerate().map(|(before, (at, _))| at - before);
        let text = original.replace("\r\n", "\n").replace('\r', "\n");
        Self { original, text, crlfs: crlfs.collect() }
    }

    /// The markers, and what is wrong with those that cannot be read, in the document's order.
    pub fn scan(&self) -> Vec<Finding> {
        scan::scan(&self.text)
    }

    /// The original with `edits`, which are in order. New lines end like the line they go into.
    pub fn apply(&self, edits: &[Edit]) -> String {
        let original = |at: usize| at + self.crlfs.partition_point(|&crlf| crlf < at);
        let usual = self.original.find(['\r', '\n']).and_then(|at| line_end(&self.original[at..]));
        let mut result = String::with_capacity(self.original.len());
        let mut kept = 0;
        for Edit { range, text } in edits {
            result.push_str(&self.original[kept..original(range.start)]);
            kept = original(range.end);
            let end = line_end(&self.original[kept..]).or(usual).unwrap_or("\n");
            result.push_str(&text.replace('\n', end));
        }
        result + &self.original[kept..]
    }
}

fn line_end(text: &str) -> Option<&'static str> {
    ["\r\n", "\r", "\n"].into_iter().find(|end| text.starts_with(end))
}
