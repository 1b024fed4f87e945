//! `boardwright draw`.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{ValueEnum, ValueHint};

use super::diagnostics::{Status, problem};
use super::host::{Host, Input, is_dash};
use super::input::one_stdin;
use super::options::{BoardArgs, OutputArgs};
use super::{expect, output};
use crate::board::game::Board;
use crate::board::parts::Slides;
use crate::compare::drawing::Subject;
use crate::notation::list::sinks::{Drawn, Held};
use crate::notation::list::stream::{self, Sink};
use crate::render::painter::Painter;
use crate::render::style::Style;

#[derive(clap::Args)]
#[command(after_help = "\
Numbering:
  On the Sorry! board, square 0 is next to the bottom Start, and numbers rise clockwise to 59.
  The safe zones count towards Home: 60-64 bottom (yellow), 65-69 left (green), 70-74 top (red)
  and 75-79 right (blue). `--numbers` shows them all, on any board.

Examples:
  boardwright draw 0 20
  boardwright draw yellow:0,20 red:35,start --slides others
  boardwright draw --board ludo red:3,3 --format unicode --numbers
  boardwright draw 0 20 --mark 60-64 --arrow 1,8 --output board.svg
  boardwright draw --from lists.txt --expect boards.txt")]
pub struct Args {
    /// Squares and ranges, each after its player if it has one: 0 20 60-64 red:35,start,home.
    /// Without any, lists are read from standard input, one a line
    #[arg(allow_negative_numbers = true)]
    pieces: Vec<String>,

    /// Read lists from FILE, one a line
    #[arg(long, value_name = "FILE", conflicts_with = "pieces", value_hint = ValueHint::FilePath)]
    from: Option<PathBuf>,

    #[command(flatten)]
    board: BoardArgs,

    /// When a piece takes a slide; others means not on its own colour
    #[arg(long, value_enum, value_name = "RULE", default_value = "always")]
    slides: Rule,

    #[command(flatten)]
    pub output: OutputArgs,

    /// Show each square's number
    #[arg(long)]
    numbers: bool,

    /// Highlight these squares (svg)
    #[arg(long, value_name = "SQUARES")]
    mark: Vec<String>,

    /// Draw an arrow; may be repeated (svg)
    #[arg(long, value_name = "FROM,TO")]
    arrow: Vec<String>,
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
        ("`--board`", is_dash(&args.board.board)),
        ("`--expect`", args.output.expects_stdin()),
    ])?;
    let board = args.board(host)?;
    let style = args.style(host, &board)?;
    let expected = args.output.expect.as_deref();
    if expect::wants_whole(host, expected) {
        let mut held = Held::default();
        args.read(host, &board, &mut held)?;
        return expect::deliver(host, expected, Subject::Positions(&held.positions), &style);
    }
    let painter = Painter::new(&board, &style)?;
    output::stream(host, args.output.output.as_deref(), |output| {
        Drawn::run(&painter, output, |drawn| args.read(host, &board, drawn))
    })?;
    Ok(Status::Success)
}

impl Args {
    fn board(&self, host: &dyn Host) -> Result<Board> {
        Ok(self.board.load(host)?.with_slides(match self.slides {
            Rule::Always => Slides::Always,
            Rule::Never => Slides::Never,
            Rule::Others => Slides::Others,
        }))
    }

    fn style(&self, host: &dyn Host, board: &Board) -> Result<Style> {
        let squares =
            |flag: &str, list: &str| board.parse_squares(list).map_err(|e| e.in_file(flag, 1));
        let mut style = self.output.style(host, false)?.numbers(self.numbers);
        if !self.mark.is_empty() {
            style = style.mark(squares("--mark", &self.mark.join(" "))?);
        }
        for arrow in &self.arrow {
            let [from, to] = squares("--arrow", &arrow.replace("->", ", "))?[..] else {
                let cause = format!("`--arrow {arrow}` does not name two squares");
                return Err(problem(cause, "write FROM,TO, as in `--arrow 1,8`"));
            };
            style = style.arrow(from, to);
        }
        Ok(style)
    }

    /// Hands `sink` every position that the command line asks for.
    fn read<'b>(&self, host: &dyn Host, board: &'b Board, sink: &mut impl Sink<'b>) -> Result<()> {
        if let Some(list) = self.list() {
            return Ok(sink.take(&board.position(&list)?, false)?);
        }
        let nothing = || Input::new(io::empty(), "");
        let input = self
            .file()
            .map_or_else(|| Ok(host.unnamed().unwrap_or_else(nothing)), |file| host.open(file))?;
        input.read(|text| stream::read(board, text, sink))
    }

    /// The list on the command line, which the shell may have split.
    fn list(&self) -> Option<String> {
        (!self.pieces.is_empty() && self.file().is_none()).then(|| self.pieces.join(" "))
    }

    fn file(&self) -> Option<&Path> {
        self.from.as_deref().or((self.pieces == ["-"]).then_some(Path::new("-")))
    }
}
