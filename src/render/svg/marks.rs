//! Rings around marked places, and the badges that say whose a mark or an arrow is.

use super::canvas::{Canvas, Element};
use super::geometry::{Anchor, CELL, Point, along, point};
use super::labels::Labels;
use super::palette::Paint;
use super::paths::TrailPath;
use super::piece_layout::PieceLayout;
use super::viewport::Viewport;
use super::{areas, tiles};
use crate::color::Color;
use crate::figure::scene::background::{Owner, Role, Tile};
use crate::figure::scene::elements::{Note, NoteKind, Scene};
use crate::grid::cell::Cell;

/// From the middle of a square to where a badge stands.
const TO_CORNER: Point = point(13.0, -13.0);

/// A ring around each marked cell, and around each cell whose label stands beside it.
pub(super) fn draw_rings(
    canvas: &mut Canvas,
    scene: &Scene<'_>,
    viewport: &Viewport<'_>,
    labels: &Labels,
) {
    for note in &scene.notes {
        let has_ring = |cell: &&Cell| {
            note.kind == NoteKind::Mark
                || note.kind == NoteKind::Label && labels.pointed_at.contains(cell)
        };
        for &cell in note.cells.iter().filter(has_ring).filter(|&&cell| viewport.shows(cell)) {
            draw_ring(canvas, viewport, note, cell);
        }
    }
}

fn draw_ring(canvas: &mut Canvas, viewport: &Viewport<'_>, note: &Note, cell: Cell) {
    const INSET: f64 = 0.5;
    const TINT: f64 = 0.12;
    const WIDTH: f64 = 3.2;
    const WIDTH_WITH_EDGES: f64 = 5.0;

    let outline = viewport.outline(cell);
    let is_square = !viewport.areas.contains_key(&cell);
    let ring = || match is_square {
        true => tiles::shape(viewport, cell, -INSET),
        false => Element::rect(outline, areas::corner_radius(outline)),
    };
    let color = viewport.palette.of_owner(note.owner);
    // On grass, a thin tint and a green ring would not show.
    if viewport.background.is_in_play {
        canvas.add(ring().stroke(Paint::WHITE, WIDTH_WITH_EDGES + WIDTH));
    }
    let is_covered = |tile: &Tile| matches!(tile.role, Role::Covered);
    if viewport.background.tile(cell).is_some_and(is_covered) {
        canvas.add(ring().fill(Paint::WHITE.faded(0.5)));
    }
    canvas.add(ring().fill(color.faded(TINT)).stroke(viewport.palette.outline, WIDTH_WITH_EDGES));
    canvas.add(ring().stroke(color, WIDTH));
    if let Some(owner) = note.owner.filter(|_| is_square && note.text.is_none()) {
        draw_badge(canvas, viewport, owner, outline.center + TO_CORNER);
    }
}

/// A cross where each move that is not allowed would end. If a piece stands there, it is small and
/// on the square's edge, so that it covers neither that nor a number.
pub(super) fn draw_crosses(canvas: &mut Canvas, viewport: &Viewport<'_>, paths: &[TrailPath<'_>]) {
    const SET_BACK: f64 = 5.0;
    const SMALL: f64 = 0.7;
    const RAISE: f64 = 5.0;
    const OFF_NUMBER: Point = point(4.0, -2.0);

    for path in paths.iter().filter(|path| path.trail.is_forbidden) {
        let Anchor { at: tip, direction: ahead } = along(&path.line, 0.999);
        let is_stopped_short = (path.whole[path.whole.len() - 1] - tip).length() > SET_BACK;
        let tile = viewport.background.tile(path.trail.last());
        let past_edge =
            (tip - viewport.outline(path.trail.last()).nearest(tip - ahead * CELL)).dot(ahead);
        let (center, scale) = match tile {
            _ if is_stopped_short => (tip - ahead * past_edge.max(SET_BACK), SMALL),
            Some(tile) if viewport.shows_number(tile) => (tip + OFF_NUMBER, SMALL),
            // What is printed on the square moves to its bottom, and may be the reason.
            Some(tile) if tile.has_print() => (tip - point(0.0, RAISE), 1.0),
            _ => (tip, 1.0),
        };
        draw_cross(canvas, viewport, center, scale);
    }
}

/// A cross on each piece that may not take even one step, and so has no trail.
pub(super) fn draw_crosses_on_pieces(
    canvas: &mut Canvas,
    scene: &Scene<'_>,
    viewport: &Viewport<'_>,
    paths: &[TrailPath<'_>],
) {
    let has_trail =
        |cell| paths.iter().any(|path| path.trail.is_forbidden && path.trail.last() == cell);
    let notes = scene.notes.iter().filter(|note| note.kind == NoteKind::Forbidden);
    for cell in notes.map(|note| note.cells[0]).filter(|&cell| !has_trail(cell)) {
        draw_cross(canvas, viewport, viewport.room(cell).center + TO_CORNER, 1.0);
    }
}

fn draw_cross(canvas: &mut Canvas, viewport: &Viewport<'_>, center: Point, scale: f64) {
    const ARM: f64 = 7.0;
    /// The colour of the cross is drawn over a dark edge, and that over a white rim.
    const WIDTHS: [f64; 3] = [10.0, 7.0, 4.6];

    if !viewport.frame.contains(center) {
        return;
    }
    let palette = viewport.palette;
    let color = if palette.is_grey { palette.outline } else { palette.solid(Color::Red) };
    let arms = [point(ARM, ARM), point(ARM, -ARM)].map(|arm| arm * scale);
    let lines = arms.map(|arm| [center - arm, center + arm]);
    for (paint, width) in [Paint::WHITE, palette.outline, color].into_iter().zip(WIDTHS) {
        canvas.add(Element::lines(lines).stroke(paint, width * scale));
    }
}

/// A badge at the start of an arrow, if no piece there shows whose it is.
pub(super) fn draw_arrow_badge(
    canvas: &mut Canvas,
    viewport: &Viewport<'_>,
    pieces: &PieceLayout,
    path: &TrailPath<'_>,
) {
    let trail = path.trail;
    if let Some(owner) = trail.owner
        && trail.piece.is_none()
        && !trail.continues
        && !pieces.is_on(trail.first())
    {
        draw_badge(canvas, viewport, owner, path.line[0]);
    }
}

/// The owner's letter in a dot, so that colour is not all that tells.
fn draw_badge(canvas: &mut Canvas, viewport: &Viewport<'_>, owner: Owner, center: Point) {
    const RADIUS: f64 = 7.0;
    const EDGE: f64 = 1.2;
    const FONT_SIZE: f64 = 10.0;

    let palette = viewport.palette;
    if !owner.is_player && !palette.is_grey {
        return;
    }
    let color = viewport.palette.solid(owner.color);
    canvas.add(Element::circle(center, RADIUS).fill(color).stroke(palette.outline, EDGE));
    canvas.add_text(
        Element::label(center, FONT_SIZE).fill(palette.ink_on(color)),
        &owner.letter.to_string(),
    );
}
