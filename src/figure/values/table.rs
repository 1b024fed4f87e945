//! Values in a table, as spreadsheets, pandas and R save one.

use std::collections::HashSet;
use std::ops::Range;

use super::pair::{Pair, invalid};
use super::vector::places;
use crate::board::definition::Board;
use crate::board::list::grammar;
use crate::error::{Error, Result};
use crate::input::number;
use crate::input::number_set::{Convention, is_missing};
use crate::input::span::span_of;
use crate::words::{count, quote};

/// The names that pandas and R give the column that numbers the rows.
const INDEX_NAMES: [&str; 3] = ["", "index", "unnamed: 0"];

/// A title may be split into many. More would only take memory before they are refused.
const MOST_COLUMNS: usize = 64;

pub(super) struct Table {
    pub pairs: Vec<Pair>,
    pub convention: Convention,
    /// Whether its first column only numbers the rows of a list.
    pub is_a_list: bool,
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
pub(super) fn read(board: &Board, text: &str) -> Result<Table> {
    let last_line = text.trim_end().lines().next_back().unwrap_or_default();
    let separator = match ['\t', ';', ','].into_iter().find(|&c| last_line.contains(c)) {
        Some(separator) => separator,
        None if is_spaced(text) => ' ',
        None => ',',
    };
    let convention = match separator {
        ',' => Convention::DecimalPoint,
        ';' => Convention::DecimalComma,
        _ => Convention::Unknown,
    };
    let rows = rows(text, separator)?;
    let (above, body) = rows.split_at(body_start(&rows));
    let (columns, header) = match (above.last(), body.first()) {
        (Some(header), Some(first)) => {
            // R quotes the number of a row, and a printed table sets it apart with spaces.
            let may_be_shifted = separator == ' ' || text[first.span.clone()].starts_with('"');
            (Columns::under(header, first, may_be_shifted), Some(header))
        }
        _ => (Columns::PLAIN, None),
    };
    check_heading(above, body, text)?;
    let pairs: Vec<Pair> = body.iter().map(|row| columns.pair(row, text)).collect::<Result<_>>()?;
    let is_a_list =
        columns.count == 2 && header.is_some_and(|header| is_a_list(board, header, &pairs, text));
    Ok(Table { pairs, convention, is_a_list })
}

/// Whether the squares of `pairs` are only the numbers that R or pandas gives the items of a list.
fn is_a_list(board: &Board, header: &Row, pairs: &[Pair], text: &str) -> bool {
    let counts_from =
        |first: u32| (first..).zip(pairs).all(|(number, pair)| pair.squares.parse() == Ok(number));
    let is_quoted = pairs.first().is_some_and(|first| text[first.span.clone()].starts_with('"'));
    let is_from_r = match &header.fields[..] {
        [only] => is_quoted && !only.eq_ignore_ascii_case("square"),
        _ => header.field(0).is_empty() && (is_quoted || header.field(1) == "x"),
    };
    // The labels of pandas are squares, unless one of them cannot be.
    let has_spare_label = || {
        pairs
            .iter()
            .any(|pair| pair.squares.parse().is_ok_and(|number| board.square(number).is_none()))
    };
    is_from_r && counts_from(1)
        || header.begins_with_index()
            && (counts_from(0) || counts_from(1))
            && has_spare_label()
            && places(board, pairs.len()).is_ok()
}

/// Whether `text` ends in rows of squares and numbers with only spaces between. A list of numbers such
/// as `1 250` looks like that too, but there the first words repeat, as squares do not.
pub(super) fn is_spaced(text: &str) -> bool {
    let rows = text.lines().map(|line| Vec::from_iter(line.split_whitespace()));
    let is_data = |words: &Vec<&str>| is_squares(words[0]) && has_digit(words[0]);
    let mut rows =
        rows.filter(|words| !words.is_empty()).skip_while(|words| !is_data(words)).peekable();
    let mut squares = HashSet::new();
    rows.peek().is_some()
        && rows.all(|words| {
            words.len() > 1
                && words[1..].iter().all(|word| has_digit(word) || is_missing(word))
                && squares.insert(words[0])
        })
}

/// The index of the first row under the titles and the header.
fn body_start(rows: &[Row]) -> usize {
    if let Some(header) = rows.iter().position(|row| row.column_called_square().is_some()) {
        return header + 1;
    }
    // A title may look like a square, as a date does, but it has no value.
    let may_be_above = rows.iter().take_while(|row| row.is_words() || !row.has_separator).count();
    rows[..may_be_above].iter().rposition(Row::is_words).map_or(0, |last| last + 1)
}

/// Fails if a row `above` the `body` may be a value, or if the first value may be a header.
fn check_heading(above: &[Row], body: &[Row], text: &str) -> Result<()> {
    let refuse = |row: &Row, message: &str, help: &str| {
        Err(invalid(message, text, row.span.clone()).with_help(help))
    };
    let is_named = above.last().is_some_and(|header| header.column_called_square().is_some());
    for row in above.iter().filter(|row| row.column_called_square().is_none()) {
        let second = row.field(1);
        let has_value = second.starts_with(|c: char| c.is_ascii_digit())
            || !second.is_empty() && is_missing(second);
        if is_named && row.has_square() && row.fields.len() > 1 {
            return refuse(row, "this row stands above the header", "move it down, or remove it");
        }
        if !is_named && !row.field(0).is_empty() && has_value {
            let message =
                format!("{} could be a header, or a mistyped square", quote(row.field(0)));
            return refuse(
                row,
                &message,
                "call the column of squares `square`, or correct the square",
            );
        }
    }
    // pandas calls columns without a name by their numbers.
    match body.first() {
        Some(first) if above.is_empty() && first.fields == ["0", "1"] => refuse(
            first,
            "this row could be the header of pandas, or the value 1 on square 0",
            "replace a header with `square,value`, or put that above a value",
        ),
        _ => Ok(()),
    }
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
        let all = record.iter().filter(|field| separator != ' ' || !field.is_empty());
        let indentation = all.clone().take_while(|field| field.is_empty()).count();
        let mut fields =
            Vec::from_iter(all.clone().skip(indentation).take(MOST_COLUMNS).map(String::from));
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        if all.skip(indentation + MOST_COLUMNS).any(|field| !field.is_empty()) {
            return Err(invalid("this row has far too many columns", text, span)
                .with_help("write a square and its value on each row"));
        }
        if !fields.is_empty() {
            rows.push((indentation, Row { fields, has_separator: record.len() > 1, span }));
        }
    }
    let empty_columns = rows.iter().map(|&(indentation, _)| indentation).min().unwrap_or(0);
    let indented = |(indentation, mut row): (usize, Row)| {
        let empty = (indentation - empty_columns).min(MOST_COLUMNS);
        row.fields.splice(..0, vec![String::new(); empty]);
        row
    };
    Ok(rows.into_iter().map(indented).collect())
}

impl Row {
    fn field(&self, index: usize) -> &str {
        self.fields.get(index).map_or("", String::as_str)
    }

    fn column_called_square(&self) -> Option<usize> {
        self.fields.iter().position(|field| field.eq_ignore_ascii_case("square"))
    }

    fn begins_with_index(&self) -> bool {
        INDEX_NAMES.contains(&&*self.field(0).to_lowercase())
    }

    /// `start` without a player may name a column.
    fn has_square(&self) -> bool {
        let first = self.field(0);
        is_squares(first) && (has_digit(first) || first.contains(':'))
    }

    /// Whether it is a title or a header: it has neither a square nor a bare number.
    fn is_words(&self) -> bool {
        let second = self.field(1);
        // pandas calls a column without a name `0`.
        let has_number = second != "0"
            && number::with_either_mark(second).is_some_and(|number| !has_letter(&number.unit));
        !self.has_square() && !has_number
    }
}

/// Whether `text` is written like squares, whatever the board.
pub(super) fn is_squares(text: &str) -> bool {
    !grammar::is_nothing(text) && grammar::parse(text).is_ok()
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

impl Columns {
    const PLAIN: Self = Self { squares: 0, values: 1, count: 2 };

    /// The columns of a table whose `first` row stands under `header`. If it `may_be_shifted`, the
    /// header may have no field at all above an index.
    fn under(header: &Row, first: &Row, may_be_shifted: bool) -> Self {
        let named = header.column_called_square();
        let is_shifted = may_be_shifted && (header.fields.len(), first.fields.len()) == (2, 3);
        let has_index = is_shifted || header.fields.len() == 3 && header.begins_with_index();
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
        Ok(Pair::new(row.field(self.squares), row.field(self.values), row.span.clone()))
    }
}
