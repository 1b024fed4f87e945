//! `boardwright read`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueHint;

use super::diagnostics::Status;
use super::input::{Files, Input, Shell, is_dash, one_stdin};
use super::options::BoardArgs;
use super::output::Output;

#[derive(clap::Args)]
#[command(after_help = "\
A diagram may be text or unicode, indented, coloured, numbered, or among other text.

Examples:
  boardwright draw 0 20 | boardwright read
  boardwright read --board ludo notes.md")]
pub struct Args {
    /// A file with one diagram or more
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    file: PathBuf,

    #[command(flatten)]
    board: BoardArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    one_stdin(&[("the diagram", is_dash(&args.file)), ("`--board`", is_dash(&args.board.board))])?;
    let board = args.board.load(&Shell)?;
    let Input { source, origin } = Shell.open(&args.file)?;
    let mut output = Output::open(None)?;
    for position in board.read_all(source) {
        let line = position.map_err(|error| origin.blame(error))?.list() + "\n";
        output.write_all(line.as_bytes()).context("cannot write the output")?;
    }
    output.finish().map(|()| Status::Success)
}
