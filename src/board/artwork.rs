//! What a board file says of a board's looks. No rule depends on any of it.

use std::collections::BTreeMap;

use smol_str::SmolStr;

use super::parts::{PlayerId, Spot, Square};
use crate::color::Color;
use crate::grid::{Cell, Grid, Window};

#[derive(Clone, Debug)]
pub(crate) struct Artwork {
    /// The board's name in pictures.
    pub title: String,
    /// Each cell's text: exactly `cell_width` characters, each one column wide.
    pub template: Grid<SmolStr>,
    pub cell_width: usize,
    /// The glyph of a piece without a player.
    pub piece: char,
    /// The glyph of several pieces on one square.
    pub stack: Option<char>,
    /// What the Unicode format shows in place of a character.
    pub unicode: BTreeMap<char, char>,
    /// Each player's colour.
    pub colors: Vec<Color>,
    pub stars: Vec<Square>,
    /// The first square of each slide, in the order in which they are painted.
    pub slides: Vec<Square>,
    pub areas: Vec<Area>,
}

/// A Start or a Home.
#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub spot: Spot,
    pub owner: PlayerId,
    /// The cell that stands for it in text, and that its pieces are on.
    pub cell: Cell,
    /// The cells that it covers in a picture.
    pub window: Window,
}
