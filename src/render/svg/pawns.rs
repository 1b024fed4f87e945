//! Pieces.

use super::canvas::{CELL, Canvas, Element, Point, point};
use super::palette::{CHARCOAL, Palette, WHITE, ink_on, solid};
use crate::grid::Cell;
use crate::scene::stage::{Pawn, Scene};

/// A pawn's outline around the origin, sized for one cell.
const SHAPE: &str = "M-3.7,-3.9A6.3,6.3 0 1 1 3.7,-3.9C4.6,1.5 11,6.5 11,12.5Q11,15.5 0,15.5\
                     Q-11,15.5 -11,12.5C-11,6.5 -4.6,1.5 -3.7,-3.9Z";
/// The most pawns drawn in one place. A larger group shows one fewer, and a count.
const MOST: usize = 4;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene<'_>, palette: &Palette, numbers: bool) {
    // The centre and side of the room on a square, which is less beside a number.
    let room = |cell: Cell| match numbers || scene.scenery.tiles.tile(cell).is_numbered() {
        true => (Point::center_of(cell) + point(4.0, 2.5), CELL * 0.88),
        false => (Point::center_of(cell), CELL),
    };
    for from in scene.pawns.iter().filter_map(|pawn| pawn.came_from) {
        let ghost = Element::path(SHAPE).fill(WHITE.faded(0.6)).stroke(CHARCOAL.faded(0.8), 1.4);
        let (center, side) = room(from);
        canvas.add(placed(ghost.set("stroke-dasharray", "2 3"), center, 0.85 * side / CELL));
    }
    for pawns in scene.groups() {
        let cell = pawns[0].cell;
        if scene.scenery.tiles.tile(cell).number.is_some() {
            draw_group(canvas, pawns, room(cell), palette);
        }
    }
}

/// Fits `pawns` into a square with this centre and side.
pub(super) fn draw_group(
    canvas: &mut Canvas,
    pawns: &[Pawn],
    (center, room): (Point, f64),
    palette: &Palette,
) {
    let (fit, spots): (f64, &[Point]) = match pawns.len() {
        1 => (1.0, &[point(0.0, 0.0)]),
        2 => (0.72, &[point(-0.22, 0.08), point(0.22, 0.08)]),
        3 => (0.58, &[point(0.0, -0.24), point(-0.27, 0.18), point(0.27, 0.18)]),
        _ => (0.55, &[point(-0.2, -0.23), point(0.2, -0.23), point(-0.2, 0.23), point(0.2, 0.23)]),
    };
    let scale = (fit * room / CELL).min(1.5);
    for (index, (pawn, &spot)) in pawns.iter().zip(spots).enumerate() {
        canvas.add_group(placed(Element::new("g"), center + spot * room, scale), |canvas| {
            if index + 1 == MOST && pawns.len() > MOST {
                draw_count(canvas, pawns.len() - index);
            } else {
                draw_pawn(canvas, pawn, palette);
            }
        });
    }
}

fn draw_pawn(canvas: &mut Canvas, pawn: &Pawn, palette: &Palette) {
    // The white rim sets the pawn off from dark pages and from tiles of its own colour.
    canvas.add(Element::path(SHAPE).stroke(WHITE, 4.5));
    let body = pawn.color.map_or(palette.ink, solid);
    canvas.add(Element::path(SHAPE).fill(body).stroke(CHARCOAL, 1.4));
    canvas.add(Element::circle(point(-2.0, -11.0), 1.7).fill(WHITE.faded(0.6)));
    if let Some(color) = pawn.color {
        let letter = Element::label(point(0.0, 8.0), 11.5).fill(ink_on(color));
        canvas.add_text(letter, &pawn.glyph.to_string());
    }
}

fn draw_count(canvas: &mut Canvas, more: usize) {
    let origin = point(0.0, 0.0);
    canvas.add(Element::circle(origin, 14.0).fill(CHARCOAL).stroke(WHITE, 2.0));
    canvas.add_text(Element::label(origin, 15.0).fill(WHITE), &format!("+{more}"));
}

fn placed(element: Element, center: Point, scale: f64) -> Element {
    element.set("transform", format_args!("translate({center}) scale({scale:.2})"))
}
