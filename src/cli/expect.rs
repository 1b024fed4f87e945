//! Handles a result that has to be buffered: it goes to the host's handler, becomes a PNG, or is
//! compared with `--expect`.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

use super::diagnostics::{Status, error_with_help, print_diagnostic};
use super::flags::FlagNames;
use super::host::{Host, Input, is_dash};
use super::options::{FormatName, Match, OutputArgs};
use super::output;
use super::paths::{folder_of, resolved_entry};
use super::sanitize::sanitize;
use crate::compare::drawing::{Drawing, Subject};
use crate::compare::matching::{CompareOptions, compare_in};
use crate::compare::rewrite::{VARIABLE, ended_like, is_asked};
use crate::error::{Error, ErrorKind};
use crate::figure::style::builder::Style;
use crate::garden::read::options::GardenOptions;
use crate::limits::{BLOCK, MIB};

const IF_EMPTY: &str =
    "see whether the program that prints it has failed, or write `[]` to mean an empty one";

/// Whether the result has to be buffered, and cannot be streamed.
pub(super) fn needs_buffering(host: &dyn Host, args: &OutputArgs) -> bool {
    host.result_handler().is_some()
        || args.expect.is_some()
        || args.format() == Some(FormatName::Png)
}

/// A result that has been read to its end.
pub(super) struct BufferedResult<'a> {
    pub subject: Subject<'a>,
    pub style: &'a Style,
    /// How any gardens were spelled.
    pub spelling: GardenOptions,
    /// Whether the input had no position or garden, as when the program that prints it has crashed.
    pub is_input_empty: bool,
    /// Whether a position breaks a rule of the board, and the user has not allowed that.
    pub is_impossible: bool,
}

impl<'a> BufferedResult<'a> {
    pub fn new(subject: Subject<'a>, style: &'a Style) -> Self {
        let spelling = GardenOptions::new();
        Self { subject, style, spelling, is_input_empty: false, is_impossible: false }
    }
}

/// Whether the environment asks for expected files to be rewritten.
pub fn is_update_asked(host: &dyn Host) -> bool {
    is_asked(host.variable(VARIABLE).as_deref())
}

/// Whether this run rewrites the file of `--expect`.
pub(super) fn updates(host: &dyn Host, args: &OutputArgs) -> bool {
    args.expect.is_some() && !args.expects_stdin() && is_update_asked(host)
}

pub(super) fn deliver(
    host: &dyn Host,
    args: &OutputArgs,
    BufferedResult { subject, style, spelling, is_input_empty, is_impossible }: BufferedResult<'_>,
) -> Result<Status> {
    if let Some(handler) = host.result_handler() {
        handler(subject, style)?;
    } else if args.format() == Some(FormatName::Png) {
        output::write(host, args.output.as_deref(), png(&Drawing::new(subject, style)?)?)?;
    }
    let Some(path) = args.expect.as_deref() else { return Ok(Status::Success) };
    if is_input_empty {
        return Err(error_with_help(
            "the input is empty, so there is nothing to compare",
            IF_EMPTY,
        ));
    }
    let drawing = Drawing::new(subject, style)?;
    let updates = updates(host, args);
    let position_only = args.matching == Some(Match::Position);
    let options = CompareOptions { position_only, spelling, is_impossible, board: None };
    let update = |old: Option<&str>| update(host, path, &drawing, &options.summary(old, &drawing));
    if !is_dash(path) && resolved_entry(host.files(), path).is_none() {
        if updates {
            return update(None);
        }
        let help = format!("to write it, run this again with {VARIABLE}=1");
        let message =
            format!("cannot read {}: it does not exist\n  = help: {help}", path.display());
        return Err(io::Error::new(io::ErrorKind::NotFound, message).into());
    }
    let input = host.open(path)?;
    let name = input.name.clone();
    let is_too_large =
        |error: &anyhow::Error| error.downcast_ref().map(Error::kind) == Some(ErrorKind::TooLarge);
    let expected = match read(input, &drawing) {
        Err(error) if updates && !position_only && is_too_large(&error) => {
            return self::update(host, path, &drawing, "it is less than half as long as it was");
        }
        expected => expected?,
    };
    let Err(mismatch) = compare_in(&options, &drawing, &expected) else {
        return Ok(Status::Success);
    };
    if updates && position_only && !options.is_replaceable(&expected, &drawing) {
        return Err(error_with_help(
            format_args!("{name} does not match, and an update would lose the other text in it"),
            "edit it yourself, or leave out `--match position` to replace all of it",
        ));
    }
    if updates {
        return update(Some(&expected));
    }
    let mut report =
        sanitize(&format!("{name} does not match\n{}", mismatch.report_in(&FlagNames::default())));
    if !is_dash(path) && !is_impossible {
        report += &format!("\nIf the actual result is right, run this again with {VARIABLE}=1\n");
    }
    output::print(host, report, Status::Mismatch)
}

#[cfg(feature = "png")]
fn png(drawing: &Drawing<'_>) -> Result<Vec<u8>> {
    Ok(drawing.png()?)
}

#[cfg(not(feature = "png"))]
fn png(_: &Drawing<'_>) -> Result<Vec<u8>> {
    Err(error_with_help(
        "this build of boardwright has no PNG",
        "install it with `cargo install --locked --path . --features png`, or write an .svg file",
    ))
}

/// Reads a text that `drawing` is to be compared with, which has no reason to be much longer.
pub(super) fn read(input: Input<'_>, drawing: &Drawing<'_>) -> Result<String> {
    input.read(|mut text| text.read_to_string(MIB + 2 * drawing.as_str().len()))
}

fn update(host: &dyn Host, path: &Path, drawing: &Drawing<'_>, summary: &str) -> Result<Status> {
    let mut old = Vec::new();
    _ = host.files().read(path).map(|file| file.take(BLOCK as u64).read_to_end(&mut old));
    host.create_folder(folder_of(path)).with_context(|| output::cannot_write(Some(path)))?;
    output::write(host, Some(path), ended_like(&old, drawing.as_str()))?;
    print_diagnostic(host, format_args!("updated {}: {summary}", path.display()));
    Ok(Status::Success)
}
