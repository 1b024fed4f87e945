//! What a board is made of.

use crate::grid::Cell;

/// A square as its index along the paths, which stays the same however squares are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Square(pub u32);

impl Square {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A player as an index in the board's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PlayerId(pub u8);

impl PlayerId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Where a piece can be. The order is that of a written list.
///
/// `Spot<u32>` has a square's number as a user gave it, which the board has yet to check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Spot<S = Square> {
    Square(S),
    Start,
    Home,
}

impl<S> Spot<S> {
    pub fn square(self) -> Option<S> {
        if let Self::Square(square) = self { Some(square) } else { None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SquareFacts {
    pub cell: Cell,
    /// The index of its path.
    pub path: usize,
    pub slide: Option<Slide>,
}

/// A run of squares that follow each other.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub name: String,
    /// The one player whose pieces may stand on it.
    pub owner: Option<PlayerId>,
    pub first: Square,
    pub last: Square,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slide {
    pub to: Square,
    pub owner: Option<PlayerId>,
    pub kind: SlideKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SlideKind {
    #[default]
    Slide,
    Ladder,
    Snake,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    pub name: String,
    /// Its short name.
    pub letter: char,
    /// The most pieces that it has.
    pub pieces: Option<usize>,
    /// The square on which its pieces come into play.
    pub entry: Option<Square>,
    pub start: Option<Cell>,
    pub home: Option<Cell>,
}

impl Player {
    pub fn answers_to(&self, word: &str) -> bool {
        let word = || word.chars().flat_map(char::to_lowercase);
        word().eq(self.name.chars().flat_map(char::to_lowercase))
            || word().eq(self.letter.to_lowercase())
    }
}

/// What happens when pieces meet.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rules {
    /// Whether a square may hold several pieces.
    pub stacks: bool,
}

/// When a piece on the first square of a slide moves to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Slides {
    /// Every piece slides.
    #[default]
    Always,
    /// Pieces are drawn where they stand.
    Never,
    /// The classic rule: a piece does not slide on its own colour.
    Others,
}
