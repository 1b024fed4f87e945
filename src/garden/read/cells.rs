//! Cuts a row into cells.

use std::iter;

use smol_str::SmolStr;
use unicode_segmentation::UnicodeSegmentation;

use super::lookalikes;
use super::options::{AS_EMOJI, is_same_cell};
use super::rows::RowRules;
use crate::error::{Error, Result};
use crate::garden::cells::{EMPTY, FLOWER};
use crate::garden::flowers::invalid;
use crate::garden::spelling::{Frame, Spelling};
use crate::grid::neighbors::CellBytes;
use crate::input::blanks::{is_blank, is_space};
use crate::input::span::span_of;
use crate::setting::Setting;
use crate::words::{count, quote, quote_char};

/// The characters that are taken for an empty cell without being named.
pub(super) const VISIBLE_EMPTIES: [&str; 4] = [".", "·", "-", "_"];

impl Frame {
    /// The width of the frame that `line` is the top or bottom of.
    pub fn measure(line: &str) -> Option<usize> {
        let dashes = line.trim_matches(is_blank).strip_prefix('+')?.strip_suffix('+')?;
        dashes.bytes().all(|byte| byte == b'-').then_some(dashes.len())
    }

    /// What `line` has between its bars.
    pub fn inside(line: &str) -> Option<&str> {
        line.trim_matches(is_blank).strip_prefix('|')?.strip_suffix('|')
    }

    /// The error for a line that is neither a row of this frame nor its border.
    pub fn broken(self, line: &str) -> Error {
        let help = format!(
            "a frame is `+--+` above and below, and each row has {} between two `|`",
            count(self.width, "character")
        );
        invalid("the frame is broken here").at(line, span_of(line, line.trim())).with_help(help)
    }
}

impl Spelling {
    /// The bytes for a flower and an empty cell, if each is one byte and a row has nothing else.
    pub fn bytes(&self) -> Option<CellBytes> {
        let (&[flower], &[empty]) = (self.flower.as_bytes(), self.empty.as_bytes()) else {
            return None;
        };
        let glyphs = CellBytes { marked: flower, empty };
        (self.separator.is_none() && self.frame.is_none()).then_some(glyphs)
    }

    /// `row` without the white space around it, or the spare separators that a spreadsheet leaves
    /// after it, unless those are cells.
    pub fn trim<'a>(&self, row: &'a str) -> &'a str {
        match self.separator {
            separator if self.has_visible_empty() => row
                .trim_end_matches(|c| is_blank(c) || Some(c) == separator)
                .trim_start_matches(is_blank),
            Some('\t') | None => row,
            Some(_) => row.trim_matches(is_blank),
        }
    }

    /// The text of each cell of a trimmed row, without the spaces or quotes around it.
    pub fn cells<'a>(&self, row: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let separator = self.separator;
        let named = [self.flower.clone(), self.empty.clone()];
        let spaced = separator == Some(' ');
        let skip_blanks = spaced && self.has_visible_empty();
        // Spaces after a tab are more likely the cells of an indented garden than padding.
        let padded = separator != Some('\t') || self.has_visible_empty();
        let mut rest = Some(row).filter(|row| !row.is_empty());
        iter::from_fn(move || {
            let text = rest?;
            let Some(separator) = separator else {
                let (cell, after) = text.split_at(first_cell(text, &named)?);
                rest = Some(after);
                return Some(cell);
            };
            let split = text.split_once(|c| c == separator || spaced && is_blank(c));
            rest = split.map(|(_, after)| after);
            if skip_blanks {
                rest = rest.map(|after| after.trim_start_matches(is_blank));
            }
            let cell = split.map_or(text, |(cell, _)| cell);
            let cell = if padded { cell.trim_matches(is_blank) } else { cell };
            let unquoted = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
            Some(unquoted.map_or(cell, |cell| cell.trim_matches(is_blank)))
        })
    }

    /// Appends the cells of `row`, a trimmed part of `line`. In an answer, a digit is a cell
    /// too, and stays the byte that it is.
    pub fn read_row(
        &self,
        line: &str,
        row: &str,
        rules: RowRules,
        cells: &mut Vec<u8>,
    ) -> Result<()> {
        let blank_is_empty = !self.has_visible_empty() && self.separator != Some(' ');
        for cell in self.cells(row) {
            cells.push(match cell.as_bytes() {
                _ if is_same_cell(cell, &self.flower) => FLOWER,
                [_, ..] if is_same_cell(cell, &self.empty) => EMPTY,
                _ if blank_is_empty
                    && cell.chars().all(is_space)
                    && cell.chars().nth(1).is_none() =>
                {
                    EMPTY
                }
                &[digit @ b'0'..=b'8'] if rules.has_counts => digit,
                _ => return Err(self.unknown(cell).at(line, span_of(line, cell))),
            });
        }
        Ok(())
    }

    #[cold]
    fn unknown(&self, cell: &str) -> Error {
        let name = |cell: &str| match cell.parse() {
            Ok(c) => quote_char(c),
            Err(_) if cell.is_empty() => "nothing".into(),
            Err(_) => quote(cell),
        };
        let two_kinds = || {
            invalid(format!(
                "two kinds of empty cell: {}, and here {}",
                name(&self.empty),
                name(cell)
            ))
        };
        let error = match cell.graphemes(true).take(2).count() {
            0 if self.empty.is_empty() => {
                invalid("a space separates only where empty cells are visible")
                    .with_help("write `.` for an empty cell")
                    .suggest(&[Setting::NO_SEPARATOR], "use {}")
            }
            0 => two_kinds().with_help("fill in the cell, or remove the spare separator"),
            1 if cell.starts_with(is_space) || VISIBLE_EMPTIES.contains(&cell) => {
                two_kinds().with_help("write them all alike").suggest(
                    &[Setting::EMPTY, Setting::FLOWER, Setting::SEPARATOR],
                    "say what is what with {}",
                )
            }
            1 => invalid(format!("{} is not a flower or an empty cell", name(cell)))
                .with_help("correct the cell")
                .suggest(
                    &[Setting::FLOWER, Setting::EMPTY, Setting::SEPARATOR],
                    "name your own characters with {}",
                ),
            _ => {
                let separator = self.separator.map_or(String::new(), quote_char);
                invalid(format!("{} is not one cell", quote(cell)))
                    .with_help(format!("put {separator} between cells as the first row does"))
                    .suggest(
                        &[Setting::SEPARATOR, Setting::EMPTY],
                        "use {} if the garden is spelled another way",
                    )
            }
        };
        match cell.as_bytes() {
            [b'0'..=b'8'] => lookalikes::has_counts(error),
            b"#" | b"?" | b"F" => lookalikes::in_play(error),
            _ => error,
        }
    }
}

/// The length of the cell that a compact row begins with: one character as a reader sees it.
#[inline]
fn first_cell(row: &str, named: &[SmolStr; 2]) -> Option<usize> {
    if let [0..=0x7f] | [0..=0x7f, 0..=0x7f, ..] = row.as_bytes() {
        return Some(1);
    }
    let whole = row.graphemes(true).next()?;
    // Two characters that the user has named as cells stay two, even if Unicode would join them
    // into one grapheme.
    let begins = |text: &str, cell: &SmolStr| !cell.is_empty() && text.starts_with(cell.as_str());
    let is_pair = |cell: &&SmolStr| {
        begins(whole, cell) && named.iter().any(|next| begins(&whole[cell.len()..], next))
    };
    let own = named.iter().find(is_pair).filter(|_| !whole.contains(AS_EMOJI));
    Some(own.map_or(whole.len(), |cell| cell.len()))
}
