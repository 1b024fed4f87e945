//! The host that a marker's command runs in. It reads only the document's own project, has the
//! marker's further lines for input, and writes nothing.

use std::cell::{Cell, RefCell};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::board::game::Board;
use crate::command::diagnostics::problem;
use crate::command::host::{Entry, Files, Host, Input, Output, Page, is_dash};
use crate::command::paths::Bound;
use crate::limits::MIB;

/// A document and its surroundings.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub host: &'a dyn Host,
    pub files: &'a dyn Files,
    /// The document as the user knows it.
    pub name: &'a str,
    pub bound: &'a Bound,
}

impl<'a> Site<'a> {
    pub fn resolve(&self, path: &Path) -> Result<PathBuf> {
        self.bound.resolve(self.files, path)
    }

    /// What the user knows a path in the document as.
    pub fn shown(&self, path: &Path) -> PathBuf {
        Path::new(self.name).with_file_name(path)
    }

    pub fn open(&self, path: &Path) -> Result<Input<'a>> {
        let real = self.resolve(path)?;
        // Opening a pipe would wait for ever.
        if self.files.entry(&real).is_some_and(|entry| entry != Entry::File) {
            bail!("{} is not an ordinary file", path.display());
        }
        Input::file(self.files, &real, &self.shown(path))
    }
}

/// The board files that have been loaded, by their real paths.
#[derive(Default)]
pub(super) struct Shelf(RefCell<Vec<(PathBuf, Board)>>);

impl Shelf {
    /// Past so many bytes of board files, the first that were loaded are forgotten.
    const SIZE: usize = 16 * MIB;

    fn get(&self, path: PathBuf, load: &dyn Fn() -> Result<Board>) -> Result<Board> {
        if let Some((_, board)) = self.0.borrow().iter().find(|(known, _)| *known == path) {
            return Ok(board.clone());
        }
        let board = load()?;
        let mut boards = self.0.borrow_mut();
        let size =
            |board: &Board| board.source().len().max(board.game.artwork.template.size().area());
        boards.push((path, board.clone()));
        while boards.iter().map(|(_, board)| size(board)).sum::<usize>() > Self::SIZE {
            boards.remove(0);
        }
        Ok(board)
    }
}

pub(super) struct Sandbox<'a> {
    pub site: Site<'a>,
    pub shelf: &'a Shelf,
    /// The marker's further lines, the number of the first, and whether they have been asked for.
    pub body: &'a str,
    pub body_line: usize,
    pub body_read: &'a Cell<bool>,
    /// Whether notes and warnings are passed on.
    pub loud: bool,
    pub page: &'a Page<'a>,
}

impl Host for Sandbox<'_> {
    fn files(&self) -> &dyn Files {
        self.site.files
    }

    fn stdin(&self) -> Result<Input<'_>> {
        Err(problem(
            "this marker has no garden or list, and never reads standard input",
            "name a file, or write the input on the marker's next lines",
        ))
    }

    fn write(&self, _: Option<&Path>) -> io::Result<Box<dyn Output + '_>> {
        Err(io::Error::other("a marker can only draw"))
    }

    fn say(&self, text: &str) {
        if self.loud {
            self.site.host.say(text);
        }
    }

    fn random(&self) -> u64 {
        self.site.host.random()
    }

    fn open(&self, path: &Path) -> Result<Input<'_>> {
        if is_dash(path) { self.stdin() } else { self.site.open(path) }
    }

    fn has(&self, path: &Path) -> bool {
        self.site.resolve(path).is_ok_and(|real| self.files().entry(&real) == Some(Entry::File))
    }

    fn unnamed(&self) -> Option<Input<'_>> {
        self.body_read.set(true);
        let input = Input::new(self.body.as_bytes(), self.site.name);
        (!self.body.is_empty()).then_some(Input { first_line: self.body_line, ..input })
    }

    fn board(&self, path: &Path, load: &dyn Fn() -> Result<Board>) -> Result<Board> {
        self.shelf.get(self.site.resolve(path)?, load)
    }

    fn page(&self) -> Option<&Page<'_>> {
        Some(self.page)
    }
}
