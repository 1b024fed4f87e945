//! The lines under a diagram: the list of its hidden pieces, and its legend.

use super::damage::is_quoted;
use crate::board::definition::Board;
use crate::notation::list::grammar::is_name;
use crate::text::blanks::{is_blank, skip_blanks};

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
