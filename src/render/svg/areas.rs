//! Start and Home.

use std::collections::HashMap;

use super::canvas::{CELL, Canvas, Element, Point, point};
use super::palette::{Palette, ink_on, solid};
use super::pawns;
use crate::grid::Cell;
use crate::scene::{Area, Scene};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene<'_>, palette: &Palette) {
    let mut users: HashMap<(Cell, Cell), usize> = HashMap::new();
    for area in scene.areas {
        *users.entry(area.corners).or_default() += 1;
    }
    for area in scene.areas {
        let (first, last) = (Point::center_of(area.corners.0), Point::center_of(area.corners.1));
        let (center, size) = ((first + last) * 0.5, last - first + point(CELL - 3.0, CELL - 3.0));
        let (place, room) = if users[&area.corners] > 1 {
            draw_wedge(canvas, area, center, size)
        } else {
            draw_panel(canvas, area, center, size, palette)
        };
        if let Some(waiting) = scene.pawns.get(&area.cell) {
            pawns::draw_group(canvas, waiting, place, room);
        }
    }
}

/// An area of one player's own. Returns the centre and side of the room for pawns.
fn draw_panel(
    canvas: &mut Canvas,
    area: &Area,
    center: Point,
    size: Point,
    palette: &Palette,
) -> (Point, f64) {
    let color = solid(area.color);
    let side = size.x.min(size.y);
    let small = side < 2.0 * CELL;
    let inset = size - point(3.0, 3.0);
    let panel = Element::rect(center - inset * 0.5, inset, (side * 0.2).min(22.0));
    canvas.add(panel.fill(color.faded(0.24)).stroke(color, 3.0));

    let ink = palette.ink.faded(0.75);
    if small {
        canvas.add_text(Element::label(center, 16.0).fill(ink), &area.label[..1]);
        return (center, side);
    }
    let label = Element::label(center - point(0.0, side * 0.37), (side * 0.11).min(18.0));
    canvas.add_text(label.fill(ink).set("letter-spacing", 1.5), area.label);
    let place = center + point(0.0, side * 0.085);
    canvas.add(Element::circle(place, side * 0.345).fill(palette.tile).stroke(color, 2.0));
    (place, side * 0.54)
}

/// One player's part of a shared area: a triangle on the side where that player comes in.
fn draw_wedge(canvas: &mut Canvas, area: &Area, center: Point, size: Point) -> (Point, f64) {
    let toward = Point::center_of(area.cell) - center;
    let (outward, along) = if toward.x.abs() > toward.y.abs() {
        (point(toward.x.signum() * size.x, 0.0), point(0.0, size.y))
    } else {
        (point(0.0, toward.y.signum() * size.y), point(size.x, 0.0))
    };
    let base = center + outward * 0.5;
    let wedge = Element::polygon([center, base + along * 0.5, base - along * 0.5]);
    canvas.add(wedge.fill(solid(area.color)));
    let place = center + outward * 0.32;
    let room = size.x.min(size.y) * 0.33;
    let label = Element::label(place, room * 0.45).fill(ink_on(area.color).faded(0.8));
    canvas.add_text(label, &area.label[..1]);
    (place, room)
}
