//! A scene: scenery, and what stands and happens on it.

use super::background::{Background, Owner};
use crate::grid::{Cell, Window};

pub(crate) struct Scene<'a> {
    pub background: &'a Background<'a>,
    /// In the order of their cells, and on one cell in the order of their players.
    pub pieces: Vec<ScenePiece>,
    /// The list of the pieces that a grid of characters cannot show.
    pub hidden: Option<String>,
    /// In the order in which they happened.
    pub trails: Vec<Trail>,
    /// Each turn in words.
    pub turns: Vec<String>,
    /// The turns in the fewest words, for the top of a panel.
    pub heading: Option<String>,
    pub notes: Vec<Note>,
    /// The part to show, if not all.
    pub crop: Option<Window>,
}

impl<'a> Scene<'a> {
    pub fn new(background: &'a Background<'a>) -> Self {
        let (pieces, trails, turns, notes) = Default::default();
        Self { background, pieces, hidden: None, trails, turns, heading: None, notes, crop: None }
    }

    /// The pawns of each cell that has any.
    pub fn groups(&self) -> impl Iterator<Item = &[ScenePiece]> {
        self.pieces.chunk_by(|a, b| a.cell == b.cell)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ScenePiece {
    pub cell: Cell,
    /// Tells it from the other pawns of its scene.
    pub id: usize,
    pub glyph: char,
    pub owner: Option<Owner>,
    /// Where it was before it slid, if it was placed on a slide.
    pub slid_from: Option<Cell>,
}

/// The way that a pawn took, or could take.
#[derive(Clone, Debug)]
pub(crate) struct Trail {
    pub kind: TrailKind,
    /// From where it begins to where it ends.
    pub cells: Vec<Cell>,
    /// How many of the cells after the first are steps to count. The rest are a slide.
    pub steps: usize,
    pub owner: Option<Owner>,
    /// The id of the pawn that took it. An arrow has none.
    pub piece: Option<usize>,
    /// Whether it carries on from the trail before it, so that nothing marks its first cell.
    pub continues: bool,
    /// What is written beside it.
    pub tag: Option<Tag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrailKind {
    /// Along its cells.
    Walk,
    /// Through the air.
    Arc,
    /// Through the air, against its will.
    Bump,
}

#[derive(Clone, Debug)]
pub(crate) struct Tag {
    /// The number of its turn, where there are several.
    pub number: Option<usize>,
    pub text: Option<String>,
}

/// Something that is pointed out.
#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub kind: NoteKind,
    pub cells: Vec<Cell>,
    pub owner: Option<Owner>,
    /// The user's own words.
    pub text: Option<String>,
    /// What it is about, such as `60-64`, for a legend.
    pub subject: String,
    /// A sentence for those who cannot see it.
    pub sentence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoteKind {
    Mark,
    Label,
    /// The head of an arrow, which is itself among the trails.
    Arrow,
}
