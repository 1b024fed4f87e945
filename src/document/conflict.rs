//! The lines that git leaves in a file with an unresolved merge conflict.
//!
//! They stand at the left edge whatever is around them, and so would cut a list, a block quote or
//! a doc comment in two. A document is therefore parsed without them, and each conflict is then
//! judged by the blocks that its lines fell into.

use std::borrow::Cow;
use std::ops::Range;

use super::passage::numbered_lines;
use crate::input::span::span_of;

/// Git's usual length. The attribute `conflict-marker-size` can make them longer.
const MARK_LENGTH: usize = 7;

/// The conflicts of one document.
pub(super) struct Conflicts {
    /// The conflict lines in the document's order, as the index of their conflict and their bytes.
    lines: Vec<(usize, Range<usize>)>,
}

/// A block of code in the document, in which conflict lines do no harm.
pub(super) struct CodeBlock {
    pub bytes: Range<usize>,
    /// Whether a marker owns it. Otherwise it is a sample, which may quote any part of a conflict.
    pub is_diagram: bool,
}

impl CodeBlock {
    /// The index of the one among the sorted `blocks` that holds `byte`.
    pub fn around(blocks: &[Self], byte: usize) -> Option<usize> {
        let index = blocks.partition_point(|block| block.bytes.start <= byte);
        index.checked_sub(1).filter(|&index| blocks[index].bytes.contains(&byte))
    }
}

impl Conflicts {
    pub fn find(document: &str) -> Self {
        let mut lines = Vec::new();
        let mut conflict = 0;
        let mut is_open = false;
        // `=======` also underlines a heading, so it counts only once its conflict has ended.
        let mut dividers = Vec::new();
        let mut is_in_a_sample = false;
        for (_, line) in numbered_lines(document) {
            is_in_a_sample = highlight_tag(line).map_or(is_in_a_sample, |tag| tag == "highlight");
            let bytes = span_of(document, line);
            match mark_of(line).filter(|_| !is_in_a_sample) {
                Some('<') => {
                    conflict += 1;
                    is_open = true;
                    dividers.clear();
                    lines.push((conflict, bytes));
                }
                Some('=' | '|') if is_open => dividers.push((conflict, bytes)),
                Some('>') => {
                    conflict += usize::from(!is_open);
                    is_open = false;
                    lines.append(&mut dividers);
                    lines.push((conflict, bytes));
                }
                _ => {}
            }
        }
        Self { lines }
    }

    /// Whether a conflict line begins within `bytes`.
    pub fn has_line_in(&self, bytes: Range<usize>) -> bool {
        let first = self.lines.partition_point(|(_, line)| line.start < bytes.start);
        self.lines.get(first).is_some_and(|(_, line)| line.start < bytes.end)
    }

    /// `document` with spaces in place of the conflict lines.
    pub fn blank_out<'a>(&self, document: &'a str) -> Cow<'a, str> {
        let mut text = Cow::Borrowed(document);
        for (_, bytes) in &self.lines {
            text.to_mut().replace_range(bytes.clone(), &" ".repeat(bytes.len()));
        }
        text
    }

    /// Where the first conflict begins that lies neither inside one diagram nor in code samples.
    /// `blocks` are sorted.
    pub fn first_unresolved(&self, blocks: &[CodeBlock]) -> Option<usize> {
        let is_harmless = |conflict: &[(usize, Range<usize>)]| {
            let around: Option<Vec<usize>> =
                conflict.iter().map(|(_, line)| CodeBlock::around(blocks, line.start)).collect();
            match around.as_deref() {
                Some(&[first, .., last]) if first != last => {
                    blocks[first..=last].iter().all(|block| !block.is_diagram)
                }
                other => other.is_some(),
            }
        };
        let mut conflicts = self.lines.chunk_by(|a, b| a.0 == b.0);
        conflicts.find(|conflict| !is_harmless(conflict)).map(|lines| lines[0].1.start)
    }
}

/// The name of the tag on `line`, if it opens or closes a code sample of Jekyll or Hugo.
fn highlight_tag(line: &str) -> Option<&str> {
    let tag = line.strip_prefix("{%").or(line.strip_prefix("{{<"))?;
    tag.split_whitespace().next().filter(|name| name.ends_with("highlight"))
}

/// The character of a conflict line such as `<<<<<<< HEAD`.
fn mark_of(line: &str) -> Option<char> {
    let mark = line.chars().next().filter(|c| "<|=>".contains(*c))?;
    let label = line.trim_start_matches(mark);
    let has_right_label = match mark {
        '=' => label.trim().is_empty(),
        // Without a branch's name, this is a deep block quote.
        '>' => label.starts_with(' ') && !label.trim().is_empty(),
        _ => label.is_empty() || label.starts_with(' '),
    };
    (line.len() - label.len() >= MARK_LENGTH && has_right_label).then_some(mark)
}
