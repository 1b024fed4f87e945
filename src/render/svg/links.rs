//! What joins two squares: slides, ladders and snakes.

use std::f64::consts::{PI, TAU};

use super::canvas::{Canvas, Element};
use super::geometry::{CELL, Point, polyline};
use super::palette::{Paint, Palette};
use super::tiles;
use super::viewport::Viewport;
use crate::board::parts::SlideKind;
use crate::color::Color;
use crate::grid::cell::{Cell, Window};
use crate::scene::background::Link;

/// Snakes of no player take these in turn, so that two that cross can be told apart.
const SKINS: [Color; 5] = [Color::Green, Color::Orange, Color::Teal, Color::Pink, Color::Purple];
/// Bounds the rungs and bends of one link, however large the board.
const MOST_STEPS: f64 = 96.0;

pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    let palette = viewport.palette;
    for (index, link) in viewport.background.links.iter().enumerate() {
        let extent = link.cells.iter().copied().map(Window::of).reduce(Window::union);
        if extent.and_then(|extent| extent.intersection(viewport.surroundings())).is_none() {
            continue;
        }
        let [from, to] = [0, link.cells.len() - 1].map(|end| Point::center_of(link.cells[end]));
        match link.kind {
            SlideKind::Slide => draw_slide(canvas, link, palette),
            SlideKind::Ladder => draw_ladder(canvas, from, to, palette),
            SlideKind::Snake => {
                let skin = link.owner.map_or(SKINS[index % SKINS.len()], |owner| owner.color);
                draw_snake(canvas, from, to, palette.background(skin), palette);
            }
            SlideKind::Jump => {}
        }
    }
}

/// Pales the triangles and rings on cells that are `busy`, where they could pass for part of a trail
/// or a pawn.
pub(super) fn fade_ends(canvas: &mut Canvas, viewport: &Viewport<'_>, busy: impl Fn(Cell) -> bool) {
    let slides = viewport.background.links.iter().filter(|link| link.kind == SlideKind::Slide);
    for cell in slides.flat_map(|link| [link.cells[0], link.cells[link.cells.len() - 1]]) {
        if busy(cell) && viewport.shows(cell) && viewport.palette.tile.opacity == 1.0 {
            canvas.add(tiles::shape(viewport, cell, -1.0).fill(viewport.palette.tile.faded(0.65)));
        }
    }
}

/// A triangle with its owner's letter, a band, and a ring at the end.
fn draw_slide(canvas: &mut Canvas, link: &Link, palette: &Palette) {
    let mut points: Vec<Point> = link.cells.iter().copied().map(Point::center_of).collect();
    let color = link.owner.map_or(palette.slate, |owner| palette.background(owner.color));
    let (from, last) = (points[0], points.len() - 1);
    let (ahead, to) = ((points[1] - from).unit(), points[last]);
    points[last] = to - (to - points[last - 1]).unit() * 13.0;
    canvas.add(Element::path(polyline(points)).stroke(color.faded(0.4), 9.0));
    let (back, side) = (from - ahead * 9.5, ahead.turned() * 12.5);
    canvas.add(
        Element::polygon([back + side, from + ahead * 14.0, back - side])
            .fill(color)
            .stroke(color, 3.0),
    );
    canvas.add(Element::circle(to, 7.0).stroke(color, 6.0));
    if let Some(owner) = link.owner {
        let letter = Element::label(from - ahead * 2.0, 12.0).fill(palette.ink_on(color));
        canvas.add_text(letter, &owner.letter.to_string());
    }
}

fn draw_ladder(canvas: &mut Canvas, from: Point, to: Point, palette: &Palette) {
    let side = (to - from).unit().turned() * 5.5;
    let rungs = ((to - from).length() / 11.0).round().clamp(2.0, MOST_STEPS);
    let mut data = format!("M{} {}M{} {}", from + side, to + side, from - side, to - side);
    for rung in 0..rungs as u32 {
        let at = from + (to - from) * ((f64::from(rung) + 0.5) / rungs);
        data += &format!("M{} {}", at + side, at - side);
    }
    canvas.add(Element::path(&data).stroke(palette.fixed(0x7c5222), 3.4));
    canvas.add(Element::path(&data).stroke(palette.fixed(0xc9955a), 1.8));
}

/// A body that winds from the head to the tail, and narrows to a point.
fn draw_snake(canvas: &mut Canvas, head: Point, tail: Point, skin: Paint, palette: &Palette) {
    let length = (tail - head).length();
    let across = (tail - head).unit().turned();
    let waves = (length / (2.2 * CELL)).round().clamp(1.0, 6.0);
    let spine = |t: f64| {
        let sway = libm::sin(t * waves * TAU) * libm::sin(t * PI).abs().sqrt();
        head + (tail - head) * t + across * (sway * 9.0)
    };
    let steps = (length / 3.0).round().clamp(8.0, MOST_STEPS);
    let along = || (0..=steps as u32).map(|step| f64::from(step) / steps);
    let flank = |t: f64, side: f64| {
        let outward = (spine(t + 0.005) - spine(t)).unit().turned();
        spine(t) + outward * (side * (0.4 + 3.9 * (1.0 - t * t * t)))
    };
    let outline = along().map(|t| flank(t, 1.0)).chain(along().rev().map(|t| flank(t, -1.0)));
    let edge = palette.outline.faded(0.55);
    canvas.add(Element::polygon(outline).fill(skin).stroke(edge, 1.0));
    let spots: String =
        along().step_by(3).filter(|&t| t < 0.85).map(|t| format!("M{}h.1", spine(t))).collect();
    canvas.add(Element::path(spots).stroke(Paint::WHITE.faded(0.7), 2.6));

    let facing = (head - spine(8.0 / length)).unit();
    let (side, fork) = (facing.turned(), head + facing * 10.5);
    let prong = |way: f64| fork + facing * 3.0 + side * way;
    let tongue = format!("M{head} {fork} {}M{fork} {}", prong(2.0), prong(-2.0));
    canvas.add(Element::path(tongue).stroke(palette.background(Color::Red), 1.3));
    canvas.add(Element::circle(head, 6.8).fill(skin).stroke(edge, 1.0));
    for eye in [head + facing * 1.5 + side * 3.0, head + facing * 1.5 - side * 3.0] {
        canvas.add(Element::circle(eye, 1.7).fill(palette.outline).stroke(Paint::WHITE, 1.3));
    }
}
