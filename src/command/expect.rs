//! Where a whole result goes: into the host's page, or to be compared with `--expect`.

use std::path::Path;

use anyhow::Result;

use super::diagnostics::{Status, tidy};
use super::flags::Flags;
use super::host::{Host, Input};
use super::output;
use crate::compare::drawing::{Drawing, Subject};
use crate::compare::matching::compare;
use crate::limits::MIB;
use crate::render::style::Style;

/// Whether the result is wanted whole, and not written as it comes.
pub(super) fn wants_whole(host: &dyn Host, expected: Option<&Path>) -> bool {
    host.page().is_some() || expected.is_some()
}

pub(super) fn deliver(
    host: &dyn Host,
    expected: Option<&Path>,
    subject: Subject<'_>,
    style: &Style,
) -> Result<Status> {
    if let Some(page) = host.page() {
        page(subject, style)?;
    }
    let Some(path) = expected else { return Ok(Status::Success) };
    let drawing = Drawing::new(subject, style)?;
    let input = host.open(path)?;
    let name = input.name.clone();
    let Err(mismatch) = compare(&drawing, &read(input, &drawing)?) else {
        return Ok(Status::Success);
    };
    let report = mismatch.report_in(&Flags::default());
    output::print(host, tidy(&format!("{name} does not match\n{report}")), Status::Mismatch)
}

/// Reads a text that `drawing` is to be compared with, which has no reason to be much longer.
pub(super) fn read(input: Input<'_>, drawing: &Drawing<'_>) -> Result<String> {
    input.read(|mut text| text.read_to_string(MIB + 2 * drawing.as_str().len()))
}
