//! Moves as plain data, and the record of what they did.

use super::definition::Board;
use super::parts::{PlayerId, Spot, Square};
use super::place::Place;

/// One move of a piece, which is named by its [`Place`]. That needs a player only where pieces of
/// several stand.
///
/// ```
/// use boardwright::{Board, Move, Place};
///
/// let board = Board::sorry();
/// let turn = [Move::walk(9, 2), Move::put(Place::start("yellow"), 47)];
/// let after = board.position("yellow:9,start red:47")?.play_moves(turn)?;
/// assert_eq!(after.list(), "yellow:11,47 red:start");
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) piece: Place,
    pub(crate) action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Walk(u32),
    Back(u32),
    Put(Place),
    Swap(Place),
    /// The squares that it steps on, and then where it lands.
    Via(Vec<Place>),
}

impl Move {
    /// `52+10`: the piece walks along its player's route.
    pub fn walk(piece: impl Into<Place>, steps: u32) -> Self {
        Self { piece: piece.into(), action: Action::Walk(steps) }
    }

    /// `0 back 4`: the piece walks backwards.
    pub fn back(piece: impl Into<Place>, steps: u32) -> Self {
        Self { piece: piece.into(), action: Action::Back(steps) }
    }

    /// `47 to start`: the piece is put on `goal` directly.
    pub fn put(piece: impl Into<Place>, goal: impl Into<Place>) -> Self {
        Self { piece: piece.into(), action: Action::Put(goal.into()) }
    }

    /// `3 swap 48`: two pieces change places.
    pub fn swap(piece: impl Into<Place>, other: impl Into<Place>) -> Self {
        Self { piece: piece.into(), action: Action::Swap(other.into()) }
    }

    /// `4 via 17 30 to 31`: the piece steps on each square of `way`, and lands on `goal`.
    pub fn via(
        piece: impl Into<Place>,
        way: impl IntoIterator<Item = impl Into<Place>>,
        goal: impl Into<Place>,
    ) -> Self {
        let path = way.into_iter().map(Into::into).chain([goal.into()]).collect();
        Self { piece: piece.into(), action: Action::Via(path) }
    }
}

/// Moves that were made together.
#[derive(Clone, Debug, Default)]
pub(crate) struct Turn {
    pub moves: Vec<PieceMove>,
    pub label: Option<String>,
}

/// One die or card of a roll. No rule depends on it.
#[derive(Clone, Debug)]
pub(crate) enum Rolled {
    Number(u32),
    Text(String),
}

/// One piece's part in a move.
#[derive(Clone, Debug)]
pub(crate) struct PieceMove {
    /// The piece's index in its position.
    pub piece: usize,
    pub player: Option<PlayerId>,
    pub kind: MoveKind,
    pub from: Spot,
    /// The places that it stepped on, before any slide. In a move that was made, never empty.
    pub path: Vec<Spot>,
    pub to: Spot,
    pub bumps: Vec<Bump>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    /// With the number of steps that were asked for. On a board with `again`, it may take more.
    Walk(u32),
    Back(u32),
    /// It walked a way that the move named.
    Via,
    /// It was put there directly. So was the second piece of a swap, and one that had to make way.
    Put,
    /// It is the first piece of a swap.
    Swap,
}

/// A piece that was sent to its Start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bump {
    pub piece: usize,
    pub player: PlayerId,
    pub from: Square,
}

impl Turn {
    /// Whether nothing moves in it.
    pub fn is_pass(&self) -> bool {
        self.moves.is_empty()
    }
    /// Calls `put` with each piece and where it stood, from the last change back to the first.
    pub fn undo(&self, mut put: impl FnMut(usize, Spot)) {
        // Both pieces of a swap have moved before either bumps.
        for together in self.moves.chunk_by(|first, _| first.kind == MoveKind::Swap).rev() {
            let bumps = together.iter().flat_map(|piece_move| &piece_move.bumps);
            bumps.for_each(|bump| put(bump.piece, Spot::Square(bump.from)));
            together.iter().for_each(|piece_move| put(piece_move.piece, piece_move.from));
        }
    }
}

impl PieceMove {
    /// Where it bounced back, if it did.
    pub fn turning_point(&self) -> Option<Spot> {
        let way = Vec::from_iter([self.from].into_iter().chain(self.path.iter().copied()));
        way.windows(3).find(|three| three[0] == three[2]).map(|three| three[1])
    }

    /// Where its last step ended, before any slide.
    pub fn landing(&self) -> Spot {
        self.path.last().copied().unwrap_or(self.to)
    }
}

/// What a move did with one piece. A swap has two outcomes.
///
/// ```
/// use boardwright::{Board, Place};
///
/// let board = Board::sorry();
/// let after = board.position("yellow:31 green:37")?.play("31+4")?;
/// let outcome = after.outcomes().next().unwrap();
/// assert_eq!(outcome.path().last(), Some(Place::square("yellow", 35)));
/// assert_eq!(outcome.to(), Place::square("yellow", 39));
/// assert!(outcome.bumped().eq([Place::square("green", 37)]));
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Outcome<'p> {
    pub(super) board: &'p Board,
    pub(super) piece_move: &'p PieceMove,
}

impl<'p> Outcome<'p> {
    /// Where the piece was, with its player.
    pub fn from(&self) -> Place {
        Place::on(self.board, self.piece_move.player, self.piece_move.from)
    }

    /// What it stepped on before any slide. For a piece that was put or swapped, that is one place.
    pub fn path(&self) -> impl Iterator<Item = Place> + use<'p> {
        let Self { board, piece_move } = *self;
        piece_move.path.iter().map(move |&spot| Place::on(board, piece_move.player, spot))
    }

    /// Where it ended, after any slide.
    pub fn to(&self) -> Place {
        Place::on(self.board, self.piece_move.player, self.piece_move.to)
    }

    /// The pieces that it sent to their Starts, where they stood.
    pub fn bumped(&self) -> impl Iterator<Item = Place> + use<'p> {
        let Self { board, piece_move } = *self;
        piece_move
            .bumps
            .iter()
            .map(move |bump| Place::on(board, Some(bump.player), Spot::Square(bump.from)))
    }
}
