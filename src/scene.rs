//! What every renderer draws. A scene knows shapes and colours, and nothing of any game.

use std::collections::BTreeMap;

use serde::Deserialize;
use smol_str::SmolStr;

use crate::grid::{Cell, Grid, Size};

/// One picture: the scenery, and what stands on it.
pub(crate) struct Scene<'a> {
    pub tiles: &'a dyn Tiles,
    pub lettering: &'a Lettering,
    pub links: &'a [Link],
    pub areas: &'a [Area],
    /// The pawns on each cell, in the order of their players.
    pub pawns: BTreeMap<Cell, Vec<Pawn>>,
    pub marks: Vec<Cell>,
    pub arrows: Vec<(Cell, Cell)>,
    /// A line of text for what a grid of characters cannot show.
    pub caption: Option<String>,
}

impl<'a> Scene<'a> {
    pub fn new(tiles: &'a dyn Tiles, lettering: &'a Lettering) -> Self {
        Self {
            tiles,
            lettering,
            links: &[],
            areas: &[],
            pawns: BTreeMap::new(),
            marks: Vec::new(),
            arrows: Vec::new(),
            caption: None,
        }
    }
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
    /// Present on the tiles where a piece can stand.
    pub number: Option<u32>,
}

impl Tile {
    pub fn new(text: impl IntoIterator<Item = char>, role: Role, color: Option<Color>) -> Self {
        Self { text: text.into_iter().collect(), role, color, number: None }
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
    Scenery,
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
    /// The glyph for several pawns on one tile, where that is allowed.
    pub stack: Option<char>,
    /// What the Unicode format shows in place of a character.
    pub unicode: BTreeMap<char, char>,
}

/// A way from one tile to another.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub from: Cell,
    pub to: Cell,
    pub kind: LinkKind,
    pub color: Option<Color>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LinkKind {
    #[default]
    Slide,
    Ladder,
    Snake,
}

/// A named place off the paths, where pawns wait.
#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub label: &'static str,
    pub color: Color,
    /// The cell that stands for the area in text, and that its pawns are on.
    pub cell: Cell,
    /// The top left and bottom right cells that it covers in a picture.
    pub corners: (Cell, Cell),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pawn {
    pub glyph: char,
    /// `None` for a piece of no player.
    pub color: Option<Color>,
    /// Where it was before it slid.
    pub came_from: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Color {
    Red,
    Green,
    Yellow,
    Blue,
    Purple,
    Orange,
    Teal,
    Pink,
    Black,
    White,
}

impl Color {
    pub const NAMED: [(&str, Self); 10] = [
        ("red", Self::Red),
        ("green", Self::Green),
        ("yellow", Self::Yellow),
        ("blue", Self::Blue),
        ("purple", Self::Purple),
        ("orange", Self::Orange),
        ("teal", Self::Teal),
        ("pink", Self::Pink),
        ("black", Self::Black),
        ("white", Self::White),
    ];
}
