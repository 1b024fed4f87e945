//! Dice and cards as text, to the right of a grid.

use unicode_width::UnicodeWidthStr;

use super::walls::Charset;
use crate::figure::scene::roll::RollFace;
use crate::input::blanks::strip_escapes;
use crate::words::{one_line, wrap};

/// The columns between the grid and the roll.
const GAP: usize = 3;
/// The columns and rows inside a die. A card is at least as large.
const LEAST_WIDTH: usize = 5;
const LEAST_HEIGHT: usize = 3;
/// The width to which a card's text is wrapped.
const CARD_WIDTH: usize = 16;

/// The characters of a die or card. Its corners are not those of any frame, so `read` can tell it
/// from a second board.
pub(crate) struct Border {
    pub top: [char; 2],
    pub bottom: [char; 2],
    pub horizontal: char,
    pub vertical: char,
    pip: &'static str,
}

pub(crate) const ASCII: Border =
    Border { top: ['.', '.'], bottom: ['\'', '\''], horizontal: '-', vertical: '|', pip: "o" };
pub(crate) const UNICODE: Border =
    Border {
        top: ['┌', '┐'], bottom: ['└', '┘'], horizontal: '─', vertical: '│', pip: "●"
    };

/// `grid` with `roll` beside it. The faces stand in a column if the grid is high enough for that.
pub(super) fn beside(grid: &str, roll: &[RollFace], charset: Charset) -> String {
    let border = if charset == Charset::Unicode { &UNICODE } else { &ASCII };
    let rows: Vec<&str> = grid.lines().collect();
    let faces: Vec<Vec<String>> = roll.iter().map(|face| lines_of(face, border)).collect();
    let is_same_height = faces.iter().all(|lines| lines.len() == faces[0].len());
    let column = faces.concat();
    let right =
        if column.len() <= rows.len() || !is_same_height { column } else { side_by_side(&faces) };

    let width_of = |row: &str| strip_escapes(row).width();
    let indent = rows.iter().map(|row| width_of(row)).max().unwrap_or(0) + GAP;
    let mut text = String::new();
    for index in 0..rows.len().max(right.len()) {
        let row = rows.get(index).copied().unwrap_or_default();
        text.push_str(row);
        if let Some(line) = right.get(index) {
            text.extend([&" ".repeat(indent - width_of(row)), line.as_str()]);
        }
        text.push('\n');
    }
    text
}

/// Joins faces of the same height.
fn side_by_side(faces: &[Vec<String>]) -> Vec<String> {
    let line =
        |index: usize| faces.iter().map(|lines| &*lines[index]).collect::<Vec<_>>().join(" ");
    (0..faces[0].len()).map(line).collect()
}

fn lines_of(face: &RollFace, border: &Border) -> Vec<String> {
    let mut inside: Vec<String> = match face {
        RollFace::Pips(rows) => {
            rows.map(|row| row.map(|is_pip| if is_pip { border.pip } else { " " }).join(" ")).into()
        }
        RollFace::Digits(text) | RollFace::Card(text) => {
            let width = CARD_WIDTH as f64;
            wrap(&one_line(text), width, 2.0 * width, |text| text.width() as f64)
        }
    };
    if inside.len() == 1 {
        inside.insert(0, String::new());
    }
    inside.resize(inside.len().max(LEAST_HEIGHT), String::new());

    let width = inside.iter().map(|line| line.width()).fold(LEAST_WIDTH, usize::max);
    let edge = |[left, right]: [char; 2]| {
        format!("{left}{}{right}", border.horizontal.to_string().repeat(width + 2))
    };
    let centered = |line: &String| {
        let side = border.vertical;
        let spare = width - line.width();
        format!("{side} {}{line}{} {side}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)))
    };
    let mut lines = vec![edge(border.top)];
    lines.extend(inside.iter().map(centered));
    lines.push(edge(border.bottom));
    lines
}
