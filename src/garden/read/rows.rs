//! Parses the lines of one garden, and checks that its rows make a rectangle.

use std::iter::repeat_n;

use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Error, Result};
use crate::garden::cells::EMPTY;
use crate::garden::flowers::invalid;
use crate::garden::spelling::{Frame, Spelling};
use crate::grid::cell::Size;
use crate::grid::neighbors::ROW_END;
use crate::input::blanks::is_blank;
use crate::input::reader::Line;
use crate::input::span::span_of;
use crate::limits;
use crate::setting::Setting;
use crate::words::count;

const PAD_HELP: &str = "use {} to fill short rows, if an editor stripped trailing spaces";

/// What the rows of a file may be like.
#[derive(Clone, Copy)]
pub(crate) struct RowRules {
    /// Whether rows may be short, to be filled later.
    pub pad: bool,
    /// Whether even an empty line is a row, as an empty string is in JSON.
    pub every_line_is_a_row: bool,
    /// Whether digits are cells, as they are in an answer.
    pub has_counts: bool,
}

/// A counted field's header, and the size that it declares.
pub(super) type Header = (Line<'static>, Size);

pub(crate) struct RowParser {
    pub spelling: Spelling,
    /// The size of the rows so far.
    pub size: Size,
    pub rules: RowRules,
    header: Option<Header>,
    /// The indentation and the whole length of the first row's line, in characters.
    first_row: (usize, usize),
    empty_lines: EmptyLines,
    /// How many lines of the frame's top and bottom have been seen.
    borders: usize,
    last_line: usize,
}

#[derive(Default)]
struct EmptyLines {
    /// The number of the last one above the first row.
    above: Option<usize>,
    /// Those since the last row: the number of the first, and how many there are.
    pending: Option<(usize, usize)>,
}

impl RowParser {
    pub(super) fn new(spelling: Spelling, mut rules: RowRules, header: Option<Header>) -> Self {
        rules.every_line_is_a_row |= header.is_some();
        Self {
            spelling,
            size: Size { rows: 0, columns: header.as_ref().map_or(0, |(_, size)| size.columns) },
            rules,
            header,
            first_row: (0, 0),
            empty_lines: EmptyLines::default(),
            borders: 0,
            last_line: 1,
        }
    }

    /// Fails if there was an empty line above or below the rows, where padding could make it a row.
    pub(super) fn refuse_outer_empty_line(&self) -> Result<()> {
        let below = self.empty_lines.pending.map(|(first, _)| first);
        let Some(number) = self.empty_lines.above.or(below) else { return Ok(()) };
        Err(invalid("this empty line could be a row that has lost its spaces, or only a gap")
            .at("", 0..0)
            .on_line(number)
            .with_help("put a space on it to make it a row, or remove it"))
    }

    /// Whether a row could come next without anything else to check.
    pub(super) fn expects_a_row(&self) -> bool {
        self.empty_lines.pending.is_none() && self.borders < 2
    }

    /// Whether a row with `indentation` before its cells lines up with the first.
    pub(super) fn is_usual_indentation(&self, indentation: &str) -> bool {
        !self.spelling.has_visible_empty() || indentation.chars().count() == self.first_row.0
    }

    /// Counts `rows` of `width` cells that were read elsewhere, up to line number `last_line`.
    pub(super) fn count_rows(&mut self, rows: usize, width: usize, last_line: usize) {
        if self.size.rows == 0 {
            self.first_row = (0, width);
        }
        self.size = Size { rows: self.size.rows + rows, columns: width };
        self.last_line = last_line;
    }

    pub(super) fn rows_left(&self) -> usize {
        self.header.as_ref().map_or(usize::MAX, |(_, size)| size.rows - self.size.rows)
    }

    /// The width that the next row must have, once that is known.
    pub(super) fn width(&self) -> Option<usize> {
        (self.size.rows > 0 || self.header.is_some()).then_some(self.size.columns)
    }

    /// Appends the cells of `line` and returns their text, unless the line is no row.
    pub(super) fn parse_line<'a>(
        &mut self,
        line: &'a Line<'_>,
        cells: &mut Vec<u8>,
    ) -> Result<Option<&'a str>> {
        self.last_line = line.number;
        let Some(row) = self.row_of(line)? else { return Ok(None) };
        self.take_empty_lines(cells)?;

        let start = cells.len();
        let on_line = |error: Error| error.on_line(line.number);
        self.spelling.read_row(&line.text, row, self.rules, cells).map_err(on_line)?;
        if row.is_empty() && self.is_one_blank_column() {
            cells.push(EMPTY);
        }
        let width = cells.len() - start;
        limits::ROW.check(width).map_err(|error| line.locate_error(error, 0..0))?;
        self.check_spaces(line, row)?;
        self.check_width(line, row, width)?;
        cells.push(ROW_END);
        self.size = Size { rows: self.size.rows + 1, columns: self.size.columns.max(width) };
        Ok(Some(row))
    }

    /// The cells' part of `line`, or `None` for an empty line or a frame's border.
    fn row_of<'a>(&mut self, line: &'a Line<'_>) -> Result<Option<&'a str>> {
        let text: &str = &line.text;
        let Some(frame) = self.spelling.frame else {
            let row = self.spelling.trim(text);
            if row.is_empty() && !self.rules.every_line_is_a_row {
                if self.size.rows == 0 {
                    self.empty_lines.above = Some(line.number);
                } else {
                    let (_, lines) = self.empty_lines.pending.get_or_insert((line.number, 0));
                    *lines += 1;
                    limits::HELD.check(*lines)?;
                }
                return Ok(None);
            }
            return Ok(Some(row));
        };
        let inside = Frame::inside(text).filter(|row| {
            row.chars().count() == frame.width || row.graphemes(true).count() == frame.width
        });
        match (self.borders, inside) {
            (1, Some(row)) => return Ok(Some(self.spelling.trim(row))),
            (0 | 2, _) if text.chars().all(is_blank) => {}
            (0 | 1, _) if Frame::measure(text) == Some(frame.width) => self.borders += 1,
            (2, _) => {
                let error =
                    invalid("there is more below the frame").with_help("keep one garden a file");
                return Err(line.locate_error(error, 0..text.len()));
            }
            _ => return Err(frame.broken(text).on_line(line.number)),
        }
        Ok(None)
    }

    /// Whether an empty line is a row of one empty cell, which is how a spreadsheet saves a single
    /// column.
    fn is_one_blank_column(&self) -> bool {
        let separated = self.spelling.separator.is_some_and(|c| c != ' ');
        separated && !self.spelling.has_visible_empty() && self.width().is_none_or(|w| w == 1)
    }

    /// Makes rows of the empty lines before a row, where they can be that.
    fn take_empty_lines(&mut self, cells: &mut Vec<u8>) -> Result<()> {
        let Some((first, lines)) = self.empty_lines.pending.take() else { return Ok(()) };
        let row: &[u8] = match (self.is_one_blank_column(), self.rules.pad) {
            (true, _) => &[EMPTY, ROW_END],
            (false, true) => &[ROW_END],
            (false, false) => {
                let error = invalid("there is an empty line inside the garden").at("", 0..0);
                return Err(error
                    .on_line(first)
                    .with_help("remove it")
                    .suggest(&[Setting::PAD], PAD_HELP));
            }
        };
        cells.extend(repeat_n(row, lines).flatten());
        self.size.rows += lines;
        Ok(())
    }

    /// Refuses a row whose spare spaces might be meant as empty cells.
    fn check_spaces(&mut self, line: &Line<'_>, row: &str) -> Result<()> {
        if !self.spelling.has_visible_empty() || row.is_empty() {
            return Ok(());
        }
        let indentation = &line.text[..span_of(&line.text, row).start];
        let shape = (indentation.chars().count(), line.text.chars().count());
        if self.size.rows == 0 {
            self.first_row = shape;
        }
        let shifted =
            shape.0 != self.first_row.0 && (self.rules.pad || shape.1 == self.first_row.1);
        let spaced = self.spelling.separator == Some(' ');
        if shifted || self.rules.pad && spaced && row.contains(&format!("{} ", self.spelling.gap)) {
            let error = invalid("two kinds of empty cell: spaces shift this row against the first")
                .with_help("space all rows alike, and write each empty cell the same way");
            return Err(line.locate_error(error, 0..indentation.len()));
        }
        Ok(())
    }

    fn check_width(&self, line: &Line<'_>, row: &str, width: usize) -> Result<()> {
        let Some(wanted) = self.width().filter(|&wanted| wanted != width) else { return Ok(()) };
        let (source, help) = match &self.header {
            None if self.rules.pad => return Ok(()),
            None => ("the rows above have".into(), "correct the row"),
            Some(_) if self.rules.pad && width < wanted => return Ok(()),
            Some((header, _)) => (
                format!("the header on line {} says", header.number),
                "correct the row or the header",
            ),
        };
        let message = format!("this row has {}, but {source} {wanted}", count(width, "cell"));
        let end = span_of(&line.text, row).end;
        let spare = self.spelling.cells(row).nth(wanted);
        let start = spare.map_or(end, |cell| span_of(&line.text, cell).start);
        Err(line.locate_error(
            invalid(message).with_help(help).suggest(&[Setting::PAD], PAD_HELP),
            start..end,
        ))
    }

    /// Checks that the input may end here.
    pub(super) fn finish(&self) -> Result<()> {
        if let Some((header, size)) = &self.header {
            let said = count(size.rows, "row");
            let found = self.size.rows;
            let error =
                invalid(format!("the header says {said}, but the input ends after {found}"));
            return Err(
                header.locate_error(error.with_help("correct the header"), 0..header.text.len())
            );
        }
        if self.borders == 1 {
            let error =
                invalid("the frame is never closed").with_help("repeat its top line below it");
            return Err(error.at("", 0..0).on_line(self.last_line + 1));
        }
        Ok(())
    }
}
