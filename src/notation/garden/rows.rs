//! Reads the rows of one garden, and checks that they make a rectangle.

use std::iter::repeat_n;

use unicode_segmentation::UnicodeSegmentation;

use super::regular::UniformRowReader;
use crate::error::{Error, Result};
use crate::garden::flowers::invalid;
use crate::garden::kernel::{self, EMPTY, ROW_END};
use crate::garden::spelling::{Frame, Spelling};
use crate::grid::Size;
use crate::limits::{self, BLOCK};
use crate::setting::Setting;
use crate::text::blanks::is_blank;
use crate::text::reader::{Line, TextReader};
use crate::text::span::span_of;
use crate::words::count;

const PAD_HELP: &str = "use {} to fill short rows, if an editor stripped trailing spaces";

/// What a garden's rows have shown so far.
pub(super) struct Rows {
    pub spelling: Spelling,
    pub size: Size,
    /// Whether empty lines above or below the rows were skipped.
    pub skipped_empty_lines: bool,
    pad: bool,
    /// Whether digits are cells, as they are in an answer.
    pub has_counts: bool,
    /// Whether every line is a row, as it is in JSON.
    exact: bool,
    /// A counted field's header, and the size that it declares.
    header: Option<(Line<'static>, Size)>,
    /// The first row's indentation and whole length, in characters.
    first_row: (usize, usize),
    /// The first line number and the count of the empty lines since the last row.
    gap: Option<(usize, usize)>,
    borders: usize,
    last_line: usize,
    /// How many rows to read one by one, because they failed in bulk.
    one_by_one: usize,
    /// Once a row has shown how the others are likely to be written.
    regular: Option<Box<UniformRowReader>>,
}

impl Rows {
    pub fn new(
        spelling: Spelling,
        pad: bool,
        exact: bool,
        header: Option<(Line<'static>, Size)>,
    ) -> Self {
        Self {
            spelling,
            size: Size { rows: 0, columns: header.as_ref().map_or(0, |(_, size)| size.columns) },
            skipped_empty_lines: false,
            pad,
            exact: exact || header.is_some(),
            header,
            first_row: (0, 0),
            gap: None,
            borders: 0,
            last_line: 1,
            one_by_one: 0,
            regular: None,
            has_counts: false,
        }
    }

    /// Appends one row or more to `cells`, or returns false at the garden's end. With `pad`, the
    /// rows may differ in length.
    pub fn read(&mut self, text: &mut TextReader<'_>, cells: &mut Vec<u8>) -> Result<bool> {
        let before = self.size.rows;
        while self.size.rows == before {
            if self.rows_left() == 0 {
                return Ok(false);
            }
            if self.read_in_bulk(text, cells)? || self.read_regular(text, cells)? {
                break;
            }
            let Some(line) = text.line(limits::ROW_BYTES)? else {
                return self.check_end().map(|()| false);
            };
            self.read_line(&line, cells)?;
        }
        Ok(true)
    }

    fn rows_left(&self) -> usize {
        self.header.as_ref().map_or(usize::MAX, |(_, size)| size.rows - self.size.rows)
    }

    fn width(&self) -> Option<usize> {
        (self.size.rows > 0 || self.header.is_some()).then_some(self.size.columns)
    }

    /// Takes a block of rows at once, if they are a byte a cell and all in order.
    fn read_in_bulk(&mut self, text: &mut TextReader<'_>, cells: &mut Vec<u8>) -> Result<bool> {
        let ready = !self.pad && self.gap.is_none() && self.one_by_one == 0;
        let Some(glyphs) = self.spelling.bytes().filter(|_| ready) else { return Ok(false) };
        let width = text.await_line(limits::ROW_BYTES)?.unwrap_or(0);
        if !(1..=limits::ROW.most).contains(&width) || self.width().is_some_and(|w| w != width) {
            return Ok(false);
        }
        let stride = width + 1;
        let rows = (text.buffered().len().min(2 * BLOCK) / stride).clamp(1, self.rows_left());
        let length = rows * stride;
        if !kernel::encode(&text.buffered()[..length], stride, glyphs, cells) {
            self.one_by_one = rows;
            return Ok(false);
        }
        text.skip(length, rows);
        if self.size.rows == 0 {
            self.first_row = (0, width);
        }
        self.size = Size { rows: self.size.rows + rows, columns: width };
        Ok(true)
    }

    /// Takes a row that is written just like the model.
    fn read_regular(&mut self, text: &mut TextReader<'_>, cells: &mut Vec<u8>) -> Result<bool> {
        let is_due = self.gap.is_none() && self.borders < 2;
        let Some(regular) = self.regular.as_mut().filter(|_| is_due) else { return Ok(false) };
        let length = text.await_line(limits::ROW_BYTES)?.unwrap_or(0);
        if !regular.read(&text.buffered()[..length], self.size.columns, cells) {
            return Ok(false);
        }
        cells.push(ROW_END);
        (self.last_line, self.one_by_one) = (text.next_number(), self.one_by_one.saturating_sub(1));
        text.skip(length + 1, 1);
        self.size.rows += 1;
        Ok(true)
    }

    /// Takes `row`, the cells' part of `line`, as the model for those to come.
    fn learn(&mut self, line: &str, row: &str) {
        /// A smaller garden is read before the tables are made.
        const WORTHWHILE: usize = 4096;

        // In a frame, a row with cells of no width has no regular length.
        let is_even = self.spelling.frame.is_none() || !self.spelling.empty.is_empty();
        if self.regular.is_none()
            && self.size.area() >= WORTHWHILE
            && is_even
            && !self.pad
            && !self.has_counts
        {
            let (cells, shape) =
                (span_of(line, row), line[..span_of(line, row).start].chars().count());
            let is_model = !self.spelling.has_visible_empty() || shape == self.first_row.0;
            self.regular = is_model.then(|| {
                Box::new(UniformRowReader::new(
                    &self.spelling,
                    &line[..cells.start],
                    &line[cells.end..],
                ))
            });
        }
    }

    fn read_line(&mut self, line: &Line<'_>, cells: &mut Vec<u8>) -> Result<()> {
        self.one_by_one = self.one_by_one.saturating_sub(1);
        self.last_line = line.number;
        let Some(row) = self.row_of(line)? else { return Ok(()) };
        self.close_gap(cells)?;

        let start = cells.len();
        let on_line = |error: Error| error.on_line(line.number);
        self.spelling.read_row(&line.text, row, self.has_counts, cells).map_err(on_line)?;
        if row.is_empty() && self.is_one_blank_column() {
            cells.push(EMPTY);
        }
        let width = cells.len() - start;
        limits::ROW.check(width).map_err(|error| line.locate_error(error, 0..0))?;
        self.check_spaces(line, row)?;
        self.check_width(line, row, width)?;
        cells.push(ROW_END);
        self.size = Size { rows: self.size.rows + 1, columns: self.size.columns.max(width) };
        self.learn(&line.text, row);
        Ok(())
    }

    /// The cells' part of `line`, or `None` for an empty line or a frame's border.
    fn row_of<'a>(&mut self, line: &'a Line<'_>) -> Result<Option<&'a str>> {
        let text: &str = &line.text;
        let Some(frame) = self.spelling.frame else {
            let row = self.spelling.trim(text);
            if row.is_empty() && !self.exact {
                self.skipped_empty_lines |= self.size.rows == 0;
                if self.size.rows > 0 {
                    let (_, lines) = self.gap.get_or_insert((line.number, 0));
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

    /// A spreadsheet saves an empty cell of a single column as an empty line.
    fn is_one_blank_column(&self) -> bool {
        let separated = self.spelling.separator.is_some_and(|c| c != ' ');
        separated && !self.spelling.has_visible_empty() && self.width().is_none_or(|w| w == 1)
    }

    /// Deals with the empty lines before a row.
    fn close_gap(&mut self, cells: &mut Vec<u8>) -> Result<()> {
        let Some((first, lines)) = self.gap.take() else { return Ok(()) };
        let row: &[u8] = match (self.is_one_blank_column(), self.pad) {
            (true, _) => &[EMPTY, ROW_END],
            (false, true) => &[ROW_END],
            (false, false) => {
                let error = invalid("there is an empty line inside the garden").at("", 0..0);
                return Err(error
                    .on_line(first)
                    .with_help("remove it")
                    .suggest(&[Setting::Pad], PAD_HELP));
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
        let shifted = shape.0 != self.first_row.0 && (self.pad || shape.1 == self.first_row.1);
        let spaced = self.spelling.separator == Some(' ');
        if shifted || self.pad && spaced && row.contains(&format!("{} ", self.spelling.gap)) {
            let error = invalid("two kinds of empty cell: spaces shift this row against the first")
                .with_help("space all rows alike, and write each empty cell the same way");
            return Err(line.locate_error(error, 0..indentation.len()));
        }
        Ok(())
    }

    fn check_width(&self, line: &Line<'_>, row: &str, width: usize) -> Result<()> {
        let Some(wanted) = self.width().filter(|&wanted| wanted != width) else { return Ok(()) };
        let (source, help) = match &self.header {
            None if self.pad => return Ok(()),
            None => ("the rows above have".into(), "correct the row"),
            Some(_) if self.pad && width < wanted => return Ok(()),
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
            invalid(message).with_help(help).suggest(&[Setting::Pad], PAD_HELP),
            start..end,
        ))
    }

    fn check_end(&mut self) -> Result<()> {
        self.skipped_empty_lines |= self.gap.is_some();
        if let Some((header, size)) = &self.header {
            let (said, found) = (count(size.rows, "row"), self.size.rows);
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
