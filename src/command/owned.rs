//! Positions for a host whose values cannot borrow, such as another language.

use crate::board::definition::Board;
use crate::board::moves::{Rolled, Turn};
use crate::board::parts::Slides;
use crate::board::position::{PieceState, Position};
use crate::error::{Error, ErrorKind};
use crate::notation::list::parser::PositionParser;
use crate::setting::Setting;
use crate::stream::boards::Collector;

/// A [`Position`] that holds its board.
#[derive(Debug)]
pub struct OwnedPosition {
    board: Board,
    pieces: Vec<PieceState>,
    turns: Vec<Turn>,
    roll: Vec<Rolled>,
    fault: Option<String>,
}

impl OwnedPosition {
    /// The position in a piece `list`, with no slide taken. Later moves follow the board's own rule
    /// for slides.
    pub fn arrange(board: &Board, list: &str) -> Result<Self, Error> {
        Self::parse(board, list, false)
    }

    /// Like [`arrange`](Self::arrange), but the position may break a rule, which
    /// [`fault`](Self::fault) then names.
    pub fn arrange_leniently(board: &Board, list: &str) -> Result<Self, Error> {
        Self::parse(board, list, true)
    }

    fn parse(board: &Board, list: &str, is_lenient: bool) -> Result<Self, Error> {
        let without_slides = board.clone().with_slides(Slides::Never);
        let mut collector = Collector::default();
        PositionParser::new(&without_slides, &mut collector).lenient(is_lenient).argument(list)?;
        match <[_; 1]>::try_from(collector.positions) {
            Ok([position]) => Ok(Position { board, ..position }.into()),
            Err(all) => {
                let error = Error::new(
                    ErrorKind::InvalidList,
                    format!("expected one position, but found {}", all.len()),
                );
                let error = error.at(list, 0..1).with_help("make each by itself");
                Err(error.suggest(&[Setting::BY_ROUTE], "use {} if each row is a player's"))
            }
        }
    }

    /// The position itself.
    pub fn get(&self) -> Position<'_> {
        let Self { board, pieces, turns, roll, fault } = self;
        Position {
            board,
            pieces: pieces.clone(),
            turns: turns.clone(),
            roll: roll.clone(),
            fault: fault.clone(),
        }
    }

    /// Whether `other` is on the same board, with the same numbers.
    pub fn is_on_board_of(&self, other: &Self) -> bool {
        self.board.is_same(&other.board)
    }

    /// The first rule that it breaks.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }
}

impl From<Position<'_>> for OwnedPosition {
    fn from(Position { board, pieces, turns, roll, fault }: Position<'_>) -> Self {
        Self { board: board.clone(), pieces, turns, roll, fault }
    }
}
