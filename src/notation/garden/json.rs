//! A JSON array of rows, which is read as if its strings were lines.

use std::fmt;
use std::ops::Range;

use serde::de::{Deserializer as _, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::error::{Error, Result};
use crate::garden::flowers::invalid;
use crate::limits;
use crate::text::span::span_of;

const HELP: &str = r#"write one array of strings, such as `[" * ", "   "]`"#;

/// The rows of `json`, each ended by LF.
pub(super) fn lines(json: &str) -> Result<String> {
    let mut lines = String::new();
    let mut cells = 0;
    for_each_item(json, |item| {
        let row =
            serde_json::from_str::<String>(item).ok().filter(|row| !row.contains(['\n', '\r']));
        let row = row.ok_or_else(|| {
            invalid("this is not one row").at(json, span_of(json, item)).cure(HELP)
        })?;
        // Separators may double a row's length, and the exact count is checked later.
        cells += row.chars().count().div_ceil(2).max(1);
        lines.extend([&row, "\n"]);
        limits::HELD.check(cells)
    })?;
    Ok(lines)
}

/// Moves an error from its place in [`lines`] to its place in `json`.
pub(super) fn relocate(error: Error, json: &str) -> Error {
    let (Some(mut line), Some(column)) = (error.line(), error.column()) else { return error };
    let mut span: Range<usize> = 0..0;
    let _ = for_each_item(json, |item| {
        if line > 0 {
            line -= 1;
            span = span_of(json, item);
            let exact = item.char_indices().nth(column).filter(|_| !item.contains('\\'));
            if let Some((at, c)) = exact {
                span = span.start + at..span.start + at + c.len_utf8();
            }
        }
        Ok(())
    });
    error.at(json, span)
}

/// Hands the text of each item of the array `json` to `visit`, holding none of them.
fn for_each_item<'a>(json: &'a str, visit: impl FnMut(&'a str) -> Result<()>) -> Result<()> {
    let mut items = Items { visit, failure: None };
    let mut parser = Deserializer::from_str(json);
    let parsed = parser.deserialize_seq(&mut items).and_then(|()| parser.end());
    if let Some(error) = items.failure {
        return Err(error);
    }
    parsed.map_err(|error| {
        let line = json.lines().nth(error.line().saturating_sub(1)).unwrap_or(&json[json.len()..]);
        let at = span_of(json, line).start + error.column().saturating_sub(1);
        let cause = error.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default();
        let at = at.min(json.trim_end().len());
        invalid(format!("this is not valid JSON: {cause}")).at(json, at..at + 1).cure(HELP)
    })
}

struct Items<F> {
    visit: F,
    failure: Option<Error>,
}

impl<'a, F: FnMut(&'a str) -> Result<()>> Visitor<'a> for &mut Items<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of rows")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> std::result::Result<(), A::Error> {
        while self.failure.is_none()
            && let Some(item) = items.next_element::<&RawValue>()?
        {
            self.failure = (self.visit)(item.get()).err();
        }
        Ok(())
    }
}
