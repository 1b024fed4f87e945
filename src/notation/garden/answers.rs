//! Gardens that have their counts already, read with the counts as they are written.

use super::detect::{begins_like_a_row, begins_with_cells_of, could_be_a_row, is_title};
use super::options::{GardenOptions, Separator};
use super::reader::GardenReader;
use super::wrapping::skipped_title;
use crate::error::Result;
use crate::garden::cells::FLOWER_GLYPH;
use crate::garden::flowers::{Garden, invalid};
use crate::garden::spelling::Container;
use crate::text::blanks::is_space;
use crate::text::reader::TextReader;
use crate::text::span::span_of;

/// The gardens of an answer. Their counts may be wrong.
#[derive(Default)]
pub(crate) struct Answers {
    pub gardens: Vec<Garden>,
    /// Remarks on the lines that were skipped.
    pub notes: Vec<String>,
}

/// Reads `text`, which is an answer in any format but SVG.
pub(crate) fn answers(text: &str, options: &GardenOptions) -> Result<Answers> {
    if text.trim().is_empty() && !text.contains(' ') {
        return Err(invalid("there is no garden here").with_help("give one with its counts"));
    }
    let is_heading =
        |line: &str| line.trim().strip_prefix("Field #").is_some_and(|rest| rest.ends_with(':'));
    let lines = || (1..).zip(text.lines());
    let mut headings = lines().filter(|(_, line)| is_heading(line)).peekable();
    let mut answers = Answers::default();
    if headings.peek().is_none() {
        answers.add(text, 1, options)?;
        return Ok(answers);
    }
    let above = lines().take_while(|(_, line)| !is_heading(line));
    for (number, line) in above.filter(|(_, line)| !line.trim().is_empty()) {
        if !is_title(line, options) || could_be_a_row(line, "") {
            let error = invalid("this row stands above the first field").at(line, 0..line.len());
            return Err(error
                .on_line(number)
                .with_help("give it a heading such as `Field #1:`, or remove it"));
        }
        answers.notes.push(skipped_title(number, line));
    }
    while let Some((number, heading)) = headings.next() {
        let end = headings.peek().map_or(text.len(), |(_, next)| span_of(text, next).start);
        answers.add(&text[span_of(text, heading).end..end], number, options)?;
    }
    for (number, field) in (1..).zip(&mut answers.gardens) {
        field.container = Container::Field(number);
    }
    Ok(answers)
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
    fn add(&mut self, text: &str, first: usize, options: &GardenOptions) -> Result<()> {
        let mut options = options.clone();
        let mut text = text.to_owned();
        if text.trim_start().starts_with('╭') {
            options = GardenOptions::new().flower_str(FLOWER_GLYPH).separator(Some(' ')).empty('·');
            text = text.replace(['╭', '─', '╮', '│', '╰', '╯'], " ");
        }
        // In `1 * 1`, the spaces must be separators: an empty cell beside a flower would have a
        // count.
        options.prefer_separated = text.contains(|c: char| c.is_ascii_digit());
        options.has_counts = true;
        let reading = |options: &GardenOptions| Reading::new(&text, first, options);
        let usual = reading(&options);
        let mut others = Vec::new();
        if !usual.as_ref().is_ok_and(|usual| usual.wrong_counts == 0) {
            others.extend(spaced(&text, &options).and_then(|spaced| reading(&spaced).ok()));
            if usual.as_ref().map_or(true, |usual| usual.garden.spelling.rulers.is_some()) {
                let unruled = reading(&GardenOptions { may_have_rulers: false, ..options });
                others.extend(unruled.ok().filter(|unruled| unruled.wrong_counts == 0));
            }
        }
        let chosen = match (usual, others.into_iter().min_by_key(|other| other.wrong_counts)) {
            (Ok(usual), Some(mut other)) if other.wrong_counts < usual.wrong_counts => {
                if !text.contains(|c: char| c.is_ascii_digit()) {
                    other.notes.push(NO_COUNTS.into());
                }
                other
            }
            (Err(_), Some(other)) => other,
            (usual, _) => usual?,
        };
        self.gardens.push(chosen.garden);
        self.notes.extend(chosen.notes);
        Ok(())
    }
}

const NO_COUNTS: &str =
    "this has no counts, so it is read as nothing but flowers with spaces between";

/// One way to read an answer.
struct Reading {
    garden: Garden,
    notes: Vec<String>,
    wrong_counts: usize,
}

impl Reading {
    fn new(text: &str, first_line: usize, options: &GardenOptions) -> Result<Self> {
        let text = TextReader::new(text.as_bytes()).starting_on(first_line);
        let mut reader = GardenReader::of_text(text, options)?;
        let garden = reader.garden()?;
        let right = garden.recounted();
        let pairs = garden.counts.values().iter().zip(right.counts.values());
        let wrong_counts = pairs.filter(|(written, right)| written != right).count();
        Ok(Self { garden, notes: reader.notes().to_vec(), wrong_counts })
    }
}

/// The options that read `text` as counts with spaces between, if every row has them equally far
/// apart and in the same places. Around rows without any count, spaces are empty cells.
fn spaced(text: &str, options: &GardenOptions) -> Option<GardenOptions> {
    let is_row =
        |line: &&str| !line.is_empty() && !is_title(line, options) && !line.starts_with("```");
    let places = |row: &str| -> Vec<usize> {
        row.chars().enumerate().filter(|&(_, c)| !is_space(c)).map(|(place, _)| place).collect()
    };
    let mut rows = text.lines().filter(is_row);
    let first_row = rows.next()?;
    let first = places(first_row);
    let gaps = Vec::from_iter(first.windows(2).map(|two| two[1] - two[0]));
    let is_even =
        gaps.iter().all(|&gap| gap > 1 && gap == gaps[0]) && rows.all(|row| places(row) == first);
    let is_enclosed = first_row.starts_with(is_space)
        && first_row.ends_with(is_space)
        && !text.contains(|c: char| c.is_ascii_digit());
    let is_open = options.empty.is_none() && options.separator.given().is_none_or(|c| c == ' ');
    let is_forbidden = matches!(options.separator, Separator::Absent);
    let empty = if text.contains('0') { '0' } else { '.' };
    (is_even && is_open && !is_forbidden && !is_enclosed)
        .then(|| options.clone().empty(empty).separator(Some(' ')))
}
