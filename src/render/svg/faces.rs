//! Labels and symbols, on squares and off them.

use super::canvas::{Canvas, Element};
use super::geometry::{CELL, Rect, point, spoke};
use super::palette::Palette;
use super::text_block::TextBlock;
use super::viewport::Viewport;
use crate::board::artwork::{Face, Symbol};

/// Fills `room` with a face's symbol, and its label below that.
pub(super) fn draw(canvas: &mut Canvas, face: &Face, room: Rect, palette: &Palette) {
    /// A label's letters may be this part of the room, and on an ordinary square this large.
    const LABEL_PART: f64 = 0.45;
    const LABEL_SIZE: f64 = 12.0;

    let label = face.label.as_deref().filter(|label| !label.trim().is_empty());
    let share = if label.is_some() && face.symbol.is_some() { 0.5 } else { 1.0 };
    let size = point(room.size.x, room.size.y * share);
    let apart = point(0.0, (room.size.y - size.y) / 2.0);
    if let Some(symbol) = &face.symbol {
        draw_symbol(canvas, symbol, Rect::new(room.center - apart, size), palette);
    }
    if let Some(label) = label {
        let largest = (LABEL_PART * room.shorter_side()).max(LABEL_SIZE);
        TextBlock::fitted(label, largest, size).draw(canvas, room.center + apart, palette.ink);
    }
}

fn draw_symbol(canvas: &mut Canvas, symbol: &Symbol, room: Rect, palette: &Palette) {
    const OPACITY: f64 = 0.6;
    const STAR_OPACITY: f64 = 0.4;
    const STAR_CORNERS: usize = 10;
    /// How far its tips and the corners between them lie from the middle, as parts of the room.
    const STAR_RADII: [f64; 2] = [0.42, 0.18];
    const CHARACTER_PART: f64 = 0.7;

    let center = room.center;
    let side = room.shorter_side();
    let ink = palette.ink.faded(OPACITY);
    match symbol {
        Symbol::Star => {
            let corner =
                |index: usize| center + spoke(index, STAR_CORNERS) * (side * STAR_RADII[index % 2]);
            canvas.add(
                Element::polygon((0..STAR_CORNERS).map(corner))
                    .fill(palette.ink.faded(STAR_OPACITY)),
            );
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
