//! Finds the place for a label's box at which it hides least.

use std::collections::HashMap;

use super::geometry::{Point, Rect, point};
use super::paths::TrailPath;
use super::piece_layout::PieceLayout;
use super::viewport::Viewport;
use crate::grid::cell::{Cell, Window};

// What it costs to cover one unit of area of each thing.
const COST_OF_AREA: f64 = 1.5;
const COST_OF_SQUARE: f64 = 2.0;
const COST_OF_TRAIL: f64 = 20.0;
const COST_OF_NUMBER: f64 = 25.0;
const COST_OF_ARROWHEAD: f64 = 40.0;
const COST_OF_PIECE: f64 = 60.0;
const COST_OF_LABEL: f64 = 100.0;
/// What it costs to take the next anchor and not the one before, and to be one unit further from it.
const COST_OF_RANK: f64 = 40.0;
const COST_OF_DISTANCE: f64 = 14.0;

const PIECE_SIZE: Point = point(28.0, 36.0);
const ARROWHEAD_SIZE: Point = point(26.0, 26.0);
const NUMBER_SIZE: Point = point(22.0, 16.0);
/// A trail counts as boxes of this size, so far apart, and only so many on one leg.
const TRAIL_SIZE: Point = point(11.0, 11.0);
const TRAIL_SPACING: f64 = 12.0;
const MOST_PER_LEG: f64 = 40.0;
/// A cell that has so many obstacles is known to be a bad place.
const MOST_OBSTACLES: usize = 12;

/// The space around a label's text, and around its box.
const PADDING: Point = point(12.0, 5.0);
const CLEARANCE: f64 = 3.0;
/// The distances from an anchor that are tried.
const GAPS: [f64; 3] = [10.0, 24.0, 44.0];
/// How far a box may reach past the cells.
const OVERHANG: f64 = 9.0;

/// A point that a label is about, and a direction in which the label could lie.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    pub at: Point,
    pub direction: Point,
}

pub(super) struct LabelPlacer<'a> {
    viewport: &'a Viewport<'a>,
    /// What a label could hide, with its cost, by the cells that it touches.
    obstacles: HashMap<Cell, Vec<(Rect, f64)>>,
}

impl<'a> LabelPlacer<'a> {
    pub fn new(viewport: &'a Viewport<'a>, pieces: &PieceLayout, paths: &[TrailPath<'_>]) -> Self {
        let mut placer = Self { viewport, obstacles: HashMap::new() };
        for piece in pieces.all() {
            placer.add(Rect::new(piece.center, PIECE_SIZE), COST_OF_PIECE);
        }
        for line in paths.iter().map(|path| &path.line) {
            placer.add(Rect::new(line[line.len() - 1], ARROWHEAD_SIZE), COST_OF_ARROWHEAD);
            for leg in line.windows(2) {
                let count =
                    ((leg[1] - leg[0]).length() / TRAIL_SPACING).clamp(1.0, MOST_PER_LEG).ceil();
                for index in 0..count as u32 {
                    let at = leg[0].towards(leg[1], f64::from(index) / count);
                    placer.add(Rect::new(at, TRAIL_SIZE), COST_OF_TRAIL);
                }
            }
        }
        placer
    }

    /// Keeps later labels off the box `rect`.
    pub fn add_label(&mut self, rect: Rect) {
        self.add(rect.grown(CLEARANCE), COST_OF_LABEL);
    }

    fn add(&mut self, rect: Rect, cost: f64) {
        for cell in cells_under(rect) {
            let obstacles = self.obstacles.entry(cell).or_default();
            if obstacles.len() < MOST_OBSTACLES || cost > COST_OF_TRAIL {
                obstacles.push((rect, cost));
            }
            obstacles.drain(..obstacles.len().saturating_sub(2 * MOST_OBSTACLES));
        }
    }

    /// The best box for a text of size `text`, off one of `anchors`. The earlier ones are preferred.
    pub fn find(&self, text: Point, anchors: &[Anchor]) -> Rect {
        let frame = self.viewport.frame;
        let size = point((text.x + PADDING.x).max(text.y + PADDING.y), text.y + PADDING.y);
        let centers = Rect::new(frame.center, frame.grown(OVERHANG).size - size);
        let mut best = (Rect::new(frame.center, size), f64::INFINITY);
        for (rank, &Anchor { at, direction }) in anchors.iter().enumerate() {
            let to_edge = (direction.x.abs() * size.x + direction.y.abs() * size.y) / 2.0;
            for gap in GAPS {
                let rect = Rect::new(centers.nearest(at + direction * (to_edge + gap)), size);
                let cost = self.cost(rect) + COST_OF_RANK * rank as f64 + COST_OF_DISTANCE * gap;
                if cost < best.1 {
                    best = (rect, cost);
                }
            }
        }
        best.0
    }

    fn cost(&self, rect: Rect) -> f64 {
        let areas =
            self.viewport.areas.values().map(|area| COST_OF_AREA * rect.overlap(area.outline));
        cells_under(rect).map(|cell| self.cost_on(cell, rect)).chain(areas).sum()
    }

    fn cost_on(&self, cell: Cell, rect: Rect) -> f64 {
        let (background, whole) = (self.viewport.background, Rect::of_cell(cell));
        let mut cost = 0.0;
        if background.is_square(cell) {
            cost += COST_OF_SQUARE * rect.overlap(whole);
        }
        if background.tile(cell).is_some_and(|tile| self.viewport.shows_number(tile)) {
            cost += COST_OF_NUMBER * rect.overlap(Rect::at(whole.corner(), NUMBER_SIZE));
        }
        let obstacles = self.obstacles.get(&cell).into_iter().flatten();
        cost + obstacles.map(|&(other, cost)| cost * rect.overlap(other)).sum::<f64>()
    }
}

fn cells_under(rect: Rect) -> impl Iterator<Item = Cell> {
    let cell = |at: Point| point(at.x.max(0.0), at.y.max(0.0)).cell().unwrap_or(Cell::new(0, 0));
    Window { first: cell(rect.corner()), last: cell(rect.corner() + rect.size) }.cells()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::definition::Board;
    use crate::render::style::{Style, Theme};
    use crate::render::svg::geometry::spoke;
    use crate::render::svg::palette::Palette;
    use crate::scene::board::background;
    use crate::scene::position::scene;

    #[test]
    fn labels_keep_off_squares_pieces_and_each_other_while_there_is_room() {
        let (board, palette) = (Board::sorry(), Palette::of(Theme::Light));
        let (background, position) = (background(&board), board.position("2-4").unwrap());
        let viewport = Viewport::new(&background, None, &palette, &Style::new());
        let pieces = PieceLayout::new(&scene(&background, &position), &viewport);
        let mut placer = LabelPlacer::new(&viewport, &pieces, &[]);
        let outline = viewport.outline(board.cell(3).unwrap());
        let anchors = [0, 1, 2, 3].map(|index| spoke(index, 4)).map(|direction| Anchor {
            at: outline.nearest(outline.center + direction * 99.0),
            direction,
        });
        let mut taken: Vec<Rect> =
            board.squares().map(|square| viewport.outline(board.cell(square).unwrap())).collect();
        for _ in 0..2 {
            let rect = placer.find(point(40.0, 16.0), &anchors);
            assert!(taken.iter().all(|other| other.overlap(rect) == 0.0), "{rect:?}");
            placer.add_label(rect);
            taken.push(rect);
        }
    }
}
