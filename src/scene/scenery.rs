//! The part of a scene that stays the same whatever stands on it.

use std::collections::BTreeMap;

use smol_str::SmolStr;

use crate::board::parts::SlideKind;
use crate::color::Color;
use crate::grid::{Cell, Grid, Size, Window};

pub(crate) struct Scenery<'a> {
    /// What a picture of it is called.
    pub title: &'a str,
    pub tiles: Box<dyn Tiles + 'a>,
    pub lettering: Lettering,
    pub links: Vec<Link>,
    pub areas: Vec<Area>,
}

/// A rectangle of tiles. A trait, so that a large garden can share its ten kinds of tile.
pub(crate) trait Tiles {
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

#[derive(Clone, Debug)]
pub(crate) struct Tile {
    /// Exactly [`Lettering::cell_width`] characters, each one column wide.
    pub text: SmolStr,
    pub role: Role,
    pub color: Option<Color>,
    /// The number to print on a tile where a pawn can stand.
    pub number: Option<u32>,
}

impl Tile {
    pub fn new(text: SmolStr, role: Role, color: Option<Color>) -> Self {
        Self { text, role, color, number: None }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether the text already holds a number, which is then always shown.
    pub fn is_numbered(&self) -> bool {
        self.text.contains(|c: char| c.is_ascii_digit())
    }

    /// The text without its number and padding.
    pub fn symbol(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|c| !c.is_ascii_digit() && *c != ' ')
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Empty space, or text that only decorates.
    Backdrop,
    Square,
    /// A square that belongs to one player.
    Lane,
    /// The square on which a player comes into play, and the way on from it.
    Entry {
        next: Option<Cell>,
    },
    Star,
    Flower,
    /// Ground with so many flowers around it.
    Count(u8),
}

/// How a scene is written as characters.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lettering {
    pub cell_width: usize,
    /// The symbol of an ordinary square, which gives way to the square's number.
    pub plain: SmolStr,
    /// The glyph for several pawns on one tile.
    pub stack: Option<char>,
    /// What the Unicode format shows in place of a character.
    pub unicode: BTreeMap<char, char>,
}

/// A way from one tile to another.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub from: Cell,
    pub to: Cell,
    pub kind: SlideKind,
    pub color: Option<Color>,
}

/// A named place off the paths, where pawns wait.
#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub label: &'static str,
    pub color: Color,
    /// The cell that stands for the area in text, and that its pawns are on.
    pub cell: Cell,
    /// The cells that it covers in a picture.
    pub window: Window,
}
