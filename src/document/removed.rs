//! What an edit takes out of a document, found from the two texts alone.
//!
//! This relies on nothing that `scan` has found, so that it still holds where that guessed wrong.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use quick_xml::escape::unescape;
use similar::{DiffOp, DiffTag};

use super::conflict::is_conflict_line;
use super::passage::numbered_lines;
use crate::compare::lines::align;
use crate::text::span::span_of;

/// An alt text that is longer is taken for a bracket or a quote that is never closed.
const LONGEST_ALT: usize = 1 << 16;

/// A document as its lines and its alt texts.
pub(crate) struct Contents<'a> {
    /// As they are written.
    pub lines: Vec<&'a str>,
    /// The same lines without alt texts, the links of images, and the marks of a merge conflict.
    pub prose: Vec<String>,
    pub alts: Vec<String>,
    /// The index of the line on which each alt text begins.
    pub alt_lines: Vec<usize>,
}

/// A stretch of the old document that is gone, and what stands in its place.
pub(crate) struct Change {
    /// The indices of the old lines or alt texts that stand nowhere else now.
    pub gone: Vec<usize>,
    pub new_text: String,
}

impl<'a> Contents<'a> {
    pub fn of(document: &'a str) -> Self {
        let lines: Vec<&str> = numbered_lines(document).map(|(_, line)| line).collect();
        let line_of = |byte: usize| {
            lines.partition_point(|line| span_of(document, line).start <= byte).saturating_sub(1)
        };
        let mut blanked = document.to_owned();
        let mut alts = Vec::new();
        let mut alt_lines = Vec::new();
        for ImagePart { bytes, is_alt } in image_parts(document) {
            let written = &document[bytes.clone()];
            if is_alt {
                let words: Vec<&str> =
                    numbered_lines(written).map(|(_, line)| without_margin(line)).collect();
                let text = words.join(" ");
                alts.push(unescape(&text).unwrap_or(Cow::from(&text)).into_owned());
                alt_lines.push(line_of(bytes.start));
            }
            blanked.replace_range(bytes, &" ".repeat(written.len()));
        }
        let prose = |line: &&str| match is_conflict_line(line) {
            true => String::new(),
            false => without_margin(&blanked[span_of(document, line)]).to_owned(),
        };
        Self { prose: lines.iter().map(prose).collect(), lines, alts, alt_lines }
    }
}

/// What is gone from the lines or the alt texts `old` in those that are `new`. What has only moved
/// is not gone.
pub(crate) fn replacements(old: &[String], new: &[String]) -> Vec<Change> {
    let [old, new] = [old, new].map(|texts| Vec::from_iter(texts.iter().map(String::as_str)));
    let mut changes = align(&old, &new);
    changes.retain(|change| change.tag() != DiffTag::Equal);
    let mut added: HashMap<&str, usize> = HashMap::new();
    for index in changes.iter().flat_map(|change| change.new_range()) {
        *added.entry(new[index]).or_default() += 1;
    }
    let mut is_gone = |index: &usize| match added.get_mut(old[*index]) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    let replacement = |change: DiffOp| Change {
        gone: change.old_range().filter(&mut is_gone).collect(),
        new_text: new[change.new_range()].join("\n"),
    };
    changes.into_iter().map(replacement).collect()
}

/// `line` without its indentation and the marks of block quotes and doc comments.
fn without_margin(line: &str) -> &str {
    let line = line.trim_start();
    let line = line.strip_prefix("///").or(line.strip_prefix("//!")).unwrap_or(line);
    line.trim_start_matches([' ', '\t', '>']).trim_end()
}

/// The alt text or the link of an image.
struct ImagePart {
    bytes: Range<usize>,
    is_alt: bool,
}

/// The parts of everything that is written like an image, in Markdown or HTML, in their order.
fn image_parts(document: &str) -> Vec<ImagePart> {
    let mut parts: Vec<ImagePart> = Vec::new();
    for (at, _) in document.match_indices(['!', '=']) {
        if parts.last().is_some_and(|part| at < part.bytes.end) {
            continue;
        }
        let (before, rest) = document.split_at(at);
        let mut add =
            |part: &str, is_alt| parts.push(ImagePart { bytes: span_of(document, part), is_alt });
        if let Some(alt) = rest.strip_prefix("![").and_then(in_brackets) {
            add(alt, true);
            if let Some(link) = document[span_of(document, alt).end..].strip_prefix("](") {
                add(link.split([')', ' ', '\n']).next().unwrap_or(link), false);
            }
        } else if (before.ends_with("alt") || before.ends_with("src"))
            && let Some(value) = rest.strip_prefix('=').and_then(in_quotes)
        {
            add(value, before.ends_with("alt"));
        }
    }
    parts
}

/// The start of `text`, up to the bracket that closes one before it.
fn in_brackets(text: &str) -> Option<&str> {
    let mut depth = 0;
    let mut bytes = text.bytes().enumerate().take(LONGEST_ALT);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'!' if text[at..].starts_with("![") => return None,
            b'[' => depth += 1,
            b']' if depth == 0 => return Some(&text[..at]),
            b']' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// What stands in the quotes that `text` begins with.
fn in_quotes(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|c| "\"'".contains(*c))?;
    Some(text[1..].split_once(quote)?.0).filter(|value| value.len() <= LONGEST_ALT)
}
