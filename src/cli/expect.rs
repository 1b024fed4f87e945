//! `--expect`.

use std::path::Path;

use anyhow::Result;
use boardwright::{Drawing, TextReader, compare};

use super::diagnostics::{Status, tidy};
use super::input::{Files, Input, Shell};
use super::output;

pub fn run(drawing: &Drawing<'_>, path: &Path) -> Result<Status> {
    let input = Shell.open(path)?;
    let name = input.origin.name.clone();
    match compare(drawing, &read(input, drawing)?) {
        Ok(()) => Ok(Status::Success),
        Err(mismatch) => {
            output::print(tidy(&format!("{name} does not match\n{mismatch}")), Status::Mismatch)
        }
    }
}

/// Reads a text that `drawing` is to be compared with, which has no reason to be much longer.
pub fn read(input: Input<'_>, drawing: &Drawing<'_>) -> Result<String> {
    let limit = (1 << 20) + 2 * drawing.as_str().len();
    input.read(|source| TextReader::new(source).read_to_string(limit))
}
