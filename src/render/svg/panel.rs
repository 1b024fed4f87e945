//! One scene, layer by layer.

use std::collections::HashSet;

use super::canvas::{Canvas, Element};
use super::courses::{self, Course};
use super::easel::Easel;
use super::geometry::{Length, Point};
use super::pawns::{Crowd, Figurine};
use super::{areas, cues, faces, links, notes, tiles, trails};
use crate::scene::stage::Scene;

/// How much of the board beyond a crop is shown.
const SLIVER: f64 = 8.0;

/// All that stays the same from scene to scene.
pub(super) fn draw_scenery(canvas: &mut Canvas, easel: &Easel<'_>) {
    clipped(canvas, easel, |canvas| {
        cues::draw_line(canvas, easel);
        faces::draw_ornaments(canvas, easel);
        tiles::draw(canvas, easel);
        areas::draw(canvas, easel);
        cues::draw_arrows_and_walls(canvas, easel);
        links::draw(canvas, easel);
    });
}

/// What stands and happens on the scenery.
pub(super) struct Action<'a> {
    scene: &'a Scene<'a>,
    crowd: Crowd,
    pub courses: Vec<Course<'a>>,
}

impl<'a> Action<'a> {
    pub fn new(scene: &'a Scene<'a>, easel: &Easel<'_>) -> Self {
        let crowd = Crowd::new(scene, easel);
        Self { scene, courses: courses::plot(scene, easel, &crowd), crowd }
    }

    /// Where each piece that is in the picture stands, by the id of its pawn.
    pub fn pieces(&self) -> impl Iterator<Item = (usize, Point)> {
        self.crowd.figurines().filter_map(|figurine| Some((figurine.pawn?, figurine.center)))
    }

    /// Leaves the pieces to `draw_piece`. Under a heading, a turn's label is not repeated.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        easel: &Easel<'_>,
        has_heading: bool,
        mut draw_piece: impl FnMut(&mut Canvas, &Figurine),
    ) {
        let Self { scene, crowd, courses } = self;
        for plot in easel
            .plots
            .values()
            .filter(|plot| easel.shows(plot.area.cell) && !crowd.is_on(plot.area.cell))
        {
            areas::draw_vacancy(canvas, easel, plot);
        }
        let steps = scene
            .trails
            .iter()
            .flat_map(|trail| &trail.cells[..=trail.steps])
            .collect::<HashSet<_>>();
        links::fade_ends(canvas, easel, |cell| crowd.is_on(cell) || steps.contains(&cell));
        notes::draw_rings(canvas, scene, easel, crowd);
        let (ghosts, pieces): (Vec<&Figurine>, Vec<&Figurine>) =
            crowd.figurines().partition(|one| one.pawn.is_none());
        let draw_ghosts =
            |canvas: &mut Canvas| ghosts.iter().for_each(|ghost| ghost.draw(canvas, easel));
        clipped(canvas, easel, |canvas| trails::draw(canvas, courses, easel.palette, draw_ghosts));
        tiles::draw_numbers(canvas, easel);
        pieces.into_iter().for_each(|piece| draw_piece(canvas, piece));
        if !courses.is_empty() || !scene.notes.is_empty() {
            notes::draw_words(
                canvas,
                scene,
                easel,
                crowd,
                courses,
                !has_heading || scene.turns.len() > 1,
            );
        }
    }
}

/// Cuts `content` off at the edge of a crop. An inner `svg` does that without an id.
fn clipped(canvas: &mut Canvas, easel: &Easel<'_>, content: impl FnOnce(&mut Canvas)) {
    if !easel.is_cropped {
        return content(canvas);
    }
    let frame = easel.frame.grown(SLIVER);
    let [x, y, width, height] =
        [frame.corner().x, frame.corner().y, frame.size.x, frame.size.y].map(Length);
    let view = format!("{x} {y} {width} {height}");
    let inner =
        Element::new("svg").set("x", x).set("y", y).set("width", width).set("height", height);
    canvas.add_group(inner.set("viewBox", view).set("overflow", "hidden"), content);
}
