//! The lines under a diagram: the list of its hidden pieces, and its legend.

use super::damage::is_quoted;
use crate::board::definition::Board;
use crate::notation::list::grammar::is_name;
use crate::text::blanks::{is_blank, skip_blanks};

/// Whether `line` is meant as a list of hidden pieces, even with a typing mistake.
#[inline]
pub(super) fn lists_pieces(board: &Board, line: &str, has_stacks: bool) -> bool {
    if has_stacks && line.starts_with(|c: char| c == '[' || c.is_ascii_digit()) {
        return true;
    }
    let Some((name, pieces)) = line.split_once(':').filter(|(name, _)| !name.contains(is_blank))
    else {
        return false;
    };
    let (by_player, pieces) = (
        board.definition.find_player(name).is_some(),
        pieces.trim_end_matches(is_blank).to_lowercase(),
    );
    if has_stacks {
        return by_player;
    }
    let first = pieces.trim_start().split([',', ' ']).next().unwrap_or_default();
    let waiting = ["start", "home"].contains(&first);
    // A drawing has no space after the colon, and prose has one.
    let tight = !pieces.starts_with(is_blank) && is_name(first);
    !pieces.ends_with("->")
        && !is_quoted(line)
        && (by_player && (waiting || tight) || waiting && tight)
}

/// The glyph that `line` explains, if it is part of a legend: `? = 60-64`.
pub(crate) fn explains(line: &str) -> Option<char> {
    let mut chars = line.chars();
    let glyph = chars.next()?;
    skip_blanks(chars.as_str()).starts_with('=').then_some(glyph)
}
