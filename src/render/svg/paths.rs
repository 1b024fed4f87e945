//! The line that each trail takes through a picture.

use super::arcs::{ArcRouter, is_short_bump};
use super::geometry::{Point, Rect, after_leaving, point};
use super::lanes;
use super::piece_layout::PieceLayout;
use super::viewport::{Shape, Viewport};
use crate::figure::scene::elements::{Scene, Trail, TrailKind};
use crate::grid::cell::Cell;

/// How far an arc reaches into a Start or Home.
const REACH_INTO_AREA: f64 = 3.0;
/// The space around a piece in a strip, from which a trail sets out.
const PIECE_IN_STRIP: Point = point(26.0, 30.0);
/// The cosine of the sharpest bend that is drawn with one corner. A sharper one is a U-turn.
const SHARPEST_BEND: f64 = -0.8;

pub(super) struct TrailPath<'a> {
    pub trail: &'a Trail,
    /// From the middle of its first cell to the middle of its last.
    pub whole: Vec<Point>,
    /// Without the ends, which would be under pieces.
    pub line: Vec<Point>,
    /// Where each step lands.
    pub steps: Vec<Point>,
}

impl TrailPath<'_> {
    /// Whether it is a curve between two places that are shown, or the bump of a piece that is shown.
    /// No crop cuts those, and the picture grows to hold them.
    pub fn is_whole_arc(&self, viewport: &Viewport<'_>) -> bool {
        let trail = self.trail;
        viewport.shows(trail.first())
            && (trail.kind == TrailKind::Bump
                || trail.kind == TrailKind::Arc && viewport.shows(trail.last()))
    }
}

/// The path of each of the scene's trails.
pub(super) fn lay_out<'a>(
    scene: &'a Scene<'_>,
    viewport: &Viewport<'_>,
    pieces: &PieceLayout,
) -> Vec<TrailPath<'a>> {
    let walks = scene.trails.iter().filter(|trail| trail.kind == TrailKind::Walk);
    let walks: Vec<&[Cell]> = walks.map(|trail| &trail.cells[..]).collect();
    let mut offsets = lanes::offsets(&walks).into_iter();
    let mut router = ArcRouter::new(&scene.trails, viewport, pieces);
    let mut paths = Vec::new();
    for trail in &scene.trails {
        let TrackLine { line: whole, mut steps } = match trail.kind {
            TrailKind::Walk => walk(viewport, pieces, trail, &offsets.next().unwrap_or_default()),
            TrailKind::Arc | TrailKind::Bump => {
                TrackLine { line: router.route(trail), steps: Vec::new() }
            }
        };
        // The last step has the arrowhead, unless a slide follows.
        steps.truncate(trail.steps.min(trail.cells.len() - 2));
        let line = without_ends(viewport, pieces, trail, &whole);
        paths.push(TrailPath { trail, whole, line, steps });
    }
    paths
}

/// The part of the `whole` line of `trail` that no piece covers.
fn without_ends(
    viewport: &Viewport<'_>,
    pieces: &PieceLayout,
    trail: &Trail,
    whole: &[Point],
) -> Vec<Point> {
    let first = trail.first();
    let last = trail.last();
    let is_walk = trail.kind == TrailKind::Walk;
    // An arc stops at the edge of an area, and so keeps off its name.
    let edge_of = |cell: Cell| Some(viewport.outline(cell).grown(-REACH_INTO_AREA));
    let start = match viewport.shape(first) {
        Some(Shape::Strip) => Some(Rect::new(whole[0], PIECE_IN_STRIP)),
        Some(_) if !is_walk => edge_of(first),
        _ => pieces.bounds(viewport, first),
    };
    let is_short = is_short_bump(trail, viewport);
    let end = match viewport.shape(last) {
        _ if is_short => None,
        Some(_) if !(is_walk && viewport.shows(last)) => edge_of(last),
        _ => pieces.bounds(viewport, last),
    };
    let mut line = whole.to_vec();
    for covered in [start, end] {
        if let Some(rect) = covered {
            line = after_leaving(line, rect);
        }
        line.reverse();
    }
    // An arrow that leaves the crop gets its head at the edge.
    let frame = viewport.frame;
    if !viewport.shows(last)
        && !is_short
        && let Some(inside) = line.iter().rposition(|&at| frame.contains(at))
        && inside + 1 < line.len()
    {
        let edge = after_leaving(line[inside..].to_vec(), frame)[0];
        line.splice(inside + 1.., [edge]);
    }
    line
}

pub(super) struct TrackLine {
    pub line: Vec<Point>,
    /// Its point at each cell after the first.
    steps: Vec<Point>,
}

/// The line of a walk that lies `offsets` to the right of its cells.
fn walk(
    viewport: &Viewport<'_>,
    pieces: &PieceLayout,
    trail: &Trail,
    offsets: &[f64],
) -> TrackLine {
    let middles: Vec<Point> =
        (0..trail.cells.len()).map(|index| middle(viewport, pieces, trail, index)).collect();
    beside_track(&middles, offsets)
}

/// The line whose legs lie `offsets` to the right of those between `middles`.
pub(super) fn beside_track(middles: &[Point], offsets: &[f64]) -> TrackLine {
    let right = |step: usize| (middles[step + 1] - middles[step]).unit().turned();
    let mut line = vec![middles[0] + right(0) * offsets[0]];
    let mut steps = Vec::new();
    for (step, &middle) in middles.iter().enumerate().skip(1) {
        let before = step - 1;
        let after = step.min(offsets.len() - 1);
        let arriving = right(before) * offsets[before];
        let leaving = right(after) * offsets[after];
        let bend = right(before).dot(right(after));
        if offsets[before] == offsets[after] && bend > SHARPEST_BEND {
            // Where the two shifted legs meet.
            line.push(middle + (arriving + leaving) * (1.0 / (1.0 + bend)));
            steps.extend(line.last());
        } else {
            line.extend([middle + arriving, middle + leaving]);
            steps.push(middle + arriving.towards(leaving, 0.5));
        }
    }
    TrackLine { line, steps }
}

/// The point at which a walk passes its cell number `index`.
fn middle(viewport: &Viewport<'_>, pieces: &PieceLayout, trail: &Trail, index: usize) -> Point {
    let cell = trail.cells[index];
    let room = viewport.room(cell);
    match viewport.shape(cell) {
        Some(Shape::Strip) if index == 0 => pieces.ghost(cell, trail.owner).unwrap_or(room.center),
        // A long area is entered where it is nearest.
        Some(_) => {
            let neighbor = trail.cells[if index == 0 { 1 } else { index - 1 }];
            room.grown(-room.shorter_side() / 2.0).nearest(Point::center_of(neighbor))
        }
        None if pieces.is_on(cell) && (index == 0 || index + 1 == trail.cells.len()) => room.center,
        None => viewport.room_of_trails(cell).center,
    }
}
