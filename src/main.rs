//! The `boardwright` command.

mod system;

use std::env;
use std::process::ExitCode;

use boardwright::command::CommandLine;

fn main() -> ExitCode {
    let status = CommandLine::default().run(env::args_os().collect(), &system::shell::Shell);
    ExitCode::from(status as u8)
}
