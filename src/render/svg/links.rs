//! What joins two squares: slides, ladders and snakes.

use std::f64::consts::{PI, TAU};

use super::canvas::{Canvas, Element};
use super::geometry::{CELL, Point, point};
use super::palette::{Paint, Palette};
use super::tiles;
use super::viewport::Viewport;
use crate::board::parts::SlideKind;
use crate::color::Color;
use crate::figure::scene::background::Link;
use crate::grid::cell::{Cell, Window};

/// Snakes of no player take these in turn, so that two that cross can be told apart.
const SKINS: [Color; 5] = [Color::Green, Color::Orange, Color::Teal, Color::Pink, Color::Purple];
/// Bounds the rungs and bends of one link, however large the board.
const MOST_STEPS: f64 = 96.0;
const SNAKE_EDGE_OPACITY: f64 = 0.55;

pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    let palette = viewport.palette;
    for (index, link) in viewport.background.links.iter().enumerate() {
        let extent = link.cells.iter().copied().map(Window::of).reduce(Window::union);
        if !extent.is_some_and(|extent| viewport.touches(extent)) {
            continue;
        }
        let [from, to] = [0, link.cells.len() - 1].map(|end| Point::center_of(link.cells[end]));
        match link.kind {
            SlideKind::Slide => draw_slide(canvas, link, palette),
            SlideKind::Ladder => draw_ladder(canvas, from, to, palette),
            SlideKind::Snake => {
                let skin = link.owner.map_or(SKINS[index % SKINS.len()], |owner| owner.color);
                draw_snake(canvas, from, to, palette.artwork(skin), palette);
            }
            SlideKind::Jump => {}
        }
    }
}

/// Pales the triangles and rings on cells that are `busy`, where they could pass for part of a trail
/// or a piece.
pub(super) fn fade_ends(canvas: &mut Canvas, viewport: &Viewport<'_>, busy: impl Fn(Cell) -> bool) {
    const OPACITY: f64 = 0.65;

    let ground = viewport.palette.tile;
    let slides = viewport.background.links.iter().filter(|link| link.kind == SlideKind::Slide);
    for cell in slides.flat_map(|link| [link.cells[0], link.cells[link.cells.len() - 1]]) {
        if busy(cell) && viewport.shows(cell) && ground.opacity == 1.0 {
            canvas.add(tiles::shape(viewport, cell, -1.0).fill(ground.faded(OPACITY)));
        }
    }
}

/// A triangle with its owner's letter, a band, and a ring at the end.
fn draw_slide(canvas: &mut Canvas, link: &Link, palette: &Palette) {
    const BAND_WIDTH: f64 = 9.0;
    const BAND_OPACITY: f64 = 0.4;
    /// The band stops this far from the middle of the ring.
    const BAND_GAP: f64 = 13.0;
    const TRIANGLE_BEHIND: f64 = 9.5;
    const TRIANGLE_AHEAD: f64 = 14.0;
    const TRIANGLE_HALF_WIDTH: f64 = 12.5;
    const TRIANGLE_EDGE: f64 = 3.0;
    const RING_RADIUS: f64 = 7.0;
    const RING_WIDTH: f64 = 6.0;
    const LETTER_BEHIND: f64 = 2.0;
    const LETTER_SIZE: f64 = 12.0;

    let mut points: Vec<Point> = link.cells.iter().copied().map(Point::center_of).collect();
    let color = link.owner.map_or(palette.slate, |owner| palette.artwork(owner.color));
    let from = points[0];
    let last = points.len() - 1;
    let ahead = (points[1] - from).unit();
    let to = points[last];
    points[last] = to - (to - points[last - 1]).unit() * BAND_GAP;
    canvas.add(Element::line(points).stroke(color.faded(BAND_OPACITY), BAND_WIDTH));

    let back = from - ahead * TRIANGLE_BEHIND;
    let side = ahead.turned() * TRIANGLE_HALF_WIDTH;
    let triangle = Element::polygon([back + side, from + ahead * TRIANGLE_AHEAD, back - side]);
    canvas.add(triangle.fill(color).stroke(color, TRIANGLE_EDGE));
    canvas.add(Element::circle(to, RING_RADIUS).stroke(color, RING_WIDTH));
    if let Some(owner) = link.owner {
        let letter =
            Element::label(from - ahead * LETTER_BEHIND, LETTER_SIZE).fill(palette.ink_on(color));
        canvas.add_text(letter, &owner.letter.to_string());
    }
}

fn draw_ladder(canvas: &mut Canvas, from: Point, to: Point, palette: &Palette) {
    const HALF_WIDTH: f64 = 5.5;
    const RUNG_SPACING: f64 = 11.0;
    /// The colour and the width of the dark edges, and then of the light wood between them.
    const LAYERS: [(u32, f64); 2] = [(0x7c5222, 3.4), (0xc9955a, 1.8)];

    let side = (to - from).unit().turned() * HALF_WIDTH;
    let rungs = ((to - from).length() / RUNG_SPACING).round().clamp(2.0, MOST_STEPS);
    let mut lines = vec![[from + side, to + side], [from - side, to - side]];
    for rung in 0..rungs as u32 {
        let at = from + (to - from) * ((f64::from(rung) + 0.5) / rungs);
        lines.push([at + side, at - side]);
    }
    for (color, width) in LAYERS {
        canvas.add(Element::lines(lines.iter().copied()).stroke(palette.fixed(color), width));
    }
}

/// A body that winds from the head to the tail, and narrows to a point.
fn draw_snake(canvas: &mut Canvas, head: Point, tail: Point, skin: Paint, palette: &Palette) {
    const WAVE_LENGTH: f64 = 2.2 * CELL;
    const MOST_WAVES: f64 = 6.0;
    const SWAY: f64 = 9.0;
    const STEP_LENGTH: f64 = 3.0;
    const LEAST_STEPS: f64 = 8.0;
    /// Half the width at the tail, and how much more it is at the head.
    const TAIL_RADIUS: f64 = 0.4;
    const TAPER: f64 = 3.9;
    /// A part of the length that is short enough to give the direction at a point.
    const NUDGE: f64 = 0.005;
    /// Every third step of this part of the body has a spot.
    const SPOTTED_PART: f64 = 0.85;
    const SPOT_COLOR: Paint = Paint::WHITE.faded(0.7);
    const SPOT_WIDTH: f64 = 2.6;
    const NECK_LENGTH: f64 = 8.0;

    let length = (tail - head).length();
    let across = (tail - head).unit().turned();
    let waves = (length / WAVE_LENGTH).round().clamp(1.0, MOST_WAVES);
    // The middle of the body, from 0 at the head to 1 at the tail. It sways least at both ends.
    let spine = |t: f64| {
        let sway = libm::sin(t * waves * TAU) * libm::sin(t * PI).abs().sqrt();
        head + (tail - head) * t + across * (sway * SWAY)
    };
    let flank = |t: f64, side: f64| {
        let outward = (spine(t + NUDGE) - spine(t)).unit().turned();
        spine(t) + outward * (side * (TAIL_RADIUS + TAPER * (1.0 - t * t * t)))
    };
    let steps = (length / STEP_LENGTH).round().clamp(LEAST_STEPS, MOST_STEPS);
    let parts = || (0..=steps as u32).map(|step| f64::from(step) / steps);
    let outline = parts().map(|t| flank(t, 1.0)).chain(parts().rev().map(|t| flank(t, -1.0)));
    canvas.add(
        Element::polygon(outline).fill(skin).stroke(palette.outline.faded(SNAKE_EDGE_OPACITY), 1.0),
    );

    let spotted = parts().step_by(3).filter(|&t| t < SPOTTED_PART);
    // A line of almost no length with round ends is a dot.
    let spots = spotted.map(|t| [spine(t), spine(t) + point(0.1, 0.0)]);
    canvas.add(Element::lines(spots).stroke(SPOT_COLOR, SPOT_WIDTH));
    draw_snake_head(canvas, head, (head - spine(NECK_LENGTH / length)).unit(), skin, palette);
}

fn draw_snake_head(
    canvas: &mut Canvas,
    head: Point,
    facing: Point,
    skin: Paint,
    palette: &Palette,
) {
    const RADIUS: f64 = 6.8;
    const TONGUE_LENGTH: f64 = 10.5;
    const PRONG_LENGTH: f64 = 3.0;
    const PRONG_SPREAD: f64 = 2.0;
    const EYES_AHEAD: f64 = 1.5;
    const EYES_SPREAD: f64 = 3.0;
    const EYE_RADIUS: f64 = 1.7;
    const LINE_WIDTH: f64 = 1.3;

    let side = facing.turned();
    let fork = head + facing * TONGUE_LENGTH;
    let [right, left] =
        [PRONG_SPREAD, -PRONG_SPREAD].map(|off| fork + facing * PRONG_LENGTH + side * off);
    let tongue = Element::lines([[head, fork], [fork, right], [fork, left]]);
    canvas.add(tongue.stroke(palette.artwork(Color::Red), LINE_WIDTH));
    canvas.add(
        Element::circle(head, RADIUS)
            .fill(skin)
            .stroke(palette.outline.faded(SNAKE_EDGE_OPACITY), 1.0),
    );
    for off in [EYES_SPREAD, -EYES_SPREAD] {
        let eye = Element::circle(head + facing * EYES_AHEAD + side * off, EYE_RADIUS);
        canvas.add(eye.fill(palette.outline).stroke(Paint::WHITE, LINE_WIDTH));
    }
}
