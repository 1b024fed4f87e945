//! The command line as a whole.

use std::ffi::OsString;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use serde::Serialize;

use super::diagnostics::{Status, explain, is_closed_pipe, print_diagnostic};
use super::documents::{mdbook, upkeep};
use super::drawing_command::{DrawingCommand, prepare_for_clap};
use super::flags::FlagNames;
use super::host::Host;
use super::hunt::game as hunt;
use super::sanitize::sanitize;
use super::style_args::{OUTPUT, PICTURES};
use super::{boards, diff, manual, output, read};

/// Draws game boards as text: Sorry! and other race games, Flower Field, and an egg hunt
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  boardwright 0 20             (short for: boardwright draw 0 20)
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
    #[command(flatten)]
    Game(Game),
    /// Compare two files or folders of diagrams or gardens
    Diff(diff::Args),
    /// Write the diagrams that markers in documents ask for
    Update(upkeep::UpdateArgs),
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

/// The commands that need no documents, folders or shell.
#[derive(Subcommand)]
#[command(defer = true)]
enum Game {
    #[command(flatten)]
    Drawing(DrawingCommand),
    /// Read diagrams back into piece lists
    Read(read::Args),
    /// List the built-in boards, or print one's file
    Boards(boards::Args),
    /// Play the egg hunt
    Hunt(hunt::Args),
}

/// The parser of command lines. It is worth keeping, since making it costs more than using it.
#[derive(Debug)]
pub struct CommandLine {
    parser: clap::Command,
    dispatch: fn(&mut ArgMatches, &dyn Host) -> Result<Status>,
}

/// What a program that edits command lines needs to know of an option.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OptionInfo {
    /// Such as `--output`.
    long: String,
    /// Such as `-o`.
    short: Option<String>,
    takes_value: bool,
    /// Whether text refuses it.
    is_for_pictures: bool,
    /// Whether it says only where or in which form the result goes.
    is_for_output: bool,
}

impl Default for CommandLine {
    fn default() -> Self {
        Self {
            parser: Cli::command(),
            dispatch: |matches, host| Cli::from_arg_matches_mut(matches)?.command.run(host),
        }
    }
}

impl CommandLine {
    /// Only `draw`, `flowers`, `read`, `boards` and `hunt`. The other commands are then not linked,
    /// which spares a web page their download.
    pub fn of_games() -> Self {
        Self {
            parser: Game::augment_subcommands(clap::Command::new("boardwright")),
            dispatch: |matches, host| Game::from_arg_matches_mut(matches)?.run(host),
        }
    }

    /// The options of all its commands.
    pub fn options(&self) -> Vec<OptionInfo> {
        let mut parser = self.parser.clone();
        parser.build();
        let args = parser.get_subcommands().flat_map(clap::Command::get_arguments);
        let info = |arg: &Arg| {
            Some(OptionInfo {
                long: format!("--{}", arg.get_long()?),
                short: arg.get_short().map(|letter| format!("-{letter}")),
                takes_value: arg.get_action().takes_values(),
                is_for_pictures: arg.get_help_heading() == Some(PICTURES),
                is_for_output: arg.get_help_heading() == Some(OUTPUT),
            })
        };
        args.filter_map(info).collect()
    }

    /// Runs `words`, of which the first is the program's name, and reports any error to `host`.
    pub fn run(&mut self, words: Vec<OsString>, host: &dyn Host) -> Status {
        self.try_run(&words, host).unwrap_or_else(|error| {
            if is_closed_pipe(&error) {
                return Status::Success;
            }
            print_diagnostic(host, format_args!("error: {}", explain_failure(&error, &words)));
            Status::Failure
        })
    }

    /// Like [`run`](Self::run), but an error that ends the command is returned.
    pub fn try_run(&mut self, words: &[OsString], host: &dyn Host) -> Result<Status> {
        let mut words = words.to_vec();
        if words.len() == 1 && host.has_piped_input() {
            words.push("draw".into());
        }
        match self.parser.try_get_matches_from_mut(prepare_for_clap(words)) {
            Ok(mut matches) => (self.dispatch)(&mut matches, host),
            Err(help) if help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
                print_diagnostic(host, help.render());
                Ok(Status::Failure)
            }
            Err(error) if error.use_stderr() => Err(error.into()),
            Err(help) if host.wants_color() => {
                output::print(host, help.render().ansi().to_string(), Status::Success)
            }
            Err(help) => output::print(host, help.render().to_string(), Status::Success),
        }
    }
}

/// The message for an `error` of the command line `words`, without its leading `error: `.
pub fn explain_failure(error: &anyhow::Error, words: &[OsString]) -> String {
    sanitize(&explain(error, &FlagNames::of(words))).trim_end().to_owned()
}

impl Command {
    fn run(&self, host: &dyn Host) -> Result<Status> {
        match self {
            Self::Game(game) => game.run(host),
            Self::Diff(args) => diff::run(args, host),
            Self::Update(args) => upkeep::update(args, host),
            Self::Check(args) => upkeep::check(args, host),
            Self::Mdbook(args) => mdbook::run(args, host),
            Self::Completions(args) => manual::completions(args, Cli::command(), host),
            Self::Man => manual::man(Cli::command(), host),
        }
    }
}

impl Game {
    fn run(&self, host: &dyn Host) -> Result<Status> {
        match self {
            Self::Drawing(command) => command.run(host),
            Self::Read(args) => read::run(args, host),
            Self::Boards(args) => boards::run(args, host),
            Self::Hunt(args) => hunt::run(args, host),
        }
    }
}
