//! The line that each trail takes through a picture.

use std::collections::{HashMap, HashSet};

use super::geometry::{CELL, Point, Rect, point};
use super::lanes;
use super::pieces::PieceLayout;
use super::viewport::{Shape, Viewport};
use crate::grid::cell::Cell;
use crate::scene::elements::{Scene, Trail, TrailKind};

/// A leap is drawn as so many straight lines.
const SEGMENTS: usize = 24;
/// How far a leap may bow towards the middle, as multiples of the usual. The first is preferred.
const BOWS: [f64; 9] = [1.0, -1.0, 1.7, -1.7, 0.4, 2.6, -2.6, 3.8, -3.8];

pub(super) struct TrailPath<'a> {
    pub trail: &'a Trail,
    /// From the middle of its first cell to the middle of its last.
    pub whole: Vec<Point>,
    /// Without the ends, which would be under pawns.
    pub line: Vec<Point>,
    /// Where each step lands.
    pub steps: Vec<Point>,
}

pub(super) fn area_layout<'a>(
    scene: &'a Scene<'_>,
    viewport: &Viewport<'_>,
    piece_layout: &PieceLayout,
) -> Vec<TrailPath<'a>> {
    let walks = scene.trails.iter().filter(|trail| trail.kind == TrailKind::Walk);
    let walks: Vec<&[Cell]> = walks.map(|trail| &trail.cells[..]).collect();
    let mut offsets = lanes::offsets(&walks).into_iter();
    let mut router = ArcRouter {
        viewport,
        piece_layout,
        busy: walks.concat().into_iter().collect(),
        leaps: HashMap::new(),
    };
    for trail in scene.trails.iter().filter(|trail| trail.kind != TrailKind::Walk) {
        router.leaps.entry(ends(trail)).or_default().count += 1;
    }
    let path = |trail: &'a Trail| {
        let (whole, mut steps) = match trail.kind {
            TrailKind::Walk => {
                walk(viewport, piece_layout, trail, &offsets.next().unwrap_or_default())
            }
            _ => (router.leap(trail), Vec::new()),
        };
        // The last step has the arrowhead, unless a slide follows.
        steps.truncate(trail.steps.min(trail.cells.len() - 2));
        let (first, last) = (trail.cells[0], trail.cells[trail.cells.len() - 1]);
        let shape = |cell: Cell| viewport.areas.get(&cell).map(|area_layout| area_layout.shape);
        let start = match shape(first) {
            Some(Shape::Strip) => Some(Rect::new(whole[0], point(26.0, 30.0))),
            Some(_) if trail.kind != TrailKind::Walk => Some(viewport.outline(first).grown(-3.0)),
            _ => piece_layout.bounds(viewport, first),
        };
        // A leap stops at the edge of an area, and so keeps off its name.
        let is_open = trail.kind == TrailKind::Walk && viewport.shows(last);
        let end = if shape(last).is_some() && !is_open {
            Some(viewport.outline(last).grown(-3.0))
        } else {
            piece_layout.bounds(viewport, last)
        };
        let mut line = leave(whole.clone(), start);
        line.reverse();
        let mut line = leave(line, end);
        line.reverse();
        // A bump to a Start outside the crop gets its head at the edge.
        if trail.kind == TrailKind::Bump && viewport.shows(first) && !viewport.shows(last) {
            let inside =
                line.iter().take_while(|&&at| viewport.frame.grown(6.0).contains(at)).count();
            let edge = leave(line.clone(), Some(viewport.frame.grown(6.0)))[0];
            line.splice(inside.., (inside < line.len()).then_some(edge));
        }
        TrailPath { trail, whole, line, steps }
    };
    scene.trails.iter().map(path).collect()
}

fn ends(trail: &Trail) -> (Cell, Cell) {
    let (first, last) = (trail.cells[0], trail.cells[trail.cells.len() - 1]);
    (first.min(last), first.max(last))
}

/// The line of a walk that lies `offsets` to the right of its cells, and its point on each of them
/// after the first.
fn walk(
    viewport: &Viewport<'_>,
    piece_layout: &PieceLayout,
    trail: &Trail,
    offsets: &[f64],
) -> (Vec<Point>, Vec<Point>) {
    let cells = &trail.cells;
    let middle = |index: usize| {
        let neighbour = Point::center_of(cells[if index == 0 { 1 } else { index - 1 }]);
        match viewport.areas.get(&cells[index]) {
            Some(area_layout) if matches!(area_layout.shape, Shape::Strip) && index == 0 => {
                piece_layout.ghost(cells[0], trail.owner).unwrap_or(area_layout.room.center)
            }
            // A long area is entered where it is nearest.
            Some(area_layout) => {
                area_layout.room.grown(-area_layout.room.shorter_side() / 2.0).nearest(neighbour)
            }
            None => viewport.room(cells[index]).center,
        }
    };
    let middles: Vec<Point> = (0..cells.len()).map(middle).collect();
    let right = |step: usize| (middles[step + 1] - middles[step]).unit().turned();
    let (mut line, mut steps) = (vec![middles[0] + right(0) * offsets[0]], Vec::new());
    for (step, &middle) in middles.iter().enumerate().skip(1) {
        let (before, after) = (step - 1, step.min(offsets.len() - 1));
        let (arriving, leaving) = (right(before) * offsets[before], right(after) * offsets[after]);
        let bend = right(before).dot(right(after));
        if offsets[before] == offsets[after] && bend > -0.8 {
            line.push(middle + (arriving + leaving) * (1.0 / (1.0 + bend)));
            steps.extend(line.last());
        } else {
            line.extend([middle + arriving, middle + leaving]);
            steps.push(middle + arriving.towards(leaving, 0.5));
        }
    }
    (line, steps)
}

/// Finds each leap a curve that keeps clear of pawns and of other trails.
struct ArcRouter<'a> {
    viewport: &'a Viewport<'a>,
    piece_layout: &'a PieceLayout,
    /// The cells that trails cross.
    busy: HashSet<Cell>,
    /// By their two ends.
    leaps: HashMap<(Cell, Cell), Bundle>,
}

/// The leaps between the same two ends. They all bow like the first, so that they nest.
#[derive(Default)]
struct Bundle {
    count: usize,
    plotted: usize,
    bow: Option<f64>,
}

impl ArcRouter<'_> {
    fn leap(&mut self, trail: &Trail) -> Vec<Point> {
        let (first, last) = ends(trail);
        let (from, to) = (self.viewport.room(first).center, self.viewport.room(last).center);
        let (length, across) = ((to - from).length(), (to - from).unit().turned());
        let inwards =
            across * (across.dot(self.viewport.frame.center - from + point(-0.1, -0.2))).signum();
        let bundle = &self.leaps[&(first, last)];
        let (rank, count) = (bundle.plotted as f64, bundle.count as f64);
        // Between neighbours only an arch has room to be seen.
        let usual = if length < 1.6 * CELL { 70.0 } else { (length * 0.22).clamp(44.0, 70.0) };
        let curve = |bow: f64| {
            let outwards = inwards * bow.signum();
            let spread = (rank - (count - 1.0) / 2.0) * 13.0f64.min(26.0 / (count - 1.0).max(1.0));
            let (from, to) = match length < 1.6 * CELL {
                true => (from.towards(to, -spread / length), to.towards(from, -spread / length)),
                false => (from + outwards * spread, to + outwards * spread),
            };
            let control =
                from.towards(to, 0.5) + outwards * (bow.abs() * usual + 30.0 * rank.min(4.0));
            let at = |index: usize| {
                let part = index as f64 / SEGMENTS as f64;
                from.towards(control, part).towards(control.towards(to, part), part)
            };
            (0..=SEGMENTS).map(at).collect::<Vec<Point>>()
        };
        // A short leap that bowed far would be a loop.
        let bows = BOWS.into_iter().filter(|bow| {
            (0.99..=(0.7 * length / usual).max(1.0)).contains(&bow.abs())
                || length > 4.0 * CELL && bow.abs() < 1.0
        });
        let cheapest = || bows.min_by_key(|&bow| self.cost(&curve(bow), [first, last]));
        let bow = bundle.bow.or_else(cheapest).unwrap_or(1.0);
        let mut best = curve(bow);
        let bundle = self.leaps.entry((first, last)).or_default();
        (bundle.plotted, bundle.bow) = (bundle.plotted + 1, Some(bow));
        self.busy.extend(best.iter().filter_map(|point| point.cell()));
        if trail.cells[0] != first {
            best.reverse();
        }
        best
    }

    fn cost(&self, curve: &[Point], ends: [Cell; 2]) -> usize {
        let viewport = self.viewport;
        let stays_inside = ends.iter().all(|&end| viewport.shows(end));
        let cost = |&at: &Point| match at.cell().filter(|_| viewport.frame.grown(4.0).contains(at))
        {
            Some(cell)
                if ends.iter().any(|&end| end == cell || viewport.outline(end).contains(at)) =>
            {
                0
            }
            Some(cell) if self.piece_layout.is_on(cell) && viewport.background.is_square(cell) => 8,
            Some(cell) if self.busy.contains(&cell) => 3,
            Some(_)
                if viewport.areas.values().any(|area_layout| area_layout.outline.contains(at)) =>
            {
                2
            }
            Some(cell) => usize::from(viewport.background.is_square(cell)),
            None if stays_inside => 20,
            None => 0,
        };
        curve.iter().map(cost).sum()
    }
}

/// `line` from where it first leaves `rect`. A line that never does stays whole.
fn leave(mut line: Vec<Point>, rect: Option<Rect>) -> Vec<Point> {
    let Some(rect) = rect else { return line };
    if let Some(index) =
        line.iter().position(|&point| !rect.contains(point)).filter(|&index| index > 0)
    {
        let (mut inside, mut outside) = (line[index - 1], line[index]);
        for _ in 0..10 {
            let middle = inside.towards(outside, 0.5);
            *(if rect.contains(middle) { &mut inside } else { &mut outside }) = middle;
        }
        line.splice(..index, [inside]);
    }
    line
}
