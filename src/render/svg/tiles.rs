//! Squares, garden cells, and what is printed on them.

use super::canvas::{Canvas, Element};
use super::faces::{self, spoke};
use super::geometry::{Point, Rect, point, polyline};
use super::palette::Paint;
use super::typeset::measure;
use super::viewport::Viewport;
use crate::board::artwork::Cue;
use crate::color::Color;
use crate::grid::cell::Cell;
use crate::scene::background::{Role, Tile};

/// The shape of the tile on `cell`, made larger by `margin`.
pub(super) fn shape(viewport: &Viewport<'_>, cell: Cell, margin: f64) -> Element {
    match viewport.background.shapes.round_squares {
        true => Element::circle(Point::center_of(cell), 17.0 + margin),
        false => Element::rect(Rect::of_cell(cell).grown(margin - 1.5), 6.0 + margin),
    }
}

pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    let palette = viewport.palette;
    let (edge, width) = match (
        viewport.background.cues.contains(&Cue::Walls),
        viewport.background.shapes.round_squares,
    ) {
        // Strong edges would pass for walls.
        (true, _) => (palette.ink.faded(0.25), 1.0),
        (false, true) => (palette.ink.faded(0.7), 1.4),
        (false, false) => (palette.hairline, if palette.is_grey { 1.4 } else { 1.0 }),
    };
    canvas.add_group(Element::new("g").fill(palette.tile).stroke(edge, width), |canvas| {
        for (cell, _) in
            viewport.tiles().filter(|(_, tile)| !matches!(tile.role, Role::Backdrop | Role::Area))
        {
            canvas.add(shape(viewport, cell, 0.0));
        }
    });
    for (cell, tile) in viewport.tiles() {
        let center = Point::center_of(cell);
        match tile.role {
            Role::Square => draw_square(canvas, viewport, cell, tile),
            Role::Flower => draw_flower(canvas, viewport, cell),
            _ if tile.is_blank() || !viewport.frame.contains(center) => {}
            Role::Backdrop if !is_covered(viewport, cell) => {
                let size = (36.0 / measure(tile.text.trim())).min(16.0);
                canvas.add_text(
                    Element::label(center, size).fill(palette.ink.faded(0.7)),
                    tile.text.trim(),
                );
            }
            Role::Count(_) => {
                let colored =
                    |color| if palette.is_grey { palette.ink } else { palette.solid(color) };
                let ink = tile.color.map_or(palette.ink.faded(0.4), colored);
                canvas.add_text(Element::label(center, 21.0).fill(ink), &tile.text);
            }
            Role::Backdrop | Role::Area => {}
        }
    }
}

/// Whether the picture has something of its own in place of the text on `cell`.
fn is_covered(viewport: &Viewport<'_>, cell: Cell) -> bool {
    let areas = viewport.background.areas.iter().map(|area| area.window);
    areas
        .chain(viewport.background.ornaments.iter().map(|ornament| ornament.0))
        .any(|window| window.contains(cell))
}

fn draw_square(canvas: &mut Canvas, viewport: &Viewport<'_>, cell: Cell, tile: &Tile) {
    let (palette, center, face) = (viewport.palette, Point::center_of(cell), tile.face.as_deref());
    let own_color = face.and_then(|face| face.color);
    if let Some(color) = own_color.or(tile.owner.map(|owner| owner.color)) {
        canvas.add(
            shape(viewport, cell, -0.5)
                .fill(palette.tint(color, if tile.entry.is_some() { 0.65 } else { 0.5 })),
        );
    }
    if !viewport.frame.contains(center) {
        return;
    }
    let whole = Rect::of_cell(cell).grown(if viewport.background.shapes.round_squares {
        -6.0
    } else {
        -3.5
    });
    // The number takes the top of the square.
    let room = match viewport.shows_number(tile) {
        true => Rect::new(center + point(0.0, 5.5), whole.size - point(0.0, 10.0)),
        false => whole,
    };
    let is_bare = face.is_none_or(|face| {
        face.symbol.is_none() && face.label.as_deref().is_none_or(str::is_empty)
    });
    face.inspect(|face| faces::draw(canvas, face, room, palette));
    let Some(owner) = tile.owner.filter(|_| own_color.is_none() || tile.entry.is_some()) else {
        return;
    };
    let (mut at, mut size) =
        if is_bare { (room.center, 15.0) } else { (center + point(12.5, 12.5), 9.0) };
    if let Some(Some(next)) = tile.entry.filter(|_| is_bare) {
        let ahead = (Point::center_of(next) - center).unit();
        let (back, side) = (room.center + ahead * 6.5, ahead.turned() * 6.0);
        canvas.add(
            Element::path(polyline([back + side, back + ahead * 5.5, back - side]))
                .stroke(palette.ink.faded(0.8), 2.8),
        );
        (at, size) = (at - ahead * 3.5, 13.0);
    }
    canvas
        .add_text(Element::label(at, size).fill(palette.ink.faded(0.5)), &owner.letter.to_string());
}

fn draw_flower(canvas: &mut Canvas, viewport: &Viewport<'_>, cell: Cell) {
    let (palette, center) = (viewport.palette, Point::center_of(cell));
    canvas.add(shape(viewport, cell, 0.0).fill(palette.tint(Color::Green, 0.22)));
    let petals = if palette.is_grey { palette.ink } else { palette.solid(Color::Pink) };
    canvas.add_group(Element::new("g").fill(petals), |canvas| {
        (0..5).for_each(|petal| canvas.add(Element::circle(center + spoke(petal, 5) * 8.6, 6.0)));
    });
    canvas.add(Element::circle(center, 5.0).fill(palette.solid(Color::Yellow)));
}

/// Numbers go on top of the scenery and the trails, in a corner that pawns leave free.
pub(super) fn draw_numbers(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    let numbered = viewport
        .tiles()
        .filter(|&(cell, tile)| viewport.shows_number(tile) && viewport.shows(cell));
    for (cell, number) in numbered.filter_map(|(cell, tile)| Some((cell, tile.number?.to_string())))
    {
        let size = (56.0 / number.len() as f64).min(13.0);
        let plate = Rect::at(
            Rect::of_cell(cell).corner() + point(2.2, 2.2),
            point(3.0 + 0.56 * size * number.len() as f64, 12.5),
        );
        // A page's theme has no colour that hides what is behind, so there the plate is white.
        let (ground, ink) = match viewport.palette.tile.opacity < 1.0 {
            true => (Paint::WHITE.faded(0.85), viewport.palette.outline),
            false => (viewport.palette.tile.faded(0.85), viewport.palette.ink),
        };
        canvas.add(Element::rect(plate, 4.5).fill(ground));
        canvas.add_text(Element::label(plate.center, size).fill(ink), &number);
    }
}
