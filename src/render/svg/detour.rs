//! The shortest way between two points that goes round some rectangles.

use super::geometry::{CELL, Point, Rect, point};

/// How far before and after it a corner is rounded off, and in how many straight lines.
const ROUNDING: f64 = 16.0;
const CORNER_SEGMENTS: usize = 6;

/// A line with round corners from `from` to `to` that stays in `frame` and touches none of
/// `obstacles`, if there is one. It bends only in the middle of a cell.
pub(super) fn find(from: Point, to: Point, obstacles: &[Rect], frame: Rect) -> Option<Vec<Point>> {
    let bends = obstacles.iter().flat_map(|&obstacle| cells_at_corners(obstacle));
    let points: Vec<Point> =
        [from, to].into_iter().chain(bends.filter(|&at| frame.contains(at))).collect();

    // The A* search. Each point that has been reached has its distance and the point before it.
    let mut reached: Vec<Option<(f64, usize)>> = vec![None; points.len()];
    let mut open: Vec<usize> = (0..points.len()).collect();
    reached[0] = Some((0.0, 0));
    loop {
        let estimate =
            |index: usize| Some((reached[index]?.0 + (to - points[index]).length(), index));
        let (_, best) =
            open.iter().filter_map(|&index| estimate(index)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        if best == 1 {
            break;
        }
        open.retain(|&index| index != best);
        for &next in &open {
            let distance = reached[best]?.0 + (points[next] - points[best]).length();
            let is_free = || {
                !obstacles.iter().any(|obstacle| obstacle.is_crossed_by(points[best], points[next]))
            };
            if reached[next].is_none_or(|(known, _)| distance < known) && is_free() {
                reached[next] = Some((distance, best));
            }
        }
    }

    let backwards = std::iter::successors(Some(1), |&index| {
        reached[index].filter(|_| index > 0).map(|(_, before)| before)
    });
    let mut corners: Vec<Point> = backwards.map(|index| points[index]).collect();
    corners.reverse();
    Some(rounded(&corners))
}

/// The middles of the cells that meet at the corners of `rect`.
fn cells_at_corners(rect: Rect) -> impl Iterator<Item = Point> {
    const SIGNS: [Point; 4] =
        [point(-0.5, -0.5), point(0.5, -0.5), point(-0.5, 0.5), point(0.5, 0.5)];
    let corners = SIGNS.map(|sign| rect.center + point(sign.x * rect.size.x, sign.y * rect.size.y));
    let around = corners.into_iter().flat_map(|corner| SIGNS.map(|sign| corner + sign * CELL));
    around.filter_map(Point::cell).map(Point::center_of)
}

fn rounded(corners: &[Point]) -> Vec<Point> {
    let bend = |three: &[Point]| {
        let corner = three[1];
        let [before, after] =
            [three[0], three[2]].map(|end| corner + (end - corner).unit() * ROUNDING);
        let parts = (0..=CORNER_SEGMENTS).map(|index| index as f64 / CORNER_SEGMENTS as f64);
        parts.map(move |part| {
            before.towards(corner, part).towards(corner.towards(after, part), part)
        })
    };
    let first = corners.first().copied().into_iter();
    first.chain(corners.windows(3).flat_map(bend)).chain(corners.last().copied()).collect()
}
