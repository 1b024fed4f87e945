//! The host that a marker's command runs in. It reads only the document's own project, has the
//! marker's further lines for input, and writes nothing.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::board::definition::Board;
use crate::cli::diagnostics::error_with_help;
use crate::cli::host::{FileKind, Files, Host, Input, Output, ResultHandler, is_dash};
use crate::cli::paths::Boundary;
use crate::cli::warnings::DocumentWarnings;
use crate::document::dialects::Dialect;
use crate::limits::MIB;

/// A document's name, and the files that its markers may reach.
#[derive(Clone, Copy)]
pub(super) struct DocumentContext<'a> {
    pub host: &'a dyn Host,
    pub files: &'a dyn Files,
    /// The document as the user knows it.
    pub name: &'a str,
    pub dialect: Dialect,
    pub boundary: &'a Boundary,
    pub warnings: &'a DocumentWarnings<'a>,
}

impl<'a> DocumentContext<'a> {
    pub fn warn(&self, line: usize, cause: impl Display, help: impl Display) {
        self.warnings.warn(format_args!("{}:{line}", self.name), error_with_help(cause, help));
    }

    pub fn resolve(&self, path: &Path) -> Result<PathBuf> {
        self.boundary.resolve(self.files, path)
    }

    /// A path from the document, as messages show it: relative to the current folder.
    pub fn shown(&self, path: &Path) -> PathBuf {
        Path::new(self.name).with_file_name(path)
    }

    pub fn open(&self, path: &Path) -> Result<Input<'a>> {
        let real = self.resolve(path)?;
        // Opening a pipe would wait for ever.
        if self.files.entry(&real).is_some_and(|entry| entry != FileKind::File) {
            bail!("{} is not an ordinary file", path.display());
        }
        Input::file(self.files, &real, &self.shown(path))
    }
}

/// The board files that have been loaded, by their real paths.
#[derive(Default)]
pub(super) struct BoardCache(RefCell<Vec<(PathBuf, Board)>>);

impl BoardCache {
    /// The most bytes of board files. Past it, the first that were loaded are forgotten.
    const SIZE: usize = 16 * MIB;

    fn get(&self, path: &Path) -> Option<Board> {
        self.0.borrow().iter().find(|(known, _)| known == path).map(|(_, board)| board.clone())
    }

    fn insert(&self, path: PathBuf, board: Board) {
        let mut boards = self.0.borrow_mut();
        let size = |board: &Board| {
            board.source().len().max(board.definition.artwork.template.size().area())
        };
        boards.push((path, board));
        while boards.iter().map(|(_, board)| size(board)).sum::<usize>() > Self::SIZE {
            boards.remove(0);
        }
    }
}

pub(super) struct Sandbox<'a> {
    pub context: DocumentContext<'a>,
    pub boards: &'a BoardCache,
    /// The marker's further lines, the number of the first, and whether they have been asked for.
    pub body: &'a str,
    pub body_line: usize,
    pub body_read: &'a Cell<bool>,
    /// The warnings that the command has given.
    pub warnings: RefCell<Vec<String>>,
    pub handler: &'a ResultHandler<'a>,
}

impl Host for Sandbox<'_> {
    fn files(&self) -> &dyn Files {
        self.context.files
    }

    fn stdin(&self) -> Result<Input<'_>> {
        Err(error_with_help(
            "this marker has no garden or list, and never reads standard input",
            "name a file, or write the input on the marker's next lines",
        ))
    }

    fn write(&self, _: Option<&Path>) -> io::Result<Box<dyn Output + '_>> {
        Err(io::Error::other("a marker can only draw"))
    }

    fn write_stderr(&self, text: &str) {
        self.context.host.write_stderr(text);
    }

    fn warn(&self, warning: &str) {
        self.warnings.borrow_mut().push(warning.to_owned());
    }

    fn random(&self) -> u64 {
        self.context.host.random()
    }

    fn open(&self, path: &Path) -> Result<Input<'_>> {
        if is_dash(path) { self.stdin() } else { self.context.open(path) }
    }

    fn has(&self, path: &Path) -> bool {
        self.context
            .resolve(path)
            .is_ok_and(|real| self.files().entry(&real) == Some(FileKind::File))
    }

    fn default_input(&self) -> Option<Input<'_>> {
        self.body_read.set(true);
        let input = Input::new(self.body.as_bytes(), self.context.name);
        (!self.body.is_empty()).then_some(Input { first_line: self.body_line, ..input })
    }

    fn board(&self, path: &Path, load: &dyn Fn() -> Result<Board>) -> Result<Board> {
        let path = self.context.resolve(path)?;
        if let Some(board) = self.boards.get(&path) {
            return Ok(board);
        }
        let earlier_warnings = self.warnings.borrow().len();
        let board = load()?;
        // A board with a warning is loaded again, so that each marker that uses it gets the warning.
        if self.warnings.borrow().len() == earlier_warnings {
            self.boards.insert(path, board.clone());
        }
        Ok(board)
    }

    fn result_handler(&self) -> Option<&ResultHandler<'_>> {
        Some(self.handler)
    }
}
