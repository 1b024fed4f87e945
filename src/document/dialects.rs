//! Brings every kind of document to CommonMark, so that one parser finds the markers in all.
//!
//! What surrounds the Markdown is cut away. What CommonMark would misread is masked: overwritten,
//! byte for byte, with something that CommonMark reads in the way that the dialect means it.

use std::ops::Range;

use super::conflict::Conflicts;
use super::passage::{Passage, numbered_lines};
use super::tags::{self, is_jsx};
use crate::input::rust::{TokenKind, tokens};
use crate::input::span::span_of;

pub(super) const MDX_OPENER: &str = "{/*";
pub(super) const MDX_CLOSER: &str = "*/";

/// The kinds of document.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    Markdown,
    /// Quarto and R Markdown.
    Quarto,
    Mdx,
    Rust,
    /// reStructuredText, in which no marker works.
    Rst,
    /// A file of any other kind, which is read as Markdown.
    Unknown,
}

/// The passages of a document, and the text that no marker works in, such as front matter.
#[derive(Default)]
pub(super) struct Sections {
    pub passages: Vec<Passage>,
    pub left_out: Vec<Range<usize>>,
    /// The string literals of the code around the passages, which may quote anything.
    pub literals: Vec<Range<usize>>,
}

/// All of a Markdown or MDX document but its front matter.
pub(super) fn markdown(text: &str, dialect: Dialect, conflicts: &Conflicts) -> Sections {
    let mdx = dialect == Dialect::Mdx;
    let front = front_matter(text);
    let mut passage = Passage::default();
    // MDX has no indented code, and what a JSX element holds is often indented like its first line.
    let mut indentation = Some(0);
    for (number, line) in numbered_lines(text) {
        let bytes = span_of(text, line);
        if bytes.start < front || conflicts.has_line_in(bytes) {
            continue;
        }
        let own = line.len() - line.trim_start_matches([' ', '\t']).len();
        let margin = if mdx && is_jsx(line) {
            indentation = None;
            0
        } else if own < line.len() {
            let margin = own.min(indentation.unwrap_or(own));
            *indentation.insert(margin)
        } else {
            0
        };
        passage.push(text, (number, line), margin);
    }
    let literals = if mdx { tags::template_literals(text) } else { Vec::new() };
    Sections {
        passages: vec![passage],
        left_out: Vec::from_iter(Some(0..front)),
        literals: literals.into_iter().map(|literal| span_of(text, literal)).collect(),
    }
}

/// The length of the YAML or TOML that `text` begins with.
fn front_matter(text: &str) -> usize {
    let mut lines = numbered_lines(text).map(|(_, line)| line);
    let closers: &[&str] = match lines.next().map(str::trim_end) {
        Some("---") => &["---", "..."],
        Some("+++") => &["+++"],
        _ => return 0,
    };
    // Without a key, `---` is a rule across the page.
    let is_key = |line: &str| !line.starts_with('<') && line.contains([':', '=']);
    let first = lines.clone().find(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let closer = lines.find(|line| closers.contains(&line.trim_end()));
    closer.filter(|_| first.is_some_and(is_key)).map_or(0, |line| span_of(text, line).end)
}

/// The doc comments of a Rust file: one passage for each run of `///` or of `//!`. Fails with the
/// number of a line that is not Rust.
pub(super) fn rust(text: &str, conflicts: &Conflicts) -> Result<Sections, usize> {
    let mut sections = Sections::default();
    let mut lines = numbered_lines(text);
    // The lines of the doc comment so far, each with the length of its margin, and how they begin.
    let mut run: Vec<((usize, &str), usize)> = Vec::new();
    let mut run_mark = "";
    let mut previous_end = 0;
    for (kind, span) in tokens(&conflicts.blank_out(text))? {
        let gap = previous_end..span.start;
        let follows_a_comment =
            text[gap.clone()].contains('/') && !conflicts.has_line_in(gap.clone());
        if follows_a_comment {
            sections.left_out.push(gap);
        }
        previous_end = span.end;

        let mark = text[span.clone()].get(..3).filter(|mark| ["///", "//!"].contains(mark));
        let own_line = mark.and_then(|mark| {
            let (number, line) = lines.find(|(_, line)| span_of(text, line).end > span.start)?;
            let indentation = span.start - span_of(text, line).start;
            line[..indentation]
                .trim()
                .is_empty()
                .then_some(((number, line), indentation + mark.len()))
        });
        if follows_a_comment || own_line.is_none() || mark != Some(run_mark) {
            sections.passages.extend(doc_comment(text, &run));
            run.clear();
        }
        run_mark = mark.unwrap_or_default();
        match (own_line, kind) {
            (Some(line), _) => run.push(line),
            (None, TokenKind::DocComment) => sections.left_out.push(span),
            (None, TokenKind::String) => sections.literals.push(span),
            (None, _) => {}
        }
    }
    sections.passages.extend(doc_comment(text, &run));
    sections.left_out.push(previous_end..text.len());
    Ok(sections)
}

/// Joins `lines`, each with the length of its `///`, and takes off their common indentation as
/// rustdoc does.
fn doc_comment(text: &str, lines: &[((usize, &str), usize)]) -> Option<Passage> {
    let indentation = |rest: &str| rest.len() - rest.trim_start_matches([' ', '\t']).len();
    let contents = lines.iter().map(|&((_, line), mark)| &line[mark..]);
    let common = contents.filter(|rest| !rest.trim().is_empty()).map(indentation).min()?;
    let mut passage = Passage::default();
    for &(line, mark) in lines {
        passage.push(text, line, mark + common.min(indentation(&line.1[mark..])));
    }
    Some(passage)
}

/// `text` as the CommonMark parser is to see it.
pub(super) fn mask(text: &str, dialect: Dialect) -> String {
    let mdx = dialect == Dialect::Mdx;
    let mut masked = text.to_owned();
    let mut overwrite = |part: &str, with: &str| {
        masked.replace_range(span_of(text, part), &format!("{with:0$}", part.len()));
    };
    for line in text.lines() {
        if let Some(opening) = admonition(line) {
            // Like an admonition, this list item holds the lines that are indented by four.
            overwrite(opening, "-   x");
        } else if mdx && is_jsx(line) || tags::holds_markdown(line) {
            overwrite(line, "");
        }
    }
    if !mdx {
        return masked;
    }
    // A processing instruction stands in for a comment, since `<!--` is longer than `{/*`.
    let mut rest = text;
    while let Some(start) = rest.find(MDX_OPENER) {
        overwrite(&rest[start..][..MDX_OPENER.len()], "<?");
        rest = &rest[start + MDX_OPENER.len()..];
        let Some(end) = rest.find(MDX_CLOSER) else { break };
        if !rest[..end].contains(MDX_OPENER) {
            overwrite(&rest[end..][..MDX_CLOSER.len()], "?>");
        }
    }
    for line in tags::template_literals(text).into_iter().flat_map(str::lines) {
        overwrite(line, "");
    }
    masked
}

/// What opens an admonition or a tab of MkDocs on `line`: `!!! note`, `???+ tip`, `=== "Tab"`.
fn admonition(line: &str) -> Option<&str> {
    let opening =
        line.trim_start_matches(|c| matches!(c, ' ' | '\t' | '>' | '-' | '*' | '0'..='9' | '.'));
    let (mark, rest) = opening.split_at_checked(3)?;
    let rest = rest.trim_start_matches(['+', '!']).trim_start();
    let opens = match mark {
        "!!!" | "???" => rest.starts_with(|c: char| c.is_alphabetic() || c == '"'),
        "===" => rest.starts_with('"'),
        _ => false,
    };
    (opens && opening.len() >= "-   x".len()).then_some(opening)
}
