//! The cells of a garden.

use super::canvas::{Canvas, Element};
use super::geometry::{Point, point, spoke};
use super::palette::Paint;
use super::viewport::Viewport;
use crate::color::Color;
use crate::figure::scene::background::{Role, Tile};
use crate::grid::cell::Cell;

const GRASS: u32 = 0x4fa045;
const GRASS_IN_GREY: u32 = 0xb4b4b4;

/// `surface` is the shape of the cell.
pub(super) fn draw_cell(
    canvas: &mut Canvas,
    viewport: &Viewport<'_>,
    cell: Cell,
    tile: &Tile,
    surface: Element,
) {
    const MEADOW_TINT: f64 = 0.22;
    const OWN_FLOWER_SIZE: f64 = 23.0;
    const EARTH: u32 = 0xd9b866;
    const EARTH_OPACITY: f64 = 0.35;

    const COVER: u32 = 0xb4bcc8;
    let palette = viewport.palette;
    let center = Point::center_of(cell);
    let has_grass = viewport.background.has_grass;
    match tile.role {
        Role::Covered | Role::Flag | Role::Label { is_covered: true } => {
            let grass = if palette.is_grey { GRASS_IN_GREY } else { GRASS };
            canvas.add(surface.fill(palette.fixed(if has_grass { grass } else { COVER })));
        }
        _ if !has_grass || viewport.background.is_in_play && palette.is_grey => {}
        _ if viewport.background.is_in_play => {
            canvas.add(surface.fill(palette.fixed(EARTH).faded(EARTH_OPACITY)))
        }
        Role::Flower => canvas.add(surface.fill(palette.tint(Color::Green, MEADOW_TINT))),
        _ => {}
    }
    match tile.role {
        Role::Covered if has_grass => draw_tuft(canvas, viewport, center),
        Role::Covered => {}
        Role::Flag => draw_flag(canvas, viewport, center),
        Role::Label { .. } => draw_label(canvas, viewport, center, &tile.text),
        Role::Flower if has_grass => draw_flower(canvas, viewport, center),
        Role::Flower => {
            canvas.add_text(Element::label(center, OWN_FLOWER_SIZE).fill(palette.ink), &tile.text)
        }
        _ if tile.is_blank() => {}
        _ => draw_count(canvas, viewport, center, tile),
    }
}

/// Three blades of grass.
fn draw_tuft(canvas: &mut Canvas, viewport: &Viewport<'_>, center: Point) {
    const BLADES: [[Point; 2]; 3] = [
        [point(-3.5, 5.0), point(-6.5, -2.0)],
        [point(0.0, 5.0), point(0.0, -5.0)],
        [point(3.5, 5.0), point(6.5, -2.0)],
    ];
    let blades = Element::lines(BLADES.map(|blade| blade.map(|end| center + end)));
    canvas.add(blades.stroke(viewport.palette.outline.faded(0.3), 1.8));
}

fn draw_flag(canvas: &mut Canvas, viewport: &Viewport<'_>, center: Point) {
    const POLE: [Point; 2] = [point(-6.0, 12.0), point(-6.0, -12.0)];
    const CLOTH: [Point; 3] = [point(-6.0, -12.0), point(11.0, -5.0), point(-6.0, 2.0)];

    let palette = viewport.palette;
    let color = if palette.is_grey { palette.outline } else { palette.solid(Color::Red) };
    let pole = || Element::line(POLE.map(|end| center + end));
    let cloth = || Element::polygon(CLOTH.map(|corner| center + corner));
    canvas.add(pole().stroke(Paint::WHITE, 5.5));
    canvas.add(cloth().stroke(Paint::WHITE, 4.0));
    canvas.add(cloth().fill(color));
    canvas.add(pole().stroke(palette.outline, 2.4));
}

/// In a ring, so that it is not taken for a count.
fn draw_label(canvas: &mut Canvas, viewport: &Viewport<'_>, center: Point, text: &str) {
    const RADIUS: f64 = 13.0;
    const FONT_SIZE: f64 = 17.0;

    let ink = viewport.palette.outline;
    canvas.add(Element::circle(center, RADIUS).fill(Paint::WHITE).stroke(ink, 1.6));
    canvas.add_text(Element::label(center, FONT_SIZE).fill(ink), text);
}

fn draw_count(canvas: &mut Canvas, viewport: &Viewport<'_>, center: Point, tile: &Tile) {
    const FONT_SIZE: f64 = 21.0;
    const ZERO_OPACITY: f64 = 0.7;

    let palette = viewport.palette;
    let ink = tile.color.map_or(palette.ink.faded(ZERO_OPACITY), |color| palette.writing(color));
    canvas.add_text(Element::label(center, FONT_SIZE).fill(ink), &tile.text);
}

fn draw_flower(canvas: &mut Canvas, viewport: &Viewport<'_>, center: Point) {
    const PETALS: usize = 5;
    const PETAL_DISTANCE: f64 = 8.6;
    const PETAL_RADIUS: f64 = 6.0;
    const CENTER_RADIUS: f64 = 5.0;

    let palette = viewport.palette;
    let petals = if palette.is_grey { palette.ink } else { palette.solid(Color::Pink) };
    canvas.add_group(Element::new("g").fill(petals), |canvas| {
        for petal in 0..PETALS {
            canvas
                .add(Element::circle(center + spoke(petal, PETALS) * PETAL_DISTANCE, PETAL_RADIUS));
        }
    });
    canvas.add(Element::circle(center, CENTER_RADIUS).fill(palette.solid(Color::Yellow)));
}
