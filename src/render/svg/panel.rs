//! One scene, layer by layer.

use std::collections::HashSet;

use super::canvas::{Canvas, Element};
use super::geometry::{Length, Point};
use super::paths::{self, TrailPath};
use super::pieces::{PieceLayout, PlacedPiece};
use super::viewport::Viewport;
use super::{areas, cues, faces, links, notes, tiles, trails};
use crate::scene::elements::Scene;

/// How much of the board beyond a crop is shown.
const SLIVER: f64 = 8.0;

/// All that stays the same from scene to scene.
pub(super) fn draw_background(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    clipped(canvas, viewport, |canvas| {
        cues::draw_line(canvas, viewport);
        faces::draw_ornaments(canvas, viewport);
        tiles::draw(canvas, viewport);
        areas::draw(canvas, viewport);
        cues::draw_arrows_and_walls(canvas, viewport);
        links::draw(canvas, viewport);
    });
}

/// What stands and happens on the scenery.
pub(super) struct Foreground<'a> {
    scene: &'a Scene<'a>,
    piece_layout: PieceLayout,
    pub paths: Vec<TrailPath<'a>>,
}

impl<'a> Foreground<'a> {
    pub fn new(scene: &'a Scene<'a>, viewport: &Viewport<'_>) -> Self {
        let piece_layout = PieceLayout::new(scene, viewport);
        Self { scene, paths: paths::area_layout(scene, viewport, &piece_layout), piece_layout }
    }

    /// Where each piece that is in the picture stands, by the id of its pawn.
    pub fn pieces(&self) -> impl Iterator<Item = (usize, Point)> {
        self.piece_layout.pieces().filter_map(|piece| Some((piece.piece?, piece.center)))
    }

    /// Leaves the pieces to `draw_piece`. Under a heading, a turn's label is not repeated.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        viewport: &Viewport<'_>,
        has_heading: bool,
        mut draw_piece: impl FnMut(&mut Canvas, &PlacedPiece),
    ) {
        let Self { scene, piece_layout, paths } = self;
        for area_layout in viewport.areas.values().filter(|area_layout| {
            viewport.shows(area_layout.area.cell) && !piece_layout.is_on(area_layout.area.cell)
        }) {
            areas::draw_vacancy(canvas, viewport, area_layout);
        }
        let steps = scene
            .trails
            .iter()
            .flat_map(|trail| &trail.cells[..=trail.steps])
            .collect::<HashSet<_>>();
        links::fade_ends(canvas, viewport, |cell| {
            piece_layout.is_on(cell) || steps.contains(&cell)
        });
        notes::draw_rings(canvas, scene, viewport, piece_layout);
        let (ghosts, pieces): (Vec<&PlacedPiece>, Vec<&PlacedPiece>) =
            piece_layout.pieces().partition(|one| one.piece.is_none());
        let draw_ghosts =
            |canvas: &mut Canvas| ghosts.iter().for_each(|ghost| ghost.draw(canvas, viewport));
        clipped(canvas, viewport, |canvas| {
            trails::draw(canvas, paths, viewport.palette, draw_ghosts)
        });
        tiles::draw_numbers(canvas, viewport);
        pieces.into_iter().for_each(|piece| draw_piece(canvas, piece));
        if !paths.is_empty() || !scene.notes.is_empty() {
            notes::draw_words(
                canvas,
                scene,
                viewport,
                piece_layout,
                paths,
                !has_heading || scene.turns.len() > 1,
            );
        }
    }
}

/// Cuts `content` off at the edge of a crop. An inner `svg` does that without an id.
fn clipped(canvas: &mut Canvas, viewport: &Viewport<'_>, content: impl FnOnce(&mut Canvas)) {
    if !viewport.is_cropped {
        return content(canvas);
    }
    let frame = viewport.frame.grown(SLIVER);
    let [x, y, width, height] =
        [frame.corner().x, frame.corner().y, frame.size.x, frame.size.y].map(Length);
    let view = format!("{x} {y} {width} {height}");
    let inner =
        Element::new("svg").set("x", x).set("y", y).set("width", width).set("height", height);
    canvas.add_group(inner.set("viewBox", view).set("overflow", "hidden"), content);
}
