//! A scene: scenery, and what stands on it.

use super::scenery::Scenery;
use crate::color::Color;
use crate::grid::Cell;

pub(crate) struct Scene<'a> {
    pub scenery: &'a Scenery<'a>,
    /// In the order of their cells, and on one cell in the order of their players.
    pub pawns: Vec<Pawn>,
    /// The list of the pieces that a grid of characters cannot show.
    pub hidden: Option<String>,
    pub marks: Vec<Cell>,
    pub arrows: Vec<(Cell, Cell)>,
}

impl<'a> Scene<'a> {
    pub fn new(scenery: &'a Scenery<'a>) -> Self {
        Self { scenery, pawns: Vec::new(), hidden: None, marks: Vec::new(), arrows: Vec::new() }
    }

    /// The pawns of each cell that has any.
    pub fn groups(&self) -> impl Iterator<Item = &[Pawn]> {
        self.pawns.chunk_by(|a, b| a.cell == b.cell)
    }

    pub fn pawns_on(&self, cell: Cell) -> &[Pawn] {
        let rest = &self.pawns[self.pawns.partition_point(|pawn| pawn.cell < cell)..];
        &rest[..rest.partition_point(|pawn| pawn.cell == cell)]
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pawn {
    pub cell: Cell,
    pub glyph: char,
    /// `None` for a piece of no player.
    pub color: Option<Color>,
    /// Where it was before it slid.
    pub came_from: Option<Cell>,
}
