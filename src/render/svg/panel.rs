//! One scene, layer by layer.

use std::collections::HashSet;

use super::canvas::Canvas;
use super::geometry::Point;
use super::labels::{self, TurnLabel};
use super::paths::{self, TrailPath};
use super::piece_layout::PieceLayout;
use super::pieces::PlacedPiece;
use super::viewport::Viewport;
use super::{areas, cues, faces, links, marks, routes, tiles, trails};
use crate::scene::elements::Scene;

/// All that stays the same from scene to scene.
pub(super) fn draw_background(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    canvas.within(viewport.cut_at(), |canvas| {
        cues::draw_line(canvas, viewport);
        faces::draw_ornaments(canvas, viewport);
        tiles::draw(canvas, viewport);
        areas::draw(canvas, viewport);
        cues::draw_arrows(canvas, viewport);
        cues::draw_walls(canvas, viewport);
        links::draw(canvas, viewport);
    });
}

/// The pieces, trails and notes of one scene, laid out.
pub(super) struct Foreground<'a> {
    scene: &'a Scene<'a>,
    pieces: PieceLayout,
    pub paths: Vec<TrailPath<'a>>,
    turn_label: TurnLabel,
}

impl<'a> Foreground<'a> {
    pub fn new(scene: &'a Scene<'a>, viewport: &Viewport<'_>, turn_label: TurnLabel) -> Self {
        let pieces = PieceLayout::new(scene, viewport);
        Self { scene, paths: paths::lay_out(scene, viewport, &pieces), pieces, turn_label }
    }

    /// The id and the middle of each piece that is in the picture.
    pub fn centers(&self) -> impl Iterator<Item = (usize, Point)> {
        self.pieces.all().filter_map(|piece| Some((piece.id?, piece.center)))
    }

    /// Leaves the pieces to `draw_piece`, which may animate them.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        viewport: &Viewport<'_>,
        mut draw_piece: impl FnMut(&mut Canvas, &PlacedPiece),
    ) {
        let Self { scene, pieces, paths, turn_label } = self;
        for (&cell, layout) in &viewport.areas {
            if viewport.shows(cell) && !pieces.is_on(cell) {
                areas::draw_empty(canvas, viewport, layout);
            }
        }
        let steps: HashSet<_> =
            scene.trails.iter().flat_map(|trail| &trail.cells[..=trail.steps]).collect();
        links::fade_ends(canvas, viewport, |cell| pieces.is_on(cell) || steps.contains(&cell));
        marks::draw_rings(canvas, scene, viewport, pieces);
        let draw_ghosts = |canvas: &mut Canvas| {
            for ghost in pieces.all().filter(|piece| piece.is_ghost()) {
                // It is drawn around an origin of its own, and is never at the edge.
                canvas.within(None, |canvas| ghost.draw(canvas, viewport));
            }
        };
        canvas.within(viewport.cut_at(), |canvas| {
            routes::draw(canvas, scene, viewport);
            trails::draw(canvas, paths, viewport.palette, draw_ghosts);
        });
        tiles::draw_numbers(canvas, viewport);
        for piece in pieces.all().filter(|piece| !piece.is_ghost()) {
            draw_piece(canvas, piece);
        }
        marks::draw_crosses(canvas, scene, viewport, paths);
        for path in paths {
            marks::draw_arrow_badge(canvas, viewport, pieces, path);
        }
        if !paths.is_empty() || !scene.notes.is_empty() {
            labels::draw(canvas, scene, viewport, pieces, paths, *turn_label);
        }
    }
}
