//! Boards and their positions.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};

use boardwright::cli::{OwnedPosition, board_data};
use boardwright::{Outcome, Place, Style, compare};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::literal::literal;
use crate::{error, host};

/// For a shorter piece list or diagram, letting other threads run would cost more than the work.
const LONG_TEXT: usize = 4096;

/// A square's number, or else how a list writes the place.
#[derive(IntoPyObject)]
enum Spot {
    Number(u32),
    Word(String),
}

/// A player, and where one of its pieces is.
type Piece = (Option<String>, Spot);
/// The piece where it was, what it stepped on, where it ended, and the pieces that it bumped.
type Move = (Piece, Vec<Spot>, Spot, Vec<Piece>);

#[pyclass(frozen, module = "boardwright._native")]
pub struct Board(boardwright::Board);

#[pymethods]
impl Board {
    /// The board that `draw` would use with the arguments `words`, and the command's warnings.
    #[staticmethod]
    fn load(py: Python<'_>, words: Vec<OsString>, stdin: &str) -> PyResult<(Self, Vec<String>)> {
        py.detach(|| {
            host::load(words, stdin.as_bytes(), |subject| subject.board().cloned().map(Self))
        })
    }

    #[staticmethod]
    fn built_in_names() -> Vec<&'static str> {
        boardwright::Board::built_in_names().collect()
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn players(&self) -> Vec<&str> {
        self.0.players().collect()
    }

    /// Its squares, routes, slides and rules, as JSON.
    fn data(&self) -> String {
        board_data(&self.0)
    }

    /// The text of its file, or `None` for a built-in board.
    fn own_source(&self) -> Option<&str> {
        let built_in = boardwright::Board::shared(self.0.name()).ok();
        Some(self.0.source())
            .filter(|&source| built_in.is_none_or(|other| other.source() != source))
    }

    fn position(&self, pieces: &Bound<'_, PyAny>, lenient: bool) -> PyResult<Position> {
        let list = match pieces.cast::<PyString>() {
            Ok(text) => text.to_cow()?,
            Err(_) if pieces.is_none() => {
                return Err(PyTypeError::new_err("expected pieces, but found None"));
            }
            Err(_) => literal(pieces)?.into(),
        };
        let arrange = || OwnedPosition::arrange(&self.0, &list, lenient);
        let arranged = if list.len() > LONG_TEXT { pieces.py().detach(arrange) } else { arrange() };
        arranged.map(Position).map_err(error::of_library)
    }

    fn read(&self, py: Python<'_>, diagram: &str) -> PyResult<Position> {
        py.detach(|| self.0.read(diagram).map(Position::from)).map_err(error::of_library)
    }
}

#[pyclass(frozen, module = "boardwright._native")]
pub struct Position(pub OwnedPosition);

impl From<boardwright::Position<'_>> for Position {
    fn from(position: boardwright::Position<'_>) -> Self {
        Self(position.into())
    }
}

#[pymethods]
impl Position {
    fn text(&self) -> PyResult<String> {
        self.0.get().render(&Style::new()).map_err(error::of_library)
    }

    fn piece_list(&self) -> String {
        self.0.get().list()
    }

    fn pieces(&self) -> Vec<Piece> {
        self.0.get().pieces().map(|standing| piece(standing.place())).collect()
    }

    fn moves(&self) -> Vec<Move> {
        let convert = |outcome: Outcome<'_>| {
            (
                piece(outcome.from()),
                outcome.path().map(spot).collect(),
                spot(outcome.to()),
                outcome.bumped().map(piece).collect(),
            )
        };
        self.0.get().outcomes().map(convert).collect()
    }

    fn fault(&self) -> Option<String> {
        self.0.get().fault().map(String::from)
    }

    fn play(&self, turn: &str) -> PyResult<Self> {
        self.0.get().play(turn).map(Self::from).map_err(error::of_library)
    }

    fn without_moves(&self) -> Self {
        self.0.get().without_moves().into()
    }

    fn is_same(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }

    fn hash(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0.get().hash(&mut hasher);
        hasher.finish()
    }

    /// How its pieces differ from those that are `expected`, in words.
    fn report(&self, expected: &Self) -> String {
        let [actual, expected] = [self, expected].map(|position| position.0.get().without_moves());
        compare(&actual, &expected.to_string())
            .err()
            .map_or(String::new(), |mismatch| mismatch.to_string())
    }
}

fn piece(place: Place) -> Piece {
    (place.player().map(str::to_owned), spot(place))
}

fn spot(place: Place) -> Spot {
    match place.number() {
        Some(number) => Spot::Number(number),
        // `red:start` becomes `start`.
        None => Spot::Word(place.to_string().rsplit(':').take(1).collect()),
    }
}
