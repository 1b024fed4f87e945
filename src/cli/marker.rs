//! Runs a marker's command line, through the same definitions and code as the shell's.

use std::path::Path;
use std::{iter, slice};

use anyhow::{Context, Result};
use boardwright::{Drawing, Format};
use clap::{CommandFactory, FromArgMatches, Parser};

use super::diagnostics::{Place, problem, report, warn};
use super::input::{Files, Input, is_dash};
use super::markdown::{Document, Finding, Marker, Remark};
use super::options::{FormatName, OutputArgs, When, has_extension};
use super::sandbox::Sandbox;
use super::{draw, flowers};

#[derive(Clone, Parser)]
#[command(name = "boardwright", disable_help_flag = true, disable_help_subcommand = true)]
#[command(arg_required_else_help = false)]
enum Command {
    Draw(draw::Args),
    Flowers(flowers::Args),
}

/// Parses markers. It is kept, because building it costs more than using it.
pub struct Runner(clap::Command);

/// One marker, ready to draw.
#[derive(Clone)]
pub struct Job<'a> {
    pub marker: &'a Marker,
    pub place: Place,
    pub sandbox: &'a Sandbox,
    command: Command,
}

impl Runner {
    pub fn new() -> Self {
        Self(Command::command())
    }

    /// Hands each marker of the document called `name` to `work`. Reports the bad ones, and
    /// returns how many there were.
    pub fn for_each(
        &mut self,
        document: &Document<'_>,
        name: &str,
        sandbox: &Sandbox,
        mut work: impl FnMut(Job<'_>) -> Result<()>,
    ) -> usize {
        let at = |line: usize| Place { file: name.to_owned(), line };
        let mut bad = 0;
        for finding in document.scan() {
            let (line, outcome) = match finding {
                Finding::Marker(marker) => {
                    let place = at(marker.line);
                    let job = self.parse(&marker).map(|command| Job {
                        marker: &marker,
                        place,
                        sandbox,
                        command,
                    });
                    (marker.line, job.and_then(Job::checked).and_then(&mut work))
                }
                Finding::Bad(Remark { line, cause, cure }) => (line, Err(problem(cause, cure))),
                Finding::Suspect(Remark { line, cause, cure }) => {
                    warn(&at(line), cause, cure);
                    continue;
                }
            };
            if let Err(error) = outcome {
                report(&error.context(at(line)));
                bad += 1;
            }
        }
        bad
    }

    fn parse(&mut self, marker: &Marker) -> Result<Command> {
        let words = shlex::split(&marker.command)
            .ok_or_else(|| problem("a quote is never closed", "quote words as a shell does"))?;
        let words = iter::once("boardwright".into()).chain(words).map(Into::into);
        let words = draw::shield(words.collect());
        Ok(Command::from_arg_matches(&self.0.try_get_matches_from_mut(words)?)?)
    }
}

impl Job<'_> {
    fn checked(mut self) -> Result<Self> {
        let names_its_input = match &self.command {
            Command::Draw(args) => args.names_its_input(),
            Command::Flowers(args) => args.file.is_some(),
        };
        let has_body = !self.marker.body.trim().is_empty();
        let options = self.options();
        let not_a_picture = options.output.as_deref().is_some_and(|path| {
            !has_extension(path, "svg") || options.format() != Some(FormatName::Svg)
        });
        let (cause, cure) = if names_its_input && has_body {
            ("this marker names its input, and has further lines too", "keep one or the other")
        } else if options.expect.is_some() {
            ("a marker cannot use `--expect`", "`boardwright check` compares its block")
        } else if options.color == When::Always {
            ("a document cannot show `--color always`", "draw a picture with `--output x.svg`")
        } else if not_a_picture {
            ("a marker's `--output` takes only an svg picture", "name a file that ends in .svg")
        } else {
            options.color = When::Never;
            return Ok(self);
        };
        Err(problem(cause, cure))
    }

    pub fn options(&mut self) -> &mut OutputArgs {
        match &mut self.command {
            Command::Draw(args) => &mut args.output,
            Command::Flowers(args) => &mut args.output,
        }
    }

    /// The picture that the marker owns, as a link to it is written.
    pub fn picture(&mut self) -> Option<String> {
        self.options().output.as_ref().map(|path| path.to_string_lossy().into_owned())
    }

    /// Asks for text in place of a picture, without what only a picture can show.
    pub fn drop_picture(&mut self) {
        if let Command::Draw(args) = &mut self.command {
            args.mark.clear();
            args.arrow.clear();
        }
        let options = self.options();
        (options.title, options.theme, options.output) = (None, None, None);
        options.format.take_if(|format| *format == FormatName::Svg);
    }

    /// Hands `then` the marker's one drawing, or `apart` one for each board or garden.
    pub fn draw(
        &self,
        apart: bool,
        mut then: impl FnMut(&Drawing<'_>) -> Result<()>,
    ) -> Result<()> {
        fn groups<T>(all: &[T], apart: bool) -> Vec<&[T]> {
            if apart { all.iter().map(slice::from_ref).collect() } else { vec![all] }
        }

        match &self.command {
            Command::Draw(args) => {
                let board = args.board(self)?;
                let (style, positions) = (args.style(&board)?, args.positions(&board, self)?);
                let mut groups = groups(&positions, apart).into_iter();
                groups.try_for_each(|group| then(&Drawing::of_positions(group, &style)?))
            }
            Command::Flowers(args) => {
                let input = match &args.file {
                    Some(file) => self.open(file)?,
                    None => self.unnamed().ok_or_else(|| {
                        problem(
                            "this marker has no garden",
                            "name a file, or write it on the next lines",
                        )
                    })?,
                };
                let (gardens, style) = args.gardens(input)?;
                if args.needs_trailing_spaces(&self.marker.body) {
                    let cause = "formatters strip the trailing spaces that this garden needs";
                    warn(&self.place, cause, "write `.` for an empty cell");
                }
                let style = style.visible_spaces(true);
                let mut groups = groups(&gardens, apart).into_iter();
                groups.try_for_each(|group| then(&Drawing::of_gardens(group, &style)?))
            }
        }
    }
}

impl Files for Job<'_> {
    fn open(&self, path: &Path) -> Result<Input<'_>> {
        if is_dash(path) {
            let cure = "name a file, or write the input on the marker's next lines";
            return Err(problem("a marker never reads standard input", cure));
        }
        let real = self.sandbox.resolve(path)?;
        // Opening a pipe would wait for ever.
        let metadata =
            real.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        anyhow::ensure!(metadata.is_file(), "{} is not an ordinary file", path.display());
        Input::file(&real, &Path::new(&self.place.file).with_file_name(path))
    }

    fn has(&self, path: &Path) -> bool {
        self.sandbox.resolve(path).is_ok_and(|real| real.is_file())
    }

    fn unnamed(&self) -> Option<Input<'_>> {
        let Marker { body, body_line, .. } = self.marker;
        (!body.is_empty()).then(|| Input::new(body.as_bytes(), self.place.file.clone(), *body_line))
    }
}

/// The tag of the fence that holds `drawing`.
pub fn fence_tag(drawing: &Drawing<'_>) -> &'static str {
    if drawing.format() == Format::Json { "json" } else { "text" }
}
