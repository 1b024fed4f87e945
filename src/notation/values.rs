//! The values of a heat map: typed as `9=25% 10=37.5%`, in a table, or in a dictionary.

use std::collections::HashSet;
use std::ops::Range;

use super::list::grammar::{self, Content, Origin};
use super::list::squares::spots;
use super::literal::{Cursor, Token};
use super::number::{self, DecimalMark};
use crate::board::definition::Board;
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::text::blanks::is_blank;
use crate::text::span::span_of;
use crate::words::count;

/// The squares and the value of one entry, and its bytes in the text.
struct Entry {
    squares: String,
    /// A table may leave a square without a value.
    value: Option<String>,
    span: Range<usize>,
}

/// Whether `text` holds values itself, and is not the name of a file.
pub(crate) fn is_typed(text: &str) -> bool {
    text.contains('=') || dictionary_in(text).is_some()
}

/// Each square of `text` with its value as it is written.
pub(crate) fn parse(board: &Board, text: &str) -> Result<Vec<(Place, String)>> {
    let has_pairs = text.trim_start().split_once('=').is_some_and(|(first, _)| {
        !first.contains('\n') && first.contains(|c: char| c.is_ascii_digit())
    });
    let entries = match dictionary_in(text) {
        Some(dictionary) => in_dictionary(text, dictionary)?,
        None if has_pairs => in_pairs(text),
        None => in_table(text)?,
    };
    if entries.iter().all(|entry| entry.value.is_none()) {
        return Err(invalid("there are no values here", text, 0..0)
            .with_help("write squares and values, as in `9=25% 10=37.5%`"));
    }

    let mark = DecimalMark::of(entries.iter().filter_map(|entry| entry.value.as_deref()));
    let (mut values, mut seen, mut player) = (Vec::new(), HashSet::new(), None);
    for Entry { squares, value, span } in &entries {
        let here = |error: Error| error.at(text, span.clone());
        let add = |entry, bytes| {
            spots(board, &mut player, entry, (squares, bytes), |player, spot| {
                let Some(value) = value else { return Ok(()) };
                let place = Place::on(board, player, spot);
                if spot.square().is_none() || !seen.insert(spot) {
                    return Err(second_or_off_the_board(&place));
                }
                values.push((place, value.clone()));
                limits::PIECES.check(values.len())
            })
        };
        if !grammar::parse(squares, Origin::Argument, add)
            .and_then(Content::complete)
            .map_err(here)?
        {
            return Err(invalid("this value has no square", text, span.clone())
                .with_help("put a square before it"));
        }
        if let Some(value) = value {
            number::size(value, mark).map_err(here)?;
        }
    }
    Ok(values)
}

fn second_or_off_the_board(place: &Place) -> Error {
    let (message, help) = match place.number() {
        Some(number) => (format!("square {number} has a value already"), "give each square one"),
        None => ("a Start or Home cannot have a value".into(), "give it a label instead"),
    };
    Error::new(ErrorKind::InvalidOption, message).with_help(help)
}

/// Between two `=` stand a value and, as the last word, the next squares.
fn in_pairs(text: &str) -> Vec<Entry> {
    let is_separator = |c: char| is_blank(c) || c == ',' || c == ';';
    let mut parts = text.split('=').map(|part| part.trim_matches(is_blank)).peekable();
    let (mut entries, mut squares) = (Vec::new(), parts.next().unwrap_or(text));
    while let Some(part) = parts.next() {
        let (value, next) = match part.rsplit_once(is_separator) {
            Some(both) if parts.peek().is_some() => both,
            _ => (part, &part[part.len()..]),
        };
        let value = value.trim_end_matches(is_separator);
        let span = span_of(text, squares).start..span_of(text, value).end;
        entries.push(Entry { squares: squares.into(), value: Some(value.into()), span });
        squares = next;
    }
    entries
}

/// The part of `text` that is a dictionary, also inside Python's `Counter(…)`.
fn dictionary_in(text: &str) -> Option<&str> {
    let text = text.trim_matches(is_blank);
    let counter = text.strip_prefix("Counter(").and_then(|rest| rest.strip_suffix(')'));
    Some(counter.unwrap_or(text)).filter(|text| text.starts_with('{'))
}

fn in_dictionary(text: &str, dictionary: &str) -> Result<Vec<Entry>> {
    let span = span_of(text, dictionary);
    let (text, mut cursor) =
        (&text[..span.end], Cursor::new(ErrorKind::InvalidOption).starting_at(span.start));
    let unexpected = |span| {
        invalid("expected a square and its value", text, span)
            .with_help(r#"write a dictionary like `{"9": 25, "10": "37.5%"}`"#)
    };
    cursor.inner(text)?;
    let mut entries = Vec::new();
    loop {
        let (squares, key_span) = match cursor.inner(text)? {
            (Token::Key(key), span) => (key.into_owned(), span),
            (Token::Close, _) => break,
            (_, span) => return Err(unexpected(span)),
        };
        let (value, span) = match cursor.inner(text)? {
            (Token::Number(number), span) => (number.to_owned(), span),
            (Token::Text(word), span) => (word.trim().to_owned(), span),
            (_, span) => return Err(unexpected(span)),
        };
        entries.push(Entry { squares, value: Some(value), span: key_span.start..span.end });
    }
    cursor.next(text)?.map_or(Ok(entries), |(_, span)| Err(unexpected(span)))
}

/// Two columns, under a header or not. A row whose value is empty leaves its square without one.
fn in_table(text: &str) -> Result<Vec<Entry>> {
    // Excel may name the separator on a line of its own.
    let table = text
        .trim_start()
        .strip_prefix("sep=")
        .and_then(|rest| Some(rest.split_once('\n')?.1))
        .unwrap_or(text);
    let last_line = table.trim_end().lines().next_back().unwrap_or_default();
    let separator = [b'\t', b';']
        .into_iter()
        .find(|&byte| last_line.contains(char::from(byte)))
        .unwrap_or(b',');
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .delimiter(separator)
        .from_reader(table.as_bytes());

    let (mut entries, mut may_be_header) = (Vec::new(), true);
    for record in reader.into_records() {
        let record = record.map_err(|error| Error::reading(error.into()))?;
        let rest = table[record.position().map_or(0, |position| position.byte() as usize)..]
            .trim_start_matches('\n');
        let span = span_of(text, rest.lines().next().unwrap_or(rest));
        let mut fields: Vec<&str> = record.iter().collect();
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        if fields.is_empty() || std::mem::take(&mut may_be_header) && is_header(&fields) {
            continue;
        }
        let (squares, value) = match fields[..] {
            [squares, value] => (squares, Some(value.into())),
            [squares] if record.len() > 1 => (squares, None),
            _ => {
                let message =
                    format!("this row has {}, and not two", count(fields.len(), "column"));
                return Err(invalid(&message, text, span).with_help(
                    "write a square and its value, with quotes around one that has a comma",
                ));
            }
        };
        entries.push(Entry { squares: squares.into(), value, span });
    }
    Ok(entries)
}

/// Whether the first row of a table names the columns: it has neither a square nor a bare number.
fn is_header(fields: &[&str]) -> bool {
    // pandas gives this name to a column that has none.
    const UNNAMED_COLUMN: &str = "0";

    let has_digit = |field: &str| field.contains(|c: char| c.is_ascii_digit());
    let is_number = |field: &str| has_digit(field) && !field.contains(char::is_alphabetic);
    let has_square = fields.first().is_some_and(|field| has_digit(field));
    let has_number =
        fields.get(1).is_some_and(|&field| field != UNNAMED_COLUMN && is_number(field));
    !has_square && !has_number
}

fn invalid(message: &str, text: &str, span: Range<usize>) -> Error {
    Error::new(ErrorKind::InvalidOption, message).at(text, span)
}
