//! All that a command can ask of the outside.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::sanitize::sanitize;
use crate::board::definition::Board;
use crate::compare::drawing::Subject;
use crate::figure::log::step_reader::GivenStep;
use crate::figure::style::builder::Style;
use crate::garden::flowers::Garden;

/// Files, streams, the terminal, the environment and randomness. The defaults are those of a host
/// that has no terminal and no environment.
pub trait Host {
    /// The files that can be read.
    fn files(&self) -> &dyn Files;

    /// Standard input.
    fn stdin(&self) -> Result<Input<'_>>;

    /// Starts to write a file, or with `None` standard output.
    fn write(&self, path: Option<&Path>) -> io::Result<Box<dyn Output + '_>>;

    /// Writes to standard error. If that fails, there is nowhere left to say so.
    fn write_stderr(&self, text: &str);

    /// Shows a warning, which may have several lines.
    fn warn(&self, warning: &str) {
        self.write_stderr(&sanitize(&format!("warning: {warning}")));
    }

    /// A number that differs from call to call.
    fn random(&self) -> u64;

    /// Opens a file that a command line names. `-` is standard input.
    fn open(&self, path: &Path) -> Result<Input<'_>> {
        if is_dash(path) { self.stdin() } else { Input::file(self.files(), path, path) }
    }

    /// Whether [`open`](Self::open) would find something to read.
    fn has(&self, path: &Path) -> bool {
        is_dash(path) || self.files().entry(path).is_some_and(|entry| entry != FileKind::Folder)
    }

    /// Whether `file` is an ordinary file, and the one that [`open`](Self::open) would read for `input`.
    fn is_same_file(&self, file: &Path, input: &Path) -> bool {
        file == input && self.files().entry(file) == Some(FileKind::File)
    }

    /// The input of a command that names none, unless that would wait for someone to type.
    fn default_input(&self) -> Option<Input<'_>> {
        self.stdin().ok().filter(|_| !self.is_terminal(Stream::Input))
    }

    /// The paths that a `*` or `?` in `path` stands for, where no shell has put them in.
    fn expand(&self, path: &Path) -> Vec<PathBuf> {
        vec![path.to_owned()]
    }

    /// Creates a folder and those above it.
    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Whether a person is at the other end of a stream.
    fn is_terminal(&self, _: Stream) -> bool {
        false
    }

    /// Whether standard input is a pipe or a file with something in it. Asking takes none of that.
    fn has_piped_input(&self) -> bool {
        false
    }

    /// Whether standard output should be coloured.
    fn wants_color(&self) -> bool {
        false
    }

    /// An environment variable.
    fn variable(&self, _name: &str) -> Option<String> {
        None
    }

    /// The files as git's index has them.
    fn staged(&self) -> Result<Box<dyn Files + '_>> {
        bail!("there is no git here")
    }

    /// The board in a file, which a host that has run `load` for it before need not run again.
    fn board(&self, _: &Path, load: &dyn Fn() -> Result<Board>) -> Result<Board> {
        load()
    }

    /// Steps that the host has as values, and that take the place of the input.
    fn preloaded_steps(&self) -> Option<&[GivenStep<'_>]> {
        None
    }

    /// Gardens that the host has as values, and that take the place of the input.
    fn preloaded_gardens(&self) -> Option<&[Garden]> {
        None
    }

    /// If the host wants results as values and not written out, the function to give them to. A
    /// hunt gives it the garden.
    fn result_handler(&self) -> Option<&ResultHandler<'_>> {
        None
    }
}

/// Takes a whole result before it is drawn, with the style that the command line asks for.
pub type ResultHandler<'a> = dyn Fn(Subject<'_>, &Style) -> Result<()> + 'a;

/// A tree of files to read: those on disk, or those in git's index.
pub trait Files {
    /// Opens a file.
    fn read(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// What `path` is, without following a link at its end.
    fn entry(&self, path: &Path) -> Option<FileKind>;

    /// The absolute path that relative ones start from.
    fn current_folder(&self) -> io::Result<PathBuf> {
        Ok("/".into())
    }

    /// The files and links below `folder`, by name.
    fn search(&self, _folder: &Path, _: Selection) -> Vec<Result<PathBuf>> {
        Vec::new()
    }
}

/// Which files a search finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// Every file.
    All,
    /// In a work tree, the files that git does not ignore. Elsewhere, those outside hidden folders.
    NotIgnored,
}

/// What a path names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// An ordinary file.
    File,
    /// A folder.
    Folder,
    /// A symbolic link, and its target.
    Link(PathBuf),
    /// A pipe, a device or an open descriptor.
    Stream,
}

/// A standard stream.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// Standard input.
    Input,
    /// Standard output.
    Output,
}

/// An open input.
#[expect(missing_debug_implementations)]
pub struct Input<'a> {
    pub(super) source: Box<dyn Read + 'a>,
    /// What messages call it.
    pub(super) name: String,
    /// The line of that file on which it begins.
    pub(super) first_line: usize,
}

impl<'a> Input<'a> {
    /// An input that messages call `name`.
    pub fn new(source: impl Read + 'a, name: impl Into<String>) -> Self {
        Self { source: Box::new(source), name: name.into(), first_line: 1 }
    }

    /// Opens `path`, which the user knows as `shown`.
    pub(super) fn file(files: &'a dyn Files, path: &Path, shown: &Path) -> Result<Self> {
        let name = shown.display().to_string();
        let source = files.read(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Self { source, name, first_line: 1 })
    }
}

/// A destination. A file keeps its old content unless [`finish`](Self::finish) succeeds.
pub trait Output: Write {
    /// Waits until all that was written is safe on disk.
    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Puts what was written in place.
    fn finish(self: Box<Self>) -> io::Result<()> {
        Ok(())
    }
}

/// Whether `path` means standard input or output.
pub(super) fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}
