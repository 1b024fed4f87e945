//! Runs markers, through the same definitions and code as a shell's command lines.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::iter;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use clap::{Command, FromArgMatches, Subcommand};

use super::sandbox::{Sandbox, Shelf, Site};
use crate::command::diagnostics::{FileLine, explain, problem, say, warn_at};
use crate::command::figure::{Figure, normalized};
use crate::command::flags::Flags;
use crate::command::options::{FormatName, When};
use crate::command::paths::has_extension;
use crate::compare::drawing::{Drawing, Subject};
use crate::document::comment::Remark;
use crate::document::marker::Marker;
use crate::document::scan::Finding;
use crate::document::shell_words::swallowed;
use crate::render::style::{Format, Style};

/// What is kept from marker to marker, because making it costs more than using it.
pub(super) struct Runner {
    definition: RefCell<Command>,
    shelf: Shelf,
}

/// One marker, with its command line parsed.
pub(super) struct Job<'a> {
    pub marker: &'a Marker,
    pub site: Site<'a>,
    figure: Figure,
    flags: Flags,
    shelf: &'a Shelf,
}

impl Runner {
    pub fn new() -> Self {
        let bare =
            Command::new("boardwright").disable_help_flag(true).disable_help_subcommand(true);
        let definition = Figure::augment_subcommands(bare).subcommand_required(true);
        Self { definition: RefCell::new(definition), shelf: Shelf::default() }
    }

    /// Hands each marker to `work`, and reports what is wrong at the place that `locate` gives
    /// for its line. Returns whether every marker was good.
    pub fn for_each<'a>(
        &'a self,
        site: Site<'a>,
        findings: &'a [Finding],
        locate: &dyn Fn(usize) -> String,
        mut work: impl FnMut(&Job<'a>) -> Result<()>,
    ) -> bool {
        let mut good = true;
        for finding in findings {
            let warn =
                |cause: &str, cure: &str| warn_at(site.host, locate(finding.line()), cause, cure);
            let outcome = match finding {
                Finding::Marker(marker) => {
                    swallowed(&marker.command).inspect(|(cause, cure)| warn(cause, cure));
                    self.job(site, marker).and_then(|job| {
                        work(&job).map_err(|error| anyhow!(explain(&error, &job.flags)))?;
                        if job.needs_trailing_spaces() {
                            let cause =
                                "formatters strip the trailing spaces that this garden needs";
                            warn(cause, "write `.` for an empty cell");
                        }
                        Ok(())
                    })
                }
                Finding::Bad(_, Remark { cause, cure }) => Err(problem(cause, cure)),
                Finding::Suspect(_, Remark { cause, cure }) => {
                    warn(cause, cure);
                    continue;
                }
            };
            if let Err(error) = outcome {
                let message = explain(&error, &Flags::default());
                say(site.host, format_args!("{}: error: {message}", locate(finding.line())));
                good = false;
            }
        }
        good
    }

    pub fn job<'a>(&'a self, site: Site<'a>, marker: &'a Marker) -> Result<Job<'a>> {
        let words = shlex::split(&marker.command)
            .ok_or_else(|| problem("a quote is never closed", "quote words as a shell does"))?;
        let words: Vec<OsString> =
            iter::once("boardwright".into()).chain(words).map(Into::into).collect();
        let flags = Flags::of(&words);
        let matches = self.definition.borrow_mut().try_get_matches_from_mut(normalized(words))?;
        let figure = Figure::from_arg_matches(&matches)?;

        let options = figure.output();
        let not_a_picture =
            |path: &Path| !has_extension(path, "svg") || options.format() != Some(FormatName::Svg);
        let (cause, cure) = if options.expect.is_some() {
            ("a marker cannot use `--expect`", "`boardwright check` compares its block")
        } else if options.color == When::Always {
            ("a document cannot show `--color always`", "draw a picture with `--output x.svg`")
        } else if options.output.as_deref().is_some_and(not_a_picture) {
            ("a marker's `--output` takes only an svg picture", "name a file that ends in .svg")
        } else {
            return Ok(Job { marker, site, figure, flags, shelf: &self.shelf });
        };
        Err(problem(cause, cure))
    }
}

impl Job<'_> {
    pub fn place(&self) -> FileLine {
        FileLine { file: self.site.name.to_owned(), line: self.marker.line }
    }

    /// The picture that the marker owns, as the marker names it.
    pub fn picture(&self) -> Option<&Path> {
        self.figure.output().output.as_deref()
    }

    /// Runs the command, and hands what it would draw to `then`.
    pub fn run<T>(&self, then: impl FnOnce(Subject<'_>, &Style) -> Result<T>) -> Result<T> {
        self.run_on(&self.marker.body, true, then)
    }

    /// The marker's drawing, without the notes that [`run`](Self::run) has given already.
    pub fn draw_again(&self) -> Result<String> {
        self.text_of(&self.marker.body)
    }

    fn text_of(&self, body: &str) -> Result<String> {
        self.run_on(body, false, |subject, style| Ok(Drawing::new(subject, style)?.into_string()))
    }

    fn run_on<T>(
        &self,
        body: &str,
        loud: bool,
        then: impl FnOnce(Subject<'_>, &Style) -> Result<T>,
    ) -> Result<T> {
        let (then, result, body_read) = (Cell::new(Some(then)), Cell::new(None), Cell::new(false));
        let page = |subject: Subject<'_>, style: &Style| {
            if !body_read.get() && !body.trim().is_empty() {
                let cause = "this marker names its input, and has further lines too";
                return Err(problem(cause, "keep one or the other"));
            }
            let style = style.clone().visible_spaces(true);
            result.set(then.take().map(|then| then(subject, &style)).transpose()?);
            Ok(())
        };
        let (site, shelf, body_line) = (self.site, self.shelf, self.marker.body_line);
        self.figure.run(&Sandbox {
            site,
            shelf,
            body,
            body_line,
            body_read: &body_read,
            loud,
            page: &page,
        })?;
        result.take().context("this marker draws nothing")
    }

    /// Whether a formatter that strips white space at the ends of lines would change the drawing.
    fn needs_trailing_spaces(&self) -> bool {
        let body = &self.marker.body;
        let stripped: String = body.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        stripped != *body && self.text_of(&stripped).ok() != self.text_of(body).ok()
    }
}

/// The tag of the fence that holds a drawing in `format`.
pub(super) fn fence_tag(format: Format) -> &'static str {
    if format == Format::Json { "json" } else { "text" }
}
