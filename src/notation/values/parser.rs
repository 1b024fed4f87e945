//! From the text of a heat map to the values of its squares.

use std::collections::HashSet;

use super::pair::{Pair, invalid, is_squares};
use super::sizes::{self, Convention};
use super::table;
use crate::board::definition::Board;
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::notation::list::grammar::{self, Content, Origin};
use crate::notation::list::squares::spots;
use crate::notation::literal::{Cursor, Token};
use crate::notation::number::DecimalMark;
use crate::text::blanks::is_blank;
use crate::text::span::span_of;

pub(crate) struct ParsedValues {
    /// Each square with its value as it is written.
    pub values: Vec<(Place, String)>,
    pub decimal_mark: DecimalMark,
    pub warnings: Vec<Error>,
}

/// Whether `text` holds values itself, and is not the name of a file.
pub(crate) fn is_typed(text: &str) -> bool {
    text.contains('=') || dictionary_in(text).is_some()
}

pub(crate) fn parse(board: &Board, text: &str) -> Result<ParsedValues> {
    // The title of a table may have a `=` too.
    let is_one_line = !text.trim().contains('\n');
    let has_pairs = text
        .trim_start()
        .split_once('=')
        .is_some_and(|(first, _)| !first.contains('\n') && (is_one_line || is_squares(first)));
    let mut warnings = Vec::new();
    let (pairs, convention) = match dictionary_in(text) {
        Some(dictionary) => (in_dictionary(text, dictionary)?, Convention::DecimalPoint),
        None if has_pairs => (in_pairs(text), Convention::Unknown),
        None => table::read(text, &mut warnings)?,
    };
    if pairs.iter().all(|pair| pair.value.is_none()) {
        return Err(invalid("there are no values here", text, 0..0)
            .with_help("write squares and values, as in `9=25% 10=37.5%`"));
    }
    let values = on_squares(board, text, &pairs)?;
    let decimal_mark = sizes::check(text, &pairs, convention, &mut warnings)?;
    Ok(ParsedValues { values, decimal_mark, warnings })
}

fn on_squares(board: &Board, text: &str, pairs: &[Pair]) -> Result<Vec<(Place, String)>> {
    let (mut values, mut seen, mut player) = (Vec::new(), HashSet::new(), None);
    for Pair { squares, value, span } in pairs {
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
fn in_pairs(text: &str) -> Vec<Pair> {
    let is_separator = |c: char| is_blank(c) || c == ',' || c == ';';
    let mut parts = text.split('=').map(|part| part.trim_matches(is_blank)).peekable();
    let (mut pairs, mut squares) = (Vec::new(), parts.next().unwrap_or(text));
    while let Some(part) = parts.next() {
        let (value, next) = match part.rsplit_once(is_separator) {
            Some(both) if parts.peek().is_some() => both,
            _ => (part, &part[part.len()..]),
        };
        let value = value.trim_end_matches(is_separator);
        let span = span_of(text, squares).start..span_of(text, value).end;
        pairs.push(Pair { squares: squares.into(), value: Some(value.into()), span });
        squares = next;
    }
    pairs
}

/// The part of `text` that is a dictionary, also inside Python's `Counter(…)`.
fn dictionary_in(text: &str) -> Option<&str> {
    let text = text.trim_matches(is_blank);
    let counter = text.strip_prefix("Counter(").and_then(|rest| rest.strip_suffix(')'));
    Some(counter.unwrap_or(text)).filter(|text| text.starts_with('{'))
}

fn in_dictionary(text: &str, dictionary: &str) -> Result<Vec<Pair>> {
    let span = span_of(text, dictionary);
    let (text, mut cursor) =
        (&text[..span.end], Cursor::new(ErrorKind::InvalidOption).starting_at(span.start));
    let unexpected = |span| {
        invalid("expected a square and its value", text, span)
            .with_help(r#"write a dictionary like `{"9": 25, "10": "37.5%"}`"#)
    };
    cursor.inner(text)?;
    let mut pairs = Vec::new();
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
        pairs.push(Pair { squares, value: Some(value), span: key_span.start..span.end });
    }
    cursor.next(text)?.map_or(Ok(pairs), |(_, span)| Err(unexpected(span)))
}
