//! Where a command's text comes from.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use boardwright::{ErrorKind, GardenOptions, GardenReader};

use super::diagnostics::{problem, say};

/// An open input.
pub struct Input<'a> {
    pub source: Box<dyn Read + 'a>,
    pub origin: Origin,
}

/// What messages call an input.
pub struct Origin {
    pub name: String,
    pub first_line: usize,
}

/// The files that a command may read: any in a shell, and fewer from a marker.
pub trait Files {
    fn open(&self, path: &Path) -> Result<Input<'_>>;

    /// Whether `path` names a file that could be opened.
    fn has(&self, path: &Path) -> bool;

    /// The input when no file is named.
    fn unnamed(&self) -> Option<Input<'_>>;
}

pub struct Shell;

impl Files for Shell {
    fn open(&self, path: &Path) -> Result<Input<'_>> {
        if is_dash(path) { Ok(Input::stdin()) } else { Input::file(path, path) }
    }

    fn has(&self, path: &Path) -> bool {
        is_dash(path) || path.exists() && !path.is_dir()
    }

    fn unnamed(&self) -> Option<Input<'_>> {
        (!io::IsTerminal::is_terminal(&io::stdin())).then(Input::stdin)
    }
}

impl<'a> Input<'a> {
    pub fn new(source: impl Read + 'a, name: String, first_line: usize) -> Self {
        Self { source: Box::new(source), origin: Origin { name, first_line } }
    }

    pub fn stdin() -> Self {
        Self::new(io::stdin(), "<stdin>".into(), 1)
    }

    /// Opens `path`, which the user knows as `shown`.
    pub fn file(path: &Path, shown: &Path) -> Result<Self> {
        let name = shown.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Self::new(file, name, 1))
    }

    /// Runs `reader` on the input, and names the input in any error that is about it.
    pub fn read<T>(
        self,
        reader: impl FnOnce(Box<dyn Read + 'a>) -> Result<T, boardwright::Error>,
    ) -> Result<T> {
        let Self { source, origin } = self;
        reader(source).map_err(|error| origin.blame(error))
    }

    /// Like [`read`](Self::read) for a garden, passing the reader's notes on to the user.
    pub fn read_garden<T>(
        self,
        options: &GardenOptions,
        work: impl FnOnce(&mut GardenReader<'_>) -> Result<T>,
    ) -> Result<T> {
        let Self { source, origin } = self;
        let mut reader = GardenReader::new(source, options).map_err(|error| origin.blame(error))?;
        let result = work(&mut reader);
        for note in reader.notes() {
            say(format_args!("note: {}: {note}", origin.name));
        }
        result.map_err(|error| error.downcast().map_or_else(|other| other, |e| origin.blame(e)))
    }
}

impl Origin {
    pub fn blame(&self, error: boardwright::Error) -> anyhow::Error {
        match error.kind() {
            ErrorKind::Write | ErrorKind::InvalidOption => error.into(),
            _ => error.in_file(&self.name, self.first_line).into(),
        }
    }
}

/// Whether `path` means standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Refuses to let two of `users` share standard input. Each is a name, and whether it reads it.
pub fn one_stdin(users: &[(&str, bool)]) -> Result<()> {
    let mut readers = users.iter().filter(|(_, reads)| *reads).map(|(name, _)| name);
    match (readers.next(), readers.next()) {
        (Some(first), Some(second)) => Err(problem(
            format_args!("{first} and {second} cannot both come from standard input"),
            "give one of them as an argument or in a file",
        )),
        _ => Ok(()),
    }
}
