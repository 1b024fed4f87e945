//! A garden as a JSON or Python list, which is read as if its rows were lines.

use std::ops::Range;

use super::cells::VISIBLE_EMPTIES;
use super::lookalikes::{coordinates, has_counts, minus_one};
use super::options::GardenOptions;
use crate::error::{Error, ErrorKind, Result};
use crate::garden::flowers::invalid;
use crate::garden::spelling::Container;
use crate::input::blanks::is_space;
use crate::input::literal::{Cursor, Spanned, Token, whole};
use crate::limits;
use crate::setting::Setting;
use crate::words::quote;

const FORMS: &str =
    r#"write a string for each row, as in `[" * ", "   "]`, or a list, as in `[[0, 1], [0, 0]]`"#;

pub(super) struct Unpacked {
    /// The rows, each ended by LF.
    pub lines: String,
    pub container: Container,
    /// How the lines are spelled, where the literal does not leave that to be detected.
    pub options: GardenOptions,
    /// Whether the first flower in a list of cells was written as a bit or a boolean.
    has_bits: Option<bool>,
}

pub(super) fn unpack(text: &str, options: &GardenOptions) -> Result<Unpacked> {
    let mut cursor = Cursor::new(ErrorKind::InvalidGarden);
    cursor.next(text)?;
    let nested = matches!(cursor.clone().inner(text)?.0, Token::Open(_));
    let container = if nested { Container::Lists } else { Container::Strings };
    let mut unpacked = Unpacked {
        lines: String::with_capacity(text.len()),
        container,
        options: options.clone(),
        has_bits: None,
    };
    if nested {
        unpacked.options =
            options.clone().separator(None).empty_str(&empty_of(text, cursor.clone(), options));
    }
    let mut rows = 0;
    loop {
        let (token, span) = cursor.inner(text)?;
        match token {
            Token::Close => break,
            Token::Open(_) if nested => unpacked.push_cells(text, &mut cursor, options)?,
            Token::Text(row)
                if !nested && memchr::memchr2(b'\n', b'\r', row.as_bytes()).is_none() =>
            {
                unpacked.lines.push_str(&row);
            }
            _ => return Err(invalid("this is not one row").at(text, span).with_help(FORMS)),
        }
        unpacked.lines.push('\n');
        rows += 1;
        limits::HELD.check(rows)?;
    }
    if let Some((_, span)) = cursor.next(text)? {
        return Err(invalid("there is more after the garden")
            .at(text, span)
            .with_help("keep one garden a file"));
    }
    Ok(unpacked)
}

/// How an empty cell is written in a list of cells: as the user says, or else as the first string
/// that is no flower.
fn empty_of(text: &str, mut cursor: Cursor, options: &GardenOptions) -> String {
    let usual = if options.flower == "." { "-" } else { "." };
    let mut cells = std::iter::from_fn(|| cursor.next(text).ok()?)
        .filter(|(token, _)| !matches!(token, Token::Open(_) | Token::Close));
    let first =
        cells.find(|(token, _)| !matches!(token, Token::Text(cell) if **cell == *options.flower));
    match (&options.empty, first) {
        (Some(empty), _) => empty.to_string(),
        (None, Some((Token::Text(cell), _)))
            if cell == " " || VISIBLE_EMPTIES.contains(&&*cell) =>
        {
            cell.into_owned()
        }
        _ => usual.into(),
    }
}

impl Unpacked {
    /// Takes the cells of the list that has just opened. `given` are the user's own options.
    fn push_cells(&mut self, text: &str, cursor: &mut Cursor, given: &GardenOptions) -> Result<()> {
        let flower = self.options.flower.as_str();
        let empty = self.options.empty.as_deref().unwrap_or(".");
        // If the user has named 0 as the flower or 1 as the empty cell, the other digit is the
        // other kind of cell.
        let (on, off) = if flower == "0" || empty == "1" { ("0", "1") } else { ("1", "0") };
        let on = Some(on).filter(|_| flower.parse::<u8>().is_err());
        loop {
            let (token, span) = cursor.inner(text)?;
            let digit;
            let cell = match &token {
                Token::Close => return Ok(()),
                Token::Bool(true) if given.has_counts => flower,
                Token::Bool(true) => "1",
                Token::Bool(false) => "0",
                Token::Number(number) => {
                    digit = whole(number).map_or(number.to_string(), |whole| whole.to_string());
                    &digit
                }
                Token::Text(cell) => cell,
                _ => "?",
            };
            let is_count = cell.len() == 1 && cell.starts_with(|c: char| c.is_ascii_digit());
            let spelled = match cell {
                _ if given.is_flower(cell) => flower,
                _ if cell == empty => empty,
                _ if given.has_counts && is_count => cell,
                // The JSON format writes a flower so, and a program's own counts often have -1.
                "*" | "-1" if given.has_counts => flower,
                _ if Some(cell) == on => flower,
                _ if cell == off || cell.is_empty() => empty,
                _ if empty == " " && cell.parse().is_ok_and(is_space) => empty,
                _ => return Err(not_a_cell(text, (token.clone(), span))),
            };
            if spelled == flower && *self.has_bits.get_or_insert(is_count) != is_count {
                let error = invalid("there are two kinds of flower here")
                    .at(text, span)
                    .with_help("write every flower in the same way, and leave out any counts");
                return Err(has_counts(error));
            }
            self.lines.push_str(spelled);
        }
    }
}

#[cold]
fn not_a_cell(text: &str, (token, span): Spanned<'_>) -> Error {
    if text.contains("-1") && matches!(token, Token::Number(_)) {
        return minus_one().at(text, span);
    }
    if matches!(token, Token::Number(number) if !number.starts_with('-')) && holds_pairs(text) {
        return coordinates().at(text, span);
    }
    let error = invalid(format!("{} is not a flower or an empty cell", quote(&text[span.clone()])))
        .at(text, span)
        .with_help("write 1, true or \"*\" for a flower, and 0, false or one kind of string for an empty cell")
        .suggest(&[Setting::FLOWER, Setting::EMPTY], "name your own characters with {}");
    if matches!(token, Token::Number(_)) { has_counts(error) } else { error }
}

/// Whether every row is two numbers.
fn holds_pairs(text: &str) -> bool {
    let mut cursor = Cursor::new(ErrorKind::InvalidGarden);
    let tokens: Vec<Token<'_>> = std::iter::from_fn(|| cursor.next(text).ok()?)
        .skip(1)
        .take(400)
        .map(|(token, _)| token)
        .collect();
    tokens.len() >= 4
        && tokens.as_chunks().0.iter().all(|row| {
            matches!(row, [Token::Open(_), Token::Number(_), Token::Number(_), Token::Close])
        })
}

/// Moves an error from its place in [`Unpacked::lines`] to its place in `text`.
pub(super) fn relocate(error: Error, text: &str) -> Error {
    let (Some(line), Some(column)) = (error.line(), error.column()) else { return error };
    error.at(text, locate(text, line, column).unwrap_or(0..0))
}

fn locate(text: &str, line: usize, column: usize) -> Result<Range<usize>> {
    let mut cursor = Cursor::new(ErrorKind::InvalidGarden);
    cursor.next(text)?;
    for _ in 1..line {
        let (row, _) = cursor.inner(text)?;
        cursor.skip(text, &row)?;
    }
    let (_, span) = cursor.inner(text)?;
    let row = &text[span.clone()];
    let exact = row.char_indices().nth(column).filter(|_| !row.contains('\\'));
    Ok(exact.map_or(span.clone(), |(at, c)| span.start + at..span.start + at + c.len_utf8()))
}
