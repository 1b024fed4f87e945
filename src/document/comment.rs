//! The comment that a marker is written in, and what can be wrong with it.

use std::ops::Range;

use super::dialects::{Dialect, MDX_CLOSER, MDX_OPENER};
use super::shell_words::{continues_command, strip_continuation};

const NAME: &str = "boardwright";

/// How a comment is written.
#[derive(Clone, Copy)]
struct Delimiters {
    opener: &'static str,
    closer: &'static str,
    /// What must follow the closer.
    last: &'static str,
}

/// In HTML, and then in MDX.
const DELIMITERS: [Delimiters; 2] = [
    Delimiters { opener: "<!--", closer: "-->", last: "" },
    Delimiters { opener: MDX_OPENER, closer: MDX_CLOSER, last: "}" },
];

#[derive(Clone, Copy)]
pub(crate) struct Problem {
    pub cause: &'static str,
    pub help: &'static str,
}

const NEVER_CLOSED: Problem = Problem {
    cause: "this marker is never closed",
    help: "end it with `-->`, or in MDX with `*/}`",
};
pub(super) const MISPLACED: Problem = Problem {
    cause: "this marker is inside other text or HTML",
    help: "give it lines of its own, with an empty line before it",
};
pub(super) const OWN_FENCE_OPEN: Problem =
    Problem { cause: "the fence after this marker is never closed", help: "close it" };
pub(super) const FENCE_OPEN: Problem = Problem {
    cause: "this fence seems never to be closed, so the markers in it are only examples",
    help: "close it",
};
pub(super) const NOT_RUST: Problem = Problem {
    cause: "the brackets or quotes of this Rust file do not pair up, so its markers cannot be found",
    help: "make the file compile first",
};
pub(super) const CONFLICT: Problem = Problem {
    cause: "the document has an unresolved merge conflict here",
    help: "resolve it first; only a conflict that lies wholly inside a diagram is redrawn",
};
pub(super) const INDENTED: Problem = Problem {
    cause: "this marker is in an indented code block, so it is only an example",
    help: "indent it less to have it drawn, or put an example in a fence",
};
pub(super) const IN_FRONT_MATTER: Problem =
    Problem { cause: "this marker is in front matter, and is ignored", help: "move it below" };
pub(super) const IN_OTHER_COMMENT: Problem = Problem {
    cause: "this marker is not in a doc comment of whole lines, and is ignored",
    help: "begin its lines with `///` or `//!`",
};
pub(super) const IN_DIRECTIVE: Problem = Problem {
    cause: "this marker is in a directive's fence, and is ignored",
    help: "move it out of the directive, or write that with colons, as in `:::{note}`",
};
pub(super) const IN_RST: Problem = Problem {
    cause: "markers do not work in reStructuredText, so this one is ignored",
    help: "draw to a file with `--output`, show that with `literalinclude` or `image`, and test it with `--expect`",
};
pub(super) const HTML_IN_MDX: Problem = Problem {
    cause: "MDX has no `<!-- -->` comments, so this marker breaks the page",
    help: "write `{/* boardwright draw 0 */}`",
};
pub(super) const LONG_IN_MDX: Problem = Problem {
    cause: "Prettier breaks an MDX marker of several lines",
    help: "write it on one line, and put its garden or lists in a file",
};
const BROKEN_BY_FORMATTER: Problem = Problem {
    cause: "a formatter has broken this marker, so it is ignored",
    help: "write it again on one line, as in `{/* boardwright flowers garden.txt */}`",
};
const ENDS_IN_QUOTES: Problem = Problem {
    cause: "the `-->` or `*/` inside these quotes ends the comment",
    help: "put empty quotes inside it, as in `'a --''> b'`, or write other words",
};
const NEAR_MISS: Problem = Problem {
    cause: "this comment nearly spells a marker, and is ignored",
    help: "write `<!-- boardwright draw 0 -->`, or in an .mdx file `{/* boardwright draw 0 */}`",
};

/// A comment that begins with the program's name.
pub(super) struct Comment<'a> {
    pub opener: &'static str,
    closer: &'static str,
    /// What must follow the closer.
    last: &'static str,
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

fn delimiters(dialect: Dialect) -> &'static [Delimiters] {
    if dialect == Dialect::Mdx { &DELIMITERS } else { &DELIMITERS[..1] }
}

impl<'a> Comment<'a> {
    /// The marker that `text` begins with, if any.
    pub fn opening(text: &'a str, dialect: Dialect) -> Option<Self> {
        delimiters(dialect).iter().find_map(|&Delimiters { opener, closer, last }| {
            let rest = text.strip_prefix(opener)?.trim_start().strip_prefix(NAME)?;
            let lines_before_name = text[..text.len() - rest.len()].matches('\n').count();
            (rest.is_empty() || rest.starts_with(char::is_whitespace) || rest.starts_with(closer))
                .then_some(Self { opener, closer, last, lines_before_name, rest })
        })
    }

    /// Further lines lose as much `indentation` as the first line has.
    pub fn text(&self, indentation: usize) -> Result<MarkerText, Problem> {
        let split = self.rest.split_once(self.closer);
        let (inside, after) =
            split.filter(|(text, _)| !text.contains(self.opener)).ok_or(NEVER_CLOSED)?;
        if after.trim() != self.last {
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

/// Where the first comment in `html` opens, and where it closes.
pub(super) fn find(html: &str, dialect: Dialect) -> Option<Range<usize>> {
    html.match_indices(['<', '{']).find_map(|(start, _)| {
        let Delimiters { opener, closer, .. } =
            delimiters(dialect).iter().find(|kind| html[start..].starts_with(kind.opener))?;
        let inside = start + opener.len();
        Some(start..html[inside..].find(closer).map_or(html.len(), |end| inside + end))
    })
}

/// Whether `html` is nothing but comments that are not meant as markers, such as a linter's.
pub(super) fn is_only_remarks(html: &str, dialect: Dialect) -> bool {
    let mut rest = html.trim();
    while !rest.is_empty() {
        let after_comment =
            delimiters(dialect).iter().find_map(|&Delimiters { opener, closer, last }| {
                let (_, after) = rest.strip_prefix(opener)?.split_once(closer)?;
                after.trim_start().strip_prefix(last)
            });
        match after_comment {
            Some(after) if near_miss(rest).is_none() => rest = after.trim_start(),
            _ => return false,
        }
    }
    true
}

/// Whether `line` is meant as a marker in reStructuredText, in that format's comment or in HTML's.
pub(super) fn is_rst_marker(line: &str) -> bool {
    let line = line.trim_start();
    let words = line.strip_prefix(".. ").or(line.strip_prefix("<!--"));
    words.is_some_and(|words| words.trim_start().starts_with(NAME))
}

/// What to say of `text`, if it begins nearly like a marker.
pub(super) fn near_miss(text: &str) -> Option<Problem> {
    let is_mdx = text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with("/*"));
    // Prettier reads the stars of a comment as emphasis, and rewrites or escapes them.
    let is_reformatted = text.starts_with("{/_") || text.starts_with("{/\\*");
    if !(is_mdx || is_reformatted || text.starts_with("<!") || text.starts_with("<-")) {
        return None;
    }
    let start: String = text.chars().take(48).flat_map(char::to_lowercase).collect();
    let mut words = start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    let joined = format!("{first}{}", words.next().unwrap_or_default());
    let is_near =
        first.starts_with(NAME) || joined == NAME || strsim::damerau_levenshtein(first, NAME) <= 2;
    is_near.then_some(if is_reformatted { BROKEN_BY_FORMATTER } else { NEAR_MISS })
}
