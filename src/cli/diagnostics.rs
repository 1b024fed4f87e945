//! What goes to standard error, and the exit status.

use std::fmt::{self, Display};
use std::io;

use anyhow::{Error, anyhow};

use super::flags::FlagNames;
use super::host::Host;
use super::sanitize::sanitize;

/// How a command ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// All is well.
    Success = 0,
    /// A mismatch, or an unfinished hunt.
    Mismatch = 1,
    /// Bad input or failed I/O.
    Failure = 2,
}

/// A line of a document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FileLine {
    pub file: String,
    pub line: usize,
}

impl Display for FileLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// An error with its help, laid out like the library's.
pub(super) fn error_with_help(cause: impl Display, help: impl Display) -> Error {
    anyhow!("{cause}\n  = help: {help}")
}

pub(super) fn is_closed_pipe(error: &Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// The message for `error` without its leading `error: `. It suggests only flags that are not among
/// `flags` already.
pub(super) fn explain(error: &Error, flags: &FlagNames) -> String {
    if let Some(error) = error.downcast_ref::<crate::error::Error>() {
        error.report_in(flags)
    } else if let Some(error) = error.downcast_ref::<clap::Error>() {
        let message = error.render().to_string();
        message.strip_prefix("error: ").unwrap_or(&message).to_owned()
    } else {
        format!("{error:#}")
    }
}

/// Prints an error to standard error.
pub(super) fn report(host: &dyn Host, error: &Error) {
    print_diagnostic(host, format_args!("error: {}", explain(error, &FlagNames::default())));
}

pub(super) fn print_diagnostic(host: &dyn Host, message: impl Display) {
    host.write_stderr(&sanitize(&message.to_string()));
}
