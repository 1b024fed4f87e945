//! Gives the library's parsers the command's warnings and files.

use std::io;
use std::path::Path;

use super::host::Host;
use super::options::OutputArgs;
use super::warnings::Warnings;
use crate::board::caller::Caller;
use crate::board::commentary::WrittenValue;
use crate::board::definition::Board;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::values::{file, parser as values};
use crate::limits;

pub(super) struct CommandCaller<'a> {
    pub host: &'a dyn Host,
    pub warnings: Warnings<'a>,
    /// What warnings call the input that is being parsed, unless that is an argument.
    pub input_name: Option<String>,
    pub output: &'a OutputArgs,
}

impl Caller for CommandCaller<'_> {
    fn warn(&self, warning: Error) -> Result<()> {
        self.warnings.warn(match &self.input_name {
            Some(name) if warning.file().is_none() && warning.line().is_some() => {
                warning.in_file(name, 1)
            }
            _ => warning,
        })
    }

    fn input_name(&self) -> Option<&str> {
        self.input_name.as_deref()
    }

    fn values_in_file(&self, text: &str, board: &Board) -> Result<Option<Vec<WrittenValue>>> {
        let path = Path::new(text);
        if values::is_typed(text) && !self.host.has(path) {
            return Ok(None);
        }
        self.output.refuse_as_input(self.host, path).map_err(unopened)?;
        let input = self.host.open(path).map_err(unopened)?;
        let name = input.name.clone();
        let parsed =
            input.into_text().rest(limits::VALUES).and_then(|text| file::parse(board, &text));
        parsed.map(Some).map_err(|error| error.in_file(&name, 1))
    }
}

/// The host's reason why a file cannot be opened, as an error of the library.
fn unopened(reason: anyhow::Error) -> Error {
    let text = format!("{reason:#}");
    let error = match text.split_once("\n  = help: ") {
        Some((cause, help)) => Error::new(ErrorKind::Read, cause).with_help(help),
        None => Error::new(ErrorKind::Read, &text),
    };
    match reason.downcast::<io::Error>() {
        Ok(source) => error.caused_by(source),
        Err(_) => error,
    }
}
