//! `boardwright draw`.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{ValueEnum, ValueHint};

use super::caller::CommandCaller;
use super::diagnostics::Status;
use super::expect::Whole;
use super::host::{Host, Input, is_dash};
use super::input::one_stdin;
use super::options::{BoardArgs, OutputArgs};
use super::style_args::BoardStyleArgs;
use super::warnings::{StrictArg, Warnings};
use super::{expect, output};
use crate::board::definition::Board;
use crate::board::parts::Slides;
use crate::board::position::Position;
use crate::compare::drawing::Subject;
use crate::error::Error;
use crate::limits;
use crate::notation::board_file::built_in;
use crate::notation::garden::options::GardenOptions;
use crate::notation::list::parser::{Arrangement, PositionParser, Sink};
use crate::notation::turn::WrittenTurn;
use crate::stream::boards::{Collector, DrawingSink};
use crate::style::format::Format;

#[derive(clap::Args)]
#[command(after_help = "\
On Sorry!, square 0 is next to the bottom Start, and numbers rise clockwise: see --numbers.
Example: boardwright draw yellow:31 green:37 --move 31+4 --crop auto -o slide.svg")]
pub struct Args {
    /// Such as 0 20 60-64 red:35,start,home. Without any, standard input is read
    #[arg(allow_negative_numbers = true)]
    pieces: Vec<String>,

    /// Read lists, and `move` and `roll` lines, from FILE
    #[arg(long, value_name = "FILE", conflicts_with = "pieces", value_hint = ValueHint::FilePath)]
    from: Option<PathBuf>,

    /// Play a turn: 52+10, 0 back 4, red:start to 47, 3 swap 48=Label
    #[arg(long = "move", value_name = "TURN")]
    turns: Vec<String>,

    #[command(flatten)]
    board: BoardArgs,

    /// always, never, or others: not on a piece's own colour
    #[arg(
        long,
        value_enum,
        value_name = "WHEN",
        default_value = "always",
        hide_possible_values = true
    )]
    slides: Rule,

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

pub fn run(args: &Args, host: &dyn Host) -> Result<Status> {
    one_stdin(&[
        ("the pieces", args.list().is_none() && args.file().is_none_or(is_dash)),
        ("`--board`", args.board.reads_stdin()),
        ("`--values`", args.style.reads_stdin()),
        ("`--expect`", args.output.expects_stdin()),
    ])?;
    let board = host
        .given()
        .and_then(Subject::board)
        .map_or_else(|| args.board(host), |board| Ok(board.clone()))?;
    let warnings = args.strict.warnings(host);
    let caller = CommandCaller { host, warnings, input_name: None };
    let style = args.style.add_to(args.output.style(host, Format::Text)?, Some(&board), &caller)?;
    if expect::wants_whole(host, &args.output) {
        let mut held = Collector::default();
        args.read(host, &board, &mut held)?;
        let whole = Whole {
            subject: Subject::Positions(&held.positions),
            style: &style,
            spelling: GardenOptions::new(),
            is_input_empty: held.is_unwritten,
        };
        return expect::deliver(host, &args.output, warnings, whole);
    }
    output::stream(host, args.output.output.as_deref(), |output| {
        DrawingSink::run(&board, &style, output, |drawn| args.read(host, &board, drawn))
    })?;
    Ok(Status::Success)
}

impl Args {
    fn board(&self, host: &dyn Host) -> Result<Board> {
        Ok(self.board.load(host, self.strict.warnings(host))?.with_slides(match self.slides {
            Rule::Always => Slides::Always,
            Rule::Never => Slides::Never,
            Rule::Others => Slides::Others,
        }))
    }

    /// Hands `sink` every position that the command line asks for.
    fn read<'b>(
        &self,
        host: &'b dyn Host,
        board: &'b Board,
        sink: &mut impl Sink<'b>,
    ) -> Result<()> {
        let turns = self.turns.iter().map(|turn| WrittenTurn::parse(turn).map_err(in_move));
        let warnings = self.strict.warnings(host);
        let sink = &mut MoveSink {
            turns: turns.collect::<Result<_, _>>()?,
            sink,
            warnings,
            input_name: None,
        };
        limits::MOVES.check(sink.turns.iter().map(|turn| turn.moves().len()).sum())?;
        for warning in sink.turns.iter().filter_map(WrittenTurn::doubt) {
            warnings.warn(in_move(warning))?;
        }
        if let Some(Subject::Positions(all)) = host.given() {
            return Ok(all
                .iter()
                .try_for_each(|position| sink.take(position, Arrangement::Any))?);
        }
        if let Some(list) = self.list() {
            let stream = PositionParser::new(board, sink).lenient(self.lenient);
            return Ok(stream.argument(&list).map_err(|error| self.suggest_board(error))?);
        }
        let nothing = || Input::new(io::empty(), "");
        let input = self.file().map_or_else(
            || Ok(host.default_input().unwrap_or_else(nothing)),
            |file| host.open(file),
        )?;
        sink.input_name = Some(input.name.clone());
        input.read(|text| PositionParser::new(board, sink).lenient(self.lenient).lines(text))
    }

    /// Tells someone who named a board among the pieces where that belongs.
    fn suggest_board(&self, error: Error) -> Error {
        let as_board =
            |word: &String| Board::shared(word).ok().or_else(|| built_in::with_title(word));
        match self.pieces.iter().find_map(as_board) {
            Some(board) => {
                error.without_help().with_help(format!("write `--board {}`", board.name()))
            }
            None => error,
        }
    }

    /// The list on the command line, which the shell may have split.
    fn list(&self) -> Option<String> {
        (!self.pieces.is_empty() && self.file().is_none()).then(|| self.pieces.join(" "))
    }

    fn file(&self) -> Option<&Path> {
        self.from.as_deref().or((self.pieces == ["-"]).then_some(Path::new("-")))
    }
}

/// Plays the turns of `--move` on each position on its way to `sink`, and shows the parser's warnings.
struct MoveSink<'a, S> {
    turns: Vec<WrittenTurn<'a>>,
    sink: &'a mut S,
    warnings: Warnings<'a>,
    input_name: Option<String>,
}

impl<'b, S: Sink<'b>> Sink<'b> for MoveSink<'_, S> {
    #[inline]
    fn take(&mut self, position: &Position<'b>, arrangement: Arrangement) -> Result<(), Error> {
        if self.turns.is_empty() {
            return self.sink.take(position, arrangement);
        }
        let mut after = position.clone();
        self.turns.iter().try_for_each(|turn| turn.play(&mut after)).map_err(in_move)?;
        self.sink.take(&after, Arrangement::Any)
    }

    fn warn(&mut self, warning: Error) -> Result<(), Error> {
        self.warnings.warn(match &self.input_name {
            Some(name) => warning.in_file(name, 1),
            None => warning,
        })
    }

    fn pause(&mut self) -> Result<(), Error> {
        self.sink.pause()
    }
}

fn in_move(error: Error) -> Error {
    error.in_file("--move", 1)
}
