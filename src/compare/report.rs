//! The report of a mismatch: findings in words, then rows with carets or a line diff.

use std::fmt;

use similar::group_diff_ops;
use unicode_width::UnicodeWidthChar;

use super::lines::{align, content};
use crate::error::Error;
use crate::setting::{Message, MethodNames, SettingNames};
use crate::words::{count, printable, shorten};

/// The finding that stands above a mere diff.
pub(crate) const UNEXPLAINED: &str = "the text is not as expected";
const MOST_FINDINGS: usize = 10;
const MOST_ROWS: usize = 8;
const MOST_DIFF_LINES: usize = 40;
/// The most lines that a diff looks at, from the first that differs.
const MOST_COMPARED: usize = 100_000;
/// The most characters shown of one line.
const WIDTH: usize = 120;

/// How an expected text differs from a drawing. `Display` gives the report, whose wording may
/// change.
#[derive(Clone, PartialEq, Eq)]
pub struct Mismatch {
    findings: Vec<Message>,
    /// What follows the findings: how many more there are, and the rows or the diff.
    details: String,
}

impl Mismatch {
    /// The first ten differences, each as a sentence. Their wording may change.
    pub fn findings(&self) -> Vec<String> {
        self.findings_in(&MethodNames)
    }

    pub(crate) fn findings_in(&self, names: &dyn SettingNames) -> Vec<String> {
        self.findings.iter().map(|finding| finding.render(names)).collect()
    }

    /// The report, with the settings named in `names`.
    pub(crate) fn report_in(&self, names: &dyn SettingNames) -> String {
        self.findings_in(names).join("\n") + &self.details
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report_in(&MethodNames))
    }
}

/// The report again, since `unwrap` and a test that returns an error show `Debug`.
impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report_in(&MethodNames))
    }
}

impl std::error::Error for Mismatch {}

/// Keeps the first few of something, and counts the rest without building them.
struct FirstFew<T, const MOST: usize> {
    kept: Vec<T>,
    more: usize,
}

impl<T, const MOST: usize> Default for FirstFew<T, MOST> {
    fn default() -> Self {
        Self { kept: Vec::new(), more: 0 }
    }
}

impl<T, const MOST: usize> FirstFew<T, MOST> {
    fn push(&mut self, item: impl FnOnce() -> T) {
        if self.kept.len() < MOST { self.kept.push(item()) } else { self.more += 1 }
    }

    fn rest(&self, noun: &str) -> String {
        if self.more > 0 { format!("\n... and {}", count(self.more, noun)) } else { String::new() }
    }
}

/// The first lines that differ between two texts, which are headed by their `names`.
pub(crate) fn line_diff(names: [&str; 2], old: &str, new: &str) -> String {
    const CONTEXT: usize = 2;
    let same = content(old).zip(content(new)).take_while(|(a, b)| a == b).count();
    let skipped = same.saturating_sub(CONTEXT);
    let lines = |text| content(text).skip(skipped).take(MOST_COMPARED).collect::<Vec<_>>();
    let old = lines(old);
    let new = lines(new);
    let mut diff = FirstFew::<String, MOST_DIFF_LINES>::default();
    diff.push(|| format!("--- {}\n+++ {}", names[0], names[1]));
    for hunk in group_diff_ops(align(&old, &new), CONTEXT) {
        diff.push(|| format!("@@ line {} @@", skipped + hunk[0].old_range().start + 1));
        for change in hunk.iter().flat_map(|step| step.iter_changes(&old, &new)) {
            diff.push(|| {
                let line = format!("{}{}", change.tag(), shorten(change.value(), WIDTH));
                line.trim_end().to_owned()
            });
        }
    }
    diff.kept.join("\n") + &diff.rest("more line")
}

#[derive(Default)]
pub(super) struct Report {
    findings: FirstFew<Message, MOST_FINDINGS>,
    rows: FirstFew<String, MOST_ROWS>,
    diff: Option<String>,
}

impl Report {
    pub fn finding<T: Into<Message>>(&mut self, words: impl FnOnce() -> T) {
        self.findings.push(|| words().into());
    }

    pub fn has_findings(&self) -> bool {
        !self.findings.kept.is_empty()
    }

    /// Shows a line of each side, with a caret under the rising characters `carets` of `actual`.
    pub fn row(
        &mut self,
        name: fmt::Arguments<'_>,
        expected: &str,
        actual: &str,
        carets: &[usize],
    ) {
        self.rows.push(|| {
            let first = carets.first().copied().unwrap_or(0);
            let skipped = if first < WIDTH { 0 } else { first - WIDTH / 2 };
            let lead = if skipped > 0 { "..." } else { "" };
            let cut = |line: &str| {
                let part: String = line.chars().skip(skipped).take(WIDTH + 1).collect();
                format!("{lead}{}", shorten(part.trim_end_matches(' '), WIDTH))
            };
            let mut marks = " ".repeat(lead.len());
            let padded = actual.chars().chain(std::iter::repeat(' '));
            for (at, c) in padded.enumerate().skip(skipped).take(WIDTH) {
                let mark = if carets.binary_search(&at).is_ok() { "^" } else { " " };
                marks += &mark.repeat(printable(c).width().unwrap_or(1));
            }
            let lines = [("expected", cut(expected)), ("actual", cut(actual)), ("", marks)];
            let lines =
                lines.map(|(side, line)| format!("  {side:8} | {line}").trim_end().to_owned());
            format!("{name}\n{}", lines.join("\n"))
        });
    }

    pub fn diff(&mut self, expected: &str, actual: &str) {
        if !self.has_findings() {
            self.finding(|| UNEXPLAINED);
        }
        self.diff = Some(line_diff(["expected", "actual"], expected, actual));
    }

    /// Says why the text of one `side` could not be read.
    pub fn damage(&mut self, side: &str, error: &Error) {
        self.finding(|| match error.line().zip(error.column()) {
            Some((line, column)) => {
                format!("the {side} text, line {line}, column {column}: {}", error.message())
            }
            None => format!("the {side} text: {}", error.message()),
        });
    }

    /// Fails if anything was found.
    pub fn finish(self) -> Result<(), Mismatch> {
        if !self.has_findings() {
            return Ok(());
        }
        let mut details = self.findings.rest("more difference");
        if !self.rows.kept.is_empty() {
            details.extend(["\n\n", &self.rows.kept.join("\n"), &self.rows.rest("more row")]);
        }
        if let Some(diff) = &self.diff {
            details.extend(["\n\n", diff]);
        }
        Err(Mismatch { findings: self.findings.kept, details })
    }
}
