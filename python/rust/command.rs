//! Runs boardwright's commands, on input from Python and with their output kept for it.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::slice;

use anyhow::Context;
use boardwright::Step;
use boardwright::command::{CommandLine, Host, Status, Subject};
use boardwright::system::Shell;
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
    /// With the names and values of the options of each, or of none.
    Positions(Vec<Py<Position>>, Vec<Vec<(String, String)>>),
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
        let steps: Vec<Step<'_>>;
        let mut host = Memory { update, ..Memory::default() };
        match &source {
            Source::Text(text) => host.stdin = text.as_bytes(),
            Source::Garden(garden) => {
                host.given = Some(Subject::Gardens(slice::from_ref(&garden.get().0)))
            }
            Source::Positions(positions, options) => {
                host.step_options = options;
                steps = steps_of(positions)?;
                host.given = Some(Subject::Steps(&steps));
            }
        }
        let status = host.run(words)?;
        Ok((status == Status::Success, host.stdout.take(), host.warnings.take()))
    })
}

fn steps_of(positions: &[Py<Position>]) -> PyResult<Vec<Step<'_>>> {
    let owned = positions.iter().map(|position| &position.get().0);
    if owned.clone().any(|position| !position.is_on_board_of(&positions[0].get().0)) {
        return Err(PyValueError::new_err(SEVERAL_BOARDS));
    }
    Ok(owned.map(|position| Step::new(position.get())).collect())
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
