//! `boardwright draw`.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{ValueEnum, ValueHint};

use super::caller::CommandCaller;
use super::diagnostics::Status;
use super::expect::BufferedResult;
use super::host::{Host, Input, is_dash};
use super::input::{locate_error, one_stdin};
use super::misplaced::with_hint;
use super::options::{BoardArgs, FormatName, OutputArgs};
use super::style_args::BoardStyleArgs;
use super::warnings::{StrictArg, Warnings};
use super::{expect, output};
use crate::board::definition::Board;
use crate::board::list::literals::ListForm;
use crate::board::list::reader::{Faults, ListReader};
use crate::board::notation::turn::WrittenTurn;
use crate::board::parts::Slides;
use crate::compare::drawing::Subject;
use crate::error::{Error, ErrorKind};
use crate::figure::log::selection::StepRange;
use crate::figure::log::step_reader::{GivenPieces, StepReader};
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;
use crate::limits;
use crate::render::draw_list::draw_list;
use crate::render::stream;
use crate::render::value_warnings;

#[derive(clap::Args)]
#[command(after_help = "\
On Sorry!, square 0 is next to the bottom Start, and numbers rise clockwise: see --numbers.
Example: boardwright draw yellow:31 green:37 --move 31+4 --crop auto -o slide.svg")]
pub struct Args {
    /// Such as 0 20 60-64 red:35,start,home. Without any, standard input is read
    #[arg(allow_negative_numbers = true)]
    pieces: Vec<String>,

    /// Read a log: lists, and lines such as `move 3+2` or `caption Words`
    #[arg(long, value_name = "FILE", conflicts_with = "pieces", value_hint = ValueHint::FilePath)]
    from: Option<PathBuf>,

    /// Play a turn: 52+10, 0 back 4, red:start to 47, 3 swap 48=Label
    #[arg(long = "move", value_name = "TURN")]
    turns: Vec<String>,

    /// Draw only these steps, counted from 1: 4, 4-6 or last
    #[arg(long, value_name = "STEPS")]
    step: Option<StepRange>,

    #[command(flatten)]
    board: BoardArgs,

    /// always, never, or others: not on a piece's own colour [default: others]
    #[arg(long, value_enum, value_name = "WHEN", hide_possible_values = true)]
    slides: Option<Rule>,

    /// Draw an impossible position with a warning, and go on
    #[arg(long)]
    lenient: bool,

    #[command(flatten)]
    strict: StrictArg,

    #[command(flatten)]
    style: BoardStyleArgs,

    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rule {
    Always,
    Never,
    Others,
}

/// Loads the board, reads the steps, draws them and writes them.
pub fn run(args: &Args, host: &dyn Host) -> Result<Status> {
    args.check_stdin()?;
    let warnings = args.strict.warnings(host);
    let board = args.board(host, warnings)?;
    let log = args.log(host)?;
    let caller = CommandCaller {
        host,
        warnings,
        input_name: log.as_ref().map(|log| log.name.clone()),
        output: &args.output,
    };
    let style = args.style.add_to(args.output.style(host, Format::Text)?, Some(&board), &caller)?;
    let locate = |error: Error| match &caller.input_name {
        Some(name) => locate_error(name, error),
        None => with_hint(error, &args.pieces, host).into(),
    };
    if let Some(list) = args.plain_list(host, &style) {
        let diagram = draw_list(&board, &list).map_err(locate)?;
        output::write(host, args.output.output.as_deref(), diagram)?;
        return Ok(Status::Success);
    }

    let mut steps = args.steps(&board, log, &caller).map_err(locate)?;

    if !expect::needs_buffering(host, &args.output) {
        output::stream(host, args.output.output.as_deref(), |output| {
            stream::draw(&mut steps, &style, &caller, output).map_err(locate)
        })?;
        return Ok(Status::Success);
    }
    let all = steps.collect().map_err(|error| match error.kind() {
        ErrorKind::InvalidPosition if expect::updates(host, &args.output) => {
            locate(error.with_help("use `--lenient` to let an update record it"))
        }
        _ => locate(error),
    })?;
    value_warnings::give(&all, &style, &caller)?;
    let result = BufferedResult {
        is_input_empty: steps.is_input_empty(),
        is_impossible: steps.has_kept_a_fault(),
        ..BufferedResult::new(Subject::Steps(&all), &style)
    };
    expect::deliver(host, &args.output, result)
}

impl Args {
    fn check_stdin(&self) -> Result<()> {
        one_stdin(&[
            ("the pieces", self.list().is_none() && self.file().is_none_or(is_dash)),
            ("`--board`", self.board.reads_stdin()),
            ("`--values`", self.style.reads_stdin()),
            ("`--expect`", self.output.expects_stdin()),
        ])
    }

    fn board(&self, host: &dyn Host, warnings: Warnings<'_>) -> Result<Board> {
        let mut preloaded = host.preloaded_steps().into_iter().flatten();
        let placed = preloaded.find_map(|step| match &step.pieces {
            GivenPieces::Placed(position) => Some(position.board),
            GivenPieces::Listed(_) => None,
        });
        if let Some(file) = self.board.file() {
            self.output.refuse_as_input(host, file)?;
        }
        let mut board = placed.cloned().map_or_else(|| self.board.load(host, warnings), Ok)?;
        board.slides = self.slides.map(|rule| match rule {
            Rule::Always => Slides::Always,
            Rule::Never => Slides::Never,
            Rule::Others => Slides::Others,
        });
        Ok(board)
    }

    /// The input to read lines from, unless the steps are on the command line or with the host.
    fn log<'h>(&self, host: &'h dyn Host) -> Result<Option<Input<'h>>> {
        if self.list().is_some() || host.preloaded_steps().is_some() {
            return Ok(None);
        }
        self.output.refuse_as_input(host, self.file().unwrap_or(Path::new("-")))?;
        Ok(Some(match self.file() {
            Some(file) => host.open(file)?,
            None => host.default_input().unwrap_or_else(|| Input::new(io::empty(), "")),
        }))
    }

    fn steps<'a>(
        &'a self,
        board: &'a Board,
        log: Option<Input<'a>>,
        caller: &'a CommandCaller<'a>,
    ) -> Result<StepReader<'a, 'a>, Error> {
        let turns = self.turns()?;
        let mut lists = ListReader::new(board, caller);
        let is_compared = self.output.expect.is_some();
        if is_compared || self.output.format() == Some(FormatName::Html) {
            lists.expect_states();
        }
        lists.faults = if self.lenient {
            Faults::Warn
        } else if is_compared && !expect::updates(caller.host, &self.output) {
            Faults::Keep
        } else {
            Faults::Refuse
        };
        let steps = match (caller.host.preloaded_steps(), log) {
            (Some(steps), _) => StepReader::of_steps(lists, steps),
            (_, Some(log)) => StepReader::of_log(lists, log.into_text()),
            _ => StepReader::of_list(lists, &self.list().unwrap_or_default())?,
        };
        Ok(steps.playing(turns).selecting(self.step))
    }

    fn turns(&self) -> Result<Vec<WrittenTurn<'_>>, Error> {
        let turns = self.turns.iter().map(|text| WrittenTurn::parse(text));
        let turns =
            turns.collect::<Result<Vec<_>, _>>().map_err(|error| error.in_file("--move", 1))?;
        limits::MOVES.check(turns.iter().map(|turn| turn.moves().len()).sum())?;
        Ok(turns)
    }

    /// The list on the command line, if nothing but its text diagram is asked for.
    fn plain_list(&self, host: &dyn Host, style: &Style) -> Option<String> {
        let is_plain =
            style.is_plain() && self.turns.is_empty() && self.step.is_none() && !self.lenient;
        let list = self.list().filter(|list| ListForm::of(list) != ListForm::Literal)?;
        (is_plain && !expect::needs_buffering(host, &self.output)).then_some(list)
    }

    /// The list on the command line, which the shell may have split.
    fn list(&self) -> Option<String> {
        (!self.pieces.is_empty() && self.file().is_none()).then(|| self.pieces.join(" "))
    }

    fn file(&self) -> Option<&Path> {
        if self.pieces == ["-"] { Some(Path::new("-")) } else { self.from.as_deref() }
    }
}
