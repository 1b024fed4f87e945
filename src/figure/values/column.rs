//! Values in a file that has one on each line, maybe under titles and a header.

use std::collections::HashSet;

use super::pair::{Pair, invalid};
use super::vector::places;
use crate::board::definition::Board;
use crate::error::Result;
use crate::input::blanks::is_blank;
use crate::input::number::with_either_mark;
use crate::input::number_set::is_missing;
use crate::input::span::span_of;
use crate::words::quote;

/// The values of `text`, unless it has several columns.
pub(super) fn read(board: &Board, text: &str) -> Result<Option<Vec<Pair>>> {
    let is_spare = |c: char| is_blank(c) || c == ',' || c == ';';
    let lines = text.trim_matches(is_blank).lines();
    let lines = Vec::from_iter(
        lines.map(|line| line.trim_start_matches(is_blank).trim_end_matches(is_spare)),
    );
    let mut values = &lines[heading_length(&lines)..];
    if values.len() < 2 || !is_one_column(board, values) {
        return Ok(None);
    }

    // With a number for Start, a list is one longer, so a spare line can hide in it.
    let fits = |length: usize| places(board, length).is_ok();
    let refuse = |line: &str, message: &str, help: &str| {
        Err(invalid(message, text, span_of(text, line)).with_help(help))
    };
    if values.len() == lines.len() && may_be_a_header(values) && fits(values.len() - 1) {
        if fits(values.len()) {
            let message = format!("{} could be a header, or the value for Start", quote(values[0]));
            let help = "remove a header, or put one such as `value` above a value";
            return refuse(values[0], &message, help);
        }
        // pandas calls a column without a name `0`.
        values = &values[usize::from(values[0] == "0")..];
    }
    let filled = values.iter().filter(|line| !line.is_empty()).count();
    if let Some(gap) = values.iter().find(|line| line.is_empty()).filter(|_| fits(filled)) {
        let message = "this empty line could be a square without a value, or only a gap";
        return refuse(gap, message, "write `NA` for a square without a value, or remove the line");
    }
    let pair = |line: &&str| Pair::new("", unquoted(line), span_of(text, line));
    Ok(Some(values.iter().map(pair).collect()))
}

/// How many of `lines` are titles, a header, or empty lines among those.
fn heading_length(lines: &[&str]) -> usize {
    let unit_of = |line: &str| with_either_mark(unquoted(line)).map(|number| number.unit);
    let last_unit = lines.iter().rev().find_map(|line| unit_of(line));
    let is_words = |line: &str| {
        let words = line.trim_matches(['"', '#', ' ']);
        words.starts_with(char::is_alphabetic)
            && !is_missing(words)
            && words.parse::<f64>().is_err()
            && !line.contains([',', ';', '\t'])
            // `CHF 3` is a value among others in that unit.
            && unit_of(line).is_none_or(|unit| Some(unit) != last_unit)
    };
    let above = lines.iter().take_while(|line| line.is_empty() || is_words(line));
    above.enumerate().filter(|(_, line)| !line.is_empty()).last().map_or(0, |(last, _)| last + 1)
}

/// A comma stands between a square and its value, unless it is quoted, or there is a line for each
/// square and the parts before the commas repeat.
fn is_one_column(board: &Board, lines: &[&str]) -> bool {
    let wholes: HashSet<&str> = lines.iter().filter_map(|line| line.split(',').next()).collect();
    let has_decimal_commas = wholes.len() < lines.len() && places(board, lines.len()).is_ok();
    lines.iter().all(|line| {
        unquoted(line).len() < line.len() && !unquoted(line).contains('"')
            || !line.contains([';', '\t']) && (has_decimal_commas || !line.contains(','))
    })
}

/// Whether the first of `lines` is the `0` of pandas, or the only whole number, as a year would be.
fn may_be_a_header(lines: &[&str]) -> bool {
    let is_whole = |line: &&str| line.parse::<u32>().is_ok();
    lines[0] == "0" || is_whole(&lines[0]) && !lines[1..].iter().any(is_whole)
}

fn unquoted(line: &str) -> &str {
    line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(line)
}
