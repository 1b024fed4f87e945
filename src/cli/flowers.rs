//! `boardwright flowers`.

use std::path::{Path, PathBuf};
use std::slice;

use anyhow::Result;
use clap::ValueHint;

use super::caller::CommandCaller;
use super::diagnostics::{Status, error_with_help, print_diagnostic};
use super::expect::BufferedResult;
use super::flags::FlagNames;
use super::host::{Host, Input, Stream, is_dash};
use super::input::{one_stdin, open_garden};
use super::options::{OutputArgs, SpellingArgs, garden_size, hidden_count};
use super::sanitize::sanitize;
use super::style_args::GardenStyleArgs;
use super::warnings::StrictArg;
use super::{expect, output};
use crate::compare::drawing::{Drawing, Subject};
use crate::compare::matching::compare;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;
use crate::garden::flowers::Garden;
use crate::garden::read::answers::answers;
use crate::garden::read::in_play;
use crate::garden::read::reader::GardenReader;
use crate::garden::spelling::Container;
use crate::limits;
use crate::render::garden::formats::{default_format, render_all};

#[derive(clap::Args)]
#[command(after_help = "\
The answer is spelled like the garden: with spaces, dots or dashes for empty cells, separated,
framed, as a JSON or Python list, or as counted fields.

Examples:
  boardwright flowers garden.txt --flower X --empty o --zero 0
  boardwright flowers --random 4x6 --flowers 5 --output garden.svg
  boardwright flowers --in-play pattern.txt --mark green:1,3 --output pattern.svg
  my-solver < garden.txt | boardwright flowers --check")]
pub struct Args {
    /// The garden [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// Take a garden that has its counts, and report the wrong ones
    #[arg(long, conflicts_with_all = ["random", "OutputArgs"])]
    #[arg(conflicts_with_all = GardenStyleArgs::ids())]
    check: bool,

    /// Draw it as typed: # is covered, F a flag, a digit open, a letter a label
    #[arg(long, conflicts_with_all = ["check", "random"])]
    in_play: bool,

    /// Make a garden of this size, as `hunt` would
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = garden_size)]
    #[arg(conflicts_with_all = ["file", "SpellingArgs"])]
    random: Option<(usize, usize)>,

    /// How many flowers it has [default: a fifth of the cells]
    #[arg(long, value_name = "N", requires = "random", conflicts_with = "file")]
    flowers: Option<u32>,

    /// Make it the same every time
    #[arg(long, value_name = "N", requires = "random", conflicts_with = "file")]
    seed: Option<u64>,

    #[command(flatten)]
    spelling: SpellingArgs,

    #[command(flatten)]
    strict: StrictArg,

    #[command(flatten)]
    style: GardenStyleArgs,

    #[command(flatten)]
    pub output: OutputArgs,
}

pub fn run(args: &Args, host: &dyn Host) -> Result<Status> {
    let options = args.spelling.options();
    let path = args.output.output.as_deref();
    let is_buffered = expect::needs_buffering(host, &args.output);
    let random = args.random(host)?;
    let made = random.as_ref().map(slice::from_ref);
    if let Some(gardens) = host.preloaded_gardens().or(made) {
        return deliver(args, host, gardens, Format::Text);
    }
    one_stdin(&[
        ("the garden", args.file.as_deref().is_none_or(is_dash)),
        ("`--expect`", args.output.expects_stdin()),
    ])?;
    args.output.refuse_as_input(host, args.file.as_deref().unwrap_or(Path::new("-")))?;
    let input = args.input(host)?;
    let style = |reader: &GardenReader<'_>| args.style(host, reader.format());
    if args.in_play {
        let gardens = input.read(|text| in_play::read(text, &options))?;
        return deliver(args, host, &gardens, default_format(gardens[0].container));
    }
    if args.check {
        let name = input.name.clone();
        let written =
            input.read(|mut text| answers(&text.rest(limits::WHOLE_GARDEN)?, &options))?;
        return check(host, &name, &written.gardens);
    }
    if is_buffered {
        let (gardens, style) =
            input.read_garden(&options, |reader| Ok((reader.gardens()?, style(reader)?)))?;
        let is_input_empty = matches!(&gardens[..], [only] if only.size().area() == 0 && only.container == Container::Rows);
        let subject = Subject::Gardens(&gardens);
        let result = BufferedResult {
            spelling: options,
            is_input_empty,
            ..BufferedResult::new(subject, &style)
        };
        return expect::deliver(host, &args.output, result);
    }
    output::stream(host, path, |output| {
        input.read_garden(&options, |reader| Ok(reader.annotate(output, &style(reader)?)?))
    })?;
    Ok(Status::Success)
}

/// Writes or compares `gardens`, which are held whole. `default` is their format if none is named.
fn deliver(args: &Args, host: &dyn Host, gardens: &[Garden], default: Format) -> Result<Status> {
    let style = args.style(host, default)?;
    let subject = Subject::Gardens(gardens);
    if expect::needs_buffering(host, &args.output) {
        let spelling = args.spelling.options();
        let result = BufferedResult { spelling, ..BufferedResult::new(subject, &style) };
        return expect::deliver(host, &args.output, result);
    }
    output::write(host, args.output.output.as_deref(), Drawing::new(subject, &style)?.as_str())?;
    Ok(Status::Success)
}

/// Reports where the counts `written` are not those of their own flowers.
fn check(host: &dyn Host, name: &str, written: &[Garden]) -> Result<Status> {
    let right: Vec<Garden> = written.iter().map(Garden::recounted).collect();
    let style = Style::new().format(Format::Text).visible_spaces(true);
    let Err(mismatch) =
        compare(Drawing::of_gardens(&right, &style)?, &render_all(written, &style)?)
    else {
        return Ok(Status::Success);
    };
    let report = mismatch.report_in(&FlagNames::default());
    output::print(host, sanitize(&format!("{name} has wrong counts\n{report}")), Status::Mismatch)
}

impl Args {
    fn random(&self, host: &dyn Host) -> Result<Option<Garden>> {
        let Some((rows, columns)) = self.random else {
            return Ok(None);
        };
        if self.seed.is_none() && (host.result_handler().is_some() || self.output.expect.is_some())
        {
            return Err(error_with_help(
                "a garden that is new every time can never be up to date",
                "add `--seed 1`",
            ));
        }
        Ok(Some(Garden::random(
            rows,
            columns,
            hidden_count(self.flowers, rows, columns),
            self.seed.unwrap_or_else(|| host.random()),
        )?))
    }

    fn input<'h>(&self, host: &'h dyn Host) -> Result<Input<'h>> {
        if self.file.is_none()
            && let Some(input) = host.default_input()
        {
            return Ok(input);
        }
        let file = self.file.as_deref().unwrap_or(Path::new("-"));
        if is_dash(file) && host.is_terminal(Stream::Input) {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            print_diagnostic(host, format_args!("Type the garden, then {end}."));
        }
        open_garden(host, file)
    }

    fn style(&self, host: &dyn Host, default: Format) -> Result<Style> {
        let caller = CommandCaller {
            host,
            warnings: self.strict.warnings(host),
            input_name: None,
            output: &self.output,
        };
        Ok(self.style.add_to(self.output.style(host, default)?, None, &caller)?)
    }
}
