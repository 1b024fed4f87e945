//! A scene's background: the board or garden without anything on it.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::RefUnwindSafe;

use smol_str::SmolStr;

use super::glyph_set::GlyphSet;
use crate::board::artwork::{Cue, Face, Shapes};
use crate::board::parts::{SlideKind, Square};
use crate::color::Color;
use crate::grid::cell::{Cell, Side, Size, Window};
use crate::grid::rotation::Rotation;
use crate::grid::rows::Grid;

pub(crate) struct Background<'a> {
    /// What a picture of it is called.
    pub title: String,
    pub tiles: Box<dyn Tiles + 'a>,
    /// The cells that the board file draws as text. `None` for a garden, which is all of its tiles.
    pub template: Option<Window>,
    /// How far it is turned from the way that its file has it.
    pub rotation: Rotation,
    pub glyph_set: GlyphSet,
    pub shapes: Shapes,
    /// Whether it is a garden with a cover, whose open cells are then bare earth.
    pub is_in_play: bool,
    /// Whether it is a garden of flowers. With another character in their place, its cells are plain.
    pub has_grass: bool,
    /// The name of each player, by its letter.
    pub players: BTreeMap<char, String>,
    pub links: Vec<Link>,
    pub areas: Vec<Area>,
    pub ornaments: Vec<(Window, Face)>,
    pub cues: Vec<Cue>,
    /// Each step of play from one cell to the next, if there are cues to show them.
    pub steps: BTreeSet<(Cell, Cell)>,
    /// The steps on the players' routes, if arrows show them.
    pub arrows: BTreeSet<(Cell, Cell)>,
}

impl Background<'_> {
    /// `None` off the grid.
    pub fn tile(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.size().contains(cell).then(|| self.tiles.tile(cell))
    }

    pub fn is_square(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| tile.role == Role::Square)
    }

    /// Where `cell` of the board lies on this background, which may be turned.
    pub fn shown_cell(&self, cell: Cell) -> Cell {
        match self.rotation {
            Rotation::NONE => cell,
            rotation => rotation.cell(cell, rotation.size(self.tiles.size())),
        }
    }

    /// Whether a Start, a Home or an ornament lies on `cell`, and stands in for the text there.
    pub fn is_covered(&self, cell: Cell) -> bool {
        self.areas.iter().any(|area| area.window.contains(cell))
            || self.ornaments.iter().any(|(window, _)| window.contains(cell))
    }

    /// The cells of a picture, which takes in what lies off the template.
    pub fn picture_window(&self) -> Option<Window> {
        let areas = self.areas.iter().map(|area| area.window);
        let ornaments = self.ornaments.iter().map(|&(window, _)| window);
        let grid = self.template.or(Window::whole(self.tiles.size()));
        areas.chain(ornaments).chain(grid).reduce(Window::union)
    }

    /// The size from the first cell of the grid to the last of a picture.
    pub fn extent(&self) -> Size {
        let windows =
            self.areas.iter().map(|area| area.window).chain(self.ornaments.iter().map(|o| o.0));
        windows.fold(self.tiles.size(), |size, Window { last, .. }| Size {
            rows: size.rows.max(last.row + 1),
            columns: size.columns.max(last.column + 1),
        })
    }

    /// Whether a wall stands on `side` of `cell`, which may be off the grid.
    pub fn has_wall(&self, cell: Cell, side: Side) -> bool {
        let other = cell.neighbor(side);
        let is_open = |other: Cell| {
            self.steps.contains(&(cell, other)) || self.steps.contains(&(other, cell))
        };
        self.cues.contains(&Cue::Walls)
            && (self.is_square(cell) || other.is_some_and(|other| self.is_square(other)))
            && !other.is_some_and(is_open)
    }
}

/// A rectangle of tiles. A trait, so that a large garden can share its ten kinds of tile.
pub(crate) trait Tiles: Send + Sync + RefUnwindSafe {
    fn size(&self) -> Size;
    fn tile(&self, cell: Cell) -> &Tile;
}

impl Tiles for Grid<Tile> {
    fn size(&self) -> Size {
        self.size()
    }

    fn tile(&self, cell: Cell) -> &Tile {
        &self[cell]
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tile {
    /// Exactly [`GlyphSet::cell_width`] characters, each one column wide.
    pub text: SmolStr,
    /// A square's text without its number and its spaces.
    pub symbol: SmolStr,
    /// A square's label, if the text was made from the paths and has no room for it.
    pub long_name: Option<SmolStr>,
    pub role: Role,
    /// The colour of its text.
    pub color: Option<Color>,
    pub square: Option<Square>,
    /// The number to print on a square.
    pub number: Option<u32>,
    /// Whether the number is part of the board, and so always shown.
    pub is_numbered: bool,
    /// Whose square it is, or who comes into play on it.
    pub owner: Option<Owner>,
    pub entry: Option<EntryArrow>,
    /// Whether it is the first square of its path, which alone shows the letter of the path's owner.
    pub begins_path: bool,
    pub is_safe: bool,
    pub face: Option<Box<Face>>,
}

/// A square on which a player comes into play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EntryArrow {
    /// The cell of that player's next step, if there is one.
    pub next: Option<Cell>,
}

impl Tile {
    pub fn new(text: SmolStr, role: Role, color: Option<Color>) -> Self {
        Self { text, role, color, ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The colour of a square in a picture.
    pub fn tint(&self) -> Option<Color> {
        self.face.as_ref().and_then(|face| face.color).or(self.owner.map(|owner| owner.color))
    }

    /// Whether a picture prints a symbol or a label on it.
    pub fn has_print(&self) -> bool {
        self.has_label() || self.face.as_ref().is_some_and(|face| face.symbol.is_some())
    }

    pub fn has_label(&self) -> bool {
        self.face
            .as_ref()
            .and_then(|face| face.label.as_deref())
            .is_some_and(|label| !label.is_empty())
    }

    /// Whether a picture gives it an owner, a symbol or a colour. Its text then need not be printed
    /// on it too.
    pub fn has_meaning(&self) -> bool {
        self.owner.is_some()
            || self.face.as_ref().is_some_and(|face| face.symbol.is_some() || face.color.is_some())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    /// Empty space, or text that only decorates.
    #[default]
    Backdrop,
    /// The cell that stands for an [`Area`].
    Area,
    Square,
    Flower,
    /// Ground, with the number of flowers around it.
    Count(u8),
    Covered,
    Flag,
    /// A garden's cell that shows an author's character.
    Label {
        is_covered: bool,
    },
}

/// A player, shown by letter as well as by colour. An annotation may have only a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Owner {
    pub letter: char,
    pub color: Color,
    pub is_player: bool,
}

impl Owner {
    /// For an annotation in a named `color`. Its letter tells it from other colours in grey.
    pub fn of_color(color: Color) -> Self {
        let letter = color.name().and_then(|name| name.chars().next()).unwrap_or(' ');
        Self { letter, color, is_player: false }
    }
}

/// A slide, ladder, snake or jump.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    /// Its two ends, and any cells that it runs along.
    pub cells: Vec<Cell>,
    pub kind: SlideKind,
    pub owner: Option<Owner>,
}

/// A named place off the paths, where pieces wait.
#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub label: String,
    pub owner: Option<Owner>,
    /// The cell that stands for the area in text, and that its pieces are on.
    pub cell: Cell,
    /// The cells that it covers in a picture.
    pub window: Window,
}
