//! Says where a word belongs that was typed among the pieces.

use std::path::Path;

use super::host::Host;
use super::options::FormatName;
use crate::board::definition::Board;
use crate::board::file::built_in;
use crate::error::{Error, ErrorKind};

/// Suggests `--board`, `--from` or `-o` in `error`, if one of `pieces` names a board or a file.
pub(super) fn with_hint(error: Error, pieces: &[String], host: &dyn Host) -> Error {
    let hint = |word: &String| {
        if let Some(board) = Board::shared(word).ok().or_else(|| built_in::with_title(word)) {
            return Some(format!("write `--board {}`", board.name()));
        }
        let path = Path::new(word);
        let extension = path.extension()?.to_str()?;
        if !extension.starts_with(char::is_alphabetic) || word.contains([' ', ':']) {
            return None;
        }
        let is_picture =
            FormatName::implied_by(path).is_some_and(|format| format != FormatName::Json);
        Some(match extension {
            "toml" => format!("write `--board {word}` to draw on that board"),
            _ if is_picture || pieces.len() > 1 && !host.has(path) => {
                format!("write `-o {word}` to draw into that file")
            }
            _ => format!("write `--from {word}` to read the pieces from that file"),
        })
    };
    match pieces.iter().find_map(hint).filter(|_| error.kind() == ErrorKind::InvalidList) {
        Some(hint) => error.without_help().with_help(hint),
        None => error,
    }
}
