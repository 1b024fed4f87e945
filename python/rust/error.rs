//! boardwright's errors as Python's exceptions.

use std::ffi::OsString;
use std::io;

use boardwright::cli::explain_failure;
use clap::error::ErrorKind;
use pyo3::exceptions::{PyOSError, PyTypeError, PyValueError};
use pyo3::{PyErr, create_exception};

create_exception!(
    boardwright,
    IllegalMoveError,
    PyValueError,
    "A move that is well written, and impossible in its position."
);

/// The exception for an `error` of the command line `words`.
pub fn of_command(error: anyhow::Error, words: &[OsString]) -> PyErr {
    let message = explain_failure(&error, words);
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        // The rest is about typing a command line.
        let cause = message.split("\nUsage:").next().unwrap_or_default();
        let lines =
            cause.lines().filter(|line| !["'-- ", "'--help'"].iter().any(|tip| line.contains(tip)));
        let cause = with_keywords(lines.collect::<Vec<_>>().join("\n").trim_end(), '\'');
        return match usage.kind() {
            ErrorKind::UnknownArgument | ErrorKind::TooManyValues => PyTypeError::new_err(cause),
            _ => PyValueError::new_err(cause),
        };
    }
    let message = with_keywords(&message, '`');
    if error.downcast_ref().is_some_and(boardwright::Error::is_illegal_move) {
        return IllegalMoveError::new_err(message);
    }
    match error.chain().find_map(|cause| cause.downcast_ref::<io::Error>()) {
        // Python chooses the subclass by the number.
        Some(cause) => match cause.raw_os_error() {
            Some(number) if cfg!(unix) => PyOSError::new_err((number, message)),
            _ => io::Error::new(cause.kind(), message).into(),
        },
        None => PyValueError::new_err(message),
    }
}

pub fn of_library(error: boardwright::Error) -> PyErr {
    of_command(error.into(), &[])
}

/// `message` with each option that stands between two `quote`s written as a keyword.
pub fn with_keywords(message: &str, quote: char) -> String {
    let keyword = |(index, part): (usize, &str)| match part.strip_prefix("--").filter(|_| index > 0)
    {
        Some(option) => {
            let (name, value) = option.split_once(' ').unwrap_or((option, ""));
            format!(
                "{}={}",
                name.replace('-', "_"),
                value.replace("--start-count ", "True, start_count=")
            )
        }
        None => part.to_owned(),
    };
    message
        .split_inclusive(quote)
        .enumerate()
        .map(|(index, part)| {
            let inside = part.strip_suffix(quote).filter(|inside| !inside.contains('\n'));
            inside.map_or(part.to_owned(), |inside| format!("{}{quote}", keyword((index, inside))))
        })
        .collect()
}
