//! What goes to stderr, and the exit status.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Error, Result, anyhow};

/// No line of a message is longer than this, whatever it repeats.
const LINE_WIDTH: usize = 400;
const MOST_LINES: usize = 120;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A mismatch, or an unfinished hunt.
    Mismatch = 1,
    Failure = 2,
}

/// A `file:line` that an error is reported at, added as its context.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: String,
    pub line: usize,
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// An error with its cure, laid out like the library's.
pub fn problem(cause: impl Display, cure: impl Display) -> Error {
    anyhow!("{cause}\n  = help: {cure}")
}

pub fn conclude(outcome: Result<Status>) -> ExitCode {
    let status = outcome.unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Status::Success;
        }
        report(&error);
        Status::Failure
    });
    ExitCode::from(status as u8)
}

pub fn is_closed_pipe(error: &Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

pub fn report(error: &Error) {
    let place = error.downcast_ref::<Place>();
    let message = if let Some(error) = error.downcast_ref::<boardwright::Error>() {
        error.report()
    } else if let Some(error) = error.downcast_ref::<clap::Error>() {
        error.render().to_string()
    } else {
        let causes = error.chain().skip(usize::from(place.is_some())).map(ToString::to_string);
        format!("error: {}", causes.collect::<Vec<_>>().join(": "))
    };
    match place {
        Some(place) => say(format_args!("{place}: {message}")),
        None => say(message),
    }
}

pub fn warn(place: &Place, cause: &str, cure: &str) {
    say(format_args!("{place}: warning: {}", problem(cause, cure)));
}

/// Writes a line to stderr. If that fails, there is nowhere left to say so.
pub fn say(message: impl Display) {
    let _ = io::stderr().write_all(tidy(&message.to_string()).as_bytes());
}

/// `text` in lines of bounded length, without characters that would drive a terminal.
pub fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for line in text.trim_end().lines().take(MOST_LINES) {
        let mut chars = line.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
        tidy.extend(chars.by_ref().take(LINE_WIDTH));
        tidy.push_str(if chars.next().is_some() { "...\n" } else { "\n" });
    }
    tidy
}

/// `1 file`, `2 files`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
