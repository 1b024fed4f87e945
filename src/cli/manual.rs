//! `boardwright completions` and `boardwright man`.

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::diagnostics::Status;
use super::host::Host;
use super::output;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardwright completions bash > boardwright.bash
  boardwright completions zsh > _boardwright")]
pub struct CompletionsArgs {
    /// The shell to complete in
    shell: Shell,
}

pub fn completions(
    args: &CompletionsArgs,
    mut command: Command,
    host: &dyn Host,
) -> Result<Status> {
    let mut script = Vec::new();
    let name = command.get_name().to_owned();
    clap_complete::generate(args.shell, &mut command, name, &mut script);
    output::print(host, script, Status::Success)
}

/// One page for all commands, since it goes to one stream.
pub fn man(command: Command, host: &dyn Host) -> Result<Status> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let man = Man::new(command.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;

    let mut roff = Roff::new();
    let mut sections = vec![("DESCRIPTION".to_owned(), command.clone())];
    sections
        .extend(command.get_subcommands().map(|sub| (sub.get_name().to_uppercase(), sub.clone())));
    for (heading, command) in sections {
        roff.control("SH", [heading.as_str()]).control("nf", []);
        for line in command.term_width(72).render_long_help().to_string().lines() {
            roff.text([roman(line)]);
        }
        roff.control("fi", []);
    }
    roff.to_writer(&mut page)?;
    output::print(host, page, Status::Success)
}
