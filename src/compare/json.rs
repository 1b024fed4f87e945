//! JSON, whose layout makes no difference.

use std::iter;

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use crate::error::ErrorKind;
use crate::notation::literal::{Cursor, Token};

pub(super) fn is_json(text: &str) -> bool {
    Deserializer::from_str(text).into_iter::<IgnoredAny>().all(|value| value.is_ok())
}

/// Whether two JSON texts hold the same values. No array is built, since a garden's can be huge.
pub(super) fn same(a: &str, b: &str) -> bool {
    let values = |text| Deserializer::from_str(text).into_iter::<Value>().map(Result::ok);
    // Only boards are objects, whose keys may come in any order.
    if [a, b].iter().all(|text| text.trim_start().starts_with('{')) {
        return values(a).eq(values(b));
    }
    tokens(a).eq(tokens(b))
}

/// `text` with one value a line, so that a diff shows which.
pub(super) fn spread(text: &str) -> String {
    let (mut lines, mut closers, mut after_key) = (String::new(), Vec::new(), false);
    for token in tokens(text).flatten() {
        let closer = closers.pop_if(|_| token == Token::Close);
        lines.extend(iter::repeat_n("  ", if after_key { 0 } else { closers.len() }));
        after_key = matches!(token, Token::Key(_));
        match token {
            Token::Open(opener) => {
                closers.push(if opener == '{' { '}' } else { ']' });
                lines.push(opener);
            }
            Token::Close => lines.extend(closer),
            Token::Key(text) | Token::Text(text) => lines += &Value::from(text).to_string(),
            Token::Number(number) => lines += number,
            Token::Bool(truth) => lines += &truth.to_string(),
            Token::Null => lines += "null",
        }
        lines += if after_key { ": " } else { "\n" };
    }
    lines
}

/// The tokens of `text`, with a last `None` if they end in an error.
fn tokens(text: &str) -> impl Iterator<Item = Option<Token<'_>>> {
    let mut cursor = Some(Cursor::new(ErrorKind::InvalidDiagram));
    iter::from_fn(move || {
        let next = cursor.as_mut()?.next(text).transpose()?.ok();
        cursor.take_if(|_| next.is_none());
        Some(next.map(|(token, _)| token))
    })
}
