//! Gardens and the egg hunt.

use std::ffi::OsString;

use boardwright::Answer;
use boardwright::cli::Subject;
use pyo3::prelude::*;
use pyo3::types::PyIterator;

use crate::{error, host};

/// -1 as a signed byte.
const FLOWER: u8 = u8::MAX;

/// One garden, or several in play that are drawn together.
#[pyclass(frozen, module = "boardwright._native")]
pub struct Garden(pub Vec<boardwright::Garden>);

#[pymethods]
impl Garden {
    /// The garden of the `flowers` command `words`.
    #[staticmethod]
    fn load(py: Python<'_>, words: Vec<OsString>, stdin: &[u8]) -> PyResult<Self> {
        let only = |subject: Subject<'_>| match subject {
            Subject::Gardens(all @ [first, rest @ ..]) if rest.is_empty() || first.is_in_play() => {
                Some(Self(all.to_vec()))
            }
            _ => None,
        };
        py.detach(|| host::load(words, stdin, only)).map(|(garden, _)| garden)
    }

    /// Each of `blocks` is the `bytes` of some whole rows, with 0 for a cell without a flower. A copy of all
    /// of them at once would take longer than counting.
    #[staticmethod]
    fn of_cells(py: Python<'_>, blocks: Py<PyIterator>, shape: (usize, usize)) -> PyResult<Self> {
        let (rows, columns) = shape;
        let mut failure = None;
        let mut block = Vec::new();
        let mut taken = 0;
        let next_block =
            |py: Python<'_>| blocks.bind(py).call_method0("__next__")?.extract::<Vec<u8>>();
        let mut next_row = || {
            if taken + columns > block.len() {
                block = Python::attach(next_block).map_err(|error| failure = Some(error)).ok()?;
                taken = 0;
            }
            taken += columns;
            block.get(taken - columns..taken).map(<[u8]>::to_vec)
        };
        let all =
            (0..rows).map(|_| next_row().unwrap_or_default().into_iter().map(|cell| cell != 0));
        let garden = py.detach(|| boardwright::Garden::from_rows(all));
        match failure {
            Some(error) => Err(error),
            None => garden.map(|garden| Self(vec![garden])).map_err(error::of_library),
        }
    }

    fn shape(&self) -> (usize, usize) {
        (self.0[0].rows(), self.0[0].columns())
    }

    fn is_in_play(&self) -> bool {
        self.0[0].is_in_play()
    }

    /// A signed byte for each cell of the rows from `first` up to `end`.
    fn counts(&self, first: usize, end: usize) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(end.saturating_sub(first) * self.0[0].columns());
        for row in first..end {
            bytes.extend(self.0[0].counts_in_row(row).map(|count| count.unwrap_or(FLOWER)));
        }
        bytes
    }

    fn is_same(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

#[pyclass(module = "boardwright._native")]
pub struct Hunt(boardwright::Hunt);

#[pymethods]
impl Hunt {
    #[new]
    fn new(garden: &Garden) -> PyResult<Self> {
        boardwright::Hunt::new(garden.0[0].clone()).map(Self).map_err(error::of_library)
    }

    /// Whether there is an egg, whether that is new, and otherwise how many are near. For a place
    /// outside the garden, it is the message.
    fn ask(&mut self, row: i64, column: i64) -> Reply {
        match self.0.ask(row, column) {
            Ok(Answer::Egg) => Reply::Answer((true, true, None)),
            Ok(Answer::AlreadyFound) => Reply::Answer((true, false, None)),
            Ok(Answer::Near(eggs)) => Reply::Answer((false, false, Some(eggs))),
            Err(outside) => Reply::Outside(outside.to_string()),
        }
    }

    /// The row and column of each place that has been asked for.
    fn asked(&self) -> Vec<(i64, i64)> {
        let columns = self.0.columns() as i64;
        let places = (1..=self.0.rows() as i64)
            .flat_map(|row| (1..=columns).map(move |column| (row, column)));
        places.filter(|&(row, column)| self.0.known(row, column).is_some()).collect()
    }

    /// The eggs, those found, and the steps.
    fn score(&self) -> (usize, usize, usize) {
        (self.0.eggs(), self.0.found(), self.0.steps())
    }
}

#[derive(IntoPyObject)]
enum Reply {
    Answer((bool, bool, Option<u8>)),
    Outside(String),
}
