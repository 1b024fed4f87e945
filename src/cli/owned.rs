//! Positions for a host whose values cannot borrow, such as another language.

use crate::board::caller::Library;
use crate::board::definition::Board;
use crate::board::list::reader::{Faults, ListReader};
use crate::board::moves::Turn;
use crate::board::placement::WhoSlides;
use crate::board::position::{PieceState, Position};
use crate::error::Error;
use crate::setting::Setting;

/// A [`Position`] that holds its board.
#[derive(Debug)]
pub struct OwnedPosition {
    board: Board,
    pieces: Vec<PieceState>,
    turns: Vec<Turn>,
    fault: Option<String>,
}

impl OwnedPosition {
    /// The position in a piece `list`, with no slide taken. Later moves follow the
    /// board's own rule for slides. If `is_lenient`, the position may break a rule.
    pub fn arrange(board: &Board, list: &str, is_lenient: bool) -> Result<Self, Error> {
        let mut lists = ListReader::new(board, &Library);
        lists.who_slides = WhoSlides::Nobody;
        lists.faults = if is_lenient { Faults::Keep } else { Faults::Refuse };
        let position = lists.only_position(list, |error| {
            let error = error.with_help("make each by itself");
            error.suggest(&[Setting::BY_ROUTE], "use {} if each row is a player's")
        })?;
        Ok(position.into())
    }

    /// The position itself.
    pub fn get(&self) -> Position<'_> {
        let Self { board, pieces, turns, fault } = self;
        Position { board, pieces: pieces.clone(), turns: turns.clone(), fault: fault.clone() }
    }

    /// Whether `other` is on the same board, with the same numbers.
    pub fn is_on_board_of(&self, other: &Self) -> bool {
        self.board.is_same(&other.board)
    }
}

impl From<Position<'_>> for OwnedPosition {
    fn from(Position { board, pieces, turns, fault }: Position<'_>) -> Self {
        Self { board: board.clone(), pieces, turns, fault }
    }
}
