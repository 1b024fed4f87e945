//! `boardwright boards`.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::PathBufValueParser;

use super::board_data::board_data;
use super::diagnostics::Status;
use super::host::Host;
use super::options::{BoardName, load_board};
use super::output;
use super::warnings::StrictArg;
use crate::board::definition::Board;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardwright boards
  boardwright boards ludo > mine.toml
  boardwright boards mine.toml --format json
  boardwright draw --board mine.toml red:3")]
pub struct Args {
    /// The board to print, as a start for your own
    #[arg(value_name = "NAME|FILE")]
    #[arg(value_parser = BoardName(PathBufValueParser::new()), hide_possible_values = true)]
    name: Option<PathBuf>,

    /// json gives its squares, routes, slides and rules
    #[arg(long, value_enum, requires = "name")]
    format: Option<BoardFormat>,

    #[command(flatten)]
    strict: StrictArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum BoardFormat {
    Toml,
    Json,
}

pub fn run(args: &Args, host: &dyn Host) -> Result<Status> {
    if let Some(name) = &args.name {
        let board = load_board(name, host, args.strict.warnings(host))?;
        let text = match args.format {
            Some(BoardFormat::Json) => board_data(&board) + "\n",
            Some(BoardFormat::Toml) | None => board.source().to_owned(),
        };
        return output::print(host, text, Status::Success);
    }
    let width = Board::built_in_names().map(str::len).max().unwrap_or(0);
    let mut list = String::new();
    for name in Board::built_in_names() {
        list += &format!("{name:width$}  {}\n", Board::built_in(name)?.description());
    }
    output::print(host, list, Status::Success)
}
