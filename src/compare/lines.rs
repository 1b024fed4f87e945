//! What counts in a text that is compared.

use crate::text::blanks::is_blank;

/// The lines that count: without white space at their ends, or empty lines around them.
pub(super) fn content(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_end_matches(is_blank).lines().map(|line| line.trim_end_matches(is_blank));
    lines.skip_while(|line| line.is_empty())
}

/// The characters that show, each with its place among all the characters.
pub(super) fn ink(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.chars().enumerate().filter(|&(_, c)| !is_blank(c))
}

pub(super) fn same_ink(a: &str, b: &str) -> bool {
    ink(a).map(|(_, c)| c).eq(ink(b).map(|(_, c)| c))
}
