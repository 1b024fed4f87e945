//! Gardens that have their counts already, read with the counts as they are written.

use super::detect::{begins_like_a_row, begins_with_cells_of, could_be_a_row, is_title};
use super::options::{GardenOptions, Separator};
use super::reader::GardenReader;
use super::spacing;
use crate::error::Result;
use crate::garden::cells::{EMPTY, FLOWER, FLOWER_GLYPH};
use crate::garden::flowers::{Garden, invalid};
use crate::garden::spelling::{Container, Spelling};
use crate::grid::neighbors::CellBytes;
use crate::grid::rows::Grid;
use crate::input::reader::TextReader;
use crate::input::span::span_of;

/// The gardens of an answer. Their counts may be wrong.
#[derive(Default)]
pub(crate) struct Answers {
    pub gardens: Vec<Garden>,
    /// Whether words around them were skipped, such as a title.
    pub has_words: bool,
}

/// Reads `text`, which is an answer in any format but SVG.
pub(crate) fn answers(text: &str, options: &GardenOptions) -> Result<Answers> {
    if text.trim().is_empty() && !text.contains(' ') {
        return Err(invalid("there is no garden here").with_help("give one with its counts"));
    }
    let lines = || (1..).zip(text.lines());
    let mut headings = lines().filter(|(_, line)| is_field_heading(line)).peekable();
    let mut answers = Answers::default();
    if headings.peek().is_none() {
        answers.add(text, 1, options)?;
        return Ok(answers);
    }
    let above = lines().take_while(|(_, line)| !is_field_heading(line));
    for (number, line) in above.filter(|(_, line)| !line.trim().is_empty()) {
        if !is_title(line, options) || could_be_a_row(line, "") {
            let error = invalid("this row stands above the first field").at(line, 0..line.len());
            return Err(error
                .on_line(number)
                .with_help("give it a heading such as `Field #1:`, or remove it"));
        }
        answers.has_words = true;
    }
    while let Some((number, heading)) = headings.next() {
        let end = headings.peek().map_or(text.len(), |(_, next)| span_of(text, next).start);
        let rows = &text[span_of(text, heading).end..end];
        if rows.trim().is_empty() && !rows.contains(' ') {
            let error = invalid("this field has no rows").at(heading, 0..heading.len());
            return Err(error.on_line(number).with_help("write its counts under the heading"));
        }
        answers.add(rows, number, options)?;
    }
    for (number, field) in (1..).zip(&mut answers.gardens) {
        field.container = Container::Field(number);
    }
    Ok(answers)
}

pub(super) fn is_field_heading(line: &str) -> bool {
    line.trim().strip_prefix("Field #").is_some_and(|rest| rest.ends_with(':'))
}

/// `text` without the words below its last row. `None` if words above or below the rows may be a
/// row with a remark, which must not be skipped.
pub(crate) fn without_closing_words<'a>(text: &'a str, options: &GardenOptions) -> Option<&'a str> {
    let lines = text.lines().rev().filter(|line| !line.trim().is_empty());
    let row = lines.clone().find(|line| !is_title(line, options)).unwrap_or_default();
    let mut titles = lines.clone().filter(|line| is_title(line, options));
    if titles.any(|title| begins_like_a_row(title) || begins_with_cells_of(title, row)) {
        return None;
    }
    let first =
        lines.take_while(|line| is_title(line, options) && !could_be_a_row(line, row)).last();
    Some(match first.filter(|_| !text.trim_start().starts_with(['[', '('])) {
        Some(line) => &text[..span_of(text, line).start],
        None => text,
    })
}

impl Answers {
    /// Reads one garden from `text`, which begins on line `first`.
    pub(super) fn add(&mut self, text: &str, first: usize, options: &GardenOptions) -> Result<()> {
        let mut options = options.clone();
        let mut text =
            with_flowers_for_minus_one(text, &options).unwrap_or_else(|| text.to_owned());
        if text.trim_start().starts_with('╭') {
            options = GardenOptions::new().flower_str(FLOWER_GLYPH).separator(Some(' ')).empty('·');
            text = text.replace(['╭', '─', '╮', '│', '╰', '╯'], " ");
        }
        // In `1 * 1`, the spaces must be separators: an empty cell beside a flower would have a
        // count.
        options.prefer_separated |= text.contains(|c: char| c.is_ascii_digit());
        options.has_counts = true;
        // A first row of counts can look like a ruler, until the rows under it fail to line up.
        let unruled = GardenOptions { may_have_rulers: false, ..options.clone() };
        let (garden, has_words) = read(&text, first, &options)
            .or_else(|error| read(&text, first, &unruled).or(Err(error)))?;
        self.gardens.push(garden);
        self.has_words |= has_words;
        Ok(())
    }
}

/// `text` with a flower for each -1, if it is rows of numbers as a program prints them.
fn with_flowers_for_minus_one(text: &str, options: &GardenOptions) -> Option<String> {
    let rows = || {
        text.lines().map(|line| line.split([' ', ',', ';', '\t']).filter(|word| !word.is_empty()))
    };
    // In a row such as `-1`, the dash is an empty cell.
    let is_numbers = text.contains("-1")
        && rows().all(|row| row.count() != 1)
        && rows().flatten().all(|word| matches!(word.parse(), Ok(-1..=8)));
    let cell = |word| if word == "-1" { options.flower.as_str() } else { word };
    is_numbers.then(|| rows().map(|row| Vec::from_iter(row.map(cell)).join(" ") + "\n").collect())
}

/// One garden with its counts, and whether words stand around it. Its spelling follows from how the
/// text is laid out, and never from whether its counts are right.
fn read(text: &str, first_line: usize, options: &GardenOptions) -> Result<(Garden, bool)> {
    let mut reader = reader(text, first_line, options)?;
    let mut spelling = reader.spelling.clone();
    let mut cells = reader.written_cells();
    let is_plain = spelling.rulers.is_none() && (spelling.separator.is_none() || cells.is_err());
    if is_plain && let Some(spaced) = spaced_cells(text, first_line, options) {
        let zero = if spaced.values().contains(&b'0') { "0" } else { "." };
        spelling = Spelling {
            separator: Some(' '),
            gap: " ".into(),
            ..Spelling::compact(&options.flower, zero)
        };
        cells = Ok(spaced);
    }
    let counts = cells?.map(|&cell| match cell {
        EMPTY => CellBytes::NEUTRAL.empty,
        FLOWER => CellBytes::NEUTRAL.marked,
        digit => digit,
    });
    Ok((Garden { counts, spelling, container: reader.container, play: None }, reader.has_words))
}

/// The cells of an answer that has counts, if they stand evenly apart and `options` allow that.
fn spaced_cells(text: &str, first_line: usize, options: &GardenOptions) -> Option<Grid<u8>> {
    let allows_spaces = matches!(options.separator, Separator::Detect | Separator::Given(' '));
    if !allows_spaces || options.empty.is_some() {
        return None;
    }
    let by_character = options.clone().empty(' ').separator(None);
    let characters = reader(text, first_line, &by_character).ok()?.written_cells().ok()?;
    let has_count = characters.values().iter().any(u8::is_ascii_digit);
    has_count.then(|| spacing::without_gaps(&characters))?
}

fn reader<'t>(
    text: &'t str,
    first_line: usize,
    options: &GardenOptions,
) -> Result<GardenReader<'t>> {
    GardenReader::of_text(TextReader::new(text.as_bytes()).starting_on(first_line), options)
}
