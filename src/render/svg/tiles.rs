//! Squares, and what is printed on them.

use std::collections::HashMap;

use super::canvas::{Canvas, Element};
use super::geometry::{Point, Rect, point};
use super::palette::{Paint, Palette};
use super::patterns::Room;
use super::piece_layout::PieceLayout;
use super::text_block::measure;
use super::viewport::{SQUARE_INSET, Viewport};
use super::{faces, garden};
use crate::board::artwork::Cue;
use crate::figure::scene::background::{EntryArrow, Owner, Role, Tile};
use crate::grid::cell::Cell;

const ROUND_RADIUS: f64 = 17.0;
const CORNER_RADIUS: f64 = 6.0;

/// The shape of the tile on `cell`, made larger by `margin`.
pub(super) fn shape(viewport: &Viewport<'_>, cell: Cell, margin: f64) -> Element {
    match viewport.background.shapes.round_squares {
        true => Element::circle(Point::center_of(cell), ROUND_RADIUS + margin),
        false => {
            Element::rect(Rect::of_cell(cell).grown(margin - SQUARE_INSET), CORNER_RADIUS + margin)
        }
    }
}

pub(super) fn draw_outlines(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    let (edge, width) = edge(viewport);
    canvas.add_group(Element::new("g").fill(viewport.palette.tile).stroke(edge, width), |canvas| {
        for (cell, tile) in viewport.tiles() {
            if !matches!(tile.role, Role::Backdrop | Role::Area) {
                canvas.add(shape(viewport, cell, 0.0));
            }
        }
    });
}

pub(super) fn draw_surfaces(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    for (cell, tile) in viewport.tiles() {
        let center = Point::center_of(cell);
        match tile.role {
            Role::Square => draw_square(canvas, viewport, cell, tile),
            Role::Backdrop if !tile.is_blank() && !viewport.background.is_covered(cell) => {
                draw_decoration(canvas, viewport, center, tile)
            }
            Role::Backdrop | Role::Area => {}
            _ => garden::draw_cell(canvas, viewport, cell, tile, shape(viewport, cell, 0.0)),
        }
    }
}

/// The colour and the width of the tiles' edges.
fn edge(viewport: &Viewport<'_>) -> (Paint, f64) {
    const THIN: f64 = 1.0;
    const THICK: f64 = 1.4;
    /// Stronger edges would pass for walls.
    const OPACITY_BESIDE_WALLS: f64 = 0.25;
    const OPACITY_IF_ROUND: f64 = 0.7;

    let background = viewport.background;
    let palette = viewport.palette;
    if background.cues.contains(&Cue::Walls) {
        (palette.ink.faded(OPACITY_BESIDE_WALLS), THIN)
    } else if background.shapes.round_squares {
        (palette.ink.faded(OPACITY_IF_ROUND), THICK)
    } else {
        (palette.hairline, if palette.is_grey { THICK } else { THIN })
    }
}

/// Text of the template that is no square.
fn draw_decoration(canvas: &mut Canvas, viewport: &Viewport<'_>, center: Point, tile: &Tile) {
    const WIDTH: f64 = 36.0;
    const LARGEST: f64 = 16.0;
    const OPACITY: f64 = 0.7;

    let text = tile.text.trim();
    let size = (WIDTH / measure(text)).min(LARGEST);
    canvas.add_text(Element::label(center, size).fill(viewport.palette.ink.faded(OPACITY)), text);
}

fn draw_square(canvas: &mut Canvas, viewport: &Viewport<'_>, cell: Cell, tile: &Tile) {
    const TINT: f64 = 0.5;
    const ENTRY_TINT: f64 = 0.65;
    const TINT_INSET: f64 = 0.5;
    const PATTERN_INSET: f64 = 3.8;
    const RIM_INSET: f64 = 1.0;
    const RIM_WIDTH: f64 = 3.0;

    let mut palette = viewport.palette;
    let heat_palette = viewport.palette.on_heat();
    let surface = shape(viewport, cell, -TINT_INSET);
    let values = &viewport.values.cells;
    match (viewport.values.level(cell), tile.tint()) {
        (Some(level), _) => {
            canvas.add(surface.fill(palette.heat(level)));
            palette = &heat_palette;
        }
        // On a heat map, any other colour would pass for a value.
        (None, Some(color)) if values.is_empty() && palette.is_grey => {
            let rect = Rect::of_cell(cell).grown(-PATTERN_INSET);
            let room = if viewport.background.shapes.round_squares {
                Room::Round(rect)
            } else {
                Room::Square(rect)
            };
            viewport.patterns.draw(canvas, palette, color, surface, room);
        }
        (None, Some(color)) if values.is_empty() => {
            canvas.add(
                surface.fill(
                    palette.tint(color, if tile.entry.is_some() { ENTRY_TINT } else { TINT }),
                ),
            );
        }
        (None, _) => {}
    }
    // A rim says whose square it is, and passes for no value.
    if let Some(owner) = tile.owner.filter(|_| !values.is_empty()) {
        let color = viewport.palette.artwork(owner.color);
        canvas.add(shape(viewport, cell, -RIM_INSET).stroke(color, RIM_WIDTH));
    }
    let room = room_for_face(viewport, cell, tile);
    let has_own_color = tile.face.as_ref().is_some_and(|face| face.color.is_some());
    if let Some(owner) =
        tile.owner.filter(|_| tile.entry.is_some() || tile.begins_path && !has_own_color)
    {
        draw_owner(canvas, palette, cell, room.center, tile, owner);
    }
}

/// The labels and symbols of the squares that are not `busy` with a piece or a trail.
pub(super) fn draw_faces(
    canvas: &mut Canvas,
    viewport: &Viewport<'_>,
    busy: impl Fn(Cell) -> bool,
) {
    let heat_palette = viewport.palette.on_heat();
    for (cell, tile) in viewport.printed.iter().copied().filter(|&(cell, _)| !busy(cell)) {
        let palette = if viewport.values.cells.contains_key(&cell) {
            &heat_palette
        } else {
            viewport.palette
        };
        let Some(face) = &tile.face else { continue };
        match viewport.is_under_a_link(cell) {
            true => faces::draw_aside(canvas, face, cell, viewport, &[]),
            false => faces::draw(canvas, face, room_for_face(viewport, cell, tile), palette),
        }
    }
}

/// Those of the `busy` squares, which go over what stands there.
pub(super) fn draw_faces_aside(
    canvas: &mut Canvas,
    viewport: &Viewport<'_>,
    busy: impl Fn(Cell) -> bool,
    lines: &HashMap<Cell, Vec<Point>>,
    pieces: &PieceLayout,
) {
    for &(cell, tile) in viewport.printed.iter().filter(|&&(cell, _)| busy(cell)) {
        if let Some(face) = &tile.face {
            // Where a number has pushed a piece aside, keeping off its letter comes before any line.
            let piece = pieces.bounds(viewport, cell).map(|bounds| bounds.center);
            let piece = piece.filter(|center| center.x > Point::center_of(cell).x + 1.0);
            let taken = match (&piece, lines.get(&cell)) {
                (None, Some(points)) => points,
                _ => piece.as_slice(),
            };
            faces::draw_aside(canvas, face, cell, viewport, taken);
        }
    }
}

fn room_for_face(viewport: &Viewport<'_>, cell: Cell, tile: &Tile) -> Rect {
    const PADDING: f64 = 3.5;
    const PADDING_IF_ROUND: f64 = 6.0;
    /// A number takes the top of the square.
    const NUMBER_HEIGHT: f64 = 10.0;
    const SHIFT_BELOW_NUMBER: f64 = 5.5;

    let padding = if viewport.background.shapes.round_squares { PADDING_IF_ROUND } else { PADDING };
    if viewport.values.has_text_on(cell) {
        return viewport.room(cell).grown(-padding / 2.0);
    }
    let whole = Rect::of_cell(cell).grown(-padding);
    match viewport.shows_number(tile) {
        true => Rect::new(
            whole.center + point(0.0, SHIFT_BELOW_NUMBER),
            whole.size - point(0.0, NUMBER_HEIGHT),
        ),
        false => whole,
    }
}

/// The owner's letter, and on the square where it enters a chevron that points the way.
fn draw_owner(
    canvas: &mut Canvas,
    palette: &Palette,
    cell: Cell,
    middle: Point,
    tile: &Tile,
    owner: Owner,
) {
    const OPACITY: f64 = 0.5;
    const SIZE: f64 = 15.0;
    const SIZE_IN_CORNER: f64 = 9.0;
    const TO_CORNER: Point = point(12.5, 12.5);
    const SIZE_BEHIND_CHEVRON: f64 = 13.0;
    const BEHIND_CHEVRON: f64 = 3.5;

    let center = Point::center_of(cell);
    let (at, size) = match tile.entry {
        _ if tile.has_print() => (center + TO_CORNER, SIZE_IN_CORNER),
        Some(EntryArrow { next: Some(next) }) => {
            let ahead = (Point::center_of(next) - center).unit();
            draw_chevron(canvas, palette, middle, ahead);
            (middle - ahead * BEHIND_CHEVRON, SIZE_BEHIND_CHEVRON)
        }
        _ => (middle, SIZE),
    };
    let letter = Element::label(at, size).fill(palette.ink.faded(if palette.is_grey {
        1.0
    } else {
        OPACITY
    }));
    canvas.add_text(letter, &owner.letter.to_string());
}

fn draw_chevron(canvas: &mut Canvas, palette: &Palette, middle: Point, ahead: Point) {
    const DISTANCE: f64 = 6.5;
    const LENGTH: f64 = 5.5;
    const HALF_WIDTH: f64 = 6.0;
    const LINE_WIDTH: f64 = 2.8;
    const OPACITY: f64 = 0.8;

    let back = middle + ahead * DISTANCE;
    let side = ahead.turned() * HALF_WIDTH;
    let chevron = Element::line([back + side, back + ahead * LENGTH, back - side]);
    canvas.add(chevron.stroke(palette.ink.faded(OPACITY), LINE_WIDTH));
}

/// Numbers go on top of the background and the trails, in a corner that pieces leave free.
pub(super) fn draw_numbers(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    const FONT_SIZE: f64 = 13.0;
    /// A long number shrinks so that its digits' sizes add up to this.
    const ALL_DIGITS: f64 = 56.0;
    /// As a part of the font size.
    const DIGIT_WIDTH: f64 = 0.56;
    // The box that the number stands in.
    const INSET: Point = point(2.2, 2.2);
    const PADDING: f64 = 3.0;
    const HEIGHT: f64 = 12.5;
    const RADIUS: f64 = 4.5;
    const OPACITY: f64 = 0.85;

    let palette = viewport.palette;
    // The page's theme has no colour that hides what is behind, so there the box is white.
    let (ground, ink) = if palette.tile.opacity < 1.0 {
        (Paint::WHITE, palette.outline)
    } else {
        (palette.tile, palette.ink)
    };
    for (cell, tile) in viewport.tiles() {
        let Some(number) =
            tile.number.filter(|_| viewport.shows_number(tile) && viewport.shows(cell))
        else {
            continue;
        };
        let number = number.to_string();
        let size = (ALL_DIGITS / number.len() as f64).min(FONT_SIZE);
        let width = PADDING + DIGIT_WIDTH * size * number.len() as f64;
        let rect = Rect::at(Rect::of_cell(cell).corner() + INSET, point(width, HEIGHT));
        canvas.add(Element::rect(rect, RADIUS).fill(ground.faded(OPACITY)));
        canvas.add_text(Element::label(rect.center, size).fill(ink), &number);
    }
}
