//! Values in a table, as spreadsheets, pandas and R save one.

use std::ops::Range;

use super::pair::{Pair, invalid};
use super::sizes::Convention;
use crate::error::{Error, Result};
use crate::notation::list::grammar::{self, Content, Origin};
use crate::notation::number::{self, DecimalMark};
use crate::text::span::span_of;
use crate::words::{count, quote};

/// The names that pandas and R give the column that numbers the rows.
const INDEX_NAMES: [&str; 3] = ["", "index", "unnamed: 0"];

pub(super) struct Table {
    pub pairs: Vec<Pair>,
    pub convention: Convention,
    pub warnings: Vec<Error>,
}

struct Row {
    /// Without the empty ones at its end.
    fields: Vec<String>,
    /// Whether it has a separator, even with nothing after that.
    has_separator: bool,
    span: Range<usize>,
}

/// Which columns are read.
struct Columns {
    squares: usize,
    values: usize,
    /// How many there are, with an index.
    count: usize,
}

/// The squares and values in `text`. Above them may stand titles, and a header.
pub(super) fn read(text: &str) -> Result<Table> {
    let last_line = text.trim_end().lines().next_back().unwrap_or_default();
    let separator = ['\t', ';'].into_iter().find(|&c| last_line.contains(c)).unwrap_or(',');
    let convention = match separator {
        ',' => Convention::DecimalPoint,
        ';' => Convention::DecimalComma,
        _ => Convention::Unknown,
    };
    let rows = rows(text, separator)?;
    let mut warnings = Vec::new();
    let (above, body) = rows.split_at(rows.iter().take_while(|row| row.is_words()).count());
    for row in above.iter().filter(|row| row.may_be_mistyped()) {
        let message = format!("this row is skipped, since {} is no square", quote(row.field(0)));
        let help = "correct it, or if it is the header, call the column of squares `square`";
        warnings.push(invalid(&message, text, row.span.clone()).with_help(help));
    }
    // pandas calls columns without a name by their numbers.
    if let Some(first) = rows.first().filter(|first| first.fields == ["0", "1"]) {
        let message = "this row is read as the value 1 on square 0, and not as a header";
        let help = "from pandas, save with `header=False`; to mean a value, put a header above it";
        warnings.push(invalid(message, text, first.span.clone()).with_help(help));
    }
    let columns = match (above.last(), body.first()) {
        (Some(header), Some(first)) => Columns::under(header, first, text),
        _ => Columns::PLAIN,
    };
    let pairs = body.iter().map(|row| columns.pair(row, text)).collect::<Result<_>>()?;
    Ok(Table { pairs, convention, warnings })
}

/// The rows that are not empty, without any empty columns at the left.
fn rows(text: &str, separator: char) -> Result<Vec<Row>> {
    // Excel may name the separator on a line of its own.
    let table = match text.trim_start().strip_prefix("sep=").and_then(|rest| rest.split_once('\n'))
    {
        Some((_, table)) => table,
        None => text,
    };
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .delimiter(separator as u8)
        .from_reader(table.as_bytes());

    let mut rows = Vec::new();
    for record in reader.into_records() {
        let record = record.map_err(|error| Error::reading(error.into()))?;
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let rest = table[start..].trim_start_matches('\n');
        let span = span_of(text, rest.lines().next().unwrap_or(rest));
        let mut fields: Vec<String> = record.iter().map(String::from).collect();
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        if !fields.is_empty() {
            rows.push(Row { fields, has_separator: record.len() > 1, span });
        }
    }
    let indentation = |row: &Row| row.fields.iter().take_while(|field| field.is_empty()).count();
    let empty_columns = rows.iter().map(indentation).min().unwrap_or(0);
    for row in &mut rows {
        row.fields.drain(..empty_columns);
    }
    Ok(rows)
}

impl Row {
    fn field(&self, index: usize) -> &str {
        self.fields.get(index).map_or("", String::as_str)
    }

    fn column_called_square(&self) -> Option<usize> {
        let is_square = |field: &String| ["square", "squares"].contains(&&*field.to_lowercase());
        self.fields.iter().position(is_square)
    }

    /// Whether it is a title or a header: it has neither a square nor a bare number.
    fn is_words(&self) -> bool {
        let first = self.field(0);
        let second = self.field(1);
        // `start` without a player may name a column, and pandas calls one without a name `0`.
        let has_square = is_squares(first) && (has_digit(first) || first.contains(':'));
        let has_number = second != "0" && unit_of(second).is_some_and(|unit| !has_letter(&unit));
        self.column_called_square().is_some() || !has_square && !has_number
    }

    /// Whether a row of words could be a value beside a mistyped square, as `nine,3 hits` is.
    fn may_be_mistyped(&self) -> bool {
        let has_value = self.field(1).starts_with(|c: char| c.is_ascii_digit());
        has_value && !self.field(0).is_empty() && self.column_called_square().is_none()
    }
}

/// Whether `text` is written like squares, whatever the board.
pub(super) fn is_squares(text: &str) -> bool {
    let content = grammar::parse(text, Origin::Argument, |_, _| Ok(()));
    matches!(content, Ok(Content::List))
}

/// The unit of `field`, if that is a number.
fn unit_of(field: &str) -> Option<String> {
    let marks = [DecimalMark::Point, DecimalMark::Comma];
    Some(marks.into_iter().find_map(|mark| number::parse(field, mark).ok())?.unit)
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

impl Columns {
    const PLAIN: Self = Self { squares: 0, values: 1, count: 2 };

    /// The columns of a table whose `first` row stands under `header`.
    fn under(header: &Row, first: &Row, text: &str) -> Self {
        let named = header.column_called_square();
        // R's `write.table` has no field at all above its index, but it quotes the row's number.
        let is_shifted = (header.fields.len(), first.fields.len()) == (2, 3)
            && text[first.span.clone()].starts_with('"');
        let is_named_index = INDEX_NAMES.contains(&&*header.field(0).to_lowercase());
        let has_index = is_shifted || header.fields.len() == 3 && is_named_index;
        let left = usize::from(has_index);
        let count = left + 2;
        match named.map(|column| column + usize::from(is_shifted)) {
            Some(squares) if squares > left => Self { squares, values: left, count },
            _ => Self { squares: left, values: left + 1, count },
        }
    }

    /// A row whose value is empty leaves its square without one.
    fn pair(&self, row: &Row, text: &str) -> Result<Pair> {
        if row.fields.len() > self.count || !row.has_separator {
            let found = count(row.fields.len(), "column");
            let message = format!("this row has {found}, and not {}", self.count);
            return Err(invalid(&message, text, row.span.clone()).with_help(
                "write a square and its value, with quotes around one that has a comma",
            ));
        }
        let value = Some(row.field(self.values)).filter(|value| !value.is_empty());
        Ok(Pair {
            squares: row.field(self.squares).to_owned(),
            value: value.map(String::from),
            span: row.span.clone(),
        })
    }
}
