//! The `boardwright` command.

mod system;

use std::env;
use std::mem::ManuallyDrop;
use std::process::ExitCode;

use boardwright::command::CommandLine;

fn main() -> ExitCode {
    // Never freed: the process is about to end, and freeing it is a measurable part of a short run.
    let mut command_line = ManuallyDrop::new(CommandLine::default());
    ExitCode::from(command_line.run(env::args_os().collect(), &system::shell::Shell) as u8)
}
