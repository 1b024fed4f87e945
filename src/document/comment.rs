//! The comments that markers and closing comments are written in.

use std::ops::Range;

use super::checksum::Record;
use super::dialects::{Dialect, MDX_CLOSER, MDX_OPENER};
use super::encoding::UNKNOWN_BYTE;
use super::problem::{ENDS_IN_QUOTES, MISPLACED, NEVER_CLOSED, NOT_ASCII, Problem};
use super::shell_words::{continues_command, strip_continuation};

/// The word after the program's name in a closing comment.
const END: &str = "end";
pub(super) const NAME: &str = "boardwright";

/// How a comment is written.
#[derive(Clone, Copy)]
pub(super) struct Delimiters {
    pub opener: &'static str,
    closer: &'static str,
    /// What must follow the closer.
    last: &'static str,
}

/// In HTML, and then in MDX.
const DELIMITERS: [Delimiters; 2] = [
    Delimiters { opener: "<!--", closer: "-->", last: "" },
    Delimiters { opener: MDX_OPENER, closer: MDX_CLOSER, last: "}" },
];

/// A comment that begins with the program's name.
pub(super) struct Comment<'a> {
    pub delimiters: Delimiters,
    /// How many lines come before the one with the name.
    lines_before_name: usize,
    /// All the text after the name.
    rest: &'a str,
}

pub(super) struct MarkerText {
    pub command: String,
    pub body: String,
    pub lines_before_body: usize,
}

impl Delimiters {
    pub fn closing_comment(self, record: Record) -> String {
        format!("{} {NAME} {END} {record} {}{}", self.opener, self.closer, self.last)
    }
}

impl MarkerText {
    /// The words after `end`, if this is a closing comment.
    pub fn after_end(&self) -> Option<String> {
        let words = format!("{} {}", self.command, self.body);
        words.trim_start().strip_prefix(END)?.strip_prefix(char::is_whitespace).map(str::to_owned)
    }
}

fn delimiters(dialect: Dialect) -> &'static [Delimiters] {
    if dialect == Dialect::Mdx { &DELIMITERS } else { &DELIMITERS[..1] }
}

impl<'a> Comment<'a> {
    /// The marker or the closing comment that `text` begins with, if any.
    pub fn opening(text: &'a str, dialect: Dialect) -> Option<Self> {
        delimiters(dialect).iter().find_map(|&delimiters| {
            let Delimiters { opener, closer, .. } = delimiters;
            let rest = text.strip_prefix(opener)?.trim_start().strip_prefix(NAME)?;
            let lines_before_name = text[..text.len() - rest.len()].matches('\n').count();
            (rest.is_empty() || rest.starts_with(char::is_whitespace) || rest.starts_with(closer))
                .then_some(Self { delimiters, lines_before_name, rest })
        })
    }

    /// Further lines lose as much `indentation` as the first line has.
    pub fn text(&self, indentation: usize) -> Result<MarkerText, Problem> {
        let Delimiters { opener, closer, last } = self.delimiters;
        let split = self.rest.split_once(closer);
        let (inside, after) =
            split.filter(|(text, _)| !text.contains(opener)).ok_or(NEVER_CLOSED)?;
        if inside.contains(UNKNOWN_BYTE) {
            return Err(NOT_ASCII);
        }
        if after.trim() != last {
            let is_in_quotes = shlex::split(inside).is_none();
            return Err(if is_in_quotes { ENDS_IN_QUOTES } else { MISPLACED });
        }
        let mut lines = inside.trim_end_matches([' ', '\t']).split('\n');
        let command = lines.next().unwrap_or_default().trim().to_owned();
        let lines_before_body = self.lines_before_name + 1;
        let mut text = MarkerText { command, body: String::new(), lines_before_body };
        let mut lines = lines.peekable();
        while let Some(line) = lines.next() {
            let is_continued = strip_continuation(&mut text.command);
            if is_continued || continues_command(line) {
                let line = if is_continued { line.trim_end() } else { line.trim() };
                text.command.extend([if is_continued { "" } else { "\n" }, line]);
                // The other lines keep their numbers.
                if text.body.is_empty() {
                    text.lines_before_body += 1
                } else {
                    text.body.push('\n')
                }
            } else if !line.is_empty() || lines.peek().is_some() {
                let own = line.len() - line.trim_start_matches(' ').len();
                text.body.extend([&line[own.min(indentation)..], "\n"]);
            }
        }
        strip_continuation(&mut text.command);
        Ok(text)
    }
}

/// Whether `html` is nothing but comments, such as a linter's.
pub(super) fn is_only_comments(html: &str, dialect: Dialect) -> bool {
    let mut rest = html.trim();
    while !rest.is_empty() {
        let after_comment =
            delimiters(dialect).iter().find_map(|&Delimiters { opener, closer, last }| {
                let (_, after) = rest.strip_prefix(opener)?.split_once(closer)?;
                after.trim_start().strip_prefix(last)
            });
        let Some(after) = after_comment else { return false };
        rest = after.trim_start();
    }
    true
}

/// Where the first comment in `html` opens, and where it closes.
pub(super) fn find(html: &str, dialect: Dialect) -> Option<Range<usize>> {
    html.match_indices(['<', '{']).find_map(|(start, _)| {
        let Delimiters { opener, closer, .. } =
            delimiters(dialect).iter().find(|kind| html[start..].starts_with(kind.opener))?;
        let inside = start + opener.len();
        Some(start..html[inside..].find(closer).map_or(html.len(), |end| inside + end))
    })
}
