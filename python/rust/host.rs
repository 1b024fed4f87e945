//! A host with the real files, and with its streams in memory.

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use boardwright::cli::system::Shell;
use boardwright::cli::{
    CommandLine, Files, GivenStep, Host, Input, Output, ResultHandler, Status, Subject,
};
use boardwright::{Garden, Style};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::error;

thread_local! {
    /// Making the parser takes longer than drawing a picture.
    static COMMAND_LINE: RefCell<CommandLine> = RefCell::default();
}

/// What `pick` takes from the result of a command that reads `stdin`, and the command's warnings.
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
    Ok((picked, host.warnings.take()))
}

#[derive(Default)]
pub struct Memory<'a> {
    pub stdin: &'a [u8],
    pub steps: Option<&'a [GivenStep<'a>]>,
    pub gardens: Option<&'a [Garden]>,
    pub handler: Option<&'a ResultHandler<'a>>,
    /// Whether `--expect` rewrites its file.
    pub update: bool,
    pub stdout: RefCell<Vec<u8>>,
    pub warnings: RefCell<Vec<String>>,
}

impl Memory<'_> {
    pub fn run(&self, mut words: Vec<OsString>) -> PyResult<Status> {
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

    /// Errors become exceptions, and Python is not told of progress.
    fn write_stderr(&self, _: &str) {}

    fn warn(&self, warning: &str) {
        self.warnings.borrow_mut().push(error::with_keywords(warning, '`'));
    }

    fn random(&self) -> u64 {
        Shell.random()
    }

    fn is_same_file(&self, file: &Path, input: &Path) -> bool {
        input != Path::new("-") && Shell.is_same_file(file, input)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        Shell.create_folder(path)
    }

    fn variable(&self, name: &str) -> Option<String> {
        (self.update && name == "BOARDWRIGHT_UPDATE").then(|| "1".into())
    }

    fn preloaded_steps(&self) -> Option<&[GivenStep<'_>]> {
        self.steps
    }

    fn preloaded_gardens(&self) -> Option<&[Garden]> {
        self.gardens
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
