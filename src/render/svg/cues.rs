//! What shows which square follows which: a line through them, arrows between them, and walls.

use super::canvas::{Canvas, Element};
use super::geometry::{CELL, Point, Rect, point, polyline};
use super::viewport::Viewport;
use crate::board::artwork::Cue;
use crate::grid::cell::{Cell, Side, Window};

/// The steps of play that are in the picture, if the scenery has `cue`.
fn steps<'a>(viewport: &'a Viewport<'_>, cue: Cue) -> impl Iterator<Item = (Cell, Cell)> + 'a {
    let window @ Window { first, last } = viewport.surroundings();
    let near = viewport
        .background
        .steps
        .range((first, Cell::new(0, 0))..(Cell::new(last.row + 1, 0), Cell::new(0, 0)));
    let wanted = viewport.background.cues.contains(&cue);
    near.take_while(move |_| wanted).copied().filter(move |(from, _)| window.contains(*from))
}

/// Goes under the squares.
pub(super) fn draw_line(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    let on_squares = |&(from, to): &(Cell, Cell)| {
        viewport.background.is_square(from) && viewport.background.is_square(to)
    };
    // It stops at each square's edge, since a square may be see-through.
    let link = |(from, to): (Cell, Cell)| {
        let (from, to) = (Point::center_of(from), Point::center_of(to));
        let inset = (to - from).unit() * 16.5;
        polyline([from + inset, to - inset])
    };
    let data: String = steps(viewport, Cue::Line).filter(on_squares).map(link).collect();
    if !data.is_empty() {
        canvas.add(
            Element::path(data)
                .stroke(viewport.palette.ink.faded(0.7), 3.0)
                .set("stroke-linecap", "butt"),
        );
    }
}

pub(super) fn draw_arrows_and_walls(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    let touch = |&(from, to): &(Cell, Cell)| {
        from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)) == 1
    };
    let arrow = |(from, to): (Cell, Cell)| {
        let (from, to) = (Point::center_of(from), Point::center_of(to));
        let (middle, ahead) = (from.towards(to, 0.5), (to - from).unit());
        let back = middle - ahead * 2.2;
        polyline([back + ahead.turned() * 4.0, middle + ahead * 2.8, back - ahead.turned() * 4.0])
            + "Z"
    };
    let arrows: String = steps(viewport, Cue::Arrows).filter(touch).map(arrow).collect();
    if !arrows.is_empty() {
        canvas.add(Element::path(arrows).fill(viewport.palette.ink.faded(0.8)));
    }

    let sides =
        viewport.surroundings().cells().flat_map(|cell| [(cell, Side::Top), (cell, Side::Left)]);
    let wall = |(cell, above): (Cell, Side)| {
        let corner = Rect::of_cell(cell).corner();
        polyline([
            corner,
            corner + if above == Side::Top { point(CELL, 0.0) } else { point(0.0, CELL) },
        ])
    };
    let walls: String = sides
        .filter(|&(cell, above)| viewport.background.has_wall(cell, above))
        .map(wall)
        .collect();
    if !walls.is_empty() {
        canvas.add(Element::path(walls).stroke(viewport.palette.ink, 3.5));
    }
}
