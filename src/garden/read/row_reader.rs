//! Reads the rows of one garden, by a shortcut wherever one fits.
//!
//! A shortcut takes only rows that are in order. Any other goes to the [`RowParser`], which alone
//! decides what is an error.

use super::rows::RowParser;
use super::uniform_rows::UniformRowReader;
use crate::error::Result;
use crate::grid::neighbors::{ROW_END, push_rows};
use crate::input::reader::TextReader;
use crate::input::span::span_of;
use crate::limits::{self, BLOCK};

/// A garden with fewer cells is read sooner than a [`UniformRowReader`] is set up.
const CELLS_FOR_UNIFORM: usize = 4096;

pub(crate) struct RowReader {
    pub parser: RowParser,
    /// How many lines of a block that failed are left to be read one by one.
    lines_before_next_block: usize,
    /// Made once a row has shown how the others are likely to be written.
    uniform: Option<Box<UniformRowReader>>,
}

impl RowReader {
    pub(super) fn new(parser: RowParser) -> Self {
        Self { parser, lines_before_next_block: 0, uniform: None }
    }

    /// Appends one row or more to `cells`, or returns false at the garden's end. If they are to be
    /// padded, the rows may differ in length.
    pub(super) fn read(&mut self, text: &mut TextReader<'_>, cells: &mut Vec<u8>) -> Result<bool> {
        let before = self.parser.size.rows;
        while self.parser.size.rows == before {
            if self.parser.rows_left() == 0 {
                return Ok(false);
            }
            if self.read_block(text, cells)? {
                break;
            }
            self.lines_before_next_block = self.lines_before_next_block.saturating_sub(1);
            if self.read_uniform_row(text, cells)? {
                break;
            }
            let Some(line) = text.line(limits::ROW_BYTES)? else {
                return self.parser.finish().map(|()| false);
            };
            if let Some(row) = self.parser.parse_line(&line, cells)? {
                self.take_as_model(&line.text, row);
            }
        }
        Ok(true)
    }

    /// Takes a block of rows at once, if they have a byte for each cell and are all in order.
    fn read_block(&mut self, text: &mut TextReader<'_>, cells: &mut Vec<u8>) -> Result<bool> {
        let parser = &mut self.parser;
        let is_ready =
            !parser.rules.pad && parser.expects_a_row() && self.lines_before_next_block == 0;
        let Some(bytes) = parser.spelling.bytes().filter(|_| is_ready) else { return Ok(false) };
        let width = text.await_line(limits::ROW_BYTES)?.unwrap_or(0);
        if !(1..=limits::ROW.most).contains(&width) || parser.width().is_some_and(|w| w != width) {
            return Ok(false);
        }
        let stride = width + 1;
        let rows = (text.buffered().len().min(2 * BLOCK) / stride).clamp(1, parser.rows_left());
        if !push_rows(&text.buffered()[..rows * stride], stride, bytes, cells) {
            self.lines_before_next_block = rows;
            return Ok(false);
        }
        text.skip(rows * stride, rows);
        parser.count_rows(rows, width, text.next_number() - 1);
        Ok(true)
    }

    /// Takes a row that is written just like the model.
    fn read_uniform_row(&mut self, text: &mut TextReader<'_>, cells: &mut Vec<u8>) -> Result<bool> {
        let is_ready = self.parser.expects_a_row();
        let width = self.parser.size.columns;
        let Some(uniform) = self.uniform.as_mut().filter(|_| is_ready) else { return Ok(false) };
        let length = text.await_line(limits::ROW_BYTES)?.unwrap_or(0);
        if !uniform.read(&text.buffered()[..length], width, cells) {
            return Ok(false);
        }
        cells.push(ROW_END);
        self.parser.count_rows(1, width, text.next_number());
        text.skip(length + 1, 1);
        Ok(true)
    }

    /// Takes `row`, the cells' part of `line`, as the model for those to come, if it is fit for that.
    fn take_as_model(&mut self, line: &str, row: &str) {
        let RowParser { spelling, size, rules, .. } = &self.parser;
        if self.uniform.is_some()
            || size.area() < CELLS_FOR_UNIFORM
            || rules.pad
            || rules.has_counts
        {
            return;
        }
        let cells = span_of(line, row);
        let before = &line[..cells.start];
        let after = &line[cells.end..];
        // Rows whose empty cells have no width differ in length, which a frame would have to check.
        let has_one_length = spelling.frame.is_none() || !spelling.empty.is_empty();
        if has_one_length && self.parser.is_usual_indentation(before) {
            self.uniform = Some(Box::new(UniformRowReader::new(spelling, before, after)));
        }
    }
}
