//! The parts of a text that a comparison looks at, and the alignment of two texts.

use std::ops::Range;

use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::{DiffOp, DiffTag};

use crate::input::blanks::is_blank;

/// The lines that count: without white space at their ends, or empty lines around them.
pub(crate) fn content(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_end_matches(is_blank).lines().map(|line| line.trim_end_matches(is_blank));
    lines.skip_while(|line| line.is_empty())
}

/// The characters that show, each with its place among all the characters.
pub(super) fn visible_chars(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.chars().enumerate().filter(|&(_, c)| !is_blank(c))
}

pub(super) fn same_visible_chars(a: &str, b: &str) -> bool {
    visible_chars(a).map(|(_, c)| c).eq(visible_chars(b).map(|(_, c)| c))
}

/// The steps that turn `old` into `new`.
///
/// It looks only so far ahead for where the two agree again. That bounds the time without a clock,
/// and at worst makes the steps longer than they need be.
pub(crate) fn align(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    const AHEAD: usize = 1024;

    let mut steps = Vec::new();
    let mut at = (0, 0);
    while at != (old.len(), new.len()) {
        let ends = (old.len().min(at.0 + AHEAD), new.len().min(at.1 + AHEAD));
        let mut near = myers_diff(old, at.0..ends.0, new, at.1..ends.1);
        if ends != (old.len(), new.len()) {
            // The steps after the longest matching run are dropped, since they may align better
            // once more lines are in view.
            let agreements =
                near.iter().enumerate().filter(|(_, step)| step.tag() == DiffTag::Equal);
            let longest = agreements.max_by_key(|(_, step)| step.old_range().len());
            near.truncate(longest.map_or(near.len(), |(index, _)| index + 1));
        }
        for step in &near {
            at = (at.0 + step.old_range().len(), at.1 + step.new_range().len());
        }
        steps.extend(near);
    }
    steps
}

/// The same as `similar::capture_diff`, which would compile five more algorithms into the crate.
fn myers_diff(
    old: &[&str],
    old_lines: Range<usize>,
    new: &[&str],
    new_lines: Range<usize>,
) -> Vec<DiffOp> {
    let mut steps = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff(&mut steps, old, old_lines, new, new_lines);
    steps.into_inner().into_inner().into_ops()
}
