//! `boardwright read`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{ValueEnum, ValueHint};

use super::diagnostics::Status;
use super::host::{Host, is_dash};
use super::input::{locate_error, one_stdin};
use super::options::BoardArgs;
use super::output;
use super::warnings::StrictArg;
use crate::board::step::Step;
use crate::compare::diagram::reader::Diagrams;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;
use crate::limits::BLOCK;
use crate::render::renderer::BoardRenderer;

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

    /// Print piece lists, or what `draw --format json` would
    #[arg(long, value_enum, default_value = "text")]
    format: Listing,

    #[command(flatten)]
    board: BoardArgs,

    #[command(flatten)]
    strict: StrictArg,
}

#[derive(Clone, Copy, ValueEnum)]
enum Listing {
    Text,
    Json,
}

pub fn run(args: &Args, host: &dyn Host) -> Result<Status> {
    one_stdin(&[("the diagram", is_dash(&args.file)), ("`--board`", args.board.reads_stdin())])?;
    let warnings = args.strict.warnings(host);
    let board = args.board.load(host, warnings)?;
    let input = host.open(&args.file)?;
    let name = input.name.clone();
    let json = Style::new().format(Format::Json);
    let renderer = BoardRenderer::new(&board, &json, &[])?;
    output::stream(host, None, |output| {
        let mut output = BufWriter::with_capacity(BLOCK, output);
        let mut diagrams = Diagrams::new(&board, input.into_text());
        while let Some(position) = diagrams.next() {
            let mut position = position.map_err(|error| locate_error(&name, error))?;
            let mut line = String::new();
            match args.format {
                Listing::Text => line = position.list() + "\n",
                Listing::Json => {
                    position.pieces = position.sorted();
                    renderer.draw(&Step::new(position), &mut line)?;
                }
            }
            output.write_all(line.as_bytes()).with_context(|| output::cannot_write(None))?;
            if !diagrams.has_more_buffered() {
                output.flush().with_context(|| output::cannot_write(None))?;
            }
        }
        output.flush().with_context(|| output::cannot_write(None))
    })?;
    Ok(Status::Success)
}
