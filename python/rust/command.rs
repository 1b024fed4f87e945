//! Runs boardwright's commands, on input from Python and with their output kept for it.

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::Context;
use boardwright::Style;
use boardwright::command::{
    CommandLine, Files, Host, Input, Output, ResultHandler, Status, Subject,
};
use boardwright::system::Shell;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::board::Position;
use crate::error;
use crate::garden::Garden;

thread_local! {
    /// Making the parser takes longer than drawing a picture.
    static COMMAND_LINE: RefCell<CommandLine> = RefCell::default();
}

/// What a command works on.
#[derive(FromPyObject)]
pub enum Source {
    Text(String),
    Garden(Py<Garden>),
    Positions(Vec<Py<Position>>),
}

/// Runs the command as the binary does, and returns its exit status.
#[pyfunction]
pub fn main(py: Python<'_>, words: Vec<OsString>) -> u8 {
    py.detach(|| CommandLine::default().run(words, &Shell) as u8)
}

/// Runs a command on `source`. Returns whether all matched, what it printed, and its diagnostics.
#[pyfunction]
pub fn run(
    py: Python<'_>,
    words: Vec<OsString>,
    source: Source,
    update: bool,
) -> PyResult<(bool, Vec<u8>, Vec<String>)> {
    py.detach(|| {
        let positions: Vec<_>;
let mut host = Memory { update, ..Memory::default() };
        match &source {
            Source::Text(text) => host.stdin = text.as_bytes(),
            Source::Garden(garden) => {
                host.given = Some(Subject::Gardens(slice::from_ref(&garden.get().0)))
            }
            Source::Positions(all) => {
                positions = all.iter().map(|one| one.get().0.get()).collect();
                if !all.iter().all(|one| one.get().0.is_on_board_of(&all[0].get().0)) {
    return Err(PyValueError::new_err("positions that are drawn together need one board\n  = help: draw each board's by themselves"));
}
host.given = Some(Subject::Positions(&positions));
            }
        }
        let status = host.run(words)?;
        Ok((status == Status::Success, host.stdout.take(), host.stderr.take()))
    })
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

/// What `pick` takes from the result of a command that reads `stdin`, and the command's diagnostics.
pub fn load<T>(
    words: Vec<OsString>,
    stdin: &[u8],
    pick: impl Fn(Subject<'_>) -> Option<T>,
) -> PyResult<(T, Vec<String>)> {
    let picked = RefCell::new(None);
    let handler = |subject: Subject<'_>, _: &Style| {
        picked.replace(pick(subject));
        Ok(())
    };
    let host = Memory { stdin, handler: Some(&handler), ..Memory::default() };
    host.run(words)?;
    let picked = picked.take().ok_or_else(|| {
        PyValueError::new_err(
            "the text does not hold exactly one garden\n  = help: give one at a time",
        )
    })?;
    Ok((picked, host.stderr.take()))
}

/// A host with the real files, and with its streams in memory.
#[derive(Default)]
struct Memory<'a> {
    stdin: &'a [u8],
    given: Option<Subject<'a>>,
    handler: Option<&'a ResultHandler<'a>>,
    /// Whether `--expect` rewrites its file.
    update: bool,
    stdout: RefCell<Vec<u8>>,
    stderr: RefCell<Vec<String>>,
}

impl Memory<'_> {
    fn run(&self, mut words: Vec<OsString>) -> PyResult<Status> {
        words.insert(0, "boardwright".into());
        COMMAND_LINE
            .with_borrow_mut(|line| line.try_run(&words, self))
            .map_err(|error| error::of_command(error, &words))
    }
}

impl Host for Memory<'_> {
    fn files(&self) -> &dyn Files {
        Shell.files()
    }

    fn stdin(&self) -> anyhow::Result<Input<'_>> {
        Ok(Input::new(self.stdin, "<input>"))
    }

    fn write(&self, path: Option<&Path>) -> io::Result<Box<dyn Output + '_>> {
        if path.is_some() { Shell.write(path) } else { Ok(Box::new(Stdout(&self.stdout))) }
    }

    fn write_stderr(&self, text: &str) {
        self.stderr.borrow_mut().push(error::with_keywords(text, '`'));
    }

    fn random(&self) -> u64 {
        Shell.random()
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        Shell.create_folder(path)
    }

    fn variable(&self, name: &str) -> Option<String> {
        (self.update && name == "BOARDWRIGHT_UPDATE").then(|| "1".into())
    }

    fn given(&self) -> Option<Subject<'_>> {
        self.given
    }

    fn result_handler(&self) -> Option<&ResultHandler<'_>> {
        self.handler
    }
}

struct Stdout<'a>(&'a RefCell<Vec<u8>>);

impl Write for Stdout<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Output for Stdout<'_> {}
