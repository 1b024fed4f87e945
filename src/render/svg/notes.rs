//! Marks, labels, and the words beside trails, which go wherever they hide least.

use std::collections::HashMap;

use super::canvas::{Canvas, Element};
use super::courses::Course;
use super::easel::Easel;
use super::faces::spoke;
use super::geometry::{CELL, Point, Rect, point, polyline};
use super::palette::Paint;
use super::pawns::Crowd;
use super::tiles;
use super::typeset::Block;
use crate::grid::{Cell, Window};
use crate::scene::scenery::Owner;
use crate::scene::stage::{NoteKind, Scene, Tag};

/// A label as it is written on its square, if nothing stands there and it would be legible. A
/// close-up is printed larger, and so has room for a word.
fn on_square(text: &str, cell: Cell, easel: &Easel<'_>, crowd: &Crowd) -> Option<Block> {
    let block = Block::fitted(text, 19.0, point(30.0, 27.0));
    let is_legible = block.font_size >= (easel.frame.size.x / 36.0).max(8.0);
    let is_free = easel.scenery.is_square(cell) && !crowd.is_on(cell);
    (is_free && (text.chars().count() <= 3 || is_legible)).then_some(block)
}

/// A ring around each marked cell, and around each cell whose label stands beside it.
pub(super) fn draw_rings(canvas: &mut Canvas, scene: &Scene<'_>, easel: &Easel<'_>, crowd: &Crowd) {
    let palette = easel.palette;
    for note in scene.notes.iter().filter(|note| note.kind != NoteKind::Arrow) {
        let has_ring = |&&cell: &&Cell| {
            note.text.as_ref().and_then(|text| on_square(text, cell, easel, crowd)).is_none()
        };
        for &cell in note.cells.iter().filter(has_ring).filter(|&&cell| easel.shows(cell)) {
            let outline = easel.outline(cell);
            let ring = || match easel.scenery.is_square(cell) {
                true => tiles::shape(easel, cell, -0.5),
                false => Element::rect(outline, (outline.shorter_side() * 0.35).min(20.0)),
            };
            let color = palette.of_owner(note.owner);
            canvas.add(ring().fill(color.faded(0.12)).stroke(palette.outline, 5.0));
            canvas.add(ring().stroke(color, 3.2));
            if let Some(owner) =
                note.owner.filter(|_| easel.scenery.is_square(cell) && note.text.is_none())
            {
                draw_initial(canvas, easel, owner, outline.center + point(13.0, -13.0));
            }
        }
    }
}

/// Says whose something is, where only its colour would.
fn draw_initial(canvas: &mut Canvas, easel: &Easel<'_>, owner: Owner, center: Point) {
    let color = easel.palette.solid(owner.color);
    canvas.add(Element::circle(center, 7.0).fill(color).stroke(easel.palette.outline, 1.2));
    canvas.add_text(
        Element::label(center, 10.0).fill(easel.palette.ink_on(color)),
        &owner.letter.to_string(),
    );
}

pub(super) fn draw_words(
    canvas: &mut Canvas,
    scene: &Scene<'_>,
    easel: &Easel<'_>,
    crowd: &Crowd,
    courses: &[Course<'_>],
    with_texts: bool,
) {
    let mut space = Space::new(easel, crowd, courses);
    let labels = scene.notes.iter().filter(|note| note.kind == NoteKind::Label);
    for (note, text) in labels.filter_map(|note| Some((note, note.text.as_deref()?))) {
        for &cell in note.cells.iter().filter(|&&cell| easel.shows(cell)) {
            let outline = easel.outline(cell);
            if let Some(block) = on_square(text, cell, easel, crowd) {
                let size = point(block.size().x.max(19.0) + 7.0, (block.size().y + 5.0).min(26.0));
                let inside = Rect::new(outline.center, point(CELL, CELL) - size).grown(-1.0);
                let plate = Rect::new(inside.nearest(easel.room(cell).center), size);
                space.draw_plate(canvas, plate, &block, note.owner);
                continue;
            }
            let block = space.block(text);
            let around =
                (0..8).map(|index| outline.nearest(outline.center + spoke(index, 8) * 1000.0));
            let plate = space.find(&block, around.zip((0..8).map(|index| spoke(index, 8))));
            let ends = [outline.nearest(plate.center), plate.center];
            canvas.add(Element::path(polyline(ends)).stroke(easel.palette.ink, 2.0));
            space.draw_plate(canvas, plate, &block, note.owner);
        }
    }
    for course in courses {
        let (trail, line) = (course.trail, &course.line);
        if let Some(owner) = trail
            .owner
            .filter(|_| trail.pawn.is_none() && !trail.continues && !crowd.is_on(trail.cells[0]))
        {
            draw_initial(canvas, easel, owner, line[0]);
        }
        let Some(Tag { number, text }) = &trail.tag else { continue };
        let text = match (number, text.as_ref().filter(|_| with_texts || trail.pawn.is_none())) {
            (Some(number), Some(text)) => format!("{number}. {text}"),
            (Some(number), None) => number.to_string(),
            (None, Some(text)) => text.clone(),
            (None, None) => continue,
        };
        // An option is told by where it leads, and a turn by its way.
        let parts = if trail.pawn.is_none() {
            [0.9, 0.75, 0.6, 0.45, 0.3]
        } else {
            [0.5, 0.35, 0.65, 0.2, 0.8]
        };
        let spots = parts
            .into_iter()
            .map(|part| along(line, part))
            .filter(|(at, _)| easel.frame.contains(*at));
        let sides: Vec<_> = spots
            .flat_map(|(at, ahead)| [(at, ahead.turned()), (at, ahead.turned() * -1.0)])
            .collect();
        if !sides.is_empty() {
            let block = space.block(&text);
            let plate = space.find(&block, sides.iter().copied());
            let nearest = sides
                .iter()
                .map(|side| side.0)
                .min_by_key(|&at| (plate.nearest(at) - at).length() as usize);
            canvas.add(
                Element::path(polyline(nearest.into_iter().chain([plate.center])))
                    .stroke(easel.palette.ink, 1.6),
            );
            space.draw_plate(canvas, plate, &block, trail.owner);
        }
    }
}

/// The point that is `part` of the way along `line`, and the direction there.
fn along(line: &[Point], part: f64) -> (Point, Point) {
    let legs = || line.windows(2).map(|pair| (pair[0], pair[1] - pair[0]));
    let mut left = part * legs().map(|(_, leg)| leg.length()).sum::<f64>();
    for (from, leg) in legs() {
        if left <= leg.length() {
            return (from + leg.unit() * left, leg.unit());
        }
        left -= leg.length();
    }
    (line[0], point(1.0, 0.0))
}

/// What a plate would hide, by cell.
struct Space<'a> {
    easel: &'a Easel<'a>,
    obstacles: HashMap<Cell, Vec<(Rect, f64)>>,
}

impl<'a> Space<'a> {
    /// A cell that has so many obstacles is known to be a bad place.
    const MOST_OBSTACLES: usize = 12;

    fn new(easel: &'a Easel<'a>, crowd: &Crowd, courses: &[Course<'_>]) -> Self {
        let mut space = Self { easel, obstacles: HashMap::new() };
        for figurine in crowd.figurines() {
            space.add(Rect::new(figurine.center, point(28.0, 36.0)), 60.0);
        }
        for line in courses.iter().map(|course| &course.line) {
            space.add(Rect::new(line[line.len() - 1], point(26.0, 26.0)), 40.0);
            for pair in line.windows(2) {
                let count = ((pair[1] - pair[0]).length() / 12.0).clamp(1.0, 40.0).ceil();
                let points = (0..count as u32)
                    .map(|index| pair[0].towards(pair[1], f64::from(index) / count));
                points.for_each(|at| space.add(Rect::new(at, point(11.0, 11.0)), 20.0));
            }
        }
        space
    }

    fn cells(rect: Rect) -> impl Iterator<Item = Cell> {
        let cell =
            |at: Point| point(at.x.max(0.0), at.y.max(0.0)).cell().unwrap_or(Cell::new(0, 0));
        Window { first: cell(rect.corner()), last: cell(rect.corner() + rect.size) }.cells()
    }

    fn add(&mut self, rect: Rect, weight: f64) {
        for cell in Self::cells(rect) {
            let obstacles = self.obstacles.entry(cell).or_default();
            obstacles.extend(
                (obstacles.len() < Self::MOST_OBSTACLES || weight > 20.0).then_some((rect, weight)),
            );
            obstacles.drain(..obstacles.len().saturating_sub(2 * Self::MOST_OBSTACLES));
        }
    }

    /// Words are larger in a larger picture, which is printed smaller.
    fn block(&self, text: &str) -> Block {
        let size = self.easel.frame.size;
        let room = point((size.x - 10.0).min(5.0 * CELL), (size.y - 10.0).min(6.0 * CELL));
        Block::fitted(text, (size.x / 28.0).clamp(14.0, 21.0), room)
    }

    /// The best place for `block`, off one of the points in `sides` in its direction.
    fn find(&self, block: &Block, sides: impl Iterator<Item = (Point, Point)>) -> Rect {
        let (easel, text) = (self.easel, block.size());
        let size = point((text.x + 12.0).max(text.y + 5.0), text.y + 5.0);
        let inside = Rect::new(easel.frame.center, easel.frame.grown(9.0).size - size);
        let places = sides.enumerate().flat_map(|(rank, (at, direction))| {
            let reach = (direction.x.abs() * size.x + direction.y.abs() * size.y) / 2.0;
            [10.0, 24.0, 44.0].map(|gap| {
                let plate = Rect::new(inside.nearest(at + direction * (reach + gap)), size);
                (plate, self.cost(plate) + 40.0 * rank as f64 + 14.0 * gap)
            })
        });
        places
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(Rect::new(easel.frame.center, size), |(plate, _)| plate)
    }

    fn cost(&self, plate: Rect) -> f64 {
        let easel = self.easel;
        let of_cell = |cell: Cell| {
            let obstacles = self.obstacles.get(&cell).into_iter().flatten();
            let square = f64::from(u8::from(easel.scenery.is_square(cell)))
                * 2.0
                * plate.overlap(Rect::of_cell(cell));
            let has_number = easel.scenery.tile(cell).is_some_and(|tile| easel.shows_number(tile));
            let number = Rect::at(
                Rect::of_cell(cell).corner(),
                point(if has_number { 22.0 } else { 0.0 }, 16.0),
            );
            square
                + 25.0 * plate.overlap(number)
                + obstacles.map(|(rect, weight)| weight * plate.overlap(*rect)).sum::<f64>()
        };
        let areas = easel.plots.values().map(|plot| 1.5 * plate.overlap(plot.outline));
        Self::cells(plate).map(of_cell).chain(areas).sum()
    }

    fn draw_plate(
        &mut self,
        canvas: &mut Canvas,
        plate: Rect,
        block: &Block,
        owner: Option<Owner>,
    ) {
        let palette = self.easel.palette;
        let shape = || Element::rect(plate, (plate.size.y / 2.0).min(13.0));
        canvas.add(shape().stroke(palette.outline, 3.8));
        canvas.add(shape().fill(Paint::WHITE).stroke(palette.of_owner(owner), 2.0));
        block.draw(canvas, plate.center, palette.outline);
        self.add(plate.grown(3.0), 100.0);
    }
}
