//! What joins two squares: slides, ladders, snakes and arrows.

use std::f64::consts::{PI, TAU};

use super::canvas::{CELL, Canvas, Element, Paint, Point};
use super::palette::{ACCENT, CHARCOAL, DARK_WOOD, SLATE, WHITE, WOOD, solid};
use crate::board::parts::SlideKind;
use crate::color::Color;
use crate::scene::stage::Scene;

/// Snakes of no player take these in turn, so that two that cross can be told apart.
const SKINS: [Color; 5] = [Color::Green, Color::Orange, Color::Teal, Color::Pink, Color::Purple];
/// Bounds the rungs and bends of one link, however large the board.
const MOST_STEPS: f64 = 96.0;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene<'_>) {
    for (index, link) in scene.scenery.links.iter().enumerate() {
        let (from, to) = (Point::center_of(link.from), Point::center_of(link.to));
        match link.kind {
            SlideKind::Slide => {
                draw_slide(canvas, from, to, link.color.map_or(SLATE, solid));
            }
            SlideKind::Ladder => draw_ladder(canvas, from, to),
            SlideKind::Snake => {
                let skin = link.color.unwrap_or(SKINS[index % SKINS.len()]);
                draw_snake(canvas, from, to, solid(skin));
            }
        }
    }
}

fn draw_slide(canvas: &mut Canvas, from: Point, to: Point, color: Paint) {
    let ahead = (to - from).unit();
    let (back, side) = (from - ahead * 8.0, ahead.turned() * 10.5);
    let end = to - ahead * 9.0;
    canvas.add(Element::path(format_args!("M{from} {end}")).stroke(color.faded(0.45), 9.0));
    let head = Element::polygon([back + side, from + ahead * 11.0, back - side]);
    canvas.add(head.fill(color).stroke(color, 3.0));
    canvas.add(Element::circle(to, 7.0).stroke(color, 6.0));
}

fn draw_ladder(canvas: &mut Canvas, from: Point, to: Point) {
    let side = (to - from).unit().turned() * 5.5;
    let rungs = ((to - from).length() / 11.0).round().clamp(2.0, MOST_STEPS);
    let mut data = format!("M{} {}M{} {}", from + side, to + side, from - side, to - side);
    for rung in 0..rungs as u32 {
        let at = from + (to - from) * ((f64::from(rung) + 0.5) / rungs);
        data += &format!("M{} {}", at + side, at - side);
    }
    canvas.add(Element::path(&data).stroke(DARK_WOOD, 3.4));
    canvas.add(Element::path(&data).stroke(WOOD, 1.8));
}

/// A body that winds from the head to the tail, and narrows to a point.
fn draw_snake(canvas: &mut Canvas, head: Point, tail: Point, skin: Paint) {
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
    let edge = CHARCOAL.faded(0.55);
    canvas.add(Element::polygon(outline).fill(skin).stroke(edge, 1.0));
    let spots: String =
        along().step_by(3).filter(|&t| t < 0.85).map(|t| format!("M{}h.1", spine(t))).collect();
    canvas.add(Element::path(spots).stroke(WHITE.faded(0.7), 2.6));

    let facing = (head - spine(8.0 / length)).unit();
    let (side, fork) = (facing.turned(), head + facing * 10.5);
    let prong = |way: f64| fork + facing * 3.0 + side * way;
    let tongue = format!("M{head} {fork} {}M{fork} {}", prong(2.0), prong(-2.0));
    canvas.add(Element::path(tongue).stroke(solid(Color::Red), 1.3));
    canvas.add(Element::circle(head, 6.8).fill(skin).stroke(edge, 1.0));
    for eye in [head + facing * 1.5 + side * 3.0, head + facing * 1.5 - side * 3.0] {
        canvas.add(Element::circle(eye, 1.7).fill(CHARCOAL).stroke(WHITE, 1.3));
    }
}

/// Bows towards `middle`, the middle of the board, to stay clear of the squares between.
pub(super) fn draw_arrow(canvas: &mut Canvas, from: Point, to: Point, middle: Point) {
    let halfway = (from + to) * 0.5;
    let across = (to - from).unit().turned();
    let inward = across * across.dot(middle - halfway).signum();
    let control = halfway + inward * ((to - from).length() * 0.25).min(1.3 * CELL);
    let start = from + (control - from).unit() * 15.0;
    let ahead = (to - control).unit();
    let tip = to - ahead * 7.0;
    let (neck, side) = (tip - ahead * 13.0, ahead.turned() * 7.5);
    // A white pass first gives the arrow a rim.
    for (color, extra) in [(WHITE, 3.0), (ACCENT, 0.0)] {
        let shaft = Element::path(format_args!("M{start}Q{control} {neck}"));
        canvas.add(shaft.stroke(color, 5.0 + extra));
        let head = Element::polygon([neck + side, tip, neck - side]);
        canvas.add(head.fill(color).stroke(color, 1.0 + extra));
    }
}
