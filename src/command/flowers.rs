//! `boardwright flowers`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueHint;

use super::diagnostics::{Status, say};
use super::host::{Host, Input, Stream, is_dash};
use super::input::one_stdin;
use super::options::{OutputArgs, SpellingArgs};
use super::{expect, output};
use crate::compare::drawing::Subject;
use crate::notation::garden::reader::GardenReader;
use crate::render::style::{Format, Style};

#[derive(clap::Args)]
#[command(after_help = "\
The answer is spelled like the garden: with spaces, dots or dashes for empty cells, separated,
framed, as a JSON array of rows, or as counted fields.

Examples:
  boardwright flowers garden.txt
  boardwright flowers garden.txt --flower X --empty o --zero 0
  boardwright flowers garden.txt --output garden.svg")]
pub struct Args {
    /// The garden [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    #[command(flatten)]
    spelling: SpellingArgs,

    #[command(flatten)]
    pub output: OutputArgs,

    /// What a cell with no flower near it shows [default: as it was]
    #[arg(long, value_name = "CHAR")]
    zero: Option<char>,
}

pub fn run(args: &Args, host: &dyn Host) -> Result<Status> {
    let from_stdin = args.file.as_deref().is_none_or(is_dash);
    one_stdin(&[("the garden", from_stdin), ("`--expect`", args.output.expects_stdin())])?;
    let (input, options) = (args.input(host)?, args.spelling.options());
    let expected = args.output.expect.as_deref();
    if expect::wants_whole(host, expected) {
        let (gardens, style) = input.read_garden(host, &options, |reader| {
            Ok((reader.gardens()?, args.style(host, reader)?))
        })?;
        return expect::deliver(host, expected, Subject::Gardens(&gardens), &style);
    }
    output::stream(host, args.output.output.as_deref(), |output| {
        input.read_garden(host, &options, |reader| {
            Ok(reader.annotate(output, &args.style(host, reader)?)?)
        })
    })?;
    Ok(Status::Success)
}

impl Args {
    fn input<'h>(&self, host: &'h dyn Host) -> Result<Input<'h>> {
        if self.file.is_none()
            && let Some(input) = host.unnamed()
        {
            return Ok(input);
        }
        let file = self.file.as_deref().unwrap_or(Path::new("-"));
        if is_dash(file) && host.is_terminal(Stream::Input) {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            say(host, format_args!("Type the garden, then {end}."));
        }
        host.open(file)
    }

    fn style(&self, host: &dyn Host, reader: &GardenReader<'_>) -> Result<Style> {
        let style = self.output.style(host, reader.format() == Format::Json)?;
        Ok(if let Some(zero) = self.zero { style.zero(zero) } else { style })
    }
}
