//! What a board is made of.

use crate::grid::cell::Cell;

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
/// `Spot<SquareName>` has a square as a user gave it, which the board has yet to check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Spot<S = Square> {
    Square(S),
    Start,
    Home,
}

impl<S> Spot<S> {
    pub fn map<T>(self, change: impl FnOnce(S) -> T) -> Spot<T> {
        match self {
            Self::Square(square) => Spot::Square(change(square)),
            Self::Start => Spot::Start,
            Self::Home => Spot::Home,
        }
    }

    pub fn square(self) -> Option<S> {
        if let Self::Square(square) = self { Some(square) } else { None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SquareInfo {
    pub cell: Cell,
    /// The index of its path.
    pub path: usize,
    pub slide: Option<Slide>,
    /// Whether a piece on it cannot be bumped.
    pub is_safe: bool,
}

/// A run of squares that follow each other.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub name: String,
    /// The one player whose pieces may stand on it.
    pub owner: Option<PlayerId>,
    pub first: Square,
    pub last: Square,
    /// Whether the first square follows the last.
    pub loops: bool,
}

impl Path {
    /// Whether a piece of `player` may stand on it. One without a player may stand anywhere.
    pub fn admits(&self, player: Option<PlayerId>) -> bool {
        self.owner.zip(player).is_none_or(|(owner, player)| owner == player)
    }
    pub fn after(&self, square: Square) -> Option<Square> {
        if square < self.last {
            Some(Square(square.0 + 1))
        } else {
            self.loops.then_some(self.first)
        }
    }

    pub fn before(&self, square: Square) -> Option<Square> {
        if square > self.first {
            Some(Square(square.0 - 1))
        } else {
            self.loops.then_some(self.last)
        }
    }
}

/// The squares that a player's pieces walk, from Start to Home. It may be empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Route {
    pub squares: Vec<Square>,
    /// For each square of the board, its index in `squares`.
    indices: Vec<Option<u32>>,
}

impl Route {
    /// For a board of `count` squares. Fails with a square that comes twice.
    pub fn new(squares: Vec<Square>, count: usize) -> Result<Self, Square> {
        let mut indices = vec![None; count];
        for (index, &square) in (0..).zip(&squares) {
            if indices[square.index()].replace(index).is_some() {
                return Err(square);
            }
        }
        Ok(Self { squares, indices })
    }

    pub fn index_of(&self, square: Square) -> Option<usize> {
        Some((*self.indices.get(square.index())?)? as usize)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slide {
    pub to: Square,
    pub owner: Option<PlayerId>,
    pub kind: SlideKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum SlideKind {
    #[default]
    Slide,
    Ladder,
    Snake,
    /// It is written on its square, and not drawn.
    Jump,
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
    pub route: Route,
    pub start: Option<Cell>,
    pub home: Option<Cell>,
}

impl Player {
    pub fn answers_to(&self, word: &str) -> bool {
        if word.is_ascii() && self.name.is_ascii() && self.letter.is_ascii() {
            return word.eq_ignore_ascii_case(&self.name)
                || word.eq_ignore_ascii_case(self.letter.encode_utf8(&mut [0; 4]));
        }
        let word = || word.chars().flat_map(char::to_lowercase);
        word().eq(self.name.chars().flat_map(char::to_lowercase))
            || word().eq(self.letter.to_lowercase())
    }
}

/// When a piece on the first square of a slide moves to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Slides {
    /// Every piece slides.
    Always,
    /// Pieces are drawn where they stand.
    Never,
    /// A piece does not slide on its own colour. One without a player always slides.
    #[default]
    Others,
}
