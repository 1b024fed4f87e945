//! The command line as a whole.

use std::ffi::OsString;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::diagnostics::{Status, explain, is_closed_pipe, say};
use super::documents::{mdbook, upkeep};
use super::figure::{Figure, pad_dashed_pieces};
use super::flags::Flags;
use super::host::Host;
use super::hunt::game as hunt;
use super::{boards, diff, manual, output, read};

/// Draws game boards as text: Sorry! and other race games, Flower Field, and an egg hunt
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
#[expect(clippy::large_enum_variant, reason = "there is one in a run")]
enum Command {
    #[command(flatten)]
    Figure(Figure),
    /// Read diagrams back into piece lists
    Read(read::Args),
    /// List the built-in boards, or print one's file
    Boards(boards::Args),
    /// Compare two files or folders of diagrams or gardens
    Diff(diff::Args),
    /// Play the egg hunt
    Hunt(hunt::Args),
    /// Write the diagrams that markers in documents ask for
    Update(upkeep::Args),
    /// Report the diagrams in documents that are out of date
    Check(upkeep::CheckArgs),
    /// Act as an mdBook preprocessor
    Mdbook(mdbook::Args),
    /// Print a shell's completion script
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    #[command(after_help = "Example:\n  boardwright man > boardwright.1")]
    Man,
}

/// The parser of command lines. It is worth keeping, since making it costs more than using it.
#[derive(Debug)]
pub struct CommandLine(clap::Command);

impl Default for CommandLine {
    fn default() -> Self {
        Self(Cli::command())
    }
}

impl CommandLine {
    /// Runs `words`, of which the first is the program's name, and reports any error to `host`.
    pub fn run(&mut self, words: Vec<OsString>, host: &dyn Host) -> Status {
        let matches = self.0.try_get_matches_from_mut(pad_dashed_pieces(words.clone()));
        let outcome = match matches.and_then(|mut matches| Cli::from_arg_matches_mut(&mut matches))
        {
            Ok(cli) => run(&cli.command, host),
            Err(error) if error.use_stderr() => {
                say(host, error.render());
                return Status::Failure;
            }
            Err(help) if host.wants_color() => {
                output::print(host, help.render().ansi().to_string(), Status::Success)
            }
            Err(help) => output::print(host, help.render().to_string(), Status::Success),
        };
        outcome.unwrap_or_else(|error| {
            if is_closed_pipe(&error) {
                return Status::Success;
            }
            say(host, format_args!("error: {}", explain(&error, &Flags::of(&words))));
            Status::Failure
        })
    }
}

fn run(command: &Command, host: &dyn Host) -> Result<Status> {
    match command {
        Command::Figure(figure) => figure.run(host),
        Command::Read(args) => read::run(args, host),
        Command::Boards(args) => boards::run(args, host),
        Command::Diff(args) => diff::run(args, host),
        Command::Hunt(args) => hunt::run(args, host),
        Command::Update(args) => upkeep::update(args, host),
        Command::Check(args) => upkeep::check(args, host),
        Command::Mdbook(args) => mdbook::run(args, host),
        Command::Completions(args) => manual::completions(args, Cli::command(), host),
        Command::Man => manual::man(Cli::command(), host),
    }
}
