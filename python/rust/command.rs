//! Runs boardwright's commands, on input from Python and with their output kept for it.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use boardwright::cli::system::Shell;
use boardwright::cli::{self, CommandLine, FormatName, GivenPieces, GivenStep, Host, Status};
use clap::ValueEnum;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::board::Position;
use crate::error;
use crate::garden::Garden;
use crate::host::Memory;

const SEVERAL_BOARDS: &str =
    "positions that are drawn together need one board\n  = help: draw each board's by themselves";

/// What a command works on.
#[derive(FromPyObject)]
pub enum Source {
    Text(String),
    Garden(Py<Garden>),
    /// The pieces of each step, and the names and values of its options.
    Steps(Vec<(Pieces, Vec<(String, String)>)>),
}

#[derive(FromPyObject)]
pub enum Pieces {
    Placed(Py<Position>),
    Listed(String),
}

/// The name of the format that the extension of `path` implies.
#[pyfunction]
pub fn implied_format(path: PathBuf) -> Option<String> {
    Some(FormatName::implied_by(&path)?.to_possible_value()?.get_name().to_owned())
}

/// Whether the environment asks for expected boards to be rewritten.
#[pyfunction]
pub fn is_update_asked() -> bool {
    cli::is_update_asked(&Shell)
}

/// Runs the command as the binary does, and returns its exit status.
#[pyfunction]
pub fn main(py: Python<'_>, words: Vec<OsString>) -> u8 {
    py.detach(|| CommandLine::default().run(words, &Shell) as u8)
}

/// Runs a command on `source`. Returns whether all matched, what it printed, and its warnings.
#[pyfunction]
pub fn run(
    py: Python<'_>,
    words: Vec<OsString>,
    source: Source,
    update: bool,
) -> PyResult<(bool, Vec<u8>, Vec<String>)> {
    py.detach(|| {
        let steps: Vec<GivenStep<'_>>;
        let mut host = Memory { update, ..Memory::default() };
        match &source {
            Source::Text(text) => host.stdin = text.as_bytes(),
            Source::Garden(garden) => host.gardens = Some(&garden.get().0),
            Source::Steps(given) => {
                steps = steps_of(given)?;
                host.steps = Some(&steps);
            }
        }
        let status = host.run(words)?;
        Ok((status == Status::Success, host.stdout.take(), host.warnings.take()))
    })
}

fn steps_of(steps: &[(Pieces, Vec<(String, String)>)]) -> PyResult<Vec<GivenStep<'_>>> {
    let mut first = None;
    let mut given = Vec::with_capacity(steps.len());
    for (pieces, options) in steps {
        let pieces = match pieces {
            Pieces::Listed(list) => GivenPieces::Listed(list),
            Pieces::Placed(position) => {
                let position = &position.get().0;
                if !position.is_on_board_of(first.get_or_insert(position)) {
                    return Err(PyValueError::new_err(SEVERAL_BOARDS));
                }
                GivenPieces::Placed(position.get())
            }
        };
        given.push(GivenStep { pieces, options });
    }
    Ok(given)
}

/// Replaces the file at `path` with `text`, all at once.
#[pyfunction]
pub fn write(py: Python<'_>, path: PathBuf, text: &str) -> PyResult<()> {
    let write = || {
        let mut output = Shell.write(Some(&path))?;
        output.write_all(text.as_bytes())?;
        output.finish()
    };
    py.detach(write)
        .with_context(|| format!("cannot write {}", path.display()))
        .map_err(|error| error::of_command(error, &[]))
}
