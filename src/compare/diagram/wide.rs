//! Recognises wide figures. They cannot be read, and must not be skipped as prose either.

use super::damage::damaged;
use super::lines::Line;
use crate::board::definition::Board;
use crate::board::position::Position;
use crate::board::step::Step;
use crate::error::Result;
use crate::figure::style::builder::Style;
use crate::grid::rotation::Rotation;
use crate::render::renderer::BoardRenderer;

/// A line with fewer corners could be the top of any box or table.
const LEAST_CORNERS: usize = 4;

/// The shape of the top line of a board's wide figure, as seen from each side.
pub(super) struct WideTops(Vec<String>);

impl WideTops {
    pub fn new(board: &Board) -> Self {
        let top = |rotation: Rotation| {
            let style = Style::new().wide(true).rotate(rotation.degrees());
            let mut text = String::new();
            BoardRenderer::new(board, &style, &[])
                .ok()?
                .draw(&Step::new(Position::empty(board)), &mut text)
                .ok()?;
            text.lines().find_map(shape)
        };
        Self([Rotation::NONE].into_iter().chain(Rotation::TURNED).filter_map(top).collect())
    }

    /// Fails if `line` is the top of such a figure.
    pub fn refuse(&self, line: Line<'_>) -> Result<()> {
        // A roll may follow.
        let is_top = |shape: String| {
            self.0.iter().any(|top| *top == shape || shape.starts_with(&format!("{top} ")))
        };
        if !shape(line.text).is_some_and(is_top) {
            return Ok(());
        }
        let error = damaged("this is a wide figure, which cannot be read");
        Err(line.locate_error(error.with_help("draw the position without wide text"), line.text))
    }
}

/// The corners and gaps that `line` begins with, whatever the widths between them.
pub(super) fn shape(line: &str) -> Option<String> {
    let kind = |c: char| match c {
        '+' | '┌' | '┬' | '┐' => Some('+'),
        '-' | '─' | '^' | 'v' | '↑' | '↓' => Some('-'),
        _ => c.is_whitespace().then_some(' '),
    };
    let mut shape: Vec<char> = line.chars().map_while(kind).collect();
    shape.dedup();
    let shape = String::from_iter(shape).trim().to_owned();
    (shape.matches('+').count() >= LEAST_CORNERS).then_some(shape)
}
