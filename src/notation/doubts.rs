//! Lists and labels that can be read in two ways. Each warning says which reading was taken.

use std::ops::Range;

use crate::error::{Error, ErrorKind};
use crate::text::blanks::{is_blank, skip_blanks};
use crate::text::span::span_of;
use crate::words::quote;

/// A warning if `text`, which has been read as a piece list, may mean other pieces.
#[inline]
pub(super) fn about_list(text: &str) -> Option<Error> {
    memchr::memchr2(b'.', b'#', text.as_bytes())?;
    item_number(text).or_else(|| about_comments(text))
}

/// The `1.` of `1. red:3`. NumPy writes a square like that too, but then it writes all with a point.
fn item_number(text: &str) -> Option<Error> {
    let list = skip_blanks(text.split('#').next()?);
    let (number, rest) = list.split_once('.')?;
    let is_item = !number.is_empty()
        && number.bytes().all(|byte| byte.is_ascii_digit())
        && !rest.starts_with(|c: char| c.is_ascii_digit() || c == 'e')
        && rest.contains(char::is_alphanumeric)
        && !rest.contains('.');
    if !is_item {
        return None;
    }
    let written = &list[..=number.len()];
    let message = format!("{} is read as a piece on square {number}", quote(written));
    let help = "remove it if it numbers the line, and otherwise remove its point";
    Some(doubt(message, text, span_of(text, written)).with_help(help))
}

/// A warning if a `#` that begins a comment in `text` may mean "number", as in `red:3,#4`.
pub(super) fn about_comments(text: &str) -> Option<Error> {
    let is_numbered = |after: &str| after.starts_with(|c: char| c.is_ascii_digit());
    let comment = text.lines().find_map(|line| {
        let (before, comment) = line.split_once('#')?;
        let has_company =
            !skip_blanks(before).is_empty() || comment.split('#').skip(1).any(is_numbered);
        (is_numbered(comment) && has_company).then(|| line[before.len()..].trim_end())
    })?;
    let message = format!("{} is skipped as a comment", quote(comment));
    let help = "write a square without `#`, and a comment with a space after it";
    Some(doubt(message, text, span_of(text, comment)).with_help(help))
}

/// A warning if `label`, the end of `text`, seems to hold a further move or label. `is_move` tells
/// whether a text begins with a move.
pub(super) fn about_label(
    text: &str,
    label: &str,
    is_move: impl Fn(&str) -> bool,
) -> Option<Error> {
    let is_separator = |c: char| is_blank(c) || c == ',' || c == ';';
    let ends_in_a_place = |words: &str| {
        let words = words.trim_end().to_lowercase();
        words.ends_with(|c: char| c.is_ascii_digit())
            || words.ends_with(":start")
            || words.ends_with(":home")
    };
    let has_label = label
        .split_once('=')
        .is_some_and(|(before, _)| before.trim().contains(is_separator) && ends_in_a_place(before));
    let has_move = label.match_indices([',', ';']).any(|(at, _)| is_move(&label[at + 1..]));
    if !has_label && !has_move {
        return None;
    }
    let message = format!("all of {} is read as one label", quote(label));
    let help = "give each label an option or a line of its own, and put a turn's label last";
    Some(doubt(message, text, span_of(text, label)).with_help(help))
}

#[cold]
fn doubt(message: String, text: &str, span: Range<usize>) -> Error {
    Error::new(ErrorKind::InvalidList, message).at(text, span)
}
