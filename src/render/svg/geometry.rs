//! Points and rectangles in a picture's units.

use std::f64::consts::TAU;
use std::fmt::{self, Display};
use std::ops::{Add, Mul, Sub};

use crate::grid::cell::{Cell, Window};

/// The side of a cell in picture units.
pub(super) const CELL: f64 = 40.0;

/// A length to one decimal, which keeps pictures small and the same on every platform.
pub(super) struct Length(pub f64);

impl Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Integers are written several times faster than floats.
        let tenths = (self.0 * 10.0).round() as i64;
        let (whole, tenth) = (tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10);
        let mut digits = itoa::Buffer::new();
        if tenths < 0 {
            f.write_str("-")?;
        }
        f.write_str(digits.format(whole))?;
        if tenth > 0 {
            f.write_str(".")?;
            f.write_str(digits.format(tenth))?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

pub(super) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn center_of(cell: Cell) -> Self {
        point(cell.column as f64 + 0.5, cell.row as f64 + 0.5) * CELL
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The same direction with length 1.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f64::EPSILON))
    }

    /// The cell that it lies in.
    pub fn cell(self) -> Option<Cell> {
        (self.x >= 0.0 && self.y >= 0.0)
            .then(|| Cell::new((self.y / CELL) as usize, (self.x / CELL) as usize))
    }

    /// The point that is `part` of the way to `other`.
    pub fn towards(self, other: Self, part: f64) -> Self {
        self + (other - self) * part
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", Length(self.x), Length(self.y))
    }
}

/// The direction of spoke `index` of a wheel with `count` of them, with the first pointing up.
pub(super) fn spoke(index: usize, count: usize) -> Point {
    let (sin, cos) = libm::sincos(TAU * index as f64 / count as f64);
    point(sin, -cos)
}

/// A point, and a direction from there.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    pub at: Point,
    pub direction: Point,
}

/// The point that is `part` of the way along `line`, and the direction there.
pub(super) fn along(line: &[Point], part: f64) -> Anchor {
    let legs = || line.windows(2).map(|pair| (pair[0], pair[1] - pair[0]));
    let mut left = part * legs().map(|(_, leg)| leg.length()).sum::<f64>();
    for (from, leg) in legs() {
        if left <= leg.length() {
            return Anchor { at: from + leg.unit() * left, direction: leg.unit() };
        }
        left -= leg.length();
    }
    Anchor { at: line[0], direction: point(1.0, 0.0) }
}

/// `line` from where it first leaves `rect`. A line that begins outside or never leaves stays whole.
pub(super) fn after_leaving(mut line: Vec<Point>, rect: Rect) -> Vec<Point> {
    /// How often a leg is halved to find the crossing.
    const HALVINGS: usize = 10;

    let first_outside = line.iter().position(|&point| !rect.contains(point));
    if let Some(index) = first_outside.filter(|&index| index > 0) {
        let mut inside = line[index - 1];
        let mut outside = line[index];
        for _ in 0..HALVINGS {
            let middle = inside.towards(outside, 0.5);
            if rect.contains(middle) { inside = middle } else { outside = middle }
        }
        line.splice(..index, [inside]);
    }
    line
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rect {
    pub center: Point,
    pub size: Point,
}

impl Rect {
    pub fn new(center: Point, size: Point) -> Self {
        Self { center, size }
    }

    pub fn at(corner: Point, size: Point) -> Self {
        Self::new(corner + size * 0.5, size)
    }

    pub fn of(window: Window) -> Self {
        let first = Point::center_of(window.first);
        let last = Point::center_of(window.last);
        Self::new(first.towards(last, 0.5), last - first + point(CELL, CELL))
    }

    pub fn of_cell(cell: Cell) -> Self {
        Self::of(Window::of(cell))
    }

    /// The top left corner.
    pub fn corner(self) -> Point {
        self.center - self.size * 0.5
    }

    pub fn shorter_side(self) -> f64 {
        self.size.x.min(self.size.y)
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self::new(self.center, self.size + point(margin, margin) * 2.0)
    }

    pub fn contains(self, point: Point) -> bool {
        let off = point - self.center;
        2.0 * off.x.abs() <= self.size.x && 2.0 * off.y.abs() <= self.size.y
    }

    /// Whether any of the straight line between two points lies in it.
    pub fn is_crossed_by(self, from: Point, to: Point) -> bool {
        let middle = from.towards(to, 0.5) - self.center;
        let half = (to - from) * 0.5;
        let across = half.turned();
        // They are apart if they are so along one of the rectangle's sides, or across the line.
        let reach = |axis: Point| {
            (self.size.x * axis.x.abs() + self.size.y * axis.y.abs()) / 2.0 + half.dot(axis).abs()
        };
        [point(1.0, 0.0), point(0.0, 1.0), across]
            .into_iter()
            .all(|axis| middle.dot(axis).abs() <= reach(axis))
    }

    /// Its point that is nearest to `to`.
    pub fn nearest(self, to: Point) -> Point {
        let half = self.size * 0.5;
        let off = to - self.center;
        let within = |off: f64, half: f64| off.clamp(-half.max(0.0), half.max(0.0));
        self.center + point(within(off.x, half.x), within(off.y, half.y))
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let [a, b] = self.corners();
        let [c, d] = other.corners();
        Self::between(point(a.x.min(c.x), a.y.min(c.y)), point(b.x.max(d.x), b.y.max(d.y)))
    }

    /// The part of it that is in `other`, which has no size if there is none.
    pub fn within(self, other: Self) -> Self {
        let [first, last] = self.corners().map(|corner| other.nearest(corner));
        Self::between(first, last)
    }

    /// The top left corner and the bottom right one.
    pub fn corners(self) -> [Point; 2] {
        [self.corner(), self.corner() + self.size]
    }

    fn between(first: Point, last: Point) -> Self {
        Self::at(first, last - first)
    }

    /// The area that the two have in common.
    pub fn overlap(self, other: Self) -> f64 {
        let off = self.center - other.center;
        let sum = (self.size + other.size) * 0.5;
        let along = |sum: f64, off: f64, a: f64, b: f64| (sum - off.abs()).min(a).min(b).max(0.0);
        along(sum.x, off.x, self.size.x, other.size.x)
            * along(sum.y, off.y, self.size.y, other.size.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn polyline(points: impl IntoIterator<Item = Point>) -> String {
        format!(
            "M{}",
            points.into_iter().map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
        )
    }

    #[test]
    fn a_line_is_cut_where_it_leaves_a_rectangle() {
        let line = vec![point(0.0, 0.0), point(4.0, 0.0), point(4.0, 20.0)];
        let around_start = Rect::new(line[0], point(10.0, 10.0));
        assert_eq!(polyline(after_leaving(line.clone(), around_start)), "M4,5 4,20");
        for rect in [around_start.grown(99.0), Rect::new(line[2], point(2.0, 2.0))] {
            assert_eq!(polyline(after_leaving(line.clone(), rect)), polyline(line.clone()));
        }
    }

    #[test]
    fn a_point_along_a_line_has_the_direction_of_its_leg() {
        let Anchor { at, direction: ahead } =
            along(&[point(0.0, 0.0), point(10.0, 0.0), point(10.0, 30.0)], 0.5);
        assert_eq!(polyline([at, ahead]), "M10,10 0,1");
    }

    #[test]
    fn rectangles_overlap_by_their_common_area() {
        let rect = Rect::at(point(0.0, 0.0), point(10.0, 4.0));
        let overlaps =
            [7.0, 10.0, -3.0].map(|x| rect.overlap(Rect::at(point(x, 2.0), point(5.0, 5.0))));
        assert_eq!(overlaps, [6.0, 0.0, 4.0]);
        assert_eq!(rect.overlap(rect.grown(9.0)), 40.0);
    }
}
