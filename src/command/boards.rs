//! `boardwright boards`.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::PathBufValueParser;

use super::diagnostics::Status;
use super::host::Host;
use super::options::BoardName;
use super::output;
use crate::board::definition::Board;
use crate::notation::board_file::built_in;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardwright boards
  boardwright boards ludo > mine.toml
  boardwright draw --board mine.toml red:3")]
pub struct Args {
    /// The board whose file to print, as a start for your own
    #[arg(value_parser = BoardName(PathBufValueParser::new()), hide_possible_values = true)]
    name: Option<PathBuf>,
}

pub fn run(args: &Args, host: &dyn Host) -> Result<Status> {
    if let Some(name) = &args.name {
        let name = name.to_string_lossy();
        let board =
            Board::shared(&name).or_else(|error| built_in::with_title(&name).ok_or(error))?;
        return output::print(host, board.source(), Status::Success);
    }
    let width = Board::built_in_names().map(str::len).max().unwrap_or(0);
    let mut list = String::new();
    for name in Board::built_in_names() {
        list += &format!("{name:width$}  {}\n", Board::built_in(name)?.description());
    }
    output::print(host, list, Status::Success)
}
