//! The boxes of the wide layout: how wide each column is, and the lines that draw them.

use std::slice;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::contents::{CellContent, Contents, area_letter};
use super::line::{Line, Span, width};
use super::symbols::Symbols;
use crate::board::artwork::Cue;
use crate::figure::scene::background::{Background, Role, Tile};
use crate::figure::scene::elements::Scene;
use crate::figure::scene::signs::Meaning;
use crate::figure::scene::values::Values;
use crate::grid::cell::{Cell, Side, Window};
use crate::render::ansi;
use crate::render::text::layout::{TextOptions, shown};
use crate::render::text::legend::Signs;
use crate::render::text::walls::{HORIZONTAL, RIGHT, VERTICAL, arms_at_corner, thin_character};
use crate::words::{one_line, wrap};

/// All columns are equally wide, unless the grid would then be wider than this.
const PAGE_WIDTH: usize = 80;
/// The least width of a cell with one line, and of one with two. Both look about square.
const LEAST_WIDTHS: [usize; 2] = [3, 5];
/// A name asks for a box of this width, or else of its longest word, up to the second width.
const NAME_WIDTH: usize = 8;
const LONGEST_WORD: usize = 16;
/// The most blank cells to its right that the text of a Start or Home may run on over.
const MOST_BORROWED: usize = 3;

/// The columns that a text takes on each side of its own cell.
struct Borrowed {
    left: usize,
    right: usize,
}

pub(super) struct WideGrid<'a> {
    background: &'a Background<'a>,
    values: &'a Values,
    contents: &'a Contents,
    window: Window,
    options: TextOptions,
    /// Whether a cell has two lines: the board's own text, and below that what stands on it.
    is_tall: bool,
}

/// Where the left side of each column is, and then the right side of the last. There is at least one
/// of `grids`, and they have one window.
pub(super) fn column_edges(grids: &[WideGrid<'_>]) -> Vec<usize> {
    let window = grids[0].window;
    let mut widths = vec![grids[0].least_width(); window.size().columns];
    for cell in window.cells() {
        let width = &mut widths[cell.column - window.first.column];
        *width = grids.iter().map(|grid| grid.needed_width(cell)).fold(*width, usize::max);
    }
    let widest = widths.iter().copied().max().unwrap_or(0);
    // An odd width has a middle, for pieces and arrows.
    let fits = |width: &usize| (width + 1) * widths.len() < PAGE_WIDTH;
    if let Some(width) = [widest | 1, widest].into_iter().find(fits) {
        widths.fill(width);
    }
    let mut edges = vec![0];
    for width in widths {
        edges.push(edges[edges.len() - 1] + 1 + width);
    }
    edges
}

impl<'a> WideGrid<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        contents: &'a Contents,
        window: Window,
        options: TextOptions,
        is_heat_map: bool,
    ) -> Self {
        let Scene { background, values, .. } = scene;
        let has_name =
            |cell: Cell| background.tile(cell).is_some_and(|tile| tile.long_name.is_some());
        let is_tall = background.glyph_set.cell_width > 1
            || options.numbers
            || is_heat_map
            || window.cells().any(has_name);
        Self { background, values, contents, window, options, is_tall }
    }

    pub fn draw(&self, edges: &[usize]) -> String {
        let mut line = Line::default();
        let mut text = String::new();
        for row in self.window.first.row..=self.window.last.row + 1 {
            self.put_border(&mut line, row, edges);
            line.finish(&mut text, self.options.color);
            if row > self.window.last.row {
                break;
            }
            let cells = self.cells_of(row).zip(edges.windows(2));
            let prints = Vec::from_iter(
                cells.map(|(cell, sides)| self.top_lines(cell, sides[1] - sides[0] - 1)),
            );
            let top_lines = prints.iter().map(Vec::len).fold(usize::from(self.is_tall), usize::max);
            for index in (0..top_lines).map(Some).chain([None]) {
                self.put_cells(&mut line, row, index.map(|index| (index, &prints[..])), edges);
                line.finish(&mut text, self.options.color);
            }
        }
        text.trim_matches('\n').to_owned() + "\n"
    }

    /// The signs that show in it.
    pub fn signs(&self) -> Signs {
        let Self { background, contents, window, .. } = *self;
        let mut signs = contents.signs.clone();
        for cell in window.cells() {
            let sides = [
                (cell, Side::Left),
                (cell, Side::Top),
                (Cell::new(cell.row, cell.column + 1), Side::Left),
                (Cell::new(cell.row + 1, cell.column), Side::Top),
            ];
            let arrows =
                sides.into_iter().filter_map(|(cell, side)| contents.arrows.on_side(cell, side));
            for arrow in arrows.chain(contents.arrows.on_corner(cell)) {
                signs.add(arrow.text, Meaning::Step);
            }
            let has_words = contents.cells.get(&cell).is_some_and(CellContent::has_words);
            let is_hidden = !self.is_tall && has_words && background.is_square(cell);
            let is_plain =
                background.tile(cell).is_some_and(|tile| tile.symbol == background.glyph_set.plain);
            match self.print(cell) {
                None => {}
                Some(_) if is_hidden || is_plain => {}
                Some(print)
                    if !print.text.contains(|c: char| c.is_ascii_digit())
                        && background.tile(cell).is_none_or(|tile| tile.long_name.is_none()) =>
                {
                    signs.add(print.text, Meaning::Printed(cell));
                }
                Some(_) => signs.add_printed(background, self.options, cell),
            }
        }
        signs
    }

    fn least_width(&self) -> usize {
        LEAST_WIDTHS[usize::from(self.is_tall)]
    }

    /// The cells of `row` in the window, and one more, whose left side is the window's right.
    fn cells_of(&self, row: usize) -> impl Iterator<Item = Cell> + use<> {
        (self.window.first.column..=self.window.last.column + 1)
            .map(move |column| Cell::new(row, column))
    }

    fn needed_width(&self, cell: Cell) -> usize {
        let top = self.top_lines(cell, NAME_WIDTH);
        let print = top.iter().map(|line| width(slice::from_ref(line))).max().unwrap_or(0);
        let content = self.last_line(cell);
        let arrows = [cell, Cell::new(cell.row, cell.column + 1)]
            .map(|cell| self.contents.arrows.on_side(cell, Side::Left));
        // The second character of an arrow stands inside the cell, and an arrow that touched one of
        // several words would seem to belong to that.
        let is_padded = width(arrows[0].as_slice()) > 1
            || content.len() > 1 && arrows.iter().any(Option::is_some);
        // Shading shows on both sides of the board's own text.
        let shading = if self.values.cells.contains_key(&cell) { 2 } else { 0 };
        let text = (print + shading).max(width(&content) + if is_padded { 2 } else { 0 });
        let Borrowed { left, right } = self.borrowed_columns(cell);
        text.saturating_sub(left + right)
    }

    /// How far the text of a Start or Home may reach past each side of its `cell`.
    fn borrowed_columns(&self, cell: Cell) -> Borrowed {
        if self.background.is_square(cell) || !self.contents.cells.contains_key(&cell) {
            return Borrowed { left: 0, right: 0 };
        }
        let is_blank = |other: Cell| {
            self.window.contains(other)
                && !self.background.is_square(other)
                && self.print(other).is_none()
                && !self.contents.cells.contains_key(&other)
        };
        let to_the_right =
            (1..=MOST_BORROWED).map(|count| Cell::new(cell.row, cell.column + count));
        let blank_cells = to_the_right.take_while(|&other| is_blank(other)).count();
        // The last blank cell keeps the text apart from whatever follows.
        let right =
            blank_cells.checked_sub(1).map_or(0, |whole| 1 + whole * (self.least_width() + 1));
        Borrowed { left: usize::from(cell.neighbor(Side::Left).is_some_and(is_blank)), right }
    }

    fn has_border(&self, cell: Cell, side: Side) -> bool {
        let background = self.background;
        if background.cues.contains(&Cue::Walls) {
            return background.has_wall(cell, side);
        }
        let is_shown = |cell: Cell| self.window.contains(cell) && background.is_square(cell);
        is_shown(cell) || cell.neighbor(side).is_some_and(is_shown)
    }

    fn joint(&self, arms: usize, count: usize) -> Span {
        Span::new(
            thin_character(arms, self.options.charset).to_string().repeat(count),
            Style::new().dimmed(),
        )
    }

    /// The line above `row`.
    fn put_border(&self, line: &mut Line, row: usize, edges: &[usize]) {
        let arrows = &self.contents.arrows;
        for (column, cell) in self.cells_of(row).enumerate() {
            let left = edges[column];
            let arms = arms_at_corner(cell, |cell, side| self.has_border(cell, side));
            line.put(left, &[self.joint(arms, 1)]);
            if let Some(inside) = edges.get(column + 1).map(|right| right - left - 1) {
                if arms & RIGHT != 0 {
                    line.put(left + 1, &[self.joint(HORIZONTAL, inside)]);
                }
                line.put(left + 1 + (inside - 1) / 2, arrows.on_side(cell, Side::Top).as_slice());
            }
            line.put(left, arrows.on_corner(cell).as_slice());
        }
    }

    /// One line of each cell of `row`: the one with an index among the `top` lines of each column, or
    /// else the last.
    fn put_cells(
        &self,
        line: &mut Line,
        row: usize,
        top: Option<(usize, &[Vec<Span>])>,
        edges: &[usize],
    ) {
        for (column, cell) in self.cells_of(row).enumerate() {
            let left = edges[column];
            if self.has_border(cell, Side::Left) {
                line.put(left, &[self.joint(VERTICAL, 1)]);
            }
            if let Some(inside) = edges.get(column + 1).map(|right| right - left - 1) {
                if let Some(level) =
                    self.values.level(cell).filter(|_| top.is_some() || self.values.is_text_hidden)
                {
                    let shade = Symbols::of(self.options.charset).shade(level);
                    line.put(left + 1, &[Span::new(shade.repeat(inside), Style::new())]);
                }
                let spans = match top {
                    Some((index, lines)) => Vec::from_iter(lines[column].get(index).cloned()),
                    None => self.last_line(cell),
                };
                let start = match inside.checked_sub(width(&spans)) {
                    Some(spare) => left + 1 + spare / 2,
                    None => left + 1 - self.borrowed_columns(cell).left,
                };
                line.put(start, &spans);
            }
            if top.is_none() {
                line.put(left, self.contents.arrows.on_side(cell, Side::Left).as_slice());
            }
        }
    }

    /// The board's own text, in a tall cell that has `room` for it.
    fn top_lines(&self, cell: Cell, room: usize) -> Vec<Span> {
        let print = self.print(cell).filter(|_| self.is_tall);
        let Some(tile) = self.background.tile(cell) else { return Vec::from_iter(print) };
        let Some(name) = &tile.long_name else { return Vec::from_iter(print) };
        // What is left of its text is a number, or the mark of a slide.
        let signs = print
            .map(|print| print.text.replace(|c| self.is_plain_sign(c), ""))
            .unwrap_or_default();
        let text = one_line(format!("{signs} {name}").trim());
        let longest = room.max(LONGEST_WORD) as f64;
        let lines = wrap(&text, room as f64, longest, |text| text.width() as f64);
        lines.into_iter().map(|line| Span::new(line, ansi::tile_style(tile))).collect()
    }

    fn is_plain_sign(&self, c: char) -> bool {
        let mut plain = self.background.glyph_set.plain.chars();
        plain.any(|plain| shown(self.background, self.options, plain) == c)
    }

    /// What stands on `cell`, and the board's own text unless that has lines of its own.
    fn last_line(&self, cell: Cell) -> Vec<Span> {
        let content: Option<&CellContent> = self.contents.cells.get(&cell);
        match content {
            None if self.is_tall => Vec::new(),
            None => self.print(cell).into_iter().collect(),
            Some(content) => {
                let is_print_hidden =
                    self.is_tall || content.has_words() && self.background.is_square(cell);
                content.spans(self.print(cell).filter(|_| !is_print_hidden))
            }
        }
    }

    /// What the blank board has on `cell`.
    fn print(&self, cell: Cell) -> Option<Span> {
        let background = self.background;
        let tile = self.background.tile(cell);
        let text = match tile {
            Some(tile) if tile.role == Role::Square => match self.print_of_square(tile).as_str() {
                // These would pass for a line of the grid, or for one more step.
                "|" if !self.options.is_unicode() => ":".into(),
                ">" | "<" | "^" | "v" if self.contents.arrows.touches(cell) => String::new(),
                print => print.into(),
            },
            Some(tile) if tile.role == Role::Backdrop && !background.is_covered(cell) => {
                tile.text.trim().to_owned()
            }
            _ => area_letter(background, cell)?,
        };
        let text: String = text.chars().map(|c| shown(background, self.options, c)).collect();
        (!text.is_empty()).then(|| Span::new(text, tile.map_or(Style::new(), ansi::tile_style)))
    }

    /// A box shows that there is a square, so a plain one needs no character.
    fn print_of_square(&self, tile: &Tile) -> String {
        let is_left_bare = tile
            .face
            .as_ref()
            .is_some_and(|face| face.symbol.is_none() && face.label.as_deref() == Some(""));
        // If every square has a name of its own, the commonest is no less a name.
        let is_name = tile.has_print() && tile.symbol.contains(char::is_alphanumeric);
        let is_plain = is_left_bare || tile.symbol == self.background.glyph_set.plain && !is_name;
        let symbol = if is_plain { "" } else { &tile.symbol };
        match tile.number.filter(|_| self.options.numbers) {
            Some(number) => format!("{number}{symbol}"),
            None if is_plain && !tile.is_numbered => String::new(),
            None => tile.text.trim().to_owned(),
        }
    }
}
