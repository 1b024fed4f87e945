//! Runs markers, through the same definitions and code as a shell's command lines.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::iter;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use clap::{Command, FromArgMatches, Subcommand};

use super::sandbox::{BoardCache, DocumentContext, Sandbox};
use crate::cli::diagnostics::{FileLine, error_with_help, explain, print_diagnostic};
use crate::cli::drawing_command::{DrawingCommand, prepare_for_clap};
use crate::cli::flags::FlagNames;
use crate::cli::options::{FormatName, When};
use crate::cli::paths::has_extension;
use crate::compare::drawing::Subject;
use crate::document::marker::{Finding, Marker};
use crate::document::problem::Problem;
use crate::document::shell_words::dropped_by_quoting;
use crate::figure::style::builder::Style;

const JOIN_THE_LINES: &str =
    "if a formatter such as rustfmt has wrapped this marker, join its lines again";

/// Runs markers. It keeps the command-line parser and the loaded boards, which are slow to make.
pub(super) struct MarkerRunner {
    definition: RefCell<Command>,
    boards: BoardCache,
}

/// One marker, with its command line parsed.
pub(super) struct MarkerCommand<'a> {
    pub marker: &'a Marker,
    pub context: DocumentContext<'a>,
    drawing: DrawingCommand,
    flags: FlagNames,
    boards: &'a BoardCache,
}

impl MarkerRunner {
    pub fn new() -> Self {
        let bare =
            Command::new("boardwright").disable_help_flag(true).disable_help_subcommand(true);
        let definition = DrawingCommand::augment_subcommands(bare).subcommand_required(true);
        Self { definition: RefCell::new(definition), boards: BoardCache::default() }
    }

    /// Hands each marker to `work`, and reports what is wrong at the place that `locate` gives
    /// for its line. Returns whether every marker was good.
    pub fn for_each<'a>(
        &'a self,
        context: DocumentContext<'a>,
        findings: &'a [Finding],
        locate: &dyn Fn(usize) -> String,
        mut work: impl FnMut(&MarkerCommand<'a>) -> Result<()>,
    ) -> bool {
        let mut good = true;
        let earlier_errors = context.warnings.error_count();
        for finding in findings {
            let warn = |cause: &str, help: &str| {
                context.warnings.warn(locate(finding.line()), error_with_help(cause, help))
            };
            let outcome = match finding {
                Finding::Marker(marker) => self.command(context, marker).and_then(|command| {
                    work(&command).map_err(|error| anyhow!(explain(&error, &command.flags)))?;
                    if command.needs_trailing_spaces() {
                        let cause = "formatters strip the trailing spaces that this garden needs";
                        warn(cause, "write `.` for an empty cell");
                    }
                    Ok(())
                }),
                Finding::Error(_, Problem { cause, help }) => Err(error_with_help(cause, help)),
                Finding::Advice(_, Problem { cause, help }) => {
                    warn(cause, help);
                    continue;
                }
            };
            if let Err(error) = outcome {
                let mut message = explain(&error, &FlagNames::default());
                if finding.marker().is_some_and(|marker| self.is_wrapped(context, marker)) {
                    message = format!("{}\n  = help: {JOIN_THE_LINES}", message.trim_end());
                }
                print_diagnostic(
                    context.host,
                    format_args!("{}: error: {message}", locate(finding.line())),
                );
                good = false;
            }
        }
        good && context.warnings.error_count() == earlier_errors
    }

    /// Whether `marker` fails only because its command is broken over several lines.
    fn is_wrapped(&self, context: DocumentContext<'_>, marker: &Marker) -> bool {
        let draws = |line: &str, body: &str| {
            self.parse(context, marker, line).is_ok_and(|command| command.text_of(body).is_ok())
        };
        let joined = format!("{} {}", marker.command, marker.body).replace('\n', " ");
        !marker.body.is_empty() && !draws(&marker.command, &marker.body) && draws(&joined, "")
    }

    pub fn command<'a>(
        &'a self,
        context: DocumentContext<'a>,
        marker: &'a Marker,
    ) -> Result<MarkerCommand<'a>> {
        self.parse(context, marker, &marker.command)
    }

    /// `marker` with `line` as its command line.
    fn parse<'a>(
        &'a self,
        context: DocumentContext<'a>,
        marker: &'a Marker,
        line: &str,
    ) -> Result<MarkerCommand<'a>> {
        if let Some(Problem { cause, help }) = dropped_by_quoting(line) {
            return Err(error_with_help(cause, help));
        }
        let words = shlex::split(line).ok_or_else(|| {
            error_with_help("a quote is never closed", "quote words as a shell does")
        })?;
        let words: Vec<OsString> =
            iter::once("boardwright".into()).chain(words).map(Into::into).collect();
        let flags = FlagNames::of(&words);
        let matches =
            self.definition.borrow_mut().try_get_matches_from_mut(prepare_for_clap(words))?;
        let drawing = DrawingCommand::from_arg_matches(&matches)?;

        let options = drawing.output();
        let not_a_picture =
            |path: &Path| !has_extension(path, "svg") || options.format() != Some(FormatName::Svg);
        let (cause, help) = if options.expect.is_some() {
            ("a marker cannot use `--expect`", "`boardwright check` compares its block")
        } else if options.color == When::Always {
            ("a document cannot show `--color always`", "draw a picture with `--output x.svg`")
        } else if options.format() == Some(FormatName::Png) {
            (
                "a marker's picture is svg, since a PNG depends on the system's fonts",
                "write `--output x.svg`",
            )
        } else if options.format() == Some(FormatName::Html) {
            ("a document cannot hold a replay", "write `--animate --output x.svg`")
        } else if options.output.as_deref().is_some_and(not_a_picture) {
            ("a marker's `--output` takes only an svg picture", "name a file that ends in .svg")
        } else {
            return Ok(MarkerCommand { marker, context, drawing, flags, boards: &self.boards });
        };
        Err(error_with_help(cause, help))
    }
}

impl MarkerCommand<'_> {
    pub fn place(&self) -> FileLine {
        FileLine { file: self.context.name.to_owned(), line: self.marker.line() }
    }

    /// The picture that the marker owns, as the marker names it.
    pub fn picture(&self) -> Option<&Path> {
        self.drawing.output().output.as_deref()
    }

    /// Runs the command, and hands what it would draw to `then`.
    pub fn run<T>(&self, then: impl FnOnce(Subject<'_>, &Style) -> Result<T>) -> Result<T> {
        self.run_on(
            &self.marker.body,
            |warning| self.context.warnings.warn(self.place(), warning),
            then,
        )
    }

    /// The marker's drawing, without the warnings that [`run`](Self::run) has given already.
    pub fn draw_again(&self) -> Result<String> {
        self.text_of(&self.marker.body)
    }

    fn text_of(&self, body: &str) -> Result<String> {
        self.run_on(body, |_| (), |subject, style| Ok(subject.draw(style)?))
    }

    fn run_on<T>(
        &self,
        body: &str,
        warn: impl Fn(String),
        then: impl FnOnce(Subject<'_>, &Style) -> Result<T>,
    ) -> Result<T> {
        let then = Cell::new(Some(then));
        let result = Cell::new(None);
        let body_read = Cell::new(false);
        let handler = |subject: Subject<'_>, style: &Style| {
            if !body_read.get() && !body.trim().is_empty() {
                let cause = "this marker names its input, and has further lines too";
                return Err(error_with_help(cause, "keep one or the other"));
            }
            let style = style.clone().visible_spaces(true);
            result.set(then.take().map(|then| then(subject, &style)).transpose()?);
            Ok(())
        };
        let context = self.context;
        let boards = self.boards;
        let body_line = self.marker.body_line;
        let sandbox = Sandbox {
            context,
            boards,
            body,
            body_line,
            body_read: &body_read,
            warnings: RefCell::default(),
            handler: &handler,
        };
        let outcome = self.drawing.run(&sandbox);
        sandbox.warnings.take().into_iter().for_each(warn);
        outcome?;
        result.take().context("this marker draws nothing")
    }

    /// Whether a formatter that strips white space at the ends of lines would change the drawing.
    fn needs_trailing_spaces(&self) -> bool {
        let body = &self.marker.body;
        let stripped: String = body.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        stripped != *body && self.text_of(&stripped).ok() != self.text_of(body).ok()
    }
}
