//! A player's whole way, as a thin line with chevrons.

use super::canvas::{Canvas, Element};
use super::geometry::{Point, after_leaving};
use super::lanes;
use super::paths::beside_track;
use super::viewport::Viewport;
use crate::grid::cell::Cell;
use crate::scene::elements::{Note, NoteKind, Scene};

const WIDTH: f64 = 2.0;
/// The dark edge that shows the line on its own colour is so much wider.
const EDGE: f64 = 1.8;
/// A chevron is so long, and twice as wide.
const CHEVRON: f64 = 4.6;
/// How far the line reaches into a Start or Home.
const REACH_INTO_AREA: f64 = 5.0;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene<'_>, viewport: &Viewport<'_>) {
    let routes: Vec<&Note> = scene
        .notes
        .iter()
        .filter(|note| note.kind == NoteKind::Route && note.cells.len() > 1)
        .collect();
    let cells: Vec<&[Cell]> = routes.iter().map(|route| &route.cells[..]).collect();
    for (route, offsets) in routes.iter().zip(lanes::offsets(&cells)) {
        let middles: Vec<Point> = route.cells.iter().map(|&cell| middle(viewport, cell)).collect();
        let (mut line, _) = beside_track(&middles, &offsets);
        for end in [route.cells[0], route.cells[route.cells.len() - 1]] {
            if viewport.shape(end).is_some() {
                line = after_leaving(line, viewport.outline(end).grown(-REACH_INTO_AREA));
            }
            line.reverse();
        }
        let long_legs = line.windows(2).filter(|leg| (leg[1] - leg[0]).length() > 2.0 * CHEVRON);
        let mut lines: Vec<Vec<Point>> =
            long_legs.map(|leg| chevron(leg[0], leg[1]).into()).collect();
        lines.push(line);
        let palette = viewport.palette;
        canvas.add(Element::lines(lines.clone()).stroke(palette.outline, WIDTH + EDGE));
        canvas.add(Element::lines(lines).stroke(palette.of_owner(route.owner), WIDTH));
    }
}

fn middle(viewport: &Viewport<'_>, cell: Cell) -> Point {
    if viewport.shape(cell).is_some() { viewport.room(cell).center } else { Point::center_of(cell) }
}

/// Half way between two points, where it is on the edge between their squares and hides neither.
fn chevron(from: Point, to: Point) -> [Point; 3] {
    let ahead = (to - from).unit() * CHEVRON;
    let tip = from.towards(to, 0.5) + ahead * 0.5;
    [tip - ahead + ahead.turned(), tip, tip - ahead - ahead.turned()]
}
