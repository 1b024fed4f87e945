//! Finds the markers of a document, and the text that only looks like one.

use std::ops::Range;

use super::comment::{Comment, NAME};
use super::conflict::{CodeBlock, Conflicts};
use super::dialects::{self, Dialect};
use super::links::Links;
use super::marker::Finding;
use super::misspelled;
use super::passage::numbered_lines;
use super::problem::{self, Problem};
use super::scanner::{self, Found};
use crate::input::span::span_of;

#[derive(Default)]
pub(crate) struct Scan {
    /// In the document's order.
    pub findings: Vec<Finding>,
    /// The pictures that the author shows, apart from the image lines that boardwright wrote.
    pub links: Links,
}

impl Scan {
    fn of_errors(lines: impl IntoIterator<Item = usize>, problem: Problem) -> Self {
        let findings = lines.into_iter().map(|line| Finding::Error(line, problem)).collect();
        Self { findings, links: Links::default() }
    }
}

/// `is_named` says whether the user named the document, who then expects markers in it.
pub(crate) fn scan(document: &str, dialect: Dialect, is_named: bool) -> Scan {
    if dialect == Dialect::Rst {
        let markers = numbered_lines(document).filter(|(_, line)| misspelled::is_rst_marker(line));
        return Scan::of_errors(markers.map(|(number, _)| number), problem::IN_RST);
    }
    // Most documents in a folder have no comment at all, and need no parsing.
    let may_have_marker =
        |text: &str| ["<!", "<-", "{/", "{ /*", NAME].iter().any(|mark| text.contains(mark));
    if !may_have_marker(document) {
        return Scan::default();
    }
    let conflicts = &Conflicts::find(document);
    let has_conflicts = conflicts.has_line_in(0..document.len());
    let (sections, outside) = match dialect {
        Dialect::Rust => match dialects::rust(document, conflicts) {
            Ok(sections) => (sections, problem::IN_OTHER_COMMENT),
            Err(_) if first_marker(document).is_none() => return Scan::default(),
            Err(line) if has_conflicts => return Scan::of_errors([line], problem::CONFLICT),
            Err(line) => return Scan::of_errors([line], problem::NOT_RUST),
        },
        _ => (dialects::markdown(document, dialect, conflicts), problem::IN_FRONT_MATTER),
    };

    let mut found = Found::default();
    let literals = sections.literals.into_iter();
    found.code_blocks.extend(literals.map(|bytes| CodeBlock { bytes, is_diagram: false }));
    for passage in &sections.passages {
        // A passage without a marker can still quote a conflict.
        if has_conflicts || may_have_marker(&passage.text) {
            scanner::scan(document, passage, dialect, conflicts, &mut found);
        }
    }
    let Found { mut findings, mut code_blocks, links } = found;
    code_blocks.sort_by_key(|block| block.bytes.start);
    let left_out = markers_in(document, &sections.left_out);
    findings.extend(left_out.map(|line| Finding::Error(line, outside)));
    for (number, line) in numbered_lines(document) {
        let last_byte = span_of(document, line).end.saturating_sub(1);
        if misspelled::is_in_other_comment(line, dialect, is_named)
            && CodeBlock::around(&code_blocks, last_byte).is_none()
        {
            findings.push(Finding::Error(number, problem::OTHER_COMMENT));
        }
    }

    // What a conflict has cut apart would only add confusing errors, so it is reported alone.
    if let Some(start) = conflicts.first_unresolved(&code_blocks)
        && !findings.is_empty()
    {
        let line = numbered_lines(&document[..start]).count() + 1;
        return Scan::of_errors([line], problem::CONFLICT);
    }
    findings.sort_by_key(Finding::line);
    Scan { findings, links }
}

/// The line number of the first marker in each of the `parts` of `document`, which are in order.
fn markers_in(document: &str, parts: &[Range<usize>]) -> impl Iterator<Item = usize> {
    let mut lines = numbered_lines(document);
    parts.iter().filter_map(move |part| {
        let start = part.start + first_marker(&document[part.clone()])?;
        Some(lines.find(|(_, line)| span_of(document, line).end > start)?.0)
    })
}

/// The first byte at which `text` seems to open a marker.
fn first_marker(text: &str) -> Option<usize> {
    let mut comments = text.match_indices("<!--").map(|(at, _)| at);
    comments.find(|&at| Comment::opening(&text[at..], Dialect::Markdown).is_some())
}
