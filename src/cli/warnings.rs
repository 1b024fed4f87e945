//! Warnings, and `--strict`, which makes them errors.

use std::cell::Cell;
use std::fmt::Display;

use super::diagnostics::explain;
use super::flags::FlagNames;
use super::host::Host;
use super::sanitize::sanitize;

#[derive(clap::Args)]
pub struct StrictArg {
    /// Make each warning an error, and write no file that has one
    #[arg(long)]
    strict: bool,
}

impl StrictArg {
    /// For a command that stops at its first error.
    pub(super) fn warnings<'h>(&self, host: &'h dyn Host) -> Warnings<'h> {
        Warnings { host, is_strict: self.strict }
    }

    /// For a command that reports all that is wrong with its documents.
    pub(super) fn document_warnings<'h>(&self, host: &'h dyn Host) -> DocumentWarnings<'h> {
        DocumentWarnings { host, is_strict: self.strict, count: Cell::new(0) }
    }
}

/// Where a command gives advice about a result that is right as it stands.
#[derive(Clone, Copy)]
pub(super) struct Warnings<'h> {
    host: &'h dyn Host,
    is_strict: bool,
}

impl Warnings<'_> {
    /// Shows `warning`, or under `--strict` fails with it.
    pub fn warn<E: Into<anyhow::Error>>(self, warning: E) -> Result<(), E> {
        if self.is_strict {
            return Err(warning);
        }
        self.host.warn(&explain(&warning.into(), &FlagNames::default()));
        Ok(())
    }
}

/// Shows and counts the warnings about documents.
pub(super) struct DocumentWarnings<'h> {
    host: &'h dyn Host,
    is_strict: bool,
    count: Cell<usize>,
}

impl DocumentWarnings<'_> {
    pub fn warn(&self, place: impl Display, warning: impl Display) {
        let level = if self.is_strict { "error" } else { "warning" };
        self.host.write_stderr(&sanitize(&format!("{place}: {level}: {warning}")));
        self.count.set(self.count.get() + 1);
    }

    /// How many are shown as warnings.
    pub fn warning_count(&self) -> usize {
        if self.is_strict { 0 } else { self.count.get() }
    }

    /// How many are shown as errors.
    pub fn error_count(&self) -> usize {
        self.count.get() - self.warning_count()
    }
}
