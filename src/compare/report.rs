//! The report of a mismatch: findings in words, then rows with carets or a line diff.

use std::fmt;
use std::time::Duration;

use similar::TextDiff;
use unicode_width::UnicodeWidthChar;

use super::lines::content;
use crate::words::{count, printable, shorten};

const MOST_FINDINGS: usize = 10;
const MOST_ROWS: usize = 8;
const MOST_DIFF_LINES: usize = 40;
/// The most characters shown of one line.
const WIDTH: usize = 120;

/// How an expected text differs from a drawing. `Display` gives the report, whose wording may
/// change.
#[derive(Clone, PartialEq, Eq)]
pub struct Mismatch {
    report: String,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

/// The report again, since `unwrap` and a test that returns an error show `Debug`.
impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

impl std::error::Error for Mismatch {}

/// Keeps the first few of something, and counts the rest without building them.
#[derive(Default)]
struct FirstFew<const MOST: usize> {
    kept: Vec<String>,
    more: usize,
}

impl<const MOST: usize> FirstFew<MOST> {
    fn push(&mut self, item: impl FnOnce() -> String) {
        if self.kept.len() < MOST { self.kept.push(item()) } else { self.more += 1 }
    }

    fn join(mut self, separator: &str, noun: &str) -> String {
        if self.more > 0 {
            self.kept.push(format!("... and {}", count(self.more, noun)));
        }
        self.kept.join(separator)
    }
}

#[derive(Default)]
pub(super) struct Report {
    findings: FirstFew<MOST_FINDINGS>,
    rows: FirstFew<MOST_ROWS>,
    diff: FirstFew<MOST_DIFF_LINES>,
}

impl Report {
    pub fn finding(&mut self, words: impl FnOnce() -> String) {
        self.findings.push(words);
    }

    pub fn has_findings(&self) -> bool {
        !self.findings.kept.is_empty()
    }

    /// Shows a line of each side, with a caret under the rising characters `carets` of `drawn`.
    pub fn row(&mut self, name: fmt::Arguments<'_>, file: &str, drawn: &str, carets: &[usize]) {
        self.rows.push(|| {
            let first = carets.first().copied().unwrap_or(0);
            let skipped = if first < WIDTH { 0 } else { first - WIDTH / 2 };
            let lead = if skipped > 0 { "..." } else { "" };
            let cut = |line: &str| {
                let part: String = line.chars().skip(skipped).take(WIDTH + 1).collect();
                format!("{lead}{}", shorten(part.trim_end_matches(' '), WIDTH))
            };
            let mut marks = " ".repeat(lead.len());
            let padded = drawn.chars().chain(std::iter::repeat(' '));
            for (at, c) in padded.enumerate().skip(skipped).take(WIDTH) {
                let mark = if carets.binary_search(&at).is_ok() { "^" } else { " " };
                marks += &mark.repeat(printable(c).width().unwrap_or(1));
            }
            let lines = [("file ", cut(file)), ("drawn", cut(drawn)), ("     ", marks)];
            let lines =
                lines.map(|(side, line)| format!("  {side} | {line}").trim_end().to_owned());
            format!("{name}\n{}", lines.join("\n"))
        });
    }

    pub fn diff(&mut self, file: &str, drawn: &str) {
        if !self.has_findings() {
            self.finding(|| "the file differs from the drawing".into());
        }
        let (file, drawn): (Vec<&str>, Vec<&str>) =
            (content(file).collect(), content(drawn).collect());
        // Past the time-out the diff is still right, only longer than it need be.
        let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_slices(&file, &drawn);
        self.diff.push(|| "--- file\n+++ drawn".into());
        for hunk in diff.grouped_ops(2) {
            self.diff.push(|| format!("@@ line {} @@", hunk[0].old_range().start + 1));
            for change in hunk.iter().flat_map(|op| diff.iter_changes(op)) {
                self.diff.push(|| {
                    let line = format!("{}{}", change.tag(), shorten(change.value(), WIDTH));
                    line.trim_end().to_owned()
                });
            }
        }
    }

    pub fn finish(self) -> Mismatch {
        let mut sections = vec![
            self.findings.join("\n", "more difference"),
            self.rows.join("\n", "more row"),
            self.diff.join("\n", "more line"),
        ];
        sections.retain(|section| !section.is_empty());
        Mismatch { report: sections.join("\n\n") }
    }
}
