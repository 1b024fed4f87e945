//! A file of values: a table, a column, or what could also be typed.

use super::pair::{most_rows, too_many};
use super::parser::{is_literal, of_pairs, of_vector, parse_typed};
use super::{column, table};
use crate::board::commentary::WrittenValue;
use crate::board::definition::Board;
use crate::error::Result;
use crate::input::blanks::is_blank;
use crate::input::number_set::Convention;
use crate::input::span::span_of;
use crate::limits;

pub(crate) fn parse(board: &Board, text: &str) -> Result<Vec<WrittenValue>> {
    // The title of a table may have a `=` too.
    let is_one_line = !text.trim().contains('\n');
    let has_pairs = text.trim_start().split_once('=').is_some_and(|(first, _)| {
        !first.contains('\n') && (is_one_line || table::is_squares(first))
    });
    if has_pairs || is_literal(text) {
        return parse_typed(board, text);
    }
    // Only as many rows are read as the board can take. A spreadsheet may save empty ones below them.
    let filled = text.trim_end_matches(|c| is_blank(c) || c == ',' || c == ';');
    let mut lines = filled.lines();
    for line in lines.by_ref().take(most_rows(board)) {
        limits::LINE.check(line.len()).map_err(|error| error.at(text, span_of(text, line)))?;
    }
    let Some(spare) = lines.next().map(|line| span_of(text, line)) else {
        let has_separator = text[filled.len()..].starts_with([',', ';', '\t']);
        let end = filled.len() + usize::from(has_separator);
        return parse_rows(board, &text[..end]);
    };
    // A mistake in an earlier row says more.
    if let Ok(table) = table::read(board, &text[..spare.start]) {
        of_pairs(board, text, &table.pairs, table.convention)?;
    }
    Err(too_many(text, spare))
}

fn parse_rows(board: &Board, text: &str) -> Result<Vec<WrittenValue>> {
    if !table::is_spaced(text)
        && let Some(values) = column::read(board, text)?
    {
        return of_vector(board, text, &values, Convention::Unknown);
    }
    let table = table::read(board, text)?;
    match table.is_a_list {
        true => of_vector(board, text, &table.pairs, table.convention).map_err(|error| {
            error.with_help("call the first column `square` if its numbers are squares")
        }),
        false => of_pairs(board, text, &table.pairs, table.convention),
    }
}
