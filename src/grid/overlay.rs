//! Lays glyphs over the text of a blank grid.

use std::ops::Range;

use smol_str::SmolStr;

use super::cell::Cell;

/// The text of a board or a garden with nothing on it, and the slots that glyphs can fill.
#[derive(Default)]
pub(crate) struct BlankGrid {
    /// The lines end to end, without line ends.
    pub text: String,
    /// Where each line ends in `text`.
    pub line_ends: Vec<usize>,
    /// In the order of their cells.
    pub slots: Vec<Slot>,
    /// Whether spaces at the end of a line are written, as they must be where a space is a cell.
    pub keeps_trailing_spaces: bool,
}

/// The part of the text that a glyph on `cell` replaces.
pub(crate) struct Slot {
    pub cell: Cell,
    pub bytes: Range<usize>,
    /// The columns in which a narrower glyph is centred.
    pub width: usize,
}

/// What a cell shows in place of its blank text.
pub(crate) struct Glyph {
    pub cell: Cell,
    /// It may have colour escapes.
    pub text: SmolStr,
    /// The columns that it takes.
    pub width: usize,
}

impl BlankGrid {
    /// One line of `text`, with a slot at each of `spans`. Its cells are those of row 0.
    pub fn of_row(text: String, spans: impl IntoIterator<Item = Range<usize>>) -> Self {
        let slot = |(column, bytes)| Slot { cell: Cell::new(0, column), bytes, width: 0 };
        let slots = spans.into_iter().enumerate().map(slot).collect();
        Self { line_ends: vec![text.len()], text, slots, keeps_trailing_spaces: true }
    }

    /// The lines, with each of `glyphs` in the slot of its cell. The glyphs come in the order of
    /// their cells, and of several on one cell the first shows.
    pub fn overlay(&self, glyphs: impl IntoIterator<Item = Glyph>) -> String {
        let mut glyphs = glyphs.into_iter();
        let mut glyph = glyphs.next();
        let mut slots = &self.slots[..];
        let mut lines = String::with_capacity(2 * self.text.len());
        let mut copied = 0;
        for &end in &self.line_ends {
            while let [slot, rest @ ..] = slots
                && slot.bytes.start < end
                && let Some(Glyph { cell, text, width }) = &glyph
            {
                if *cell < slot.cell {
                    glyph = glyphs.next();
                    continue;
                }
                if *cell == slot.cell {
                    lines.push_str(&self.text[copied..slot.bytes.start]);
                    push_centered(&mut lines, text, slot.width.saturating_sub(*width));
                    copied = slot.bytes.end;
                }
                slots = rest;
            }
            lines.push_str(&self.text[copied..end]);
            if !self.keeps_trailing_spaces {
                lines.truncate(lines.trim_end_matches(' ').len());
            }
            lines.push('\n');
            copied = end;
        }
        lines
    }
}

/// Appends `text` in the middle of so many `spaces`.
fn push_centered(line: &mut String, text: &str, spaces: usize) {
    (0..spaces / 2).for_each(|_| line.push(' '));
    line.push_str(text);
    (0..spaces.div_ceil(2)).for_each(|_| line.push(' '));
}
