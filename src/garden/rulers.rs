//! A garden whose rows and columns are numbered. Its answer is the same lines with other cells.

use std::mem;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::input::span::span_of;

#[derive(Debug)]
pub(crate) struct Rulers {
    /// The column of the screen in which each column's cells begin.
    pub columns: Vec<usize>,
    pub lines: Vec<RuledLine>,
}

#[derive(Debug)]
pub(crate) struct RuledLine {
    /// A row reaches at least to the last column.
    pub text: String,
    /// Otherwise it is a ruler or a rule.
    pub is_row: bool,
}

impl Rulers {
    /// The cells on the `line` of a row, as far as that reaches.
    pub fn cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let mut columns = self.columns.iter().peekable();
        let mut cells = Vec::new();
        let mut end = 0;
        for character in line.graphemes(true) {
            end = column_after(end, character);
            while columns.next_if(|&&column| column < end).is_some() {
                cells.push(character);
            }
        }
        cells
    }

    /// The bytes of each of those cells. Of two columns under one wide character, the second has none.
    pub fn spans(&self, line: &str) -> Vec<Range<usize>> {
        let mut end = 0;
        let span = |cell: &str| {
            let span = span_of(line, cell);
            mem::replace(&mut end, span.end).max(span.start)..span.end
        };
        self.cells(line).into_iter().map(span).collect()
    }
}

/// The column of the screen that `text` reaches if it begins in `column`.
pub(crate) fn column_after(column: usize, text: &str) -> usize {
    const TAB_WIDTH: usize = 8;
    text.graphemes(true).fold(column, |column, character| match character {
        "\t" => (column + 1).next_multiple_of(TAB_WIDTH),
        _ => column + character.width(),
    })
}
