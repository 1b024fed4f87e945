//! `boardwright read`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueHint;

use super::diagnostics::Status;
use super::host::{Host, is_dash};
use super::input::{blame, one_stdin};
use super::options::BoardArgs;
use super::output;
use crate::notation::diagram::reader as diagram;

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

pub fn run(args: &Args, host: &dyn Host) -> Result<Status> {
    one_stdin(&[("the diagram", is_dash(&args.file)), ("`--board`", is_dash(&args.board.board))])?;
    let board = args.board.load(host)?;
    let (text, name) = host.open(&args.file)?.into_text();
    output::stream(host, None, |output| {
        diagram::all(&board, text).try_for_each(|position| {
            let line = position.map_err(|error| blame(&name, error))?.list() + "\n";
            output.write_all(line.as_bytes()).context("cannot write the output")
        })
    })?;
    Ok(Status::Success)
}
