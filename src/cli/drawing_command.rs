//! The commands that draw something, which are those that a marker can run.

use std::ffi::{OsStr, OsString};

use anyhow::Result;
use clap::Subcommand;

use super::diagnostics::Status;
use super::host::Host;
use super::options::OutputArgs;
use super::{draw, flowers};

// With `defer`, clap builds only the command that runs, which shortens start-up.
#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum DrawingCommand {
    /// Draw a board with pieces on it
    Draw(draw::Args),
    /// Count the flowers around each empty cell of a garden
    Flowers(flowers::Args),
}

impl DrawingCommand {
    pub fn run(&self, host: &dyn Host) -> Result<Status> {
        match self {
            Self::Draw(args) => draw::run(args, host),
            Self::Flowers(args) => flowers::run(args, host),
        }
    }

    pub fn output(&self) -> &OutputArgs {
        match self {
            Self::Draw(args) => &args.output,
            Self::Flowers(args) => &args.output,
        }
    }
}

/// Rewrites the two kinds of command line that users type and clap would refuse: one without
/// `draw`, and one with a piece that begins with a dash. The first word is the program's name.
pub(super) fn prepare_for_clap(words: Vec<OsString>) -> Vec<OsString> {
    pad_dashed_pieces(with_default_command(words))
}

/// Inserts `draw` if the line begins with pieces or an option, as in `boardwright 0 20`. A plain
/// word is left to clap, since it may be a misspelled command.
fn with_default_command(mut words: Vec<OsString>) -> Vec<OsString> {
    let begins_a_drawing = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit() || "[({".contains(c))
            || word.contains(':')
            || word.starts_with('-') && !["-h", "--help", "-V", "--version"].contains(&word)
    };
    if words.get(1).is_some_and(|word| begins_a_drawing(&word.to_string_lossy())) {
        words.insert(1, "draw".into());
    }
    words
}

/// Keeps clap from taking a piece such as `-1,5`, or a trailing `->`, for an option of `draw`. A
/// space in front hands it to the list parser.
fn pad_dashed_pieces(mut words: Vec<OsString>) -> Vec<OsString> {
    if words.get(1).is_some_and(|command| command == "draw") {
        for at in 2..words.len() {
            let follows_option = words[at - 1].as_encoded_bytes().starts_with(b"-");
            if !follows_option
                && matches!(words[at].as_encoded_bytes(), [b'-', b'0'..=b'9' | b'>', ..])
            {
                words[at] = [OsStr::new(" "), &words[at]].into_iter().collect();
            }
        }
    }
    words
}
