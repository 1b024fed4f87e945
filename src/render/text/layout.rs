//! A background laid out as characters, with slots that pieces and marks can fill.

use anstyle::Style;
use smol_str::{SmolStr, format_smolstr};

use super::walls::{self, Charset};
use crate::board::artwork::Cue;
use crate::figure::scene::background::{Background, Role, Tile};
use crate::figure::style::format::Format;
use crate::grid::cell::{Cell, Window};
use crate::grid::overlay::{BlankGrid, Glyph, Slot};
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
    pub grid: BlankGrid,
    /// The width of a line, in columns.
    pub width: usize,
    /// The width of a square's slot.
    slot_width: usize,
    /// The width of the number before a slot, if numbers are shown.
    number_width: usize,
}

/// A character on a cell, before it gets its brackets and its colour.
#[derive(Clone, Copy)]
pub(crate) struct CellSign {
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
        let mut layout =
            Self { options, grid: BlankGrid::default(), width, slot_width, number_width };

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
            layout.grid.text.push_str(left);
            for cell in (columns.start..=columns.end).map(|column| Cell::new(row, column)) {
                let is_between = columns.start < cell.column && cell.column < columns.end;
                match walls::left_of(background, cell, options.charset) {
                    Some(wall) => layout.grid.text.push(wall),
                    None if is_between => layout.push_gap(background, cell),
                    None if has_walls => layout.grid.text.push(' '),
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

    /// `cell_signs` as this layout writes them.
    pub fn glyphs(&self, cell_signs: &[CellSign]) -> impl Iterator<Item = Glyph> {
        cell_signs.iter().map(|&CellSign { cell, glyph, is_piece, style }| {
            let (mut text, width) = match is_piece && self.has_brackets() {
                true => (format_smolstr!("[{glyph}]"), 3),
                false => (SmolStr::new_inline(glyph.encode_utf8(&mut [0; 4])), 1),
            };
            if self.options.color {
                let mut painted = String::new();
                ansi::paint(&mut painted, &text, style);
                text = painted.into();
            }
            Glyph { cell, text, width }
        })
    }

    /// Whether a piece is written in brackets, which make it easier to see in a wide cell.
    pub fn has_brackets(&self) -> bool {
        self.slot_width >= 3 && !self.options.numbers
    }

    fn end_line(&mut self, ending: &str) {
        self.grid.text.push_str(ending);
        self.grid.line_ends.push(self.grid.text.len());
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
        let start = self.grid.text.len();
        self.paint(text, tile);
        if matches!(tile.role, Role::Square | Role::Area) {
            let width = slot_width + if tile.number.is_none() { number_width } else { 0 };
            self.grid.slots.push(Slot { cell, bytes: start..self.grid.text.len(), width });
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
            None => self.grid.text.push(' '),
        }
    }

    fn paint(&mut self, text: &str, tile: &Tile) {
        if self.options.color {
            ansi::paint(&mut self.grid.text, text, ansi::tile_style(tile));
        } else {
            self.grid.text.push_str(text);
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
