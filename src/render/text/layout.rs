//! A background laid out as characters, with slots that pieces and marks can fill.

use std::ops::Range;

use anstyle::Style;

use super::walls::{self, Charset};
use crate::board::artwork::Cue;
use crate::figure::scene::background::{Background, Role, Tile};
use crate::figure::style::format::Format;
use crate::grid::cell::{Cell, Window};
use crate::render::ansi;

/// Line characters, which are continued through the gap between two cells.
const LINES: [char; 3] = ['─', '━', '═'];

/// The options that change how a background is laid out as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TextOptions {
    pub charset: Charset,
    pub numbers: bool,
    pub color: bool,
}

impl TextOptions {
    pub fn of(style: &crate::figure::style::builder::Style) -> Self {
        let is_unicode = style.format == Some(Format::Unicode);
        let charset = if is_unicode { Charset::Unicode } else { Charset::Ascii };
        Self { charset, numbers: style.numbers, color: style.color }
    }

    pub fn is_unicode(self) -> bool {
        self.charset == Charset::Unicode
    }
}

pub(crate) struct TextLayout {
    pub options: TextOptions,
    /// The lines end to end, with the spaces at their ends and without line ends.
    pub text: String,
    /// Where each line ends in `text`.
    pub line_ends: Vec<usize>,
    /// In the order of their cells.
    pub slots: Vec<Slot>,
    /// The width of a line, in columns.
    pub width: usize,
    /// The width of a square's slot.
    slot_width: usize,
    /// The width of the number before a slot, if numbers are shown.
    number_width: usize,
}

/// The part of a cell that a glyph replaces.
pub(crate) struct Slot {
    pub cell: Cell,
    pub bytes: Range<usize>,
    width: usize,
}

/// A glyph to put in a slot.
#[derive(Clone, Copy)]
pub(crate) struct Overlay {
    pub cell: Cell,
    pub glyph: char,
    pub is_piece: bool,
    pub style: Style,
}

impl TextLayout {
    /// Lays out the cells in `window`, or all of the template.
    pub fn new(background: &Background<'_>, options: TextOptions, window: Option<Window>) -> Self {
        let (first, size) = window
            .or(background.template)
            .map_or((Cell::new(0, 0), background.tiles.size()), |w| (w.first, w.size()));
        let rows = first.row..first.row + size.rows;
        let columns = first.column..first.column + size.columns;
        let cells = size.cells().map(|at| Cell::new(first.row + at.row, first.column + at.column));
        let (number_width, slot_width) = widths(background, options, cells);
        let has_walls = background.cues.contains(&Cue::Walls);
        let inner = (size.columns * (number_width + slot_width + 1)).saturating_sub(1)
            + 2 * usize::from(has_walls);
        let (left, right) = if options.is_unicode() { ("│ ", " │") } else { ("", "") };
        let width = inner + 2 * left.chars().count();
        let mut layout = Self {
            options,
            text: String::new(),
            line_ends: Vec::new(),
            slots: Vec::new(),
            width,
            slot_width,
            number_width,
        };

        let wall_line = |layout: &mut Self, row: usize| {
            if has_walls {
                let first = Cell::new(row, columns.start);
                let line = walls::line_above(
                    background,
                    first,
                    columns.end,
                    number_width + slot_width,
                    options.charset,
                );
                layout.end_line(&[left, &line, right].concat());
            }
        };
        if options.is_unicode() {
            layout.end_line(&format!("╭{}╮", "─".repeat(inner + 2)));
        }
        let mut scratch = String::new();
        for row in rows.clone() {
            wall_line(&mut layout, row);
            layout.text.push_str(left);
            for cell in (columns.start..=columns.end).map(|column| Cell::new(row, column)) {
                let is_between = columns.start < cell.column && cell.column < columns.end;
                match walls::left_of(background, cell, options.charset) {
                    Some(wall) => layout.text.push(wall),
                    None if is_between => layout.push_gap(background, cell),
                    None if has_walls => layout.text.push(' '),
                    None => {}
                }
                if cell.column < columns.end {
                    layout.push_cell(background, cell, &mut scratch);
                }
            }
            layout.end_line(right);
        }
        wall_line(&mut layout, rows.end);
        if options.is_unicode() {
            layout.end_line(&format!("╰{}╯", "─".repeat(inner + 2)));
        }
        layout
    }

    /// Appends the lines with `overlays` in their slots. These are in the order of their cells, and
    /// of several on one cell the first is shown.
    pub fn print(&self, overlays: &[Overlay], out: &mut String) {
        out.reserve(self.text.len() + self.line_ends.len());
        let mut slots = self.slots.iter();
        let firsts = overlays.chunk_by(|a, b| a.cell == b.cell).map(|overlays| &overlays[0]);
        let mut filled = firsts.filter_map(|overlay| {
            let before =
                slots.as_slice().iter().take_while(|slot| slot.cell < overlay.cell).count();
            slots = slots.as_slice()[before..].iter();
            let slot = slots.as_slice().first().filter(|slot| slot.cell == overlay.cell)?;
            Some((slot, overlay))
        });
        let mut next = filled.next();
        let mut done = 0;
        for &end in &self.line_ends {
            while let Some((slot, overlay)) = next.filter(|(slot, _)| slot.bytes.start < end) {
                out.push_str(&self.text[done..slot.bytes.start]);
                self.push_overlay(overlay, slot.width, out);
                done = slot.bytes.end;
                next = filled.next();
            }
            out.push_str(&self.text[done..end]);
            out.truncate(out.trim_end_matches(' ').len());
            out.push('\n');
            done = end;
        }
    }

    /// Whether a piece is written in brackets, which make it easier to see in a wide cell.
    pub fn has_brackets(&self) -> bool {
        self.slot_width >= 3 && !self.options.numbers
    }

    fn push_overlay(&self, overlay: &Overlay, width: usize, out: &mut String) {
        let brackets = overlay.is_piece && self.has_brackets();
        let spare = width - if brackets { 3 } else { 1 };
        let style = if self.options.color { overlay.style } else { Style::new() };
        (0..spare / 2).for_each(|_| out.push(' '));
        match (brackets, style.is_plain()) {
            (false, true) => out.push(overlay.glyph),
            (false, false) => ansi::paint(out, overlay.glyph.encode_utf8(&mut [0; 4]), style),
            (true, _) => ansi::paint(out, &format!("[{}]", overlay.glyph), style),
        }
        (0..spare.div_ceil(2)).for_each(|_| out.push(' '));
    }

    fn end_line(&mut self, ending: &str) {
        self.text.push_str(ending);
        self.line_ends.push(self.text.len());
    }

    /// A cell is a number, if numbers are shown, and then a slot.
    fn push_cell(&mut self, background: &Background<'_>, cell: Cell, text: &mut String) {
        let tile = background.tiles.tile(cell);
        let options = self.options;
        let number_width = self.number_width;
        let slot_width = self.slot_width;
        let shown = |c: char| shown(background, options, c);
        text.clear();
        match tile.number.filter(|_| options.numbers) {
            Some(number) => {
                self.paint(&format!("{number:>number_width$}"), tile);
                if tile.symbol != background.glyph_set.plain {
                    text.extend(tile.symbol.chars().map(shown));
                }
                *text = format!("{text:slot_width$}");
            }
            None => {
                text.extend(tile.text.chars().map(shown));
                if options.numbers {
                    *text = format!("{text:^0$}", number_width + slot_width);
                }
            }
        }
        let start = self.text.len();
        self.paint(text, tile);
        if matches!(tile.role, Role::Square | Role::Area) {
            let width = slot_width + if tile.number.is_none() { number_width } else { 0 };
            self.slots.push(Slot { cell, bytes: start..self.text.len(), width });
        }
    }

    /// What stands between `cell` and the one to its left.
    fn push_gap(&mut self, background: &Background<'_>, cell: Cell) {
        let left = background.tiles.tile(Cell::new(cell.row, cell.column - 1));
        let right = background.tiles.tile(cell);
        let options = self.options;
        let facing = [(left, left.text.chars().next_back()), (right, right.text.chars().next())];
        let joinable =
            options.is_unicode() && !options.numbers && facing.iter().all(|(_, c)| *c != Some(' '));
        let mut ends =
            facing.iter().filter_map(|&(tile, c)| Some((tile, shown(background, options, c?))));
        match ends.find(|(_, c)| joinable && LINES.contains(c)) {
            Some((tile, line)) => self.paint(line.encode_utf8(&mut [0; 4]), tile),
            None => self.text.push(' '),
        }
    }

    fn paint(&mut self, text: &str, tile: &Tile) {
        if self.options.color {
            ansi::paint(&mut self.text, text, ansi::tile_style(tile));
        } else {
            self.text.push_str(text);
        }
    }
}

/// What `options` shows for the board's character `c`.
#[inline]
pub(crate) fn shown(background: &Background<'_>, options: TextOptions, c: char) -> char {
    if options.is_unicode() { *background.glyph_set.unicode.get(&c).unwrap_or(&c) } else { c }
}

/// The columns of a cell's number and of its slot.
fn widths(
    background: &Background<'_>,
    options: TextOptions,
    cells: impl Iterator<Item = Cell>,
) -> (usize, usize) {
    let cell_width = background.glyph_set.cell_width;
    if !options.numbers {
        return (0, cell_width);
    }
    let mut number_width = 0;
    let mut slot_width = 1;
    for tile in cells.map(|cell| background.tiles.tile(cell)) {
        if let Some(number) = tile.number {
            number_width = number_width.max(number.to_string().len());
            slot_width = slot_width.max(tile.symbol.chars().count());
        }
    }
    (number_width.max(cell_width.saturating_sub(slot_width)), slot_width)
}
