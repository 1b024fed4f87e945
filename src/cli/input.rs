//! Reading a command's input, and naming it in what goes wrong.

use std::path::Path;

use anyhow::Result;

use super::diagnostics::error_with_help;
use super::host::{Host, Input};
use crate::error::{Error, ErrorKind};
use crate::garden::read::options::GardenOptions;
use crate::garden::read::reader::GardenReader;
use crate::input::reader::TextReader;
use crate::words::quote;

impl<'a> Input<'a> {
    /// The input's lines.
    pub(super) fn into_text(self) -> TextReader<'a> {
        TextReader::new(self.source).starting_on(self.first_line)
    }

    /// Runs `reader` on the input, and names the input in any error that is about it.
    pub(super) fn read<T>(
        self,
        reader: impl FnOnce(TextReader<'a>) -> Result<T, Error>,
    ) -> Result<T> {
        let name = self.name.clone();
        reader(self.into_text()).map_err(|error| locate_error(&name, error))
    }

    /// Like [`read`](Self::read) for a garden.
    pub(super) fn read_garden<T>(
        self,
        options: &GardenOptions,
        work: impl FnOnce(&mut GardenReader<'_>) -> Result<T>,
    ) -> Result<T> {
        let name = self.name.clone();
        let mut reader =
            GardenReader::of_text(self.into_text(), options).map_err(|e| locate_error(&name, e))?;
        work(&mut reader).map_err(|error| match error.downcast() {
            Ok(error) => locate_error(&name, error),
            Err(other) => other,
        })
    }
}

/// Opens the file of a garden. A newcomer may have typed the garden itself in place of its name.
pub(super) fn open_garden<'h>(host: &'h dyn Host, path: &Path) -> Result<Input<'h>> {
    let typed = path.to_string_lossy();
    let is_of_a_garden = |c: char| "*.·-_ \n\\n[]\"',".contains(c) || c.is_ascii_digit();
    if typed.contains(['*', '[']) && typed.chars().all(is_of_a_garden) && !host.has(path) {
        return Err(error_with_help(
            format_args!("there is no file called {}", quote(&typed)),
            "save the garden in a file (`flowers` also reads standard input, as from `echo`)",
        ));
    }
    host.open(path)
}

/// Names the input `name` in `error`, unless that is about something else.
pub(super) fn locate_error(name: &str, error: Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::Write | ErrorKind::InvalidOption => error.into(),
        _ if error.file().is_some() => error.into(),
        _ => error.in_file(name, 1).into(),
    }
}

/// Fails if two inputs would both read standard input. Each of `users` is an input's name, and
/// whether it reads from there.
pub(super) fn one_stdin(users: &[(&str, bool)]) -> Result<()> {
    let mut readers = users.iter().filter(|(_, reads)| *reads).map(|(name, _)| name);
    match (readers.next(), readers.next()) {
        (Some(first), Some(second)) => Err(error_with_help(
            format_args!("{first} and {second} cannot both come from standard input"),
            "give one of them as an argument or in a file",
        )),
        _ => Ok(()),
    }
}
