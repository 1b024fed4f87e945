//! Walls as characters.

use std::iter::repeat_n;

use crate::figure::scene::background::Background;
use crate::grid::cell::{Cell, Side};

/// The characters that a diagram is drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Charset {
    /// The board's own, as its template has them.
    #[default]
    Ascii,
    Unicode,
}

/// The arms that a joint of walls can have, as bits.
const LEFT: usize = 1;
pub(super) const RIGHT: usize = 2;
const UP: usize = 4;
const DOWN: usize = 8;
pub(super) const HORIZONTAL: usize = LEFT | RIGHT;
pub(super) const VERTICAL: usize = UP | DOWN;

/// The Unicode character for each set of arms.
const JOINTS: [char; 16] =
    [' ', '╸', '╺', '━', '╹', '┛', '┗', '┻', '╻', '┓', '┏', '┳', '┃', '┫', '┣', '╋'];

const THIN_JOINTS: [char; 16] =
    [' ', '╴', '╶', '─', '╵', '┘', '└', '┴', '╷', '┐', '┌', '┬', '│', '┤', '├', '┼'];

/// The wall to the left of `cell`, if there is one.
pub(super) fn left_of(background: &Background<'_>, cell: Cell, charset: Charset) -> Option<char> {
    background.has_wall(cell, Side::Left).then(|| character(VERTICAL, charset))
}

/// The line above the cells from `first` up to the column `end`, each of them `width` wide.
pub(super) fn line_above(
    background: &Background<'_>,
    first: Cell,
    end: usize,
    width: usize,
    charset: Charset,
) -> String {
    let mut line = String::new();
    for cell in (first.column..=end).map(|column| Cell::new(first.row, column)) {
        let arms = arms_at_corner(cell, |cell, side| background.has_wall(cell, side));
        line.push(character(arms, charset));
        if cell.column < end {
            let top = if arms & RIGHT == 0 { ' ' } else { character(HORIZONTAL, charset) };
            line.extend(repeat_n(top, width));
        }
    }
    line
}

/// The walls that meet at the top left corner of `cell`.
pub(super) fn arms_at_corner(cell: Cell, has_wall: impl Fn(Cell, Side) -> bool) -> usize {
    let arm = |bit: usize, cell: Option<Cell>, side: Side| {
        if cell.is_some_and(|cell| has_wall(cell, side)) { bit } else { 0 }
    };
    arm(LEFT, cell.neighbor(Side::Left), Side::Top)
        | arm(RIGHT, Some(cell), Side::Top)
        | arm(UP, cell.neighbor(Side::Top), Side::Left)
        | arm(DOWN, Some(cell), Side::Left)
}

/// The joint with `arms` in the thin lines of wide text.
pub(super) fn thin_character(arms: usize, charset: Charset) -> char {
    if charset == Charset::Unicode { THIN_JOINTS[arms] } else { character(arms, charset) }
}

fn character(arms: usize, charset: Charset) -> char {
    match (charset, arms) {
        (Charset::Unicode, _) | (_, 0) => JOINTS[arms],
        (_, HORIZONTAL) => '-',
        (_, VERTICAL) => '|',
        _ => '+',
    }
}
