//! One scene, layer by layer.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::arcs::is_short_bump;
use super::canvas::{Canvas, Element};
use super::geometry::{CELL, Point, Rect};
use super::label_placer::LabelPlacer;
use super::labels::{Labels, TurnLabel};
use super::paths::{self, TrailPath};
use super::piece_layout::PieceLayout;
use super::pieces::PlacedPiece;
use super::viewport::Viewport;
use super::{areas, cues, faces, links, marks, roll, routes, tiles, trails, values};
use crate::figure::scene::elements::{Scene, TrailKind};
use crate::grid::cell::Cell;

/// The board under the pieces. It stays the same from one `scene` to the next, unless their values
/// or their routes differ.
pub(super) fn draw_background(canvas: &mut Canvas, scene: &Scene<'_>, viewport: &Viewport<'_>) {
    draw_under_shades(canvas, viewport);
    draw_shades(canvas, viewport);
    draw_over_shades(canvas, scene, viewport);
}

/// The lowest layer of the background, which is the same in all scenes.
pub(super) fn draw_under_shades(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    canvas.within(viewport.clip_rect(), |canvas| {
        cues::draw_line(canvas, viewport);
        faces::draw_ornaments(canvas, viewport);
        tiles::draw_outlines(canvas, viewport);
    });
}

/// The colours of squares and areas, which show the values if there are any.
pub(super) fn draw_shades(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    canvas.within(viewport.clip_rect(), |canvas| {
        tiles::draw_surfaces(canvas, viewport);
        areas::draw(canvas, viewport);
        areas::draw_shared_names(canvas, viewport);
    });
}

/// The top layer, which depends only on whether `scene` has a route and whether it has values.
pub(super) fn draw_over_shades(canvas: &mut Canvas, scene: &Scene<'_>, viewport: &Viewport<'_>) {
    canvas.within(viewport.clip_rect(), |canvas| {
        // A route has arrows of its own.
        if scene.routes().next().is_none() {
            cues::draw_arrows(canvas, viewport);
        }
        canvas.within(None, |canvas| cues::draw_walls(canvas, viewport));
        if viewport.values.cells.is_empty() {
            links::draw(canvas, viewport);
        } else {
            // The shades and the values have to show through.
            let faded = Element::new("g").set("opacity", 0.4);
            canvas.add_group(faded, |canvas| links::draw(canvas, viewport));
        }
    });
}

/// The pieces, trails and notes of one scene, laid out.
pub(super) struct Foreground<'a> {
    pub scene: &'a Scene<'a>,
    pub viewport: Rc<Viewport<'a>>,
    pieces: PieceLayout,
    pub paths: Vec<TrailPath<'a>>,
    labels: Labels,
    /// Where each die or card stands.
    roll: Vec<Rect>,
    /// Around the board and all that stands beside it.
    pub bounds: Rect,
}

impl<'a> Foreground<'a> {
    /// `key` is where the key of a heat map stands, if that is beside this board.
    pub fn new(
        scene: &'a Scene<'a>,
        shared: Rc<Viewport<'a>>,
        turn_label: TurnLabel,
        key: Option<Rect>,
    ) -> Self {
        let viewport = &*shared;
        let pieces = PieceLayout::new(scene, viewport);
        let paths = paths::lay_out(scene, viewport, &pieces);
        let roll = roll::lay_out(&scene.roll, viewport);
        let beside_board = || roll.iter().copied().chain(key);
        let arcs =
            paths.iter().filter(|path| path.is_whole_arc(viewport)).flat_map(|path| &path.line);
        let arcs = arcs
            .map(|&at| Rect::new(at, Point { x: 0.0, y: 0.0 }))
            .fold(viewport.frame, Rect::union);
        let mut labels = Labels::default();
        let mut bounds = beside_board().fold(arcs, Rect::union);
        let has_label = |trail| is_short_bump(trail, viewport) || trail.label.is_some();
        if !scene.notes.is_empty() || scene.trails.iter().any(has_label) {
            let mut placer = LabelPlacer::new(viewport, &pieces, &paths);
            beside_board().for_each(|rect| placer.reserve(rect));
            labels = Labels::new(scene, viewport, &pieces, &paths, turn_label, &mut placer);
            bounds = placer.bounds.union(arcs);
        }
        Self { scene, viewport: shared, pieces, paths, labels, roll, bounds }
    }

    /// The id and the middle of each piece that is in the picture.
    pub fn centers(&self) -> impl Iterator<Item = (usize, Point)> {
        self.pieces.all().filter_map(|piece| Some((piece.id?, piece.center)))
    }

    pub fn draw_background(&self, canvas: &mut Canvas) {
        draw_background(canvas, self.scene, &self.viewport);
    }

    pub fn draw_still(&self, canvas: &mut Canvas) {
        self.draw(canvas, |canvas, piece| piece.draw(canvas, &self.viewport));
    }

    /// Leaves the pieces to `draw_piece`, which may animate them.
    pub fn draw(&self, canvas: &mut Canvas, mut draw_piece: impl FnMut(&mut Canvas, &PlacedPiece)) {
        let Self { scene, viewport, pieces, paths, labels, .. } = self;
        for (&cell, layout) in &viewport.areas {
            if viewport.shows(cell) && !pieces.is_on(cell) && !viewport.values.has_text_on(cell) {
                areas::draw_empty(canvas, viewport, layout);
            }
        }
        let steps: HashSet<_> =
            scene.trails.iter().flat_map(|trail| &trail.cells[..=trail.steps]).collect();
        links::fade_ends(canvas, viewport, |cell| pieces.is_on(cell) || steps.contains(&cell));
        let has_words = !viewport.printed.is_empty() || !viewport.values.cells.is_empty();
        let lines = if has_words { self.points_of_lines() } else { HashMap::new() };
        let busy = |cell: Cell| pieces.is_on(cell) || lines.contains_key(&cell);
        tiles::draw_faces(canvas, viewport, busy);
        marks::draw_rings(canvas, scene, viewport, labels);
        let draw_ghosts = |canvas: &mut Canvas| {
            for ghost in pieces.all().filter(|piece| piece.is_ghost()) {
                ghost.draw(canvas, viewport);
            }
        };
        canvas.within(viewport.clip_rect(), |canvas| {
            routes::draw(canvas, scene, viewport);
        });
        trails::draw(canvas, paths, viewport, draw_ghosts);
        labels.draw_lines(canvas, viewport.palette);
        // An arc keeps off names where it can, and otherwise must be seen in full.
        let walks = paths.iter().filter(|path| path.trail.kind == TrailKind::Walk);
        areas::draw_crossed_names(canvas, viewport, legs(walks).chain(labels.lines()));
        marks::draw_crosses(canvas, viewport, paths);
        tiles::draw_numbers(canvas, viewport);
        for piece in pieces.all().filter(|piece| !piece.is_ghost()) {
            draw_piece(canvas, piece);
        }
        marks::draw_crosses_on_pieces(canvas, scene, viewport, paths);
        tiles::draw_faces_aside(canvas, viewport, busy, &lines, pieces);
        values::draw(canvas, viewport, busy);
        for path in paths {
            marks::draw_arrow_badge(canvas, viewport, pieces, path);
        }
        labels.draw_boxes(canvas, viewport.palette);
        for (face, &rect) in scene.roll.iter().zip(&self.roll) {
            roll::draw(canvas, face, rect, viewport);
        }
    }

    /// The cells that trails, routes and the lines of labels pass, with some points of those on each.
    fn points_of_lines(&self) -> HashMap<Cell, Vec<Point>> {
        const SPACING: f64 = CELL / 4.0;
        /// A line that only grazes a cell covers nothing on it.
        const RIM: f64 = 3.0;

        let on_routes = self.scene.routes().flat_map(|route| &route.cells);
        let mut cells: HashMap<Cell, Vec<Point>> =
            on_routes.map(|&cell| (cell, Vec::new())).collect();
        for leg in legs(self.paths.iter()).chain(self.labels.lines()) {
            let count = ((leg[1] - leg[0]).length() / SPACING).ceil().max(1.0);
            for at in
                (0..=count as u32).map(|index| leg[0].towards(leg[1], f64::from(index) / count))
            {
                if let Some(cell) =
                    at.cell().filter(|&cell| Rect::of_cell(cell).grown(-RIM).contains(at))
                {
                    cells.entry(cell).or_default().push(at);
                }
            }
        }
        cells
    }
}

/// The straight parts of `paths`.
fn legs<'p>(
    paths: impl Iterator<Item = &'p TrailPath<'p>> + Clone,
) -> impl Iterator<Item = [Point; 2]> + Clone {
    paths.flat_map(|path| path.line.windows(2)).map(|leg| [leg[0], leg[1]])
}
