//! Dice and cards, to the right of the board.

use super::canvas::{Canvas, Element};
use super::geometry::{Point, Rect, point};
use super::palette::Paint;
use super::text_block::TextBlock;
use super::viewport::Viewport;
use crate::figure::scene::roll::RollFace;

/// The side of a die, in font sizes. The other measures are parts of that.
const DIE_SIDE: f64 = 3.2;
const CARD: Point = point(1.25, 1.7);
/// A card with more than a number on it is so much larger.
const WORDY_CARD_SCALE: f64 = 1.25;
const GAP: f64 = 0.3;
const PIP_SPACING: f64 = 0.26;
const PIP_RADIUS: f64 = 0.09;
const EDGE: f64 = 0.045;

/// Where each of `faces` stands: in a column, or in several if that would be higher than the board.
pub(super) fn lay_out(faces: &[RollFace], viewport: &Viewport<'_>) -> Vec<Rect> {
    let side = DIE_SIDE * viewport.font_size();
    let frame = viewport.frame;
    let size_of = |face: &RollFace| match face {
        RollFace::Pips(_) | RollFace::Digits(_) => point(side, side),
        RollFace::Card(text) if text.len() <= 2 => CARD * side,
        RollFace::Card(_) => CARD * (side * WORDY_CARD_SCALE),
    };
    let largest =
        faces.iter().map(size_of).fold(point(side, side), |a, b| if a.y < b.y { b } else { a });
    let pitch = largest + point(GAP, GAP) * side;
    let rows = (((frame.size.y + GAP * side) / pitch.y) as usize).clamp(1, faces.len().max(1));
    let first = frame.center
        + point(
            (frame.size.x + largest.x) / 2.0 + 1.5 * GAP * side,
            -pitch.y * (rows - 1) as f64 / 2.0,
        );
    let rect = |(index, face): (usize, &RollFace)| {
        Rect::new(
            first + point((index / rows) as f64 * pitch.x, (index % rows) as f64 * pitch.y),
            size_of(face),
        )
    };
    faces.iter().enumerate().map(rect).collect()
}

pub(super) fn draw(canvas: &mut Canvas, face: &RollFace, rect: Rect, viewport: &Viewport<'_>) {
    let ink = viewport.palette.outline;
    let side = DIE_SIDE * viewport.font_size();
    let corner_radius = if matches!(face, RollFace::Card(_)) { 0.1 } else { 0.2 } * side;
    canvas.add(Element::rect(rect, corner_radius).fill(Paint::WHITE).stroke(ink, EDGE * side));
    match face {
        RollFace::Pips(rows) => {
            for (down, row) in [-1.0, 0.0, 1.0].into_iter().zip(rows) {
                for (right, _) in
                    [-1.0, 0.0, 1.0].into_iter().zip(row).filter(|&(_, &is_pip)| is_pip)
                {
                    let center = rect.center + point(right, down) * (PIP_SPACING * side);
                    canvas.add(Element::circle(center, PIP_RADIUS * side).fill(ink));
                }
            }
        }
        RollFace::Digits(text) => draw_text(canvas, text, rect, ink),
        RollFace::Card(text) => {
            let inside = rect.grown(-2.0 * EDGE * side);
            canvas.add(Element::rect(inside, corner_radius / 2.0).stroke(ink, EDGE * side / 3.0));
            draw_text(canvas, text, inside, ink);
        }
    }
}

fn draw_text(canvas: &mut Canvas, text: &str, room: Rect, ink: Paint) {
    const FONT_PART: f64 = 0.62;
    const FILLED_PART: f64 = 0.88;
    TextBlock::fitted(text, FONT_PART * room.size.x, room.size * FILLED_PART).draw(
        canvas,
        room.center,
        ink,
    );
}
