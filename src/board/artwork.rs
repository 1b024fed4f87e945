//! What a board file says of a board's looks. No rule depends on any of it.

use std::collections::BTreeMap;

use smol_str::SmolStr;

use super::parts::{PlayerId, Spot, Square};
use crate::color::Color;
use crate::grid::cell::{Cell, Window};
use crate::grid::rows::Grid;

#[derive(Clone, Debug)]
pub(crate) struct Artwork {
    /// The board's name in pictures.
    pub title: String,
    /// Each cell's text: exactly `cell_width` characters, each one column wide.
    pub template: Grid<SmolStr>,
    /// The first cell that is shown. A variant may leave the rows and columns before it empty.
    pub origin: Cell,
    /// A variant's template with its base's lane letters and with the squares that it leaves out,
    /// if that is another one. Stored diagrams may show it, so it is read, but never drawn.
    pub former_template: Option<Grid<SmolStr>>,
    pub cell_width: usize,
    /// The text of an ordinary square, if that is known. Otherwise the commonest is taken.
    pub plain: Option<SmolStr>,
    /// The glyph of a piece without a player.
    pub piece: char,
    /// The glyph of several pieces on one square.
    pub stack: Option<char>,
    /// What the Unicode format shows in place of a character.
    pub unicode: BTreeMap<char, char>,
    /// Whether the marks of slides are added to the text board, so that the template need not have
    /// them.
    pub marks_slides: bool,
    pub shapes: Shapes,
    pub cues: Vec<Cue>,
    /// Each player's colour.
    pub colors: Vec<Color>,
    /// The squares that are drawn as those on which players come into play.
    pub entries: Vec<(PlayerId, Square)>,
    /// The first square of each slide, in the order in which they are painted.
    pub slides: Vec<Square>,
    pub areas: Vec<Area>,
    /// What is printed on squares. If a square has several faces, the later ones override the
    /// earlier.
    pub faces: Vec<(Vec<Square>, Face)>,
    /// Faces that belong to no square.
    pub ornaments: Vec<(Window, Face)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shapes {
    pub round_squares: bool,
    pub discs: bool,
    /// Whether a number that was rolled is shown on a card, and not on a die.
    pub cards: bool,
}

/// A way to show which square follows which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Walls,
    Arrows,
    Line,
}

/// What a picture prints on a square.
#[derive(Clone, Debug, Default)]
pub(crate) struct Face {
    pub label: Option<SmolStr>,
    pub color: Option<Color>,
    pub symbol: Option<Symbol>,
}

#[derive(Clone, Debug)]
pub(crate) enum Symbol {
    Star,
    Character(SmolStr),
    /// SVG path data for a cell of 40 by 40 units.
    Outline(SmolStr),
}

/// A Start or a Home.
#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub spot: Spot,
    /// `None` if several players share it.
    pub owner: Option<PlayerId>,
    pub label: Option<String>,
    /// The cell that shows it in text, and that its pieces count as standing on. It may be off the
    /// template.
    pub cell: Cell,
    /// The cells that it covers in a picture.
    pub window: Window,
}
