//! The command line. Only this folder touches files, the environment or the terminal.

mod boards;
mod diagnostics;
mod documents;
mod draw;
mod expect;
mod flowers;
mod hunt;
mod input;
mod manual;
mod markdown;
mod marker;
mod mdbook;
mod options;
mod output;
mod read;
mod relay;
mod sandbox;

use std::mem::ManuallyDrop;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::diagnostics::Status;
use self::documents::Mode;

/// Draws game boards as text: Sorry! and other track games, Flower Field, and an egg hunt
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  boardwright draw 0 20
  boardwright flowers garden.txt
  boardwright hunt --random 4x6 --eggs 5
  boardwright check README.md

Exit status: 0 success, 1 a mismatch or an unfinished hunt, 2 bad input or failed I/O.
Wherever a file is named, `-` means standard input or output."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Deferring builds only the command that runs, which shortens start-up.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Draw a board with pieces on it
    Draw(draw::Args),
    /// Read diagrams back into piece lists
    Read(read::Args),
    /// List the built-in boards, or print one's file
    Boards(boards::Args),
    /// Count the flowers around each empty cell of a garden
    Flowers(flowers::Args),
    /// Play the egg hunt
    Hunt(hunt::Args),
    /// Write the diagrams that markers in Markdown ask for
    Update(documents::Args),
    /// Report the diagrams in Markdown that are out of date
    Check(documents::Args),
    /// Act as an mdBook preprocessor
    Mdbook(mdbook::Args),
    /// Print a shell's completion script
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    #[command(after_help = "Example:\n  boardwright man > boardwright.1")]
    Man,
}

pub fn main() -> ExitCode {
    // Never freed: the process is about to end, and freeing it is a measurable part of a short run.
    let mut definition = ManuallyDrop::new(Cli::command());
    let matches = definition.try_get_matches_from_mut(draw::shield(std::env::args_os().collect()));
    let outcome = match matches.and_then(|mut matches| Cli::from_arg_matches_mut(&mut matches)) {
        Ok(cli) => run(cli.command),
        Err(error) if error.use_stderr() => Err(error.into()),
        Err(help) => help.print().map(|()| Status::Success).map_err(Into::into),
    };
    diagnostics::conclude(outcome)
}

fn run(command: Command) -> Result<Status> {
    match command {
        Command::Draw(args) => draw::run(&args),
        Command::Read(args) => read::run(&args),
        Command::Boards(args) => boards::run(&args),
        Command::Flowers(args) => flowers::run(&args),
        Command::Hunt(args) => hunt::run(&args),
        Command::Update(args) => documents::run(&args, Mode::Update),
        Command::Check(args) => documents::run(&args, Mode::Check),
        Command::Mdbook(args) => mdbook::run(&args),
        Command::Completions(args) => manual::completions(&args, Cli::command()),
        Command::Man => manual::man(Cli::command()),
    }
}
