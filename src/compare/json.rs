//! JSON, whose layout makes no difference.

use std::iter;

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use crate::error::{ErrorKind, Result};
use crate::input::literal::{Cursor, Token};

pub(super) fn is_json(text: &str) -> bool {
    Deserializer::from_str(text).into_iter::<IgnoredAny>().all(|value| value.is_ok())
}

/// Whether two JSON texts hold the same values. Numbers are compared as they are written, and a text
/// that cannot be read to its end is the same as no other.
pub(super) fn same(a: &str, b: &str) -> bool {
    // Sorting copies both texts, and a garden's can be huge, so it comes second.
    let sorted = |text: &str| text.contains('{').then(|| with_sorted_keys(text).ok()).flatten();
    have_same_tokens(a, b) || sorted(a).is_some_and(|a| Some(a) == sorted(b))
}

fn have_same_tokens(a: &str, b: &str) -> bool {
    let mut a = tokens(a);
    let mut b = tokens(b);
    loop {
        match (a.next(), b.next()) {
            (None, None) => return true,
            (Some(Ok(a)), Some(Ok(b))) if a == b => {}
            _ => return false,
        }
    }
}

/// A text that is the same for all JSON that differs only in its layout and the order of its keys.
fn with_sorted_keys(text: &str) -> Result<String> {
    // What is written so far, and the members that each open bracket has so far. An array has none.
    let mut written = String::new();
    let mut open: Vec<Vec<Member>> = Vec::new();
    for token in tokens(text) {
        let token = token?;
        match (&token, open.last_mut()) {
            (Token::Open(_), _) => open.push(Vec::new()),
            (Token::Key(key), Some(members)) => {
                members.push(Member { key: key.to_string(), start: written.len() });
            }
            (Token::Close, _) => sort_members(&mut written, open.pop().unwrap_or_default()),
            _ => {}
        }
        written.extend([&spelled(&token), " "]);
    }
    Ok(written)
}

/// A key of an object, and the byte at which it is written.
struct Member {
    key: String,
    start: usize,
}

/// Sorts the `members` that `written` ends with.
fn sort_members(written: &mut String, members: Vec<Member>) {
    let last_first =
        members.into_iter().rev().map(|member| (member.key, written.split_off(member.start)));
    let mut members: Vec<(String, String)> = last_first.collect();
    members.sort_by(|a, b| a.0.cmp(&b.0));
    written.extend(members.into_iter().map(|(_, text)| text));
}

/// `text` with one value a line, so that a diff shows which. `None` if it cannot be read to its end.
pub(super) fn spread(text: &str) -> Option<String> {
    let mut lines = String::new();
    let mut closers = Vec::new();
    let mut after_key = false;
    for token in tokens(text) {
        let token = token.ok()?;
        let closer = closers.pop_if(|_| token == Token::Close);
        lines.extend(iter::repeat_n("  ", if after_key { 0 } else { closers.len() }));
        match closer {
            Some(closer) => lines.push(closer),
            None => lines += &spelled(&token),
        }
        if let Token::Open(opener) = token {
            closers.push(if opener == '{' { '}' } else { ']' });
        }
        after_key = matches!(token, Token::Key(_));
        lines += if after_key { ": " } else { "\n" };
    }
    Some(lines)
}

fn spelled(token: &Token<'_>) -> String {
    match token {
        Token::Open(opener) => opener.to_string(),
        Token::Close => "]".into(),
        Token::Key(text) | Token::Text(text) => Value::from(&**text).to_string(),
        Token::Number(number) => (*number).into(),
        Token::Bool(value) => value.to_string(),
        Token::Null => "null".into(),
    }
}

/// The tokens of `text`. A caller must stop at the first error.
fn tokens(text: &str) -> impl Iterator<Item = Result<Token<'_>>> {
    let mut cursor = Cursor::new(ErrorKind::InvalidDiagram);
    iter::from_fn(move || Some(cursor.next(text).transpose()?.map(|(token, _)| token)))
}
