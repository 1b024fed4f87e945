//! A scene: a background, and the pieces, trails and notes on it.

use std::sync::Arc;

use super::background::{Background, Owner};
use super::roll::RollFace;
use super::values::Values;
use crate::figure::style::format::Legend;
use crate::grid::cell::{Cell, Window};

#[derive(Clone)]
pub(crate) struct Scene<'a> {
    pub background: &'a Background<'a>,
    /// In the order of their cells, and on one cell in the order of their players.
    pub pieces: Vec<ScenePiece>,
    /// The piece list of those in stacks, Starts and Homes, which one glyph a cell cannot show.
    pub hidden: Option<String>,
    /// In the order in which they happened.
    pub trails: Vec<Trail>,
    pub ghosts: Vec<Ghost>,
    pub turns: Vec<TurnWords>,
    pub notes: Vec<Note>,
    pub roll: Vec<RollFace>,
    /// The roll in words, for the description.
    pub roll_words: Option<String>,
    /// On the cells where they are shown.
    pub values: Arc<Values>,
    /// That of its own step.
    pub caption: Option<String>,
    /// The part to show, if not all.
    pub crop: Option<Window>,
}

impl<'a> Scene<'a> {
    pub fn new(background: &'a Background<'a>) -> Self {
        Self {
            background,
            pieces: Vec::new(),
            hidden: None,
            trails: Vec::new(),
            ghosts: Vec::new(),
            turns: Vec::new(),
            notes: Vec::new(),
            roll: Vec::new(),
            roll_words: None,
            values: Values::none(),
            caption: None,
            crop: None,
        }
    }

    /// What stands above its picture. A panel or frame without a caption is headed by its turn. The
    /// label of a pass is always here, since it has no trail to stand beside.
    pub fn heading(&self, is_one_of_several: bool, legend: Legend) -> Option<String> {
        if is_one_of_several && self.caption.is_none() {
            let turn = self.turns.last()?;
            return turn.label.clone().or_else(|| (legend != Legend::None).then(|| turn.short()));
        }
        let passes = self.turns.iter().filter(|turn| turn.is_pass && turn.label.is_some());
        let lines =
            Vec::from_iter(self.caption.clone().into_iter().chain(passes.map(TurnWords::short)));
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    pub fn routes(&self) -> impl Iterator<Item = &Note> {
        self.notes.iter().filter(|note| note.kind == NoteKind::Route)
    }

    /// Whether text needs a box for each square to show it.
    pub fn needs_wide_text(&self) -> bool {
        let needs_room = |note: &Note| matches!(note.kind, NoteKind::Route | NoteKind::Forbidden);
        !self.values.cells.is_empty() || self.notes.iter().any(needs_room)
    }

    /// The pieces of each cell that has any.
    pub fn groups(&self) -> impl Iterator<Item = &[ScenePiece]> {
        self.pieces.chunk_by(|a, b| a.cell == b.cell)
    }
}

/// Where a piece stood that has no trail.
#[derive(Clone, Copy)]
pub(crate) struct Ghost {
    pub cell: Cell,
    pub owner: Option<Owner>,
}

/// A turn in words.
#[derive(Clone)]
pub(crate) struct TurnWords {
    /// Its number, where there are several.
    pub number: Option<usize>,
    /// What boardwright itself says of it.
    pub words: String,
    pub label: Option<String>,
    /// Whether it sends another piece to its Start.
    pub has_capture: bool,
    pub is_pass: bool,
}

impl TurnWords {
    /// Its words, and then its label in brackets.
    pub fn full(&self) -> String {
        let mut line = self.numbered(&self.words);
        if let Some(label) = &self.label {
            line.extend([" (", label, ")"]);
        }
        line
    }

    /// Its label alone, if it has one.
    pub fn short(&self) -> String {
        self.numbered(self.label.as_ref().unwrap_or(&self.words))
    }

    fn numbered(&self, text: &str) -> String {
        match self.number {
            Some(number) => format!("{number}. {text}"),
            None => text.to_owned(),
        }
    }
}

/// A piece as a renderer sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ScenePiece {
    pub cell: Cell,
    /// Its index in its position, by which a trail refers to it.
    pub id: usize,
    pub glyph: char,
    pub owner: Option<Owner>,
    /// Where it was before it slid, if it was placed on a slide.
    pub slid_from: Option<Cell>,
}

/// The way that a piece took, or could take.
#[derive(Clone, Debug)]
pub(crate) struct Trail {
    pub kind: TrailKind,
    /// From where it begins to where it ends. There are at least two.
    pub cells: Vec<Cell>,
    /// How many of the cells after the first are steps to count. The rest are a slide.
    pub steps: usize,
    /// The number of steps after which it stops and goes on again, if it does.
    pub stop_every: Option<usize>,
    pub owner: Option<Owner>,
    /// The id of the piece that took it. An arrow has none.
    pub piece: Option<usize>,
    /// Whether it carries on from the trail before it, so that nothing marks its first cell.
    pub continues: bool,
    /// Whether it is crossed out.
    pub is_forbidden: bool,
    pub label: Option<TrailLabel>,
}

impl Trail {
    /// A trail without steps, piece or label.
    pub fn new(kind: TrailKind, cells: Vec<Cell>, owner: Option<Owner>) -> Self {
        Self {
            kind,
            cells,
            steps: 0,
            stop_every: None,
            owner,
            piece: None,
            continues: false,
            is_forbidden: false,
            label: None,
        }
    }

    pub fn first(&self) -> Cell {
        self.cells[0]
    }

    pub fn last(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrailKind {
    /// A line through each of its cells.
    Walk,
    /// A curve between two cells, for a piece that is put somewhere and for an arrow.
    Arc,
    /// A bumped piece's return to Start, drawn as a dashed arc.
    Bump,
}

/// What is written beside a trail.
#[derive(Clone, Debug)]
pub(crate) struct TrailLabel {
    /// The number of its turn, where there are several.
    pub number: Option<usize>,
    pub text: Option<String>,
}

/// Something that the figure points out.
#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub kind: NoteKind,
    pub cells: Vec<Cell>,
    pub owner: Option<Owner>,
    /// The user's own words.
    pub text: Option<String>,
    pub words: NoteWords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoteKind {
    Mark,
    Label,
    /// The head of an arrow, whose line is among the trails.
    Arrow,
    /// Where a move that is not allowed would end. Its line is among the trails too.
    Forbidden,
    /// A player's whole way, with its cells in order.
    Route,
}

/// What boardwright itself says of a note.
#[derive(Clone, Debug)]
pub(crate) struct NoteWords {
    /// What it is about, such as `60-64`, for a legend.
    pub subject: String,
    /// A sentence for the figure's description.
    pub sentence: String,
}
