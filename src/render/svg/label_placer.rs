//! Finds a free place for a label's box. It never covers a square, a piece or other words. Where
//! the board has no such place, the box lies outside it, and the picture grows.

use std::collections::HashMap;

use super::areas;
use super::geometry::{Anchor, CELL, Point, Rect, point};
use super::paths::TrailPath;
use super::piece_layout::PieceLayout;
use super::viewport::{AreaLayout, Shape, Viewport};
use crate::grid::cell::Cell;

// What it costs to cover one unit of area of a trail or an arrowhead, and to add one to the picture.
const COST_OF_TRAIL: f64 = 20.0;
const COST_OF_ARROWHEAD: f64 = 40.0;
const COST_OF_GROWTH: f64 = 0.02;
/// What it costs to take the next anchor and not the one before, and to be one unit further from it.
const COST_OF_RANK: f64 = 40.0;
const COST_OF_DISTANCE: f64 = 14.0;
/// What it costs to have the line to the box pass behind a piece or other words.
const COST_OF_CROSSING: f64 = 500.0;
/// What each point of that line costs on a trail, and on another square.
const COST_OF_LINE_ON_TRAIL: f64 = 700.0;
const COST_OF_LINE_ON_SQUARE: f64 = 70.0;
/// What it costs to have the box nearer to another square than to its own.
const COST_OF_NEIGHBOR: f64 = 350.0;

const PIECE_SIZE: Point = point(31.0, 36.0);
const ARROWHEAD_SIZE: Point = point(26.0, 26.0);
/// A line counts as a row of boxes: their size, their distance, and the most on one leg.
const LINE_SIZE: Point = point(11.0, 11.0);
const LINE_SPACING: f64 = 12.0;
const MOST_PER_LEG: f64 = 40.0;
/// The number of lines that makes a cell a bad place.
const MOST_COSTS: usize = 12;

/// The space around a label's text, and around its box.
const PADDING: Point = point(12.0, 5.0);
const CLEARANCE: f64 = 3.0;
/// The distances from an anchor that are tried.
const GAPS: [f64; 5] = [8.0, 25.0, 46.0, 66.0, 106.0];
/// The rows of boxes that are tried outside the board, and the shifts along them, in box sizes.
const MARGIN_ROWS: u32 = 3;
const MARGIN_SHIFTS: [f64; 7] = [0.0, -0.4, 0.4, -0.8, 0.8, -1.3, 1.3];
/// The most labels for which a place is searched. The rest are lined up below the picture.
const MOST_SEARCHED: usize = 200;

/// A cell's row and column, which outside the board may be negative.
type Bucket = (i64, i64);

pub(super) struct LabelPlacer<'a> {
    viewport: &'a Viewport<'a>,
    /// The pieces and words that no label may cover, by the cells that they touch.
    blocked: HashMap<Bucket, Vec<Rect>>,
    /// What a label had better not cover, with its cost.
    costs: HashMap<Bucket, Vec<(Rect, f64)>>,
    /// Around the board and all that has been placed.
    pub bounds: Rect,
    searched: usize,
    /// The top left corner of the next box in the row below the picture.
    next_below: Option<Point>,
}

impl<'a> LabelPlacer<'a> {
    pub fn new(viewport: &'a Viewport<'a>, pieces: &PieceLayout, paths: &[TrailPath<'_>]) -> Self {
        let mut placer = Self {
            viewport,
            blocked: HashMap::new(),
            costs: HashMap::new(),
            bounds: viewport.frame,
            searched: Default::default(),
            next_below: Default::default(),
        };
        for piece in pieces.all() {
            placer.block(Rect::new(piece.center, PIECE_SIZE * piece.scale));
        }
        for rect in viewport.areas.values().flat_map(parts_to_keep_clear) {
            placer.block(rect.within(viewport.clip_rect().unwrap_or(viewport.frame)));
        }
        for line in paths.iter().map(|path| &path.line) {
            placer.add_cost(Rect::new(line[line.len() - 1], ARROWHEAD_SIZE), COST_OF_ARROWHEAD);
            line.windows(2).for_each(|leg| placer.add_line(leg[0], leg[1]));
        }
        placer
    }

    /// Keeps later labels off `rect`, and makes it part of the picture.
    pub fn reserve(&mut self, rect: Rect) {
        self.block(rect);
        self.bounds = self.bounds.union(rect);
    }

    /// Makes later labels avoid the line between two points.
    pub fn add_line(&mut self, from: Point, to: Point) {
        for at in points_between(from, to) {
            self.add_cost(Rect::new(at, LINE_SIZE), COST_OF_TRAIL);
        }
    }

    fn block(&mut self, rect: Rect) {
        for bucket in buckets(rect) {
            self.blocked.entry(bucket).or_default().push(rect);
        }
    }

    fn add_cost(&mut self, rect: Rect, cost: f64) {
        for bucket in buckets(rect) {
            let costs = self.costs.entry(bucket).or_default();
            if costs.len() < MOST_COSTS {
                costs.push((rect, cost));
            }
        }
    }

    /// Reserves the best box for a text of size `text`, off one of `anchors`. The earlier ones are
    /// preferred. Returns the box and the point that its line leads to.
    pub fn place(&mut self, text: Point, anchors: &[Anchor]) -> (Rect, Point) {
        let size = point((text.x + PADDING.x).max(text.y + PADDING.y), text.y + PADDING.y);
        self.searched += 1;
        let found =
            (self.searched <= MOST_SEARCHED).then(|| self.cheapest(size, anchors)).flatten();
        let (rect, subject) = found.unwrap_or_else(|| (self.below_picture(size), anchors[0].at));
        self.reserve(rect);
        (rect, subject)
    }

    fn cheapest(&self, size: Point, anchors: &[Anchor]) -> Option<(Rect, Point)> {
        let mut best = None;
        let mut lowest = f64::INFINITY;
        for (rank, &anchor) in anchors.iter().enumerate() {
            for center in centers_near(anchor, size).chain(self.centers_in_margin(anchor, size)) {
                let rect = Rect::new(center, size);
                let distance = (rect.nearest(anchor.at) - anchor.at).length();
                let least = COST_OF_RANK * rank as f64 + COST_OF_DISTANCE * distance;
                if least >= lowest || !self.is_free(rect) {
                    continue;
                }
                let cost = least + self.cost(rect, anchor.at);
                if cost < lowest {
                    lowest = cost;
                    best = Some((rect, anchor.at));
                }
            }
        }
        best
    }

    /// Places beyond the side of the board that `anchor` points to most.
    fn centers_in_margin(
        &self,
        Anchor { at, direction }: Anchor,
        size: Point,
    ) -> impl Iterator<Item = Point> {
        let board = self.viewport.clip_rect().unwrap_or(self.viewport.frame);
        let outwards = match direction.x.abs() > direction.y.abs() {
            true => point(direction.x.signum(), 0.0),
            false => point(0.0, direction.y.signum()),
        };
        let along = outwards.turned();
        let pitch = size + point(CLEARANCE, CLEARANCE) * 4.0;
        let edge = board.nearest(at + outwards * (board.size.x + board.size.y));
        (0..MARGIN_ROWS).flat_map(move |row| {
            let middle = edge + outwards * (outwards.dot(pitch).abs() * (f64::from(row) + 0.5));
            MARGIN_SHIFTS.map(|shift| middle + along * (shift * along.dot(pitch).abs()))
        })
    }

    fn below_picture(&mut self, size: Point) -> Rect {
        let gap = 2.0 * CLEARANCE;
        let [first, last] = self.bounds.corners();
        let in_row = self.next_below.map(|corner| Rect::at(corner, size));
        let in_row = in_row.filter(|&rect| rect.corners()[1].x <= last.x && self.is_free(rect));
        let rect = in_row.unwrap_or(Rect::at(point(first.x, last.y + 2.0 * gap), size));
        self.next_below = Some(rect.corner() + point(size.x + gap, 0.0));
        rect
    }

    fn is_free(&self, rect: Rect) -> bool {
        let rect = rect.grown(CLEARANCE);
        let on_board = rect.within(self.viewport.clip_rect().unwrap_or(self.viewport.frame));
        let covers_board = on_board.shorter_side() > 0.0
            && buckets(on_board).any(|bucket| self.has_artwork(bucket));
        !covers_board && !self.is_blocked(rect)
    }

    fn is_blocked(&self, rect: Rect) -> bool {
        buckets(rect)
            .filter_map(|bucket| self.blocked.get(&bucket))
            .flatten()
            .any(|&other| rect.overlap(other) > 0.0)
    }

    /// Whether there is a square, an ornament or text of the board's own.
    fn has_artwork(&self, (row, column): Bucket) -> bool {
        let background = self.viewport.background;
        let (Ok(row), Ok(column)) = (row.try_into(), column.try_into()) else { return false };
        let cell = Cell::new(row, column);
        background.is_square(cell)
            || background.ornaments.iter().any(|(window, _)| window.contains(cell))
            || background.tile(cell).is_some_and(|tile| !tile.is_blank())
                && !background.is_covered(cell)
    }

    /// What a box at `rect` costs, with its line to `anchor`.
    fn cost(&self, rect: Rect, anchor: Point) -> f64 {
        let costs = buckets(rect).filter_map(|bucket| self.costs.get(&bucket)).flatten();
        let covered: f64 = costs.map(|&(other, cost)| cost * rect.overlap(other)).sum();
        let area = |rect: Rect| rect.size.x * rect.size.y;
        let growth = area(self.bounds.union(rect)) - area(self.bounds);
        covered
            + COST_OF_GROWTH * growth
            + self.cost_of_line(anchor, rect)
            + self.cost_of_neighbors(anchor, rect)
    }

    fn cost_of_line(&self, anchor: Point, rect: Rect) -> f64 {
        let mut cost = 0.0;
        let mut is_crossing = false;
        for at in points_between(anchor, rect.nearest(anchor)).skip(1) {
            let dot = Rect::new(at, point(1.0, 1.0));
            is_crossing |= self.is_blocked(dot);
            let mut trails = buckets(dot).filter_map(|bucket| self.costs.get(&bucket)).flatten();
            if trails.any(|&(other, cost)| cost == COST_OF_TRAIL && other.contains(at)) {
                cost += COST_OF_LINE_ON_TRAIL;
            }
            if at.cell().is_some_and(|cell| self.is_other_square(cell, anchor)) {
                cost += COST_OF_LINE_ON_SQUARE;
            }
        }
        cost + if is_crossing { COST_OF_CROSSING } else { 0.0 }
    }

    fn cost_of_neighbors(&self, anchor: Point, rect: Rect) -> f64 {
        let to_own = (rect.center - anchor.cell().map_or(anchor, Point::center_of)).length();
        let around = buckets(rect.grown(CELL / 2.0));
        let mut cells = around.filter_map(|(row, column)| {
            Some(Cell::new(row.try_into().ok()?, column.try_into().ok()?))
        });
        let is_nearer = |cell: Cell| {
            self.is_other_square(cell, anchor)
                && (rect.center - Point::center_of(cell)).length() < to_own
        };
        if cells.any(is_nearer) { COST_OF_NEIGHBOR } else { 0.0 }
    }

    fn is_other_square(&self, cell: Cell, anchor: Point) -> bool {
        let Self { viewport, .. } = self;
        anchor.cell() != Some(cell)
            && viewport.background.is_square(cell)
            && viewport.window().contains(cell)
    }
}

/// A large Start or Home has room for a label beside its name and its pieces.
fn parts_to_keep_clear(layout: &AreaLayout<'_>) -> Vec<Rect> {
    let ground = if matches!(layout.shape, Shape::Panel) {
        layout.room.grown(CELL / 3.0)
    } else {
        layout.outline
    };
    [ground].into_iter().chain(areas::room_for_name(layout)).collect()
}

fn centers_near(Anchor { at, direction }: Anchor, size: Point) -> impl Iterator<Item = Point> {
    let to_edge = (direction.x.abs() * size.x + direction.y.abs() * size.y) / 2.0;
    GAPS.into_iter().map(move |gap| at + direction * (to_edge + gap))
}

fn points_between(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let count = ((to - from).length() / LINE_SPACING).clamp(1.0, MOST_PER_LEG).ceil();
    (0..count as u32).map(move |index| from.towards(to, f64::from(index) / count))
}

fn buckets(rect: Rect) -> impl Iterator<Item = Bucket> {
    let [first, last] =
        rect.corners().map(|at| ((at.y / CELL).floor() as i64, (at.x / CELL).floor() as i64));
    (first.0..=last.0).flat_map(move |row| (first.1..=last.1).map(move |column| (row, column)))
}
