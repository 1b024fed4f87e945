//! Labels and symbols, on squares and off them.

use super::canvas::{Canvas, Element};
use super::geometry::{CELL, Point, Rect, point, spoke};
use super::palette::{Paint, Palette};
use super::text_block::TextBlock;
use super::viewport::Viewport;
use crate::board::artwork::{Face, Symbol};
use crate::grid::cell::Cell;

/// Fills `room` with a face's symbol, and its label below that.
pub(super) fn draw(canvas: &mut Canvas, face: &Face, room: Rect, palette: &Palette) {
    /// A label's letters may be this part of the room, and on an ordinary square this large.
    const LABEL_PART: f64 = 0.45;
    const LABEL_SIZE: f64 = 12.0;
    const OPACITY: f64 = 0.6;
    const STAR_OPACITY: f64 = 0.4;

    let label = face.label.as_deref().filter(|label| !label.trim().is_empty());
    let share = if label.is_some() && face.symbol.is_some() { 0.5 } else { 1.0 };
    let size = point(room.size.x, room.size.y * share);
    let apart = point(0.0, (room.size.y - size.y) / 2.0);
    if let Some(symbol) = &face.symbol {
        let opacity = if matches!(symbol, Symbol::Star) { STAR_OPACITY } else { OPACITY };
        draw_symbol(
            canvas,
            symbol,
            Rect::new(room.center - apart, size),
            palette.ink.faded(opacity),
        );
    }
    if let Some(label) = label {
        let largest = (LABEL_PART * room.shorter_side()).max(LABEL_SIZE);
        TextBlock::fitted(label, largest, size).draw(canvas, room.center + apart, palette.ink);
    }
}

/// A face where it stays clear of pieces and trails, on a ground of its own: the label along the
/// bottom of its square, and the symbol in the lower corner that is further from the
/// points that are `taken`. A value has the bottom, and moves both up.
pub(super) fn draw_aside(
    canvas: &mut Canvas,
    face: &Face,
    cell: Cell,
    viewport: &Viewport<'_>,
    taken: &[Point],
) {
    const LABEL_ROOM: Point = point(41.0, 12.0);
    const LABEL_SIZE: f64 = 10.0;
    /// A label that would be smaller on one line may take more.
    const LEAST_LABEL_SIZE: f64 = 6.5;
    const BOTTOM: f64 = 18.5;
    const BADGE_RADIUS: f64 = 7.8;
    const TO_BADGE: Point = point(11.5, 11.5);
    const EDGE: f64 = 0.8;

    let palette = viewport.palette;
    let mut middle = Point::center_of(cell);
    if viewport.values.has_text_on(cell) {
        middle.y -= LABEL_ROOM.y;
    }
    if let Some(label) = face.label.as_deref().filter(|label| !label.trim().is_empty()) {
        let mut block = TextBlock::fitted(label, LABEL_SIZE, LABEL_ROOM);
        if block.font_size < LEAST_LABEL_SIZE {
            block = TextBlock::fitted(label, LABEL_SIZE, point(LABEL_ROOM.x, 1.6 * LABEL_ROOM.y));
        }
        let ground = Rect::new(middle + point(0.0, BOTTOM - block.size().y / 2.0), block.size());
        canvas.add(Element::rect(ground, 3.0).fill(Paint::WHITE));
        block.draw(canvas, ground.center, palette.outline);
        middle.y -= block.size().y;
    }
    if let Some(symbol) = &face.symbol {
        let clearance =
            |corner: Point| taken.iter().map(|&at| (at - corner).length()).fold(CELL, f64::min);
        let [left, right] = [-1.0, 1.0].map(|side| middle + point(side * TO_BADGE.x, TO_BADGE.y));
        let center = if clearance(right) > clearance(left) + 1.0 { right } else { left };
        canvas.add(
            Element::circle(center, BADGE_RADIUS).fill(Paint::WHITE).stroke(palette.outline, EDGE),
        );
        let room = Rect::new(center, point(BADGE_RADIUS, BADGE_RADIUS) * 1.8);
        draw_symbol(canvas, symbol, room, palette.outline);
    }
}

fn draw_symbol(canvas: &mut Canvas, symbol: &Symbol, room: Rect, ink: Paint) {
    const STAR_CORNERS: usize = 10;
    /// How far its tips and the corners between them lie from the middle, as parts of the room.
    const STAR_RADII: [f64; 2] = [0.42, 0.18];
    const CHARACTER_PART: f64 = 0.7;

    let center = room.center;
    let side = room.shorter_side();
    match symbol {
        Symbol::Star => {
            let corner =
                |index: usize| center + spoke(index, STAR_CORNERS) * (side * STAR_RADII[index % 2]);
            canvas.add(Element::polygon((0..STAR_CORNERS).map(corner)).fill(ink));
        }
        Symbol::Character(text) => {
            canvas.add_text(Element::label(center, side * CHARACTER_PART).fill(ink), text);
        }
        Symbol::Outline(data) => {
            let outline = Element::path(data).fill(ink).set("fill-rule", "evenodd");
            canvas.add(outline.placed(center - point(side, side) * 0.5, side / CELL));
        }
    }
}

/// Draws the faces that belong to no square.
pub(super) fn draw_ornaments(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    const INSET: f64 = 4.0;
    const CORNER_RADIUS: f64 = 8.0;
    const TINT: f64 = 0.45;
    const EDGE: f64 = 3.0;
    /// As a part of its shorter side.
    const PADDING: f64 = 0.1;

    let background = viewport.background;
    let palette = viewport.palette;
    for (window, face) in
        background.ornaments.iter().filter(|(window, _)| viewport.touches(*window))
    {
        let outline = Rect::of(*window).grown(-INSET);
        if let Some(color) = face.color {
            let radius = if background.shapes.round_squares {
                outline.shorter_side() / 2.0
            } else {
                CORNER_RADIUS
            };
            let ground = Element::rect(outline, radius).fill(palette.tint(color, TINT));
            canvas.add(ground.stroke(palette.artwork(color), EDGE));
        }
        let shown = outline.within(viewport.frame);
        if shown.shorter_side() > 0.0 {
            draw(canvas, face, shown.grown(-PADDING * shown.shorter_side()), palette);
        }
    }
}
