//! Squares, garden cells, and what is printed on them.

use std::f64::consts::TAU;

use super::canvas::{CELL, Canvas, Element, Point, point};
use super::palette::{ACCENT, Palette, ink_on, solid};
use crate::color::Color;
use crate::grid::{Cell, Grid};
use crate::scene::scenery::{Role, Tile};
use crate::scene::stage::Scene;

const SIDE: f64 = CELL - 3.0;
const CORNER: f64 = 6.0;

fn tiles<'a>(scene: &'a Scene<'_>) -> impl Iterator<Item = (Cell, &'a Tile)> {
    scene.scenery.tiles.size().cells().map(|cell| (cell, scene.scenery.tiles.tile(cell)))
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene<'_>, palette: &Palette, numbers: bool) {
    let ground = Element::new("g").fill(palette.tile).stroke(palette.hairline(), 1.0);
    canvas.add_group(ground, |canvas| {
        for (cell, _) in tiles(scene).filter(|(_, tile)| tile.role != Role::Backdrop) {
            canvas.add(Element::square(Point::center_of(cell), SIDE, CORNER));
        }
    });

    let mut in_area = Grid::filled(scene.scenery.tiles.size(), false);
    scene
        .scenery
        .areas
        .iter()
        .flat_map(|area| area.window.cells())
        .for_each(|cell| in_area[cell] = true);
    for (cell, tile) in tiles(scene) {
        let center = Point::center_of(cell);
        let color = tile.color.unwrap_or(Color::Green);
        let tint =
            |opacity: f64| Element::square(center, SIDE, CORNER).fill(solid(color).faded(opacity));
        // A symbol moves aside for the number in the corner.
        let symbol = if numbers { center + point(4.0, 4.0) } else { center };
        match tile.role {
            Role::Backdrop if !tile.is_blank() && !in_area[cell] => {
                let label = Element::label(center, 16.0).fill(palette.ink.faded(0.7));
                canvas.add_text(label, tile.text.trim());
            }
            Role::Backdrop | Role::Square => {}
            Role::Lane => canvas.add(tint(0.5)),
            Role::Entry { next } => {
                canvas.add(tint(0.85));
                if let Some(next) = next {
                    let ahead = (Point::center_of(next) - center).unit();
                    let (back, side) = (symbol - ahead * 4.0, ahead.turned() * 7.0);
                    let tip = symbol + ahead * 4.0;
                    let chevron = format!("M{} {tip} {}", back + side, back - side);
                    canvas.add(Element::path(chevron).stroke(ink_on(color), 3.5));
                }
            }
            Role::Star => {
                let tips = (0..10).map(|tip| symbol + spoke(tip, 10) * [12.0, 5.2][tip % 2]);
                canvas.add(Element::polygon(tips).fill(palette.ink.faded(0.3)));
            }
            Role::Flower => {
                canvas.add(
                    Element::square(center, SIDE, CORNER).fill(solid(Color::Green).faded(0.22)),
                );
                canvas.add_group(Element::new("g").fill(solid(color)), |canvas| {
                    for petal in 0..5 {
                        canvas.add(Element::circle(center + spoke(petal, 5) * 8.6, 6.0));
                    }
                });
                canvas.add(Element::circle(center, 5.0).fill(solid(Color::Yellow)));
            }
            Role::Count(count) if !tile.is_blank() => {
                let ink = if count == 0 { palette.ink.faded(0.4) } else { solid(color) };
                canvas.add_text(Element::label(center, 21.0).fill(ink), &tile.text);
            }
            Role::Count(_) => {}
        }
    }
}

/// The direction of spoke `index` of `count`, with the first pointing up.
fn spoke(index: usize, count: usize) -> Point {
    let (sin, cos) = libm::sincos(TAU * index as f64 / count as f64);
    point(sin, -cos)
}

/// A ring around the tile, which shows whatever stands on it.
pub(super) fn draw_mark(canvas: &mut Canvas, center: Point) {
    canvas.add(Element::square(center, SIDE, CORNER).fill(ACCENT.faded(0.08)).stroke(ACCENT, 3.0));
}

/// Numbers go on top of everything else, on a plate in a corner that pawns leave free.
pub(super) fn draw_numbers(canvas: &mut Canvas, scene: &Scene<'_>, palette: &Palette, all: bool) {
    for (cell, tile) in tiles(scene).filter(|(_, tile)| all || tile.is_numbered()) {
        let Some(number) = tile.number.map(|number| number.to_string()) else { continue };
        let corner = Point::center_of(cell) - point(17.5, 17.5);
        let size = point(4.0 + 5.6 * number.len() as f64, 11.5);
        canvas.add(Element::rect(corner, size, 5.0).fill(palette.tile));
        canvas.add_text(Element::label(corner + size * 0.5, 10.0).fill(palette.ink), &number);
    }
}
