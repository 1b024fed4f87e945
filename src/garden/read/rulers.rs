//! Reads a garden under a line of column numbers, and with a number before each row. A cell stands
//! under its column's number, and only spaces and rules stand between cells.

use super::options::GardenOptions;
use crate::error::{Error, Result};
use crate::garden::flowers::invalid;
use crate::garden::rulers::{RuledLine, Rulers, column_after};
use crate::input::blanks::is_space;
use crate::input::span::span_of;
use crate::words::quote;

/// A garden with its rulers taken off.
pub(super) struct Unruled {
    pub rulers: Rulers,
    /// A line of cells side by side for each row.
    pub rows: String,
    /// The number of each row's line.
    pub line_numbers: Vec<usize>,
}

/// Whether `sample` begins with column numbers, and then with the number of a first row.
pub(super) fn is_ruled(sample: &str, options: &GardenOptions) -> bool {
    let mut lines = sample.lines().filter(|line| !is_rule(line));
    let (Some(header), Some(row)) = (lines.next(), lines.next()) else { return false };
    let Some(numbers) = column_numbers(header) else { return false };
    let margin = start_of(header, numbers[0]);
    let Some(number) = row_number(row, margin) else { return false };
    let Ok(first @ 0..=1) = number.parse::<usize>() else { return false };

    let has_rule = header.contains(|c: char| is_between(c) && !c.is_whitespace());
    let after_number = &row[span_of(row, number).end..];
    // Where digits are cells, a ruler needs something that no row has.
    let is_all_cells = header.chars().all(|c| c.is_whitespace() || options.is_cell(c));
    // So it does in an answer, whose rows may begin with a count.
    let is_doubtful = numbers.len() < 2 || after_number.starts_with(|c: char| c.is_ascii_digit());
    let has_number =
        |(count, line)| row_number(line, margin).is_some_and(|n| n.parse() == Ok(count));
    let is_confirmed = (numbers.len() > 1 || after_number.starts_with(is_between))
        && (first + 1..).zip(lines).all(has_number);
    options.may_have_rulers && (has_rule || !is_all_cells && (!is_doubtful || is_confirmed))
}

/// `text` [is ruled](is_ruled), and begins on line `first`.
pub(super) fn take_off(text: &str, first: usize) -> Result<Unruled> {
    let mut filled = text.lines().filter(|line| !is_rule(line));
    let header = filled.next().unwrap_or_default();
    let numbers = column_numbers(header).unwrap_or_default();
    let first_row = filled.next().unwrap_or_default();
    let margin = numbers.first().map_or(0, |number| start_of(header, number));
    let mut expected: usize =
        row_number(first_row, margin).and_then(|number| number.parse().ok()).unwrap_or(1);
    let mut rulers = Rulers { columns: columns(header, &numbers, text), lines: Vec::new() };
    let width = rulers.columns.last().map_or(0, |last| last + 1);
    let mut rows = String::new();
    let mut line_numbers = Vec::new();
    for (line_number, line) in
        (first..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
    {
        let is_row = !is_rule(line) && line.trim_end() != header.trim_end();
        let mut text = line.to_owned();
        if is_row {
            text += &" ".repeat(width.saturating_sub(column_after(0, line)));
            let cells = rulers.cells(&text);
            check_row(&text, &cells, expected).map_err(|error| error.on_line(line_number))?;
            rows.extend(cells.into_iter().chain(["\n"]));
            line_numbers.push(line_number);
            expected += 1;
        }
        rulers.lines.push(RuledLine { text, is_row });
    }
    Ok(Unruled { rulers, rows, line_numbers })
}

/// Points an `error` about the bare rows at its cell in the text.
pub(super) fn relocate(error: Error, rulers: &Rulers, line_numbers: &[usize]) -> Error {
    let Some((row, column)) = error.line().zip(error.column()) else { return error };
    let Some(line) = rulers.lines.iter().filter(|line| line.is_row).nth(row - 1) else {
        return error;
    };
    let span =
        rulers.cells(&line.text).get(column - 1).map_or(0..0, |cell| span_of(&line.text, cell));
    error.at(&line.text, span).on_line(line_numbers[row - 1])
}

/// The numbers of a ruler, if they count up from 0 or 1. Past 9, it may show only their last digits.
fn column_numbers(line: &str) -> Option<Vec<&str>> {
    let mut numbers: Vec<&str> = line.split(is_between).filter(|word| !word.is_empty()).collect();
    if let [side_by_side] = numbers[..] {
        numbers = side_by_side.split_inclusive(|_| true).collect();
    }
    let first: usize = numbers.first()?.parse().ok().filter(|&first| first <= 1)?;
    let counts_up = |(count, number): (usize, &&str)| {
        number.bytes().all(|byte| byte.is_ascii_digit())
            && [Ok(count), Ok(count % 10)].contains(&number.parse())
    };
    (first..).zip(&numbers).all(counts_up).then_some(numbers)
}

/// Cells stand under the last digit of a long number, unless the rows of `text` have them under the first.
fn columns(header: &str, numbers: &[&str], text: &str) -> Vec<usize> {
    let mut column = 0;
    let mut byte = 0;
    let mut spans = Vec::new();
    for number in numbers {
        let span = span_of(header, number);
        column = column_after(column, &header[byte..span.start]);
        byte = span.start;
        spans.push(column..column + number.len());
    }
    let long = spans.iter().filter(|span| span.len() > 1).map(|span| span.start).collect();
    let first_digits = Rulers { columns: long, lines: Vec::new() };
    let mut rows =
        text.lines().filter(|line| !is_rule(line) && line.trim_end() != header.trim_end());
    let is_left_aligned =
        rows.any(|row| first_digits.cells(row).iter().any(|cell| !cell.starts_with(is_space)));
    spans.into_iter().map(|span| if is_left_aligned { span.start } else { span.end - 1 }).collect()
}

/// Fails unless `line` has its `number`, and nothing else beside its `cells`.
fn check_row(line: &str, cells: &[&str], number: usize) -> Result<()> {
    let mut start = 0;
    for (index, cell) in cells.iter().copied().chain([&line[line.len()..]]).enumerate() {
        let span = span_of(line, cell);
        let gap = &line[start.min(span.start)..span.start];
        let word = gap.trim_matches(|c| is_between(c) || index == 0 && ".)".contains(c));
        start = span.end;
        // The number may stand on the right too.
        if (index == 0 || index == cells.len()) && word.parse() == Ok(number) {
            continue;
        }
        if index == 0 {
            let error = invalid(format!("expected the number {number} before this row"));
            return Err(error
                .at(line, span_of(line, word))
                .with_help("number the rows one by one"));
        }
        if !word.is_empty() {
            let error = invalid(format!("{} stands under no column's number", quote(word)));
            return Err(error
                .at(line, span_of(line, word))
                .with_help("line each cell up with its number"));
        }
    }
    Ok(())
}

/// The digits that `line` begins with, within its first `margin` columns.
fn row_number(line: &str, margin: usize) -> Option<&str> {
    let rest = line.trim_start_matches(is_between);
    let room = margin.saturating_sub(start_of(line, rest));
    let digits = rest.bytes().take(room).take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| &rest[..digits])
}

fn start_of(line: &str, part: &str) -> usize {
    column_after(0, &line[..span_of(line, part).start])
}

/// Whether `c` is a space, a tab or part of a rule, in ASCII, dashes or box-drawing lines.
fn is_between(c: char) -> bool {
    is_space(c) || "\t|+-=_:–—".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c)
}

fn is_rule(line: &str) -> bool {
    line.chars().all(is_between)
}
