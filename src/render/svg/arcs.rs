//! Finds each arc a curve that keeps clear of pieces and of other trails.

use std::collections::{HashMap, HashSet};

use super::geometry::{CELL, Point, Rect, point, spoke};
use super::piece_layout::PieceLayout;
use super::viewport::Viewport;
use super::{areas, detour};
use crate::figure::scene::background::Tile;
use crate::figure::scene::elements::{Trail, TrailKind};
use crate::grid::cell::Cell;

/// The number of straight lines that an arc is drawn as.
const SEGMENTS: usize = 24;
/// How far an arc may bow, as multiples of the usual, in the order of preference. A positive one
/// bows towards the middle of the picture.
const BOWS: [f64; 9] = [1.0, -1.0, 1.7, -1.7, 0.4, 2.6, -2.6, 3.8, -3.8];
const FLAT_BOWS: [f64; 3] = [0.4, -0.4, 0.0];
/// The usual bow is this part of the distance, within these bounds.
const BOW_PART: f64 = 0.22;
const LEAST_BOW: f64 = 44.0;
const MOST_BOW: f64 = 70.0;
/// An arc that bowed more than this part of its length would look like a loop.
const MOST_BOW_PART: f64 = 0.7;
/// Ends that are nearer than this are on neighbouring cells.
const NEIGHBORS: f64 = 1.6 * CELL;
/// Only an arc that is longer may bow less than usual.
const LONG: f64 = 4.0 * CELL;

/// The ends of arcs between the same two cells lie so far apart, and all within the second distance.
const END_SPACING: f64 = 13.0;
const END_SPREAD: f64 = 26.0;
/// Each of the first few such arcs bows so much further than the one before.
const NESTING: f64 = 30.0;
const MOST_NESTED: f64 = 4.0;

// What it costs to have one point of an arc on each kind of place.
const COST_OF_SQUARE: usize = 1;
const COST_OF_AREA: usize = 2;
const COST_OF_TRAIL: usize = 3;
const COST_OF_PRINT: usize = 6;
const COST_OF_PIECE: usize = 8;
const COST_OF_LEAVING: usize = 5;
/// A bump keeps this far from any other Start or Home, since its line and its head have a width.
const AREA_CLEARANCE: f64 = 4.0;
/// How far an arc may reach past the cells before it has left the picture.
const TOLERANCE: f64 = 4.0;

pub(super) struct ArcRouter<'a> {
    viewport: &'a Viewport<'a>,
    pieces: &'a PieceLayout,
    /// The cells that trails cross.
    busy: HashSet<Cell>,
    /// By their two ends, in the order of cells.
    bundles: HashMap<[Cell; 2], Bundle>,
}

/// The arcs between the same two cells. More than two all bow like the first, and nest.
#[derive(Clone, Copy, Default)]
struct Bundle {
    count: usize,
    routed: usize,
    bow: Option<f64>,
}

impl<'a> ArcRouter<'a> {
    pub fn new(trails: &[Trail], viewport: &'a Viewport<'a>, pieces: &'a PieceLayout) -> Self {
        let mut router = Self { viewport, pieces, busy: HashSet::new(), bundles: HashMap::new() };
        for trail in trails {
            match trail.kind {
                TrailKind::Walk => router.busy.extend(&trail.cells),
                _ => router.bundles.entry(ends(trail)).or_default().count += 1,
            }
        }
        router
    }

    /// The curve for the next arc, from the middle of its first cell to that of its last.
    pub fn route(&mut self, trail: &Trail) -> Vec<Point> {
        if is_short_bump(trail, self.viewport) {
            return self.short_line(trail);
        }
        let ends = ends(trail);
        let mut bundle = self.bundles[&ends];
        let [from, to] = ends.map(|end| self.viewport.room(end).center);
        // The two arcs of a swap bow to opposite sides, so that each is seen in full.
        if bundle.count == 2 {
            bundle = Bundle { count: 1, ..bundle };
        } else if bundle.count == 1 {
            bundle = Bundle { routed: 0, bow: bundle.bow.map(|bow| -bow), ..bundle };
        }
        let chord = Chord { from, to, middle_of_picture: self.viewport.frame.center, bundle };
        let obstacles = self.obstacles(trail);
        let is_bump = trail.kind == TrailKind::Bump;
        let board = self.viewport.background.picture_window().map(Rect::of);
        let is_clear = |bow: &f64| {
            let curve = chord.curve(*bow);
            let leaves = |board: Rect| !curve.iter().all(|&at| board.grown(TOLERANCE).contains(at));
            !(touches(&curve, &obstacles, AREA_CLEARANCE) || is_bump && board.is_some_and(leaves))
        };
        // A bump is dashed, so it passes for no walk even if it is straight.
        let bows = || chord.bows().chain(FLAT_BOWS.into_iter().filter(|_| is_bump));
        let cheapest =
            || bows().filter(is_clear).min_by_key(|&bow| self.cost(&chord.curve(bow), ends));
        // Between a square and the Start beside it, any curve would seem to come from elsewhere.
        let is_straight = is_bump && chord.length() < NEIGHBORS;
        let bow = bundle.bow.or(is_straight.then_some(0.0)).filter(is_clear).or_else(cheapest);
        let detour = || detour::find(from, to, &obstacles, board?);
        let mut curve =
            bow.map(|bow| chord.curve(bow)).or_else(detour).unwrap_or_else(|| chord.curve(1.0));
        self.bundles.insert(ends, Bundle { routed: bundle.routed + 1, bow, ..bundle });
        self.busy.extend(curve.iter().filter_map(|point| point.cell()));
        if trail.first() != ends[0] {
            curve.reverse();
        }
        curve
    }

    /// A line that sets out towards a Start that is not shown, over as little of the board as it can.
    fn short_line(&mut self, trail: &Trail) -> Vec<Point> {
        const LENGTH: f64 = 1.4 * CELL;
        const DIRECTIONS: usize = 8;
        let ends = ends(trail);
        let [from, to] = [trail.first(), trail.last()].map(|end| self.viewport.room(end).center);
        let line = |direction: Point| {
            let parts = (0..=SEGMENTS).map(|index| index as f64 / SEGMENTS as f64);
            Vec::from_iter(parts.map(|part| from + direction * (part * LENGTH)))
        };
        let toward = (to - from).unit();
        let others = (0..DIRECTIONS).map(|index| spoke(index, DIRECTIONS));
        let lines =
            [toward].into_iter().chain(others.filter(|other| other.dot(toward) > 0.0)).map(line);
        let cheapest =
            lines.min_by_key(|line| self.cost(line, ends)).unwrap_or_else(|| line(toward));
        self.busy.extend(cheapest.iter().filter_map(|point| point.cell()));
        cheapest
    }

    /// The areas that `trail` must not touch. A bump that touched another Start or Home would seem to
    /// end there.
    fn obstacles(&self, trail: &Trail) -> Vec<Rect> {
        let others = self
            .viewport
            .areas
            .iter()
            .filter(|&(&cell, _)| trail.kind == TrailKind::Bump && cell != trail.last());
        others.map(|(_, area)| area.outline).collect()
    }

    fn cost(&self, curve: &[Point], ends: [Cell; 2]) -> usize {
        curve.iter().map(|&at| self.cost_of_point(at, ends)).sum()
    }

    fn cost_of_point(&self, at: Point, ends: [Cell; 2]) -> usize {
        let viewport = self.viewport;
        let Some(cell) = at.cell().filter(|_| viewport.frame.grown(TOLERANCE).contains(at)) else {
            return if ends.iter().all(|&end| viewport.shows(end)) { COST_OF_LEAVING } else { 0 };
        };
        let is_square = viewport.background.is_square(cell);
        let mut names = viewport.areas.values().filter_map(areas::room_for_name);
        if ends.iter().any(|&end| end == cell || viewport.outline(end).contains(at)) {
            0
        } else if is_square && self.pieces.is_on(cell) || names.any(|name| name.contains(at)) {
            COST_OF_PIECE
        } else if self.busy.contains(&cell) {
            COST_OF_TRAIL
        } else if viewport.background.tile(cell).is_some_and(Tile::has_print) {
            COST_OF_PRINT
        } else if viewport
            .areas
            .iter()
            .any(|(&cell, area)| viewport.shows(cell) && area.outline.contains(at))
        {
            COST_OF_AREA
        } else if is_square {
            COST_OF_SQUARE
        } else {
            0
        }
    }
}

/// Whether `trail` sends a piece that is shown to a Start that is not.
pub(super) fn is_short_bump(trail: &Trail, viewport: &Viewport<'_>) -> bool {
    trail.kind == TrailKind::Bump && viewport.shows(trail.first()) && !viewport.shows(trail.last())
}

/// Whether `line` comes within `clearance` of any of `rects`.
fn touches(line: &[Point], rects: &[Rect], clearance: f64) -> bool {
    rects
        .iter()
        .any(|rect| line.windows(2).any(|leg| rect.grown(clearance).is_crossed_by(leg[0], leg[1])))
}

fn ends(trail: &Trail) -> [Cell; 2] {
    [trail.first().min(trail.last()), trail.first().max(trail.last())]
}

/// The straight line that the next arc of a bundle spans.
struct Chord {
    from: Point,
    to: Point,
    middle_of_picture: Point,
    bundle: Bundle,
}

impl Chord {
    fn length(&self) -> f64 {
        (self.to - self.from).length()
    }

    /// Between neighbours, only a high arch has room to be seen.
    fn usual_bow(&self) -> f64 {
        let length = self.length();
        if length < NEIGHBORS { MOST_BOW } else { (length * BOW_PART).clamp(LEAST_BOW, MOST_BOW) }
    }

    /// Those of [`BOWS`] that suit its length.
    fn bows(&self) -> impl Iterator<Item = f64> {
        let most = (MOST_BOW_PART * self.length() / self.usual_bow()).max(1.0);
        let least = if self.length() > LONG { 0.0 } else { 1.0 };
        BOWS.into_iter().filter(move |bow| (least..=most).contains(&bow.abs()))
    }

    /// A quadratic Bézier curve.
    fn curve(&self, bow: f64) -> Vec<Point> {
        /// Decides the side for a chord that runs through the very middle.
        const TIE_BREAK: Point = point(-0.1, -0.2);

        let from = self.from;
        let to = self.to;
        let length = self.length();
        let across = (to - from).unit().turned();
        let inwards = across * across.dot(self.middle_of_picture - from + TIE_BREAK).signum();
        let outwards = inwards * bow.signum();

        let rank = self.bundle.routed as f64;
        let gaps = self.bundle.count as f64 - 1.0;
        let spread = (rank - gaps / 2.0) * END_SPACING.min(END_SPREAD / gaps.max(1.0));
        let (from, to) = match length < NEIGHBORS {
            true => (from.towards(to, -spread / length), to.towards(from, -spread / length)),
            false => (from + outwards * spread, to + outwards * spread),
        };
        let height = bow.abs() * self.usual_bow() + NESTING * rank.min(MOST_NESTED);
        let control = from.towards(to, 0.5) + outwards * height;
        let at = |part: f64| from.towards(control, part).towards(control.towards(to, part), part);
        (0..=SEGMENTS).map(|index| at(index as f64 / SEGMENTS as f64)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::definition::Board;
    use crate::board::place::Place;
    use crate::figure::scene::board::background;
    use crate::figure::scene::elements::Scene;
    use crate::figure::style::builder::Style;

    fn chord(length: f64, routed: usize, count: usize) -> Chord {
        let bundle = Bundle { count, routed, bow: None };
        Chord {
            from: point(0.0, 0.0),
            to: point(length, 0.0),
            middle_of_picture: point(50.0, 99.0),
            bundle,
        }
    }

    #[test]
    fn no_bump_touches_another_start_or_home() {
        for board in Board::built_in_names().map(|name| Board::shared(name).unwrap()) {
            let background = background(board);
            let viewport = Viewport::new(&Scene::new(&background), &Style::new());
            let pieces = PieceLayout::new(&Scene::new(&background), &viewport);
            for player in board.players() {
                let start = board.cell(Place::start(player)).unwrap();
                for square in board.route(player).unwrap() {
                    let trail =
                        Trail::new(TrailKind::Bump, vec![board.cell(square).unwrap(), start], None);
                    let curve = ArcRouter::new(std::slice::from_ref(&trail), &viewport, &pieces)
                        .route(&trail);
                    let others = viewport.areas.iter().filter(|&(&cell, _)| cell != start);
                    let others: Vec<Rect> = others.map(|(_, area)| area.outline).collect();
                    assert!(!touches(&curve, &others, 0.0), "{} {player}:{square}", board.name());
                }
            }
        }
    }

    #[test]
    fn a_curve_joins_its_ends_and_bows_to_the_chosen_side() {
        for bow in BOWS {
            let curve = chord(200.0, 0, 1).curve(bow);
            assert_eq!([curve[0], curve[SEGMENTS]].map(|end| end.to_string()), ["0,0", "200,0"]);
            assert!(curve[1..SEGMENTS].iter().all(|at| at.y * bow > 0.0));
            assert!((curve[SEGMENTS / 2].y - bow * LEAST_BOW / 2.0).abs() < 1e-9);
        }
    }

    #[test]
    fn the_arcs_of_a_bundle_nest_without_crossing() {
        for length in [CELL, 5.0 * CELL] {
            let [inner, outer] = [0, 1].map(|routed| chord(length, routed, 2).curve(1.0));
            assert!(inner.iter().zip(&outer).all(|(inner, outer)| inner.y <= outer.y));
            assert!(
                inner.iter().zip(&outer).all(|(&inner, &outer)| (outer - inner).length() > 5.0)
            );
        }
    }

    #[test]
    fn only_a_long_arc_may_bow_far_or_little() {
        assert!(chord(CELL, 0, 1).bows().eq([1.0, -1.0]));
        assert!(chord(20.0 * CELL, 0, 1).bows().eq(BOWS));
    }
}
