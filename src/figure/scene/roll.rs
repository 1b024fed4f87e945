//! The dice or cards beside a board.

use super::background::Background;
use crate::board::moves::Rolled;

/// The pips of each number, on a grid of three by three.
const PIPS: [[&str; 3]; 10] = [
    ["   ", "   ", "   "],
    ["   ", " o ", "   "],
    ["  o", "   ", "o  "],
    ["  o", " o ", "o  "],
    ["o o", "   ", "o o"],
    ["o o", " o ", "o o"],
    ["o o", "o o", "o o"],
    ["o o", "ooo", "o o"],
    ["ooo", "o o", "ooo"],
    ["ooo", "ooo", "ooo"],
];

/// One die or card.
#[derive(Clone, Debug)]
pub(crate) enum RollFace {
    /// Whether there is a pip, by row and column.
    Pips([[bool; 3]; 3]),
    /// A die with too many pips to draw.
    Digits(String),
    Card(String),
}

pub(super) fn faces(background: &Background<'_>, roll: &[Rolled]) -> Vec<RollFace> {
    let face = |rolled: &Rolled| match rolled {
        Rolled::Text(text) => RollFace::Card(text.clone()),
        Rolled::Number(number) if background.shapes.cards => RollFace::Card(number.to_string()),
        Rolled::Number(number) => match PIPS.get(*number as usize) {
            Some(rows) => {
                RollFace::Pips(rows.map(|row| [0, 1, 2].map(|at| row.as_bytes()[at] == b'o')))
            }
            None => RollFace::Digits(number.to_string()),
        },
    };
    roll.iter().map(face).collect()
}
