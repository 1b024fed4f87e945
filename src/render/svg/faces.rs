//! Labels and symbols, on squares and off them.

use std::f64::consts::TAU;

use super::canvas::{Canvas, Element};
use super::geometry::{CELL, Point, Rect, point};
use super::palette::Palette;
use super::typeset::TextBlock;
use super::viewport::Viewport;
use crate::board::artwork::{Face, Symbol};

/// Fills `room` with a face's symbol, and its label below that.
pub(super) fn draw(canvas: &mut Canvas, face: &Face, room: Rect, palette: &Palette) {
    let label = face.label.as_deref().filter(|label| !label.trim().is_empty());
    let share = if label.is_some() && face.symbol.is_some() { 0.5 } else { 1.0 };
    let size = point(room.size.x, room.size.y * share);
    let apart = point(0.0, (room.size.y - size.y) / 2.0);
    if let Some(symbol) = &face.symbol {
        draw_symbol(canvas, symbol, Rect::new(room.center - apart, size), palette);
    }
    if let Some(label) = label {
        TextBlock::fitted(label, (0.45 * room.shorter_side()).max(12.0), size).draw(
            canvas,
            room.center + apart,
            palette.ink,
        );
    }
}

fn draw_symbol(canvas: &mut Canvas, symbol: &Symbol, room: Rect, palette: &Palette) {
    let (center, side, ink) = (room.center, room.shorter_side(), palette.ink.faded(0.6));
    match symbol {
        Symbol::Star => {
            let tips = (0..10).map(|tip| center + spoke(tip, 10) * (side * [0.42, 0.18][tip % 2]));
            canvas.add(Element::polygon(tips).fill(palette.ink.faded(0.4)));
        }
        Symbol::Character(text) => {
            canvas.add_text(Element::label(center, side * 0.7).fill(ink), text)
        }
        Symbol::Outline(data) => {
            let outline = Element::path(data).fill(ink).set("fill-rule", "evenodd");
            canvas.add(outline.placed(center - point(side, side) * 0.5, side / CELL));
        }
    }
}

/// The direction of spoke `index` of `count`, with the first pointing up.
pub(super) fn spoke(index: usize, count: usize) -> Point {
    let (sin, cos) = libm::sincos(TAU * index as f64 / count as f64);
    point(sin, -cos)
}

pub(super) fn draw_ornaments(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    for (window, face) in viewport.background.ornaments {
        if window.intersection(viewport.surroundings()).is_none() {
            continue;
        }
        let outline = Rect::of(*window).grown(-4.0);
        if let Some(color) = face.color {
            let radius = if viewport.background.shapes.round_squares {
                outline.shorter_side() / 2.0
            } else {
                8.0
            };
            let ground = Element::rect(outline, radius).fill(viewport.palette.tint(color, 0.45));
            canvas.add(ground.stroke(viewport.palette.background(color), 3.0));
        }
        draw(canvas, face, outline.grown(-0.1 * outline.shorter_side()), viewport.palette);
    }
}
