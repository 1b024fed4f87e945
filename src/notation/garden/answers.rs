//! Gardens that have their counts already, read with the counts as they are written.

use super::detect::{begins_like_a_row, begins_with_cells_of, could_be_a_row, is_title};
use super::options::{GardenOptions, Separator};
use super::reader::GardenReader;
use super::spacing;
use super::wrapping::skipped_title;
use crate::error::Result;
use crate::garden::cells::{EMPTY, FLOWER, FLOWER_GLYPH};
use crate::garden::flowers::{Garden, invalid};
use crate::garden::spelling::{Container, Spelling};
use crate::grid::neighbors::CellBytes;
use crate::grid::rows::Grid;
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
        let chosen = Reading::best(&text, first, &options)?;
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
    /// Whether it takes both spaces and `0` for zeros, which no program writes.
    mixes_zeros: bool,
}

impl Reading {
    /// The usual reading, unless another has fewer wrong counts.
    fn best(text: &str, first_line: usize, options: &GardenOptions) -> Result<Self> {
        let usual = Self::usual(text, first_line, options);
        if usual.as_ref().is_ok_and(|usual| usual.wrong_counts == 0) {
            return usual;
        }
        let unruled = GardenOptions { may_have_rulers: false, ..options.clone() };
        let mut others = Vec::from_iter(Self::spaced(text, first_line, &unruled));
        if usual.as_ref().map_or(true, |usual| usual.garden.spelling.rulers.is_some()) {
            let reading = Self::usual(text, first_line, &unruled).ok();
            others.extend(reading.filter(|reading| reading.wrong_counts == 0));
        }
        match (usual, others.into_iter().min_by_key(Self::faults)) {
            (Ok(usual), Some(other)) if other.faults() < usual.faults() => Ok(other),
            (Err(_), Some(other)) => Ok(other),
            (usual, _) => usual,
        }
    }

    fn usual(text: &str, first_line: usize, options: &GardenOptions) -> Result<Self> {
        let mut reader = reader(text, first_line, options)?;
        let cells = reader.written_cells()?;
        Ok(Self::new(&cells, &reader))
    }

    /// As counts with spaces between, if they are set like that and `options` allow it.
    fn spaced(text: &str, first_line: usize, options: &GardenOptions) -> Option<Self> {
        let allows_spaces = matches!(options.separator, Separator::Detect | Separator::Given(' '));
        if !allows_spaces || options.empty.is_some() {
            return None;
        }
        let mut reader =
            reader(text, first_line, &options.clone().empty(' ').separator(None)).ok()?;
        let cells = spacing::without_gaps(&reader.written_cells().ok()?)?;
        let mut reading = Self::new(&cells, &reader);
        let zero = if cells.values().contains(&b'0') { "0" } else { "." };
        reading.garden.spelling = Spelling {
            separator: Some(' '),
            gap: " ".into(),
            ..Spelling::compact(&options.flower, zero)
        };
        if cells.values().iter().all(|&cell| cell == FLOWER) {
            reading.notes.push(NO_COUNTS.into());
        }
        Some(reading)
    }

    fn new(cells: &Grid<u8>, reader: &GardenReader<'_>) -> Self {
        let counts = cells.map(|&cell| match cell {
            EMPTY => CellBytes::NEUTRAL.empty,
            FLOWER => CellBytes::NEUTRAL.marked,
            digit => digit,
        });
        let garden =
            Garden { counts, spelling: reader.spelling.clone(), container: reader.container };
        let right = garden.recounted();
        let pairs = garden.counts.values().iter().zip(right.counts.values());
        let wrong_counts = pairs.filter(|(written, right)| written != right).count();
        let mixes_zeros = cells.values().contains(&EMPTY) && cells.values().contains(&b'0');
        Self { garden, notes: reader.notes().to_vec(), wrong_counts, mixes_zeros }
    }

    fn faults(&self) -> usize {
        self.wrong_counts + usize::from(self.mixes_zeros)
    }
}

fn reader<'t>(
    text: &'t str,
    first_line: usize,
    options: &GardenOptions,
) -> Result<GardenReader<'t>> {
    GardenReader::of_text(TextReader::new(text.as_bytes()).starting_on(first_line), options)
}
