//! What shows which square follows which: a line through them, arrows between them, and walls.

use super::canvas::{Canvas, Element};
use super::geometry::{CELL, Point, Rect, point};
use super::viewport::Viewport;
use crate::board::artwork::Cue;
use crate::figure::scene::background::Background;
use crate::grid::cell::{Cell, Side, Window};

/// The steps of play that are in the picture, if the background has `cue`.
fn steps(viewport: &Viewport<'_>, cue: Cue) -> Vec<(Cell, Cell)> {
    if !viewport.background.cues.contains(&cue) {
        return Vec::new();
    }
    let window @ Window { first, last } = viewport.window();
    let origin = Cell::new(0, 0);
    let in_these_rows = (first, origin)..(Cell::new(last.row + 1, 0), origin);
    let Background { steps, arrows, .. } = viewport.background;
    let steps = if cue == Cue::Arrows { arrows } else { steps }.range(in_these_rows);
    steps.copied().filter(|&(from, to)| window.contains(from) && window.contains(to)).collect()
}

/// Goes under the squares.
pub(super) fn draw_line(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    /// It stops at each square's edge, since a square may be see-through.
    const INSET: f64 = 16.5;
    const WIDTH: f64 = 3.0;
    const OPACITY: f64 = 0.7;

    let mut lines = Vec::new();
    for (from, to) in steps(viewport, Cue::Line) {
        if viewport.background.is_square(from) && viewport.background.is_square(to) {
            let from = Point::center_of(from);
            let to = Point::center_of(to);
            let inset = (to - from).unit() * INSET;
            lines.push([from + inset, to - inset]);
        }
    }
    let lines = Element::lines(lines).stroke(viewport.palette.ink.faded(OPACITY), WIDTH);
    canvas.add(lines.set("stroke-linecap", "butt"));
}

/// A small triangle on the edge between each square and the next.
pub(super) fn draw_arrows(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    const BEHIND: f64 = 2.2;
    const AHEAD: f64 = 2.8;
    const HALF_WIDTH: f64 = 4.0;
    const OPACITY: f64 = 0.8;

    /// In grey, a white rim sets an arrow off from the edges and the patterns of squares.
    const RIM: f64 = 4.0;
    const SCALE_IN_GREY: f64 = 1.35;

    let scale = if viewport.palette.is_grey { SCALE_IN_GREY } else { 1.0 };
    let mut triangles = Vec::new();
    for (from, to) in
        steps(viewport, Cue::Arrows).into_iter().filter(|&(from, to)| from.is_neighbor(to))
    {
        let from = Point::center_of(from);
        let to = Point::center_of(to);
        let middle = from.towards(to, 0.5);
        let ahead = (to - from).unit() * scale;
        let back = middle - ahead * BEHIND;
        let side = ahead.turned() * HALF_WIDTH;
        triangles.push([back + side, middle + ahead * AHEAD, back - side]);
    }
    let palette = viewport.palette;
    if palette.is_grey {
        canvas.add(Element::polygons(triangles.iter().copied()).stroke(palette.card, RIM));
    }
    canvas.add(Element::polygons(triangles).fill(palette.ink.faded(if palette.is_grey {
        1.0
    } else {
        OPACITY
    })));
}

pub(super) fn draw_walls(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    const WIDTH: f64 = 3.5;

    let mut walls = Vec::new();
    for cell in viewport.window().with_neighbors().cells() {
        let corner = Rect::of_cell(cell).corner();
        for (side, length) in [(Side::Top, point(CELL, 0.0)), (Side::Left, point(0.0, CELL))] {
            let is_shown = viewport.frame.grown(1.0).contains(corner + length * 0.5);
            if is_shown && viewport.background.has_wall(cell, side) {
                walls.push([corner, corner + length]);
            }
        }
    }
    canvas.add(Element::lines(walls).stroke(viewport.palette.ink, WIDTH));
}
