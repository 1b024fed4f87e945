//! A player's whole way, as a thin line with chevrons.

use super::canvas::{Canvas, Element};
use super::geometry::{CELL, Point, after_leaving};
use super::lanes;
use super::paths::beside_track;
use super::viewport::{Shape, Viewport};
use crate::figure::scene::elements::{Note, NoteKind, Scene};
use crate::grid::cell::Cell;

const WIDTH: f64 = 1.7;
/// The dark edge that shows the line on its own colour is so much wider.
const EDGE: f64 = 1.4;
/// A chevron is so long, and twice as wide.
const CHEVRON: f64 = 4.8;
/// How far the line reaches into a Start or Home.
const REACH_INTO_AREA: f64 = 3.0;
/// A small one has its name at the bottom, so a line from below stops so far short of it.
const GAP_BELOW_NAME: f64 = 2.5;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene<'_>, viewport: &Viewport<'_>) {
    let routes: Vec<&Note> = scene
        .notes
        .iter()
        .filter(|note| note.kind == NoteKind::Route && note.cells.len() > 1)
        .collect();
    let cells: Vec<&[Cell]> = routes.iter().map(|route| &route.cells[..]).collect();
    for (route, offsets) in routes.iter().zip(lanes::offsets(&cells)) {
        let middles: Vec<Point> =
            (0..route.cells.len()).map(|index| middle(viewport, &route.cells, index)).collect();
        let mut line = beside_track(&middles, &offsets).line;
        let last = route.cells.len() - 1;
        for (end, neighbor) in [(0, 1), (last, last - 1)] {
            let end = route.cells[end];
            let neighbor = route.cells[neighbor];
            if let Some(shape) = viewport.shape(end) {
                let meets_name = matches!(shape, Shape::Small) && neighbor.row > end.row;
                let margin = if meets_name { GAP_BELOW_NAME } else { -REACH_INTO_AREA };
                line = after_leaving(line, viewport.outline(end).grown(margin));
            }
            line.reverse();
        }
        let mut lines: Vec<Vec<Point>> = Vec::new();
        for (index, leg) in line.windows(2).enumerate() {
            // On the edge between two squares a chevron hides neither. The last is the line's head.
            let part = if index + 2 == line.len() { 1.0 } else { 0.55 };
            if (leg[1] - leg[0]).length() > CELL / 2.0 + 1.0 || part == 1.0 {
                lines.push(chevron(leg[0], leg[1], part).into());
            }
        }
        lines.push(line);
        let palette = viewport.palette;
        canvas.add(Element::lines(lines.clone()).stroke(palette.outline, WIDTH + EDGE));
        canvas.add(Element::lines(lines).stroke(palette.of_owner(route.owner), WIDTH));
    }
}

/// A Start or Home is left or entered where it is nearest.
fn middle(viewport: &Viewport<'_>, cells: &[Cell], index: usize) -> Point {
    let neighbor = cells[if index == 0 { 1 } else { index - 1 }];
    let outline = viewport.outline(cells[index]);
    outline.grown(-CELL / 2.0).nearest(Point::center_of(neighbor))
}

/// Its tip is `part` of the way between two points.
fn chevron(from: Point, to: Point, part: f64) -> [Point; 3] {
    let tip = from.towards(to, part);
    let ahead = (to - from).unit() * CHEVRON;
    [tip - ahead + ahead.turned(), tip, tip - ahead - ahead.turned()]
}
