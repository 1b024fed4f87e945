//! Walls as characters.

use crate::grid::Cell;
use crate::scene::background::Background;

/// By which of the four arms a joint has: left 1, right 2, up 4 and down 8.
const JOINTS: [char; 16] =
    [' ', '╸', '╺', '━', '╹', '┛', '┗', '┻', '╻', '┓', '┏', '┳', '┃', '┫', '┣', '╋'];
const ACROSS: usize = 0b0011;
const UPRIGHT: usize = 0b1100;

/// What stands to the left of `cell`.
pub(super) fn beside(background: &Background<'_>, cell: Cell, unicode: bool) -> Option<char> {
    background.has_wall(cell, false).then(|| character(UPRIGHT, unicode))
}

/// The line above the cells from `first` to the column `end`, each of them `width` wide.
pub(super) fn line_above(
    background: &Background<'_>,
    first: Cell,
    end: usize,
    width: usize,
    unicode: bool,
) -> String {
    let mut line = String::new();
    for cell in (first.column..=end).map(|column| Cell::new(first.row, column)) {
        let wall = |cell: Option<Cell>, above: bool| {
            cell.is_some_and(|cell| background.has_wall(cell, above))
        };
        let arms = [
            wall(cell.offset(0, -1), true),
            wall(Some(cell), true),
            wall(cell.offset(-1, 0), false),
            wall(Some(cell), false),
        ];
        line.push(character(
            arms.iter().rev().fold(0, |bits, &arm| 2 * bits + usize::from(arm)),
            unicode,
        ));
        if cell.column < end {
            line.extend(std::iter::repeat_n(
                character(if arms[1] { ACROSS } else { 0 }, unicode),
                width,
            ));
        }
    }
    line
}

fn character(arms: usize, unicode: bool) -> char {
    match arms {
        _ if unicode || arms == 0 => JOINTS[arms],
        ACROSS => '-',
        UPRIGHT => '|',
        _ => '+',
    }
}
