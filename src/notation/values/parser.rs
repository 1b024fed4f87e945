//! From the text of a heat map to the values of its squares.

use std::collections::HashSet;

use super::pair::{Pair, invalid};
use super::sizes::{self, Convention};
use super::vector;
use crate::board::commentary::WrittenValue;
use crate::board::definition::Board;
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::notation::list::grammar::{self, Content, Origin};
use crate::notation::list::squares::spots;
use crate::notation::literal::{Cursor, Token};
use crate::text::blanks::is_blank;
use crate::text::span::span_of;

pub(crate) struct ParsedValues {
    pub values: Vec<WrittenValue>,
    pub warnings: Vec<Error>,
}

/// Whether `text` holds values itself, and is not the name of a file.
#[cfg(feature = "cli")]
pub(crate) fn is_typed(text: &str) -> bool {
    text.contains('=') || dictionary_in(text).is_some() || vector::is_list(text)
}

/// Pairs such as `9=25%`, a dictionary, or a list in brackets.
pub(crate) fn parse_typed(board: &Board, text: &str) -> Result<ParsedValues> {
    match dictionary_in(text) {
        Some(dictionary) => {
            of_pairs(board, text, &in_dictionary(text, dictionary)?, Convention::DecimalPoint)
        }
        None if vector::is_list(text) => {
            of_vector(board, text, &vector::in_list(text)?, Convention::DecimalPoint)
        }
        None => of_pairs(board, text, &in_pairs(text), Convention::Unknown),
    }
}

/// A table, or what could also be typed.
#[cfg(feature = "cli")]
pub(crate) fn parse_file(board: &Board, text: &str) -> Result<ParsedValues> {
    // The title of a table may have a `=` too.
    let is_one_line = !text.trim().contains('\n');
    let has_pairs = text.trim_start().split_once('=').is_some_and(|(first, _)| {
        !first.contains('\n') && (is_one_line || super::table::is_squares(first))
    });
    if has_pairs || dictionary_in(text).is_some() || vector::is_list(text) {
        return parse_typed(board, text);
    }
    if !super::table::is_spaced(text)
        && let Some(column) = vector::in_column(board, text)
    {
        let mut parsed = of_vector(board, text, &column.values, Convention::Unknown)?;
        parsed.warnings.extend(column.warnings);
        return Ok(parsed);
    }
    let table = super::table::read(text)?;
    let mut parsed = if table.has_index_for_squares && vector::is_indexed(board, &table.pairs) {
        of_vector(board, text, &table.pairs, table.convention)?
    } else {
        of_pairs(board, text, &table.pairs, table.convention)?
    };
    parsed.warnings.splice(..0, table.warnings);
    Ok(parsed)
}

fn of_vector(
    board: &Board,
    text: &str,
    numbers: &[Pair],
    convention: Convention,
) -> Result<ParsedValues> {
    let places = vector::places(board, numbers.len()).map_err(|error| error.at(text, 0..0))?;
    let mut warnings = Vec::new();
    let mut sizes = sizes::read(text, numbers, convention, &mut warnings)?.into_iter();
    let mut values = Vec::new();
    for (number, places) in numbers.iter().zip(places) {
        let Some(text) = &number.value else { continue };
        let size = sizes.next();
        values.extend(places.into_iter().map(|place| WrittenValue {
            place,
            text: text.clone(),
            size,
        }));
    }
    Ok(ParsedValues { values, warnings })
}

fn of_pairs(
    board: &Board,
    text: &str,
    pairs: &[Pair],
    convention: Convention,
) -> Result<ParsedValues> {
    if pairs.iter().all(|pair| pair.value.is_none()) {
        return Err(invalid("there are no values here", text, 0..0)
            .with_help("write squares and values, as in `9=25% 10=37.5%`"));
    }
    let mut warnings = Vec::new();
    let mut sizes = sizes::read(text, pairs, convention, &mut warnings)?.into_iter();
    let mut values = Vec::new();
    let mut seen = HashSet::new();
    let mut player = None;
    for Pair { squares, value, span } in pairs {
        let here = |error: Error| error.at(text, span.clone());
        let size = value.as_ref().and_then(|_| sizes.next());
        let add = |entry, bytes| {
            spots(board, &mut player, entry, squares, bytes, |player, spot| {
                let Some(value) = value else { return Ok(()) };
                let place = Place::on(board, player, spot);
                if !seen.insert(board.cell_of(player, spot)) {
                    let message = format!("`{place}` has a value already");
                    let error = Error::new(ErrorKind::InvalidOption, message);
                    return Err(error.with_help("give each square one"));
                }
                values.push(WrittenValue { place, text: value.clone(), size });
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
    Ok(ParsedValues { values, warnings })
}

/// Between two `=` stand a value and, as the last word, the next squares.
fn in_pairs(text: &str) -> Vec<Pair> {
    let is_separator = |c: char| is_blank(c) || c == ',' || c == ';';
    let mut parts = text.split('=').map(|part| part.trim_matches(is_blank)).peekable();
    let mut pairs = Vec::new();
    let mut squares = parts.next().unwrap_or(text);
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
    let text = &text[..span.end];
    let mut cursor = Cursor::new(ErrorKind::InvalidOption).starting_at(span.start);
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
