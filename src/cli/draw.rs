//! `boardwright draw`.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use boardwright::{Board, Drawing, Position, Slides, Style};
use clap::{ValueEnum, ValueHint};

use super::diagnostics::{Status, problem};
use super::expect;
use super::input::{Files, Input, Shell, is_dash, one_stdin};
use super::options::{BoardArgs, OutputArgs};
use super::output::{self, Output};

#[derive(Clone, clap::Args)]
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
    pub mark: Vec<String>,

    /// Draw an arrow; may be repeated (svg)
    #[arg(long, value_name = "FROM,TO")]
    pub arrow: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rule {
    Always,
    Never,
    Others,
}

pub fn run(args: &Args) -> Result<Status> {
    one_stdin(&[
        ("the pieces", args.list().is_none() && args.file().is_none_or(is_dash)),
        ("`--board`", is_dash(&args.board.board)),
        ("`--expect`", args.output.expects_stdin()),
    ])?;
    let board = args.board(&Shell)?;
    let style = args.style(&board)?;
    let path = args.output.output.as_deref();
    if let Some(expected) = &args.output.expect {
        let positions = args.positions(&board, &Shell)?;
        return expect::run(&Drawing::of_positions(&positions, &style)?, expected);
    }
    if let Some(list) = args.list() {
        output::write(path, board.position(&list)?.render(&style)?)?;
    } else {
        let lists = args.lists(&Shell)?;
        let mut output = Output::open(path)?;
        lists.read(|lists| board.draw_all(lists, &mut output, &style))?;
        output.finish()?;
    }
    Ok(Status::Success)
}

impl Args {
    pub fn board(&self, files: &impl Files) -> Result<Board> {
        Ok(self.board.load(files)?.with_slides(match self.slides {
            Rule::Always => Slides::Always,
            Rule::Never => Slides::Never,
            Rule::Others => Slides::Others,
        }))
    }

    pub fn style(&self, board: &Board) -> Result<Style> {
        let squares =
            |flag: &str, list: &str| board.parse_squares(list).map_err(|e| e.in_file(flag, 1));
        let mut style = self.output.style(false)?.numbers(self.numbers);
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

    /// Every position, held at once.
    pub fn positions<'b>(&self, board: &'b Board, files: &impl Files) -> Result<Vec<Position<'b>>> {
        match self.list() {
            Some(list) => Ok(vec![board.position(&list)?]),
            None => self.lists(files)?.read(|lists| board.positions(lists)),
        }
    }

    pub fn names_its_input(&self) -> bool {
        !self.pieces.is_empty() || self.from.is_some()
    }

    /// The list on the command line, which the shell may have split.
    fn list(&self) -> Option<String> {
        (!self.pieces.is_empty() && self.file().is_none()).then(|| self.pieces.join(" "))
    }

    fn file(&self) -> Option<&Path> {
        self.from.as_deref().or((self.pieces == ["-"]).then_some(Path::new("-")))
    }

    fn lists<'f>(&self, files: &'f impl Files) -> Result<Input<'f>> {
        let nothing = || Input::new(io::empty(), String::new(), 1);
        self.file()
            .map_or_else(|| Ok(files.unnamed().unwrap_or_else(nothing)), |file| files.open(file))
    }
}

/// Keeps clap from taking a piece such as `-1,5`, or a trailing `->`, for an option of `draw`. A
/// space in front hands it to the list parser.
pub fn shield(mut words: Vec<OsString>) -> Vec<OsString> {
    if words.get(1).is_some_and(|command| command == "draw") {
        for at in 2..words.len() {
            let may_be_a_value = words[at - 1].as_encoded_bytes().starts_with(b"-");
            if !may_be_a_value
                && matches!(words[at].as_encoded_bytes(), [b'-', b'0'..=b'9' | b'>', ..])
            {
                words[at] = [OsStr::new(" "), &words[at]].into_iter().collect();
            }
        }
    }
    words
}
