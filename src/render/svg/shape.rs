//! The geometry of an element: how it is written, and what is left of it inside a crop.
//!
//! Shapes are cut here, since a `clipPath` needs an id and some renderers drop an inner `svg`.

use std::fmt::Write;

use super::geometry::{Length, Point, Rect, point, spoke};

/// The number of straight lines that a quarter of a circle becomes when it is cut.
const LINES_PER_CORNER: usize = 6;

#[derive(Clone)]
pub(super) enum Shape {
    /// With the radius of its corners.
    Rect(Rect, f64),
    Circle(Point, f64),
    Polygons(Vec<Vec<Point>>),
    Lines(Vec<Vec<Point>>),
    /// The middle of a line of text, and its font size.
    Text(Point, f64),
    /// An element of this name, whose geometry is not known here.
    Other(&'static str),
}

/// What is left of a shape inside a rectangle.
pub(super) enum Cut {
    Whole,
    Nothing,
    /// The edge along the cut belongs to the `surface`, but not to the `outline`.
    Part {
        surface: Option<Shape>,
        outline: Shape,
    },
}

impl Shape {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Rect(..) => "rect",
            Self::Circle(..) => "circle",
            Self::Polygons(_) | Self::Lines(_) => "path",
            Self::Text(..) => "text",
            Self::Other(name) => name,
        }
    }

    /// Appends its attributes, each after a space.
    pub fn write(&self, out: &mut String) {
        /// How far the baseline lies below the middle of a capital letter, as a part of the font
        /// size. Simple renderers ignore `dominant-baseline`.
        const BASELINE: f64 = 0.36;

        let mut lengths = |all: &[(&str, f64)]| {
            all.iter()
                .for_each(|&(name, length)| _ = write!(out, " {name}=\"{}\"", Length(length)));
        };
        match *self {
            Self::Rect(rect, radius) => {
                let corner = rect.corner();
                let size = rect.size;
                lengths(&[
                    ("x", corner.x),
                    ("y", corner.y),
                    ("width", size.x),
                    ("height", size.y),
                    ("rx", radius),
                ]);
            }
            Self::Circle(center, radius) => {
                lengths(&[("cx", center.x), ("cy", center.y), ("r", radius)])
            }
            Self::Text(center, size) => {
                lengths(&[("x", center.x), ("y", center.y + size * BASELINE), ("font-size", size)])
            }
            Self::Polygons(ref parts) => write_path(parts, "Z", out),
            Self::Lines(ref parts) => write_path(parts, "", out),
            Self::Other(_) => {}
        }
    }

    pub fn cut(&self, window: Rect) -> Cut {
        let (parts, is_closed) = match *self {
            Self::Other(_) => return Cut::Whole,
            Self::Text(center, size) if window.grown(-size / 2.0).contains(center) => {
                return Cut::Whole;
            }
            Self::Text(..) => return Cut::Nothing,
            Self::Rect(rect, radius) => (vec![rounded(rect, radius)], true),
            Self::Circle(center, radius) => {
                (vec![rounded(Rect::new(center, point(radius, radius) * 2.0), radius)], true)
            }
            Self::Polygons(ref parts) => (parts.clone(), true),
            Self::Lines(ref parts) => (parts.clone(), false),
        };
        if parts.iter().flatten().all(|&at| window.contains(at)) {
            return Cut::Whole;
        }
        let surfaces: Vec<Vec<Point>> = parts
            .iter()
            .filter(|_| is_closed)
            .filter_map(|corners| cut_polygon(corners, window))
            .collect();
        let lines = parts.into_iter().map(|line| if is_closed { closed(&line) } else { line });
        let lines: Vec<Vec<Point>> = lines.flat_map(|line| cut_line(line, window)).collect();
        if surfaces.is_empty() && lines.is_empty() {
            return Cut::Nothing;
        }
        Cut::Part {
            surface: (!surfaces.is_empty()).then_some(Self::Polygons(surfaces)),
            outline: Self::Lines(lines),
        }
    }
}

fn write_path(parts: &[Vec<Point>], ending: &str, out: &mut String) {
    out.push_str(" d=\"");
    for part in parts {
        for (index, at) in part.iter().enumerate() {
            _ = write!(out, "{}{at}", if index == 0 { 'M' } else { ' ' });
        }
        out.push_str(ending);
    }
    out.push('"');
}

/// The outline of `rect` with round corners, clockwise from the top right.
fn rounded(rect: Rect, radius: f64) -> Vec<Point> {
    let radius = radius.min(rect.shorter_side() / 2.0);
    let half = rect.grown(-radius).size * 0.5;
    let centers = [point(half.x, -half.y), half, point(-half.x, half.y), half * -1.0];
    let corner = |(quarter, center): (usize, Point)| {
        let spokes = quarter * LINES_PER_CORNER..=(quarter + 1) * LINES_PER_CORNER;
        spokes.map(move |index| rect.center + center + spoke(index, 4 * LINES_PER_CORNER) * radius)
    };
    centers.into_iter().enumerate().flat_map(corner).collect()
}

fn closed(corners: &[Point]) -> Vec<Point> {
    corners.iter().chain(corners.first()).copied().collect()
}

/// For each side of `window`, how far a point lies inside of it.
fn sides(window: Rect) -> [impl Fn(Point) -> f64; 4] {
    [point(1.0, 0.0), point(-1.0, 0.0), point(0.0, 1.0), point(0.0, -1.0)].map(|outwards| {
        move |at: Point| outwards.dot(window.size).abs() / 2.0 - outwards.dot(at - window.center)
    })
}

fn cut_polygon(corners: &[Point], window: Rect) -> Option<Vec<Point>> {
    let mut corners = sides(window)
        .iter()
        .fold(corners.to_vec(), |corners, depth| parts_inside(&closed(&corners), depth).concat());
    corners.dedup();
    (corners.len() > 2).then_some(corners)
}

fn cut_line(line: Vec<Point>, window: Rect) -> Vec<Vec<Point>> {
    sides(window).iter().fold(vec![line], |lines, depth| {
        lines.iter().flat_map(|line| parts_inside(line, depth)).collect()
    })
}

/// The parts of `line` whose `depth` is not negative.
fn parts_inside(line: &[Point], depth: impl Fn(Point) -> f64) -> Vec<Vec<Point>> {
    let mut parts = Vec::new();
    let mut part = Vec::new();
    for (index, &at) in line.iter().enumerate() {
        let before = line[index.saturating_sub(1)];
        if (depth(before) < 0.0) != (depth(at) < 0.0) {
            part.push(before.towards(at, depth(before) / (depth(before) - depth(at))));
        }
        if depth(at) >= 0.0 {
            part.push(at);
        } else if !part.is_empty() {
            parts.push(std::mem::take(&mut part));
        }
    }
    if !part.is_empty() {
        parts.push(part);
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(shape: &Shape) -> String {
        let mut out = String::new();
        match shape.cut(Rect::at(point(0.0, 0.0), point(10.0, 10.0))) {
            Cut::Whole => out.push_str("whole"),
            Cut::Nothing => {}
            Cut::Part { surface, outline } => {
                surface.iter().chain([&outline]).for_each(|part| part.write(&mut out))
            }
        }
        out
    }

    #[test]
    fn a_line_that_leaves_and_returns_becomes_two() {
        let line = vec![point(5.0, 2.0), point(15.0, 2.0), point(15.0, 8.0), point(5.0, 8.0)];
        assert_eq!(cut(&Shape::Lines(vec![line])), r#" d="M5,2 10,2M10,8 5,8""#);
    }

    #[test]
    fn the_edge_along_a_cut_is_filled_and_not_stroked() {
        let triangle = vec![point(6.0, 5.0), point(14.0, 1.0), point(14.0, 9.0)];
        assert_eq!(
            cut(&Shape::Polygons(vec![triangle])),
            r#" d="M6,5 10,3 10,7 6,5Z" d="M6,5 10,3M10,7 6,5""#
        );
    }

    #[test]
    fn shapes_inside_are_kept_and_those_outside_dropped() {
        assert_eq!(cut(&Shape::Circle(point(5.0, 5.0), 4.0)), "whole");
        assert_eq!(cut(&Shape::Circle(point(13.0, 13.0), 4.0)), "");
        assert_eq!(cut(&Shape::Text(point(9.0, 5.0), 8.0)), "");
    }
}
