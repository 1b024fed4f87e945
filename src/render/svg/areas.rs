//! Start and Home.

use std::collections::HashMap;

use super::canvas::{CELL, Canvas, Element, Point, point};
use super::palette::{Palette, ink_on, solid};
use super::pawns;
use crate::grid::Window;
use crate::scene::scenery::Area;
use crate::scene::stage::Scene;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene<'_>, palette: &Palette) {
    let mut users: HashMap<Window, usize> = HashMap::new();
    for area in &scene.scenery.areas {
        *users.entry(area.window).or_default() += 1;
    }
    for area in &scene.scenery.areas {
        let (first, last) =
            (Point::center_of(area.window.first), Point::center_of(area.window.last));
        let (center, size) = ((first + last) * 0.5, last - first + point(CELL - 3.0, CELL - 3.0));
        let waiting = scene.pawns_on(area.cell);
        let shared = users[&area.window] > 1;
        let is_panel = !shared && size.x.min(size.y) > CELL;
        let room = if is_panel {
            draw_panel(canvas, area, center, size, palette)
        } else if shared {
            draw_wedge(canvas, area, center, size)
        } else {
            canvas
                .add(Element::rect(center - size * 0.5, size, CELL * 0.4).fill(solid(area.color)));
            (center, CELL * 0.85)
        };
        if !is_panel && waiting.is_empty() {
            let label = Element::label(room.0, room.1 * 0.45).fill(ink_on(area.color));
            canvas.add_text(label, &area.label[..1]);
        }
        pawns::draw_group(canvas, waiting, room, palette);
    }
}

/// The centre and side of the space for pawns.
type Room = (Point, f64);

/// An area large enough for its name and a dish for the pawns.
fn draw_panel(
    canvas: &mut Canvas,
    area: &Area,
    center: Point,
    size: Point,
    palette: &Palette,
) -> Room {
    let color = solid(area.color);
    let side = size.x.min(size.y);
    let inset = size - point(3.0, 3.0);
    let panel = Element::rect(center - inset * 0.5, inset, (side * 0.2).min(22.0));
    canvas.add(panel.fill(color.faded(0.24)).stroke(color, 3.0));
    let label = Element::label(center - point(0.0, side * 0.37), (side * 0.11).min(18.0));
    canvas.add_text(label.fill(palette.ink.faded(0.75)).set("letter-spacing", 1.5), area.label);
    let dish = center + point(0.0, side * 0.085);
    canvas.add(Element::circle(dish, side * 0.345).fill(palette.tile).stroke(color, 2.0));
    (dish, side * 0.54)
}

/// One player's part of a shared area: a triangle on the side where that player comes in.
fn draw_wedge(canvas: &mut Canvas, area: &Area, center: Point, size: Point) -> Room {
    let toward = Point::center_of(area.cell) - center;
    let (outward, along) = if toward.x.abs() > toward.y.abs() {
        (point(toward.x.signum() * size.x, 0.0), point(0.0, size.y))
    } else {
        (point(0.0, toward.y.signum() * size.y), point(size.x, 0.0))
    };
    let base = center + outward * 0.5;
    let wedge = Element::polygon([center, base + along * 0.5, base - along * 0.5]);
    canvas.add(wedge.fill(solid(area.color)));
    (center + outward * 0.32, size.x.min(size.y) * 0.33)
}
