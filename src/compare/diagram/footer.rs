//! The lines under a diagram: its rotation, the list of its hidden pieces, and its legend.

use super::damage::{damaged, is_quoted};
use super::lines::Line;
use crate::board::definition::Board;
use crate::board::list::grammar::is_name;
use crate::error::Result;
use crate::figure::scene::english;
use crate::figure::scene::glyph_set::looks_like_listed_pieces;
use crate::grid::rotation::Rotation;
use crate::input::blanks::{is_blank, skip_blanks};

/// The rotation that `line` states, if it is meant to state one.
pub(super) fn rotation(line: Line<'_>) -> Result<Option<Rotation>> {
    let Some(rest) = english::after_rotated(line.text) else { return Ok(None) };
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next().unwrap_or(rest);
    let rotation = digits.parse().ok().and_then(Rotation::from_degrees);
    rotation.map(Some).ok_or_else(|| {
        let error = damaged("a board cannot be rotated by this angle");
        line.locate_error(error.with_help("write 90, 180 or 270"), digits)
    })
}

/// Fails if `line`, which is not directly under a whole board, states a rotation. Skipping it as
/// prose would give another position on a board that looks the same from every side.
pub(super) fn refuse_stray_rotation(line: Line<'_>) -> Result<()> {
    if english::after_rotated(line.text).is_none() {
        return Ok(());
    }
    let error = damaged("this rotation does not follow a whole board");
    Err(line.locate_error(error.with_help("put it directly under the board's last row"), line.text))
}

/// Whether `line`, under a board that shows stacks, is meant as the list of their pieces.
pub(super) fn lists_stacks(board: &Board, line: &str) -> bool {
    line.starts_with(|c: char| c == '[' || c.is_ascii_digit())
        || split_name(line).is_some_and(|(name, _)| board.definition.find_player(name).is_some())
}

/// Whether `line` is meant as a list of pieces in Start and Home, even with a typing mistake.
pub(super) fn lists_pieces(board: &Board, line: &str) -> bool {
    let Some((name, pieces)) = split_name(line) else { return false };
    let pieces = pieces.trim_end_matches(is_blank).to_lowercase();
    let first = pieces.trim_start().split([',', ' ', '*']).next().unwrap_or_default();
    let is_player = board.definition.find_player(name).is_some();
    let is_start_or_home = ["start", "home"].contains(&first);
    // A drawing has no space after the colon, and prose has one.
    let is_tight = !pieces.starts_with(is_blank) && is_name(first);
    let signs = [is_player, is_start_or_home, is_tight].into_iter().filter(|&sign| sign).count();
    signs >= 2 && !pieces.ends_with("->") && !is_quoted(line)
}

/// Whether `line` is [meant as pieces](looks_like_listed_pieces), and is no caption in quotes.
pub(crate) fn resembles_pieces(board: &Board, line: &str) -> bool {
    looks_like_listed_pieces(line, |word| board.definition.find_player(word).is_some())
        && !is_quoted(line)
}

/// The one word before the first colon of `line`, and what follows that.
fn split_name(line: &str) -> Option<(&str, &str)> {
    line.split_once(':').filter(|(name, _)| !name.contains(is_blank))
}

/// The glyph that `line` explains, if it is part of a legend: `? = 60-64`.
pub(crate) fn explains(line: &str) -> Option<char> {
    let mut chars = line.chars();
    let glyph = chars.next()?;
    skip_blanks(chars.as_str()).starts_with('=').then_some(glyph)
}
