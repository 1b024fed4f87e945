//! The `boardwright` command.

use std::env;
use std::process::ExitCode;

use boardwright::cli::CommandLine;
use boardwright::cli::system::Shell;

fn main() -> ExitCode {
    ExitCode::from(CommandLine::default().run(env::args_os().collect(), &Shell) as u8)
}
