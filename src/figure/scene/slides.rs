//! The cells that a slide is drawn along, and its marks in text.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::iter::repeat_n;

use smol_str::SmolStr;

use crate::board::definition::Board;
use crate::board::parts::{SlideKind, Square};
use crate::board::walk::slide_squares;
use crate::grid::cell::Cell;
use crate::limits;

/// The cells that the slide from `from` is drawn through. A slide that turns a corner is drawn
/// straight between its ends, unless the board sweeps or marks the squares between.
pub(crate) fn cells(board: &Board, from: Square) -> Vec<Cell> {
    let cell = |square: Square| board.square_info(square).cell;
    let first = cell(from);
    let last = cell(board.square_info(from).slide.map_or(from, |slide| slide.to));
    let cells: Vec<Cell> =
        slide_squares(&board.definition, from).take(limits::DRAWN_SLIDE).map(cell).collect();
    let is_straight =
        cells.iter().all(|c| c.row == first.row) || cells.iter().all(|c| c.column == first.column);
    let runs_along =
        is_straight || board.definition.rules.sweep || board.definition.artwork.marks_slides;
    if runs_along && cells.last() == Some(&last) { cells } else { vec![first, last] }
}

/// Each cell that gets a mark for the slide from `from`, and its new text if that has room.
pub(crate) fn marked_cells(
    board: &Board,
    from: Square,
) -> impl Iterator<Item = (Cell, Option<SmolStr>)> {
    let cells = cells(board, from);
    let template = &board.definition.artwork.template;
    let slide = board.square_info(from).slide;
    let kind = slide.map_or(SlideKind::Slide, |slide| slide.kind);
    let count = if kind == SlideKind::Slide { cells.len() } else { 1 };
    (0..count).map(move |index| {
        let cell = cells[index];
        let text = &template[cell];
        let mark = |mark: &str| with_mark(text, mark);
        let text = match (kind, cells.get(index + 1)) {
            (SlideKind::Ladder, _) => mark("^"),
            (SlideKind::Snake, _) => mark("v"),
            (SlideKind::Jump, _) => {
                let to = slide.map_or(0, |slide| board.number(slide.to));
                mark(&format!(" >{to}")).or_else(|| mark(&format!(">{to}"))).or_else(|| mark(">"))
            }
            (SlideKind::Slide, Some(&next)) => mark(step(cell, next)[usize::from(index > 0)]),
            (SlideKind::Slide, None) => mark("o"),
        };
        (cell, text)
    })
}

/// The marks for a step from one cell to another: at the beginning of a slide, and in its middle.
fn step(from: Cell, to: Cell) -> [&'static str; 2] {
    match (to.row.cmp(&from.row), to.column.cmp(&from.column)) {
        (Equal, Less) => ["<", "-"],
        (Equal, _) => [">", "-"],
        (Less, Equal) => ["^", "|"],
        (Greater, Equal) => ["v", "|"],
        (Less, Less) => ["<", "\\"],
        (Less, Greater) => [">", "/"],
        (Greater, Less) => ["<", "/"],
        (Greater, Greater) => [">", "\\"],
    }
}

/// `text` with a slide's `mark`, if that fits. The mark replaces a single character, and goes after
/// a number or a word.
fn with_mark(text: &str, mark: &str) -> Option<SmolStr> {
    let width = text.chars().count();
    let visible = text.trim();
    let (kept, mark) =
        match visible.chars().count() == 1 && !visible.starts_with(|c: char| c.is_ascii_digit()) {
            true => (&text[..text.len() - text.trim_start().len()], mark.trim_start()),
            false => (text.trim_end(), mark),
        };
    let with_room = |kept| Some((kept, width.checked_sub(str::chars(kept).count() + mark.len())?));
    let (kept, room) = with_room(kept).or_else(|| with_room(kept.trim_start()))?;
    Some(kept.chars().chain(mark.chars()).chain(repeat_n(' ', room)).collect())
}
