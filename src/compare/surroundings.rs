//! The text around the diagrams that could be read. Its words may differ between two texts with the
//! same position. Whatever looks like another diagram, a garden or pieces has to be compared.

use super::diagram::footer;
use crate::board::definition::Board;
use crate::figure::scene::glyph_set::{is_only_pieces, names_start_or_home};
use crate::garden::read::detect::begins_like_a_row;
use crate::input::blanks::is_blank;
use crate::words::has_word;

/// Stands for a diagram that has been taken out of a text.
pub(super) const TAKEN_OUT: &str = "A diagram stood here.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// An empty line, a fence, or a rule under a heading.
    Divider,
    Words,
    /// Such as `3.` or `[0, 20] ->`, but also a garden's row without a flower.
    Numbers,
    /// Such as `red:3,4`, which the diagram shows too.
    Pieces,
    /// Such as `red:3,start`, which no row shows.
    HiddenPieces,
    Row,
}

/// The lines of `text` that look drawn, without the margin that each run of them has in common.
pub(super) fn drawn_lines<'a>(board: &Board, text: &'a str) -> Vec<&'a str> {
    let mut lines: Vec<(&str, Kind)> =
        text.lines().map(|line| (line.trim_end_matches(is_blank), kind_of(board, line))).collect();
    mark_boxed_rows(&mut lines);
    let is_prose = |kind: Kind| matches!(kind, Kind::Divider | Kind::Words);
    let runs: Vec<_> = lines.chunk_by(|a, b| !is_prose(a.1) && !is_prose(b.1)).collect();
    let mut drawn = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        let is_a_title = runs.get(index + 1).is_some_and(|next| next[0].0 == TAKEN_OUT);
        let has_rows = run.iter().any(|&(_, kind)| kind == Kind::Row);
        let is_rectangle =
            run.len() > 1 && run.iter().all(|(line, _)| line.len() == run[0].0.len());
        let has_hidden_pieces = run.iter().any(|&(_, kind)| kind == Kind::HiddenPieces);
        if has_rows || is_rectangle || has_hidden_pieces && !is_a_title {
            let indentation = |line: &str| line.len() - line.trim_start_matches(' ').len();
            let margin = run.iter().map(|(line, _)| indentation(line)).min().unwrap_or(0);
            drawn.extend(run.iter().map(|(line, _)| &line[margin..]));
        }
    }
    drawn
}

/// Makes rows of the lines under the borders of a wide figure, since its cells may hold words.
fn mark_boxed_rows(lines: &mut [(&str, Kind)]) {
    const LINES_OF_A_CELL: usize = 2;
    let mut lines_left = 0;
    for (line, kind) in lines {
        if ["+--", "--+", "┌─", "├─", "└─"].iter().any(|corner| line.contains(corner)) {
            *kind = Kind::Row;
            lines_left = LINES_OF_A_CELL;
        } else if *kind == Kind::Divider || *line == TAKEN_OUT {
            lines_left = 0;
        } else if lines_left > 0 {
            *kind = Kind::Row;
            lines_left -= 1;
        }
    }
}

fn kind_of(board: &Board, line: &str) -> Kind {
    let line = line.trim_matches(is_blank);
    let unquoted = line.trim_start_matches(['>', '/', '!', ' ']);
    let is_rule = |mark: char| unquoted.len() >= 3 && unquoted.chars().all(|c| c == mark);
    let is_table_rule = unquoted.contains("---") && unquoted.chars().all(|c| "|-: ".contains(c));
    let is_json_or_svg =
        ["{\"", "{'", "<svg", "<desc"].iter().any(|start| unquoted.starts_with(start));
    let pieces = unquoted.trim_start_matches(|c: char| c.is_ascii_digit() || ",- ".contains(c));
    if unquoted.is_empty() || "-=_~`".chars().any(is_rule) || is_table_rule {
        Kind::Divider
    } else if is_only_pieces(pieces) && !names_start_or_home(pieces) {
        Kind::Pieces
    } else if is_only_pieces(pieces) || footer::resembles_pieces(board, pieces) {
        Kind::HiddenPieces
    } else if has_bracketed_piece(line)
        || is_json_or_svg
        || has_word(line) && begins_like_a_row(unquoted)
    {
        Kind::Row
    } else if has_word(line) || footer::explains(unquoted).is_some() {
        Kind::Words
    } else if is_numbers(unquoted) {
        Kind::Numbers
    } else {
        Kind::Row
    }
}

/// Whether `line` has a piece as wide cells show it, `[R]`, with more cells around it.
fn has_bracketed_piece(line: &str) -> bool {
    let is_piece = |after: &str| {
        let mut chars = after.chars();
        chars.next().is_some_and(|c| c.is_uppercase() || "*&●".contains(c))
            && chars.next() == Some(']')
    };
    // A log's `[I] started` has single spaces only.
    line.split('[').skip(1).any(is_piece) && (line.contains("  ") || line.contains(['|', '│']))
}

fn is_numbers(line: &str) -> bool {
    let line = line.strip_prefix('#').unwrap_or(line).trim_start();
    let is_list = line.contains(|c: char| c.is_ascii_digit()) || line.starts_with("[]");
    is_list && line.chars().all(|c| c.is_ascii_digit() || " \t,.;:/%()[]{}->→=\"'".contains(c))
}
