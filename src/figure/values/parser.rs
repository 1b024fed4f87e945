//! From the text of a heat map to the values of its squares.

use std::collections::HashSet;

use super::pair::{Pair, invalid, most_rows, too_many};
use super::vector;
use crate::board::commentary::WrittenValue;
use crate::board::definition::Board;
use crate::board::list::grammar;
use crate::board::list::pieces::ListedPieces;
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::input::blanks::is_blank;
use crate::input::literal::{Cursor, Token};
use crate::input::number::{Number, not_a_number};
use crate::input::number_set::{self, Convention, Misfit};
use crate::input::span::span_of;

const AS_LIST: &str =
    "give a list with a number for each square in order, as `.to_numpy()` does for a Series";

/// Whether `text` holds values itself, and is not the name of a file.
#[cfg(feature = "cli")]
pub(crate) fn is_typed(text: &str) -> bool {
    text.contains('=') || is_literal(text)
}

/// Whether `text` is a dictionary or a list.
#[cfg(feature = "cli")]
pub(super) fn is_literal(text: &str) -> bool {
    dictionary_in(text).is_some() || vector::is_list(text)
}

/// Pairs such as `9=25%`, a dictionary, or a list in brackets.
pub(crate) fn parse_typed(board: &Board, text: &str) -> Result<Vec<WrittenValue>> {
    let most = most_rows(board);
    match dictionary_in(text) {
        Some(dictionary) => {
            let pairs = in_dictionary(text, dictionary, most)?;
            of_pairs(board, text, &pairs, Convention::DecimalPoint).map_err(|error| {
                match error.kind() {
                    ErrorKind::NoSuchSquare => error.with_help(AS_LIST),
                    _ => error,
                }
            })
        }
        None if vector::is_list(text) => {
            of_vector(board, text, &vector::in_list(board, text)?, Convention::DecimalPoint)
        }
        None => of_pairs(board, text, &in_pairs(text, most)?, Convention::Unknown),
    }
}

/// The number of each of `pairs` that has a value.
fn numbers(text: &str, pairs: &[Pair], convention: Convention) -> Result<Vec<Number>> {
    let (spans, values): (Vec<_>, Vec<&str>) =
        pairs.iter().filter_map(|pair| Some((&pair.span, pair.value.as_deref()?))).unzip();
    let at = |index: usize, error: Error| error.at(text, spans[index].clone());
    let read = number_set::read(&values, convention).into_iter().enumerate();
    let numbers: Vec<Number> = read
        .map(|(index, number)| number.ok_or_else(|| at(index, not_a_number(values[index]))))
        .collect::<Result<_>>()?;
    number_set::check(&Vec::from_iter(&numbers), false)
        .map_err(|Misfit { index, error }| at(index, error))?;
    Ok(numbers)
}

/// `pairs` have no squares, and stand in the order of the board's.
pub(super) fn of_vector(
    board: &Board,
    text: &str,
    pairs: &[Pair],
    convention: Convention,
) -> Result<Vec<WrittenValue>> {
    let places = vector::places(board, pairs.len()).map_err(|error| error.at(text, 0..0))?;
    let with_values = pairs.iter().zip(places).filter(|(pair, _)| pair.value.is_some());
    let mut values = Vec::new();
    for ((_, places), number) in with_values.zip(numbers(text, pairs, convention)?) {
        values.extend(
            places.into_iter().map(|place| WrittenValue { place, number: Ok(number.clone()) }),
        );
    }
    Ok(values)
}

pub(super) fn of_pairs(
    board: &Board,
    text: &str,
    pairs: &[Pair],
    convention: Convention,
) -> Result<Vec<WrittenValue>> {
    if pairs.iter().all(|pair| pair.value.is_none()) {
        return Err(invalid("there are no values here", text, 0..0)
            .with_help("write squares and values, as in `9=25% 10=37.5%`"));
    }
    let mut numbers = numbers(text, pairs, convention)?.into_iter();
    let mut values = Vec::new();
    let mut seen = HashSet::new();
    let mut player = None;
    for Pair { squares, value, span } in pairs {
        let here = |error: Error| error.at(text, span.clone());
        if grammar::is_nothing(squares) {
            return Err(invalid("this value has no square", text, span.clone())
                .with_help("put a square before it"));
        }
        let mut listed = ListedPieces::new(board, squares);
        player = grammar::parse(squares)
            .and_then(|list| listed.add_list(&list, player))
            .map_err(here)?;
        let Some(number) = value.as_ref().and_then(|_| numbers.next()) else { continue };
        for piece in listed.pieces {
            let place = Place::on(board, piece.player, piece.spot);
            if !seen.insert(board.cell_of(piece.player, piece.spot)) {
                let message = format!("`{place}` has a value already");
                return Err(invalid(&message, text, span.clone()).with_help("give each square one"));
            }
            values.push(WrittenValue { place, number: Ok(number.clone()) });
        }
    }
    Ok(values)
}

/// Between two `=` stand a value and, as the last word, the next squares.
fn in_pairs(text: &str, most: usize) -> Result<Vec<Pair>> {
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
        if value.is_empty() {
            return Err(not_a_number(value).at(text, span));
        } else if pairs.len() > most {
            return Err(too_many(text, span));
        }
        pairs.push(Pair::new(squares, value, span));
        squares = next;
    }
    Ok(pairs)
}

/// The part of `text` that is a dictionary, also inside Python's `Counter(…)`.
fn dictionary_in(text: &str) -> Option<&str> {
    let text = text.trim_matches(is_blank);
    let counter = text.strip_prefix("Counter(").and_then(|rest| rest.strip_suffix(')'));
    Some(counter.unwrap_or(text)).filter(|text| text.starts_with('{'))
}

fn in_dictionary(text: &str, dictionary: &str, most: usize) -> Result<Vec<Pair>> {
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
            (_, span) if pairs.len() > most => return Err(too_many(text, span)),
            (Token::Number(number), span) => (number.into(), span),
            (Token::Text(word), span) => (word, span),
            (Token::Null, span) => ("".into(), span),
            (_, span) => return Err(unexpected(span)),
        };
        pairs.push(Pair::new(&squares, &value, key_span.start..span.end));
    }
    cursor.next(text)?.map_or(Ok(pairs), |(_, span)| Err(unexpected(span)))
}
