//! Pieces on a board.

use std::hash::{Hash, Hasher};

use super::definition::Board;
use super::moves::{MoveKind, Outcome, PieceMove, Turn};
use super::parts::{PlayerId, Spot};
use super::place::Place;
use crate::grid::cell::Cell;

/// Pieces on a board, with their slides taken. `Display` gives the text diagram.
///
/// Two are equal if their boards are the same and the same pieces stand in the same places, however
/// they came there.
///
/// ```
/// let board = boardwright::Board::sorry();
/// let position = board.position("red:20")?;
/// let piece = position.pieces().next().unwrap();
/// assert_eq!((piece.player(), piece.given(), piece.square()), (Some("red"), Some(20), Some(24)));
/// assert!(position.to_string().contains('R'));
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone)]
pub struct Position<'b> {
    pub(crate) board: &'b Board,
    pub(crate) pieces: Vec<PieceState>,
    /// The turns played since the pieces were placed.
    pub(crate) turns: Vec<Turn>,
    /// The first rule that it breaks, if its pieces were placed leniently.
    pub(crate) fault: Option<String>,
}

/// One piece of a [`Position`].
#[derive(Clone, Copy, Debug)]
pub struct Piece<'b> {
    board: &'b Board,
    placed: PieceState,
}

/// A piece without its board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PieceState {
    pub player: Option<PlayerId>,
    /// Where it was put.
    pub given: Spot,
    /// Where it is now.
    pub spot: Spot,
    /// Whether a move has moved or bumped it.
    pub has_moved: bool,
}

impl<'b> Position<'b> {
    /// The pieces, in the order in which they were listed.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'b>> {
        self.pieces.iter().map(|&placed| Piece { board: self.board, placed })
    }

    /// What each move did, in all the turns that this position draws.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome<'_>> {
        let moves = self.turns.iter().flat_map(|turn| &turn.moves);
        moves.map(|piece_move| Outcome { board: self.board, piece_move })
    }

    /// The first rule that it breaks, if it was made by [`Board::arrange_leniently`].
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// The pieces as they stand, with no trail of how they came there.
    #[must_use]
    pub fn without_moves(mut self) -> Self {
        self.forget_moves();
        self
    }

    pub(crate) fn empty(board: &'b Board) -> Self {
        Self { board, pieces: Vec::new(), turns: Vec::new(), fault: None }
    }

    pub(crate) fn forget_moves(&mut self) {
        self.turns.clear();
        self.fault = None;
        self.pieces
            .iter_mut()
            .for_each(|piece| *piece = PieceState::new(piece.player, piece.spot, piece.spot));
    }

    /// The move of `piece` along `path`, without any slide or bump yet.
    pub(super) fn move_of(&self, piece: usize, kind: MoveKind, path: Vec<Spot>) -> PieceMove {
        let PieceState { player, spot: from, .. } = self.pieces[piece];
        let to = path.last().copied().unwrap_or(from);
        PieceMove { piece, player, kind, from, path, to, bumps: Vec::new() }
    }

    /// The position before its turns and then one after each, as the lines of a log would give them. If
    /// one of these is the `previous` position of a series, only those after it are returned.
    pub(super) fn turn_by_turn(&self, previous: Option<&Position<'_>>) -> Vec<Self> {
        let mut before = Self { pieces: self.pieces.clone(), ..Self::empty(self.board) };
        let mut positions = Vec::new();
        for turn in self.turns.iter().rev() {
            let mut after = before.clone().without_moves();
            turn.undo(|piece, spot| before.pieces[piece].spot = spot);
            for (piece, before) in after.pieces.iter_mut().zip(&before.pieces) {
                piece.given = before.spot;
                piece.has_moved = piece.spot != before.spot;
            }
            after.turns.push(turn.clone());
            positions.push(after);
            if previous == Some(&before) {
                break;
            }
        }
        if previous != Some(&before) {
            before.pieces.iter_mut().for_each(|piece| piece.has_moved = false);
            positions.push(Self { fault: self.fault.clone(), ..before });
        }
        positions.reverse();
        positions
    }

    /// The pieces with their players in the board's order, and their squares rising.
    pub(crate) fn sorted(&self) -> Vec<PieceState> {
        let mut pieces = self.pieces.clone();
        pieces.sort_by_key(|piece| self.board.list_order(piece.player, piece.spot));
        pieces
    }
}

impl Position<'_> {
    fn sorted_places(&self) -> Vec<(Option<PlayerId>, Spot)> {
        self.sorted().iter().map(|piece| (piece.player, piece.spot)).collect()
    }
}

impl PartialEq for Position<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.board.is_same(other.board) && self.sorted_places() == other.sorted_places()
    }
}

impl Eq for Position<'_> {}

impl Hash for Position<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.sorted_places().hash(state);
    }
}

impl PieceState {
    #[inline]
    pub fn new(player: Option<PlayerId>, given: Spot, spot: Spot) -> Self {
        Self { player, given, spot, has_moved: false }
    }

    /// Whether it took a slide when it was placed, and has stood still since.
    pub fn has_slid(&self) -> bool {
        self.given != self.spot && !self.has_moved
    }

    #[inline]
    pub fn cell(&self, board: &Board) -> Cell {
        let cell = board.cell_of(self.player, self.spot);
        cell.expect("a piece is only placed where the board has a cell")
    }
}

impl<'b> Piece<'b> {
    /// The name of its player, if it has one.
    pub fn player(&self) -> Option<&'b str> {
        self.board.player_name(self.placed.player)
    }

    /// The square that the list gave, or `None` in Start and Home.
    pub fn given(&self) -> Option<u32> {
        self.board.name_of(self.placed.player, self.placed.given).square()?.number()
    }

    /// The square that it stands on after any slide or move, or `None` in Start and Home. On a board that
    /// counts [by route](Board::by_route), it is `None` off the route too.
    pub fn square(&self) -> Option<u32> {
        self.board.name_of(self.placed.player, self.placed.spot).square()?.number()
    }

    /// Where it stands, with its player.
    pub fn place(&self) -> Place {
        Place::on(self.board, self.placed.player, self.placed.spot)
    }

    /// The cell of its square, Start or Home.
    pub fn cell(&self) -> Cell {
        self.placed.cell(self.board)
    }
}
