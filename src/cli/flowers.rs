//! `boardwright flowers`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Result;
use boardwright::{Drawing, Format, Garden, GardenReader, Style};
use clap::ValueHint;

use super::diagnostics::{Status, say};
use super::expect;
use super::input::{Files, Input, Shell, is_dash, one_stdin};
use super::options::{OutputArgs, SpellingArgs};
use super::output::Output;

#[derive(Clone, clap::Args)]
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
    pub file: Option<PathBuf>,

    #[command(flatten)]
    spelling: SpellingArgs,

    #[command(flatten)]
    pub output: OutputArgs,

    /// What a cell with no flower near it shows [default: as it was]
    #[arg(long, value_name = "CHAR")]
    zero: Option<char>,
}

pub fn run(args: &Args) -> Result<Status> {
    let file = args.file.as_deref().unwrap_or(Path::new("-"));
    one_stdin(&[("the garden", is_dash(file)), ("`--expect`", args.output.expects_stdin())])?;
    if is_dash(file) && io::stdin().is_terminal() {
        say(format_args!(
            "Type the garden, then {}.",
            if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" }
        ));
    }
    let input = Shell.open(file)?;
    if let Some(expected) = &args.output.expect {
        let (gardens, style) = args.gardens(input)?;
        return expect::run(&Drawing::of_gardens(&gardens, &style)?, expected);
    }
    let mut output = Output::open(args.output.output.as_deref())?;
    input.read_garden(&args.spelling.options(), |reader| {
        Ok(reader.annotate(&mut output, &args.style(reader)?)?)
    })?;
    output.finish().map(|()| Status::Success)
}

impl Args {
    /// Every garden, held at once, and the style to draw them in.
    pub fn gardens(&self, input: Input<'_>) -> Result<(Vec<Garden>, Style)> {
        let options = self.spelling.options();
        input.read_garden(&options, |reader| Ok((reader.gardens()?, self.style(reader)?)))
    }

    /// Whether a formatter that strips trailing white space would change the garden in `text`.
    pub fn needs_trailing_spaces(&self, text: &str) -> bool {
        let stripped: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        let counts = |text: &str| {
            let gardens = GardenReader::new(text.as_bytes(), &self.spelling.options())?.gardens();
            gardens.map(|gardens| gardens.iter().map(Garden::to_string).collect::<String>())
        };
        stripped != text && counts(&stripped).ok() != counts(text).ok()
    }

    fn style(&self, reader: &GardenReader<'_>) -> Result<Style> {
        let style = self.output.style(reader.format() == Format::Json)?;
        Ok(if let Some(zero) = self.zero { style.zero(zero) } else { style })
    }
}
