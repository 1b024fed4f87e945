//! The text and Unicode formats: a grid of characters, the second in a frame.

use std::ops::Range;

use super::ansi;
use crate::grid::Cell;
use crate::scene::{Lettering, Pawn, Scene, Tile};

/// The characters that run on through the gap between two cells.
const LINES: [char; 3] = ['─', '━', '═'];

/// One of the ways to write a scene as characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub unicode: bool,
    pub numbers: bool,
    pub color: bool,
}

/// One line of the grid, before its end is trimmed.
#[derive(Default)]
pub(crate) struct Row {
    pub text: String,
    /// Each tile's bytes that a piece replaces, from left to right.
    pub slots: Vec<(Cell, Range<usize>)>,
}

pub(crate) fn render(scene: &Scene<'_>, look: Look) -> String {
    let mut out = String::new();
    lay_out(scene, look, |row| out.extend([row.text.trim_end_matches(' '), "\n"]));
    if let Some(caption) = &scene.caption {
        out.extend([caption, "\n"]);
    }
    out
}

/// Hands each line of the grid to `emit`. Reading a diagram back starts from these same rows.
pub(crate) fn lay_out(scene: &Scene<'_>, look: Look, mut emit: impl FnMut(&Row)) {
    let size = scene.tiles.size();
    let layout = Layout::new(scene, look);
    let inner_width = (size.columns * (layout.number_width + layout.slot_width + 1)).max(1) + 1;
    let border = |left: char, right: char| Row {
        text: format!("{left}{}{right}", "─".repeat(inner_width)),
        slots: Vec::new(),
    };
    let (left, right) = if look.unicode { ("│ ", " │") } else { ("", "") };

    if look.unicode {
        emit(&border('╭', '╮'));
    }
    let mut row = Row::default();
    let mut scratch = String::new();
    for index in 0..size.rows {
        row.text.replace_range(.., left);
        row.slots.clear();
        for column in 0..size.columns {
            layout.push_cell(&mut row, Cell::new(index, column), &mut scratch);
        }
        row.text.push_str(right);
        emit(&row);
    }
    if look.unicode {
        emit(&border('╰', '╯'));
    }
}

/// What a slot shows for `glyph`, without padding. Brackets help it to stand out of a wide cell.
pub(crate) fn piece_text(lettering: &Lettering, look: Look, glyph: char) -> String {
    let glyph = translate(lettering, look, glyph);
    if lettering.cell_width >= 3 && !look.numbers { format!("[{glyph}]") } else { glyph.into() }
}

fn translate(lettering: &Lettering, look: Look, c: char) -> char {
    if look.unicode { *lettering.unicode.get(&c).unwrap_or(&c) } else { c }
}

/// A cell is a number, if numbers are shown, and then a slot.
struct Layout<'a> {
    scene: &'a Scene<'a>,
    look: Look,
    number_width: usize,
    slot_width: usize,
}

impl<'a> Layout<'a> {
    fn new(scene: &'a Scene<'a>, look: Look) -> Self {
        let mut layout = Self { scene, look, number_width: 0, slot_width: 1 };
        if !look.numbers {
            layout.slot_width = scene.lettering.cell_width;
            return layout;
        }
        for tile in scene.tiles.size().cells().map(|cell| scene.tiles.tile(cell)) {
            if let Some(number) = tile.number {
                layout.number_width = layout.number_width.max(number.to_string().len());
                layout.slot_width = layout.slot_width.max(tile.symbol().count());
            }
        }
        let missing = scene.lettering.cell_width.saturating_sub(layout.slot_width);
        layout.number_width = layout.number_width.max(missing);
        layout
    }

    fn push_cell(&self, row: &mut Row, cell: Cell, text: &mut String) {
        let tile = self.scene.tiles.tile(cell);
        if let Some(before) = cell.offset(0, -1) {
            self.push_gap(&mut row.text, self.scene.tiles.tile(before), tile);
        }
        let style = ansi::tile_style(tile);
        let (number_width, slot_width) = (self.number_width, self.slot_width);
        text.clear();

        let Some(number) = tile.number else {
            text.extend(tile.text.chars().map(|c| self.translate(c)));
            if self.look.numbers {
                *text = format!("{text:^0$}", number_width + slot_width);
            }
            return self.paint(&mut row.text, text, style);
        };
        if self.look.numbers {
            self.paint(&mut row.text, &format!("{number:>number_width$}"), style);
        }
        let start = row.text.len();
        if let Some(pawn) = self.top_pawn(cell) {
            let piece = piece_text(self.scene.lettering, self.look, pawn.glyph);
            self.paint(&mut row.text, &format!("{piece:^slot_width$}"), ansi::pawn_style(&pawn));
        } else if self.look.numbers {
            if !tile.symbol().eq(self.scene.lettering.plain.chars()) {
                text.extend(tile.symbol().map(|c| self.translate(c)));
            }
            self.paint(&mut row.text, &format!("{text:slot_width$}"), style);
        } else {
            text.extend(tile.text.chars().map(|c| self.translate(c)));
            self.paint(&mut row.text, text, style);
        }
        row.slots.push((cell, start..row.text.len()));
    }

    fn push_gap(&self, out: &mut String, left: &Tile, right: &Tile) {
        let facing = [(left, left.text.chars().next_back()), (right, right.text.chars().next())];
        let joinable =
            self.look.unicode && !self.look.numbers && facing.iter().all(|(_, c)| *c != Some(' '));
        let mut ends = facing.iter().filter_map(|&(tile, c)| Some((tile, self.translate(c?))));
        match ends.find(|(_, c)| joinable && LINES.contains(c)) {
            Some((tile, line)) => self.paint(out, &line.to_string(), ansi::tile_style(tile)),
            None => out.push(' '),
        }
    }

    /// The pawn on `cell`, or one that stands for a whole stack.
    fn top_pawn(&self, cell: Cell) -> Option<Pawn> {
        match self.scene.pawns.get(&cell)?.as_slice() {
            [pawn] => Some(*pawn),
            _ => Some(Pawn { glyph: self.scene.lettering.stack?, color: None, came_from: None }),
        }
    }

    fn translate(&self, c: char) -> char {
        translate(self.scene.lettering, self.look, c)
    }

    fn paint(&self, out: &mut String, text: &str, style: anstyle::Style) {
        if self.look.color { ansi::paint(out, text, style) } else { out.push_str(text) }
    }
}
