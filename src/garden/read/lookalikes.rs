//! Recognises inputs that are often mistaken for a garden, to give a helpful error.

use super::options::GardenOptions;
use super::rulers::is_ruled;
use crate::error::{Error, Result};
use crate::garden::flowers::invalid;
use crate::input::blanks::is_blank;
use crate::input::span::span_of;
use crate::setting::Setting;

/// The number of lines that is enough to tell, and of the characters of each.
const LINES: usize = 50;
const WIDTH: usize = 200;

const TO_CSV: &str = "save it with `to_csv(header=False, index=False)`";

pub(super) fn coordinates() -> Error {
    invalid("this looks like a list of coordinates, and not like a garden").with_help(
        "write out every cell, row by row, with `*` for a flower and `.` for an empty cell",
    )
}

pub(super) fn minus_one() -> Error {
    invalid("`-1` is not a flower or an empty cell")
        .suggest(&[Setting::CHECK], "use {} if these are counts with -1 for a flower")
        .with_help("write 1 for a flower and 0 for the rest to have them counted")
}

/// The error for a digit in a garden that should have no counts yet.
pub(super) fn has_counts(error: Error) -> Error {
    in_play(error.suggest(&[Setting::CHECK], "use {} if the garden has its counts already"))
}

/// The error for a character that a garden in play may have.
pub(super) fn in_play(error: Error) -> Error {
    error.suggest(&[Setting::IN_PLAY], "use {} to draw it as a player sees it")
}

/// Fails if `sample`, which has no title, is a list of coordinates, a table from pandas, or counts
/// with -1 for a flower.
pub(super) fn refuse(sample: &str, options: &GardenOptions) -> Result<()> {
    let lines = sample.lines().filter(|line| !line.chars().all(is_blank)).take(LINES);
    let lines: Vec<(&str, Vec<&str>)> = lines.map(|line| (line, words(line))).collect();
    let is_count = |word: &&str| matches!(word.parse(), Ok(-1..=8));
    // In a row such as `-1`, the dash is an empty cell.
    if lines.iter().all(|(_, words)| words.len() > 1 && words.iter().all(is_count))
        && let Some(word) = lines.iter().flat_map(|(_, words)| words).find(|&&word| word == "-1")
    {
        return Err(minus_one().at(sample, span_of(sample, word)));
    }
    let Some((first, heads)) = lines.first().filter(|_| !options.has_counts) else { return Ok(()) };
    let is_cell = |word: &&str| word.chars().all(|c| options.is_cell(c));
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let below = &sample[span_of(sample, first).end..];
    if heads.len() == 2 && heads.iter().all(is_number) && is_ruled(below, options) {
        return Err(invalid("this size stands above a garden with rulers")
            .at(sample, span_of(sample, first))
            .with_help("remove it: the rulers give the size"));
    }
    if let Some(extra) = numbers_under_a_size(&lines, options) {
        return Err(invalid("this line of numbers stands between the field's size and its rows")
            .at(sample, span_of(sample, extra))
            .with_help("remove it: a field has only `ROWS COLUMNS` above its rows"));
    }
    let is_pair = |(_, words): &(&str, Vec<&str>)| words.len() == 2 && words.iter().all(is_number);
    // Rows of 0 and 1 are more likely a garden whose characters have not been named.
    let is_plain = |(_, words): &(&str, Vec<&str>)| {
        words.iter().all(|word| ["0", "1"].contains(word) || is_cell(word))
    };
    // With a space, the first pair may be the size of a counted field.
    let pairs = &lines[usize::from(!first.contains(','))..];

    let counts_up =
        heads.len() > 1 && (0..).zip(heads).all(|(index, head)| head.parse() == Ok(index));
    let is_shorter = lines.get(1).is_some_and(|(_, words)| words.len() > heads.len());
    let has_corner =
        (first.starts_with([',', ';', '\t', '"']) || is_shorter) && has_index(&lines[1..]);
    // An index that cannot be taken for cells, or for rows of 0 and 1.
    let is_indexed = |lines: &[(&str, Vec<&str>)]| {
        let last = lines.last().and_then(|(_, words)| words.first());
        (lines.len() > 2 || lines.len() == 2 && !lines[0].1.iter().all(is_number))
            && has_index(lines)
            && !last.is_some_and(is_cell)
    };
    let has_names =
        heads.len() == 2 && heads.iter().all(|head| head.chars().all(char::is_alphabetic));
    let is_header = counts_up && lines.len() > 1 && (has_corner || !heads.iter().all(is_cell));
    let error = if is_header && !lines.iter().all(|line| is_pair(line) && !has_corner) {
        invalid("this looks like the header that pandas writes above a table, and not like a row")
            .with_help(TO_CSV)
    } else if lines[usize::from(has_names)..].iter().all(is_pair)
        && !pairs.iter().skip(usize::from(has_names)).all(is_plain)
    {
        coordinates()
    } else if is_indexed(&lines) || is_indexed(&lines[1..]) {
        invalid("this looks like a table from pandas, whose index stands before each row")
            .with_help(TO_CSV)
    } else {
        return Ok(());
    };
    Err(error.at(sample, span_of(sample, first)))
}

/// The second of `lines`, if that is no row but further numbers, such as a count of mines.
fn numbers_under_a_size<'a>(
    lines: &[(&'a str, Vec<&str>)],
    options: &GardenOptions,
) -> Option<&'a str> {
    let [(header, size), (extra, numbers), (_, row), ..] = lines else { return None };
    let are_numbers = |words: &[&str]| words.concat().bytes().all(|byte| byte.is_ascii_digit());
    let are_cells = |words: &[&str]| words.concat().chars().all(|c| options.is_cell(c));
    let is_size = size.len() == 2 && !header.contains(',') && are_numbers(size) && !are_cells(size);
    let has_width = [numbers.len(), extra.len()]
        .iter()
        .any(|&width| size.get(1).is_some_and(|columns| columns.parse() == Ok(width)));
    let could_be_a_row = match ('0'..='9').any(|digit| options.is_cell(digit)) {
        true => are_cells(numbers) && (has_width || options.pad || numbers.len() == row.len()),
        false => are_numbers(row) && (row.len() == numbers.len() || row[..] == ["0", "0"]),
    };
    (is_size && !numbers.is_empty() && are_numbers(numbers) && !could_be_a_row).then_some(extra)
}

/// Whether the first words of `lines` count from 0.
fn has_index(lines: &[(&str, Vec<&str>)]) -> bool {
    let mut lines = (0..).zip(lines);
    lines.all(|(index, (_, words))| words.first().is_some_and(|word| word.parse() == Ok(index)))
}

fn words(line: &str) -> Vec<&str> {
    let is_between = |c: char| is_blank(c) || ",;()[]\"".contains(c);
    let (start, is_cut) =
        line.char_indices().nth(WIDTH).map_or((line, false), |(end, _)| (&line[..end], true));
    let mut words: Vec<&str> = start.split(is_between).filter(|word| !word.is_empty()).collect();
    words.truncate(words.len().saturating_sub(usize::from(is_cut)));
    words
}
