//! The brackets of piece lists, JSON and Python.

use crate::error::{Error, ErrorKind};

const PAIRS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];

/// The bracket that closes `opener`, if that is an opening bracket.
pub(crate) fn closer_of(opener: char) -> Option<char> {
    PAIRS.iter().find(|pair| pair.0 == opener).map(|pair| pair.1)
}

pub(crate) fn is_opener(c: char) -> bool {
    closer_of(c).is_some()
}

pub(crate) fn is_closer(c: char) -> bool {
    PAIRS.iter().any(|pair| pair.1 == c)
}

/// How many more brackets `line` opens than it closes, outside its strings and its comment.
pub(crate) fn left_open(line: &str) -> isize {
    let mut open = 0;
    let mut quote = None;
    let mut chars = line.bytes().map(char::from);
    while let Some(c) = chars.next() {
        match (quote, c) {
            (Some(_), '\\') => _ = chars.next(),
            (Some(_), _) => quote = quote.filter(|&quote| quote != c),
            (None, '"' | '\'') => quote = Some(c),
            (None, '#') => break,
            (None, _) => open += isize::from(is_opener(c)) - isize::from(is_closer(c)),
        }
    }
    open
}

/// The error for the bracket at byte `at` of `text`.
pub(crate) fn never_closed(kind: ErrorKind, text: &str, at: usize) -> Error {
    let closer = text[at..].chars().next().and_then(closer_of).unwrap_or(']');
    Error::new(kind, "this bracket is never closed")
        .at(text, at..at + 1)
        .with_help(format!("end it with `{closer}`"))
}
