//! The commands that draw something, which are those that a marker can run.

use std::ffi::{OsStr, OsString};

use anyhow::Result;
use clap::Subcommand;

use super::diagnostics::Status;
use super::host::Host;
use super::options::OutputArgs;
use super::{draw, flowers};

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Figure {
    /// Draw a board with pieces on it
    Draw(draw::Args),
    /// Count the flowers around each empty cell of a garden
    Flowers(flowers::Args),
}

impl Figure {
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

/// The words of a command line as clap is to see them.
pub(super) fn normalized(words: Vec<OsString>) -> Vec<OsString> {
    pad_dashed_pieces(with_default_command(words))
}

/// Puts `draw` before pieces or an option of its own. A mere word is left to clap, since it may be a misspelled
/// command.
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
            let may_be_a_value = words[at - 1].as_encoded_bytes().starts_with(b"-");
            if !may_be_a_value
                && matches!(words[at].as_encoded_bytes(), [b'-', b'0'..=b'9' | b'>', ..])
            {
                words[at] = [OsStr::new(" "), &words[at]].into_iter().collect();
            }
        }
    }
    words
}
