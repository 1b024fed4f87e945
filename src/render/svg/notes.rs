//! Marks, labels, and the words beside trails, which go wherever they hide least.

use std::collections::HashMap;

use super::canvas::{Canvas, Element};
use super::faces::spoke;
use super::geometry::{CELL, Point, Rect, point, polyline};
use super::palette::Paint;
use super::paths::TrailPath;
use super::pieces::PieceLayout;
use super::tiles;
use super::typeset::TextBlock;
use super::viewport::Viewport;
use crate::grid::cell::{Cell, Window};
use crate::scene::background::Owner;
use crate::scene::elements::{NoteKind, Scene, TrailLabel};

/// A label as it is written on its square, if nothing stands there and it would be legible. A
/// close-up is printed larger, and so has room for a word.
fn on_square(
    text: &str,
    cell: Cell,
    viewport: &Viewport<'_>,
    piece_layout: &PieceLayout,
) -> Option<TextBlock> {
    let block = TextBlock::fitted(text, 19.0, point(30.0, 27.0));
    let is_legible = block.font_size >= (viewport.frame.size.x / 36.0).max(8.0);
    let is_free = viewport.background.is_square(cell) && !piece_layout.is_on(cell);
    (is_free && (text.chars().count() <= 3 || is_legible)).then_some(block)
}

/// A ring around each marked cell, and around each cell whose label stands beside it.
pub(super) fn draw_rings(
    canvas: &mut Canvas,
    scene: &Scene<'_>,
    viewport: &Viewport<'_>,
    piece_layout: &PieceLayout,
) {
    let palette = viewport.palette;
    for note in scene.notes.iter().filter(|note| note.kind != NoteKind::Arrow) {
        let has_ring = |&&cell: &&Cell| {
            note.text
                .as_ref()
                .and_then(|text| on_square(text, cell, viewport, piece_layout))
                .is_none()
        };
        for &cell in note.cells.iter().filter(has_ring).filter(|&&cell| viewport.shows(cell)) {
            let outline = viewport.outline(cell);
            let ring = || match viewport.background.is_square(cell) {
                true => tiles::shape(viewport, cell, -0.5),
                false => Element::rect(outline, (outline.shorter_side() * 0.35).min(20.0)),
            };
            let color = palette.of_owner(note.owner);
            canvas.add(ring().fill(color.faded(0.12)).stroke(palette.outline, 5.0));
            canvas.add(ring().stroke(color, 3.2));
            if let Some(owner) =
                note.owner.filter(|_| viewport.background.is_square(cell) && note.text.is_none())
            {
                draw_initial(canvas, viewport, owner, outline.center + point(13.0, -13.0));
            }
        }
    }
}

/// Says whose something is, where only its colour would.
fn draw_initial(canvas: &mut Canvas, viewport: &Viewport<'_>, owner: Owner, center: Point) {
    let color = viewport.palette.solid(owner.color);
    canvas.add(Element::circle(center, 7.0).fill(color).stroke(viewport.palette.outline, 1.2));
    canvas.add_text(
        Element::label(center, 10.0).fill(viewport.palette.ink_on(color)),
        &owner.letter.to_string(),
    );
}

pub(super) fn draw_words(
    canvas: &mut Canvas,
    scene: &Scene<'_>,
    viewport: &Viewport<'_>,
    piece_layout: &PieceLayout,
    paths: &[TrailPath<'_>],
    with_texts: bool,
) {
    let mut placer = LabelPlacer::new(viewport, piece_layout, paths);
    let labels = scene.notes.iter().filter(|note| note.kind == NoteKind::Label);
    for (note, text) in labels.filter_map(|note| Some((note, note.text.as_deref()?))) {
        for &cell in note.cells.iter().filter(|&&cell| viewport.shows(cell)) {
            let outline = viewport.outline(cell);
            if let Some(block) = on_square(text, cell, viewport, piece_layout) {
                let size = point(block.size().x.max(19.0) + 7.0, (block.size().y + 5.0).min(26.0));
                let inside = Rect::new(outline.center, point(CELL, CELL) - size).grown(-1.0);
                let plate = Rect::new(inside.nearest(viewport.room(cell).center), size);
                placer.draw_plate(canvas, plate, &block, note.owner);
                continue;
            }
            let block = placer.block(text);
            let around =
                (0..8).map(|index| outline.nearest(outline.center + spoke(index, 8) * 1000.0));
            let plate = placer.find(&block, around.zip((0..8).map(|index| spoke(index, 8))));
            let ends = [outline.nearest(plate.center), plate.center];
            canvas.add(Element::path(polyline(ends)).stroke(viewport.palette.ink, 2.0));
            placer.draw_plate(canvas, plate, &block, note.owner);
        }
    }
    for path in paths {
        let (trail, line) = (path.trail, &path.line);
        if let Some(owner) = trail.owner.filter(|_| {
            trail.piece.is_none() && !trail.continues && !piece_layout.is_on(trail.cells[0])
        }) {
            draw_initial(canvas, viewport, owner, line[0]);
        }
        let Some(TrailLabel { number, text }) = &trail.label else { continue };
        let text = match (number, text.as_ref().filter(|_| with_texts || trail.piece.is_none())) {
            (Some(number), Some(text)) => format!("{number}. {text}"),
            (Some(number), None) => number.to_string(),
            (None, Some(text)) => text.clone(),
            (None, None) => continue,
        };
        // An option is told by where it leads, and a turn by its way.
        let parts = if trail.piece.is_none() {
            [0.9, 0.75, 0.6, 0.45, 0.3]
        } else {
            [0.5, 0.35, 0.65, 0.2, 0.8]
        };
        let spots = parts
            .into_iter()
            .map(|part| along(line, part))
            .filter(|(at, _)| viewport.frame.contains(*at));
        let sides: Vec<_> = spots
            .flat_map(|(at, ahead)| [(at, ahead.turned()), (at, ahead.turned() * -1.0)])
            .collect();
        if !sides.is_empty() {
            let block = placer.block(&text);
            let plate = placer.find(&block, sides.iter().copied());
            let nearest = sides
                .iter()
                .map(|side| side.0)
                .min_by_key(|&at| (plate.nearest(at) - at).length() as usize);
            canvas.add(
                Element::path(polyline(nearest.into_iter().chain([plate.center])))
                    .stroke(viewport.palette.ink, 1.6),
            );
            placer.draw_plate(canvas, plate, &block, trail.owner);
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
struct LabelPlacer<'a> {
    viewport: &'a Viewport<'a>,
    obstacles: HashMap<Cell, Vec<(Rect, f64)>>,
}

impl<'a> LabelPlacer<'a> {
    /// A cell that has so many obstacles is known to be a bad place.
    const MOST_OBSTACLES: usize = 12;

    fn new(
        viewport: &'a Viewport<'a>,
        piece_layout: &PieceLayout,
        paths: &[TrailPath<'_>],
    ) -> Self {
        let mut placer = Self { viewport, obstacles: HashMap::new() };
        for piece in piece_layout.pieces() {
            placer.add(Rect::new(piece.center, point(28.0, 36.0)), 60.0);
        }
        for line in paths.iter().map(|path| &path.line) {
            placer.add(Rect::new(line[line.len() - 1], point(26.0, 26.0)), 40.0);
            for pair in line.windows(2) {
                let count = ((pair[1] - pair[0]).length() / 12.0).clamp(1.0, 40.0).ceil();
                let points = (0..count as u32)
                    .map(|index| pair[0].towards(pair[1], f64::from(index) / count));
                points.for_each(|at| placer.add(Rect::new(at, point(11.0, 11.0)), 20.0));
            }
        }
        placer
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
    fn block(&self, text: &str) -> TextBlock {
        let size = self.viewport.frame.size;
        let room = point((size.x - 10.0).min(5.0 * CELL), (size.y - 10.0).min(6.0 * CELL));
        TextBlock::fitted(text, (size.x / 28.0).clamp(14.0, 21.0), room)
    }

    /// The best place for `block`, off one of the points in `sides` in its direction.
    fn find(&self, block: &TextBlock, sides: impl Iterator<Item = (Point, Point)>) -> Rect {
        let (viewport, text) = (self.viewport, block.size());
        let size = point((text.x + 12.0).max(text.y + 5.0), text.y + 5.0);
        let inside = Rect::new(viewport.frame.center, viewport.frame.grown(9.0).size - size);
        let places = sides.enumerate().flat_map(|(rank, (at, direction))| {
            let reach = (direction.x.abs() * size.x + direction.y.abs() * size.y) / 2.0;
            [10.0, 24.0, 44.0].map(|gap| {
                let plate = Rect::new(inside.nearest(at + direction * (reach + gap)), size);
                (plate, self.cost(plate) + 40.0 * rank as f64 + 14.0 * gap)
            })
        });
        places
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(Rect::new(viewport.frame.center, size), |(plate, _)| plate)
    }

    fn cost(&self, plate: Rect) -> f64 {
        let viewport = self.viewport;
        let of_cell = |cell: Cell| {
            let obstacles = self.obstacles.get(&cell).into_iter().flatten();
            let square = f64::from(u8::from(viewport.background.is_square(cell)))
                * 2.0
                * plate.overlap(Rect::of_cell(cell));
            let has_number =
                viewport.background.tile(cell).is_some_and(|tile| viewport.shows_number(tile));
            let number = Rect::at(
                Rect::of_cell(cell).corner(),
                point(if has_number { 22.0 } else { 0.0 }, 16.0),
            );
            square
                + 25.0 * plate.overlap(number)
                + obstacles.map(|(rect, weight)| weight * plate.overlap(*rect)).sum::<f64>()
        };
        let areas =
            viewport.areas.values().map(|area_layout| 1.5 * plate.overlap(area_layout.outline));
        Self::cells(plate).map(of_cell).chain(areas).sum()
    }

    fn draw_plate(
        &mut self,
        canvas: &mut Canvas,
        plate: Rect,
        block: &TextBlock,
        owner: Option<Owner>,
    ) {
        let palette = self.viewport.palette;
        let shape = || Element::rect(plate, (plate.size.y / 2.0).min(13.0));
        canvas.add(shape().stroke(palette.outline, 3.8));
        canvas.add(shape().fill(Paint::WHITE).stroke(palette.of_owner(owner), 2.0));
        block.draw(canvas, plate.center, palette.outline);
        self.add(plate.grown(3.0), 100.0);
    }
}
