//! A thin SVG writer: points, shapes with attributes, and escaped text.

use std::fmt::{self, Display};
use std::ops::{Add, Mul, Sub};

use quick_xml::Writer;
use quick_xml::events::{BytesEnd, BytesStart, BytesText, Event};

use crate::grid::Cell;
use crate::words::printable;

/// The side of a cell in picture units.
pub(super) const CELL: f64 = 40.0;

/// A length to one decimal, which keeps pictures small and the same on every platform.
pub(super) struct Length(pub f64);

impl Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        ((self.0 * 10.0).round() / 10.0 + 0.0).fmt(f)
    }
}

#[derive(Clone, Copy, Debug)]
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

/// A colour and how much of it covers what lies below.
#[derive(Clone, Copy, Debug)]
pub(super) struct Paint {
    color: &'static str,
    opacity: f64,
}

pub(super) const fn paint(color: &'static str) -> Paint {
    Paint { color, opacity: 1.0 }
}

impl Paint {
    pub const fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }
}

/// An element that is not yet on the canvas.
#[must_use]
pub(super) struct Element(BytesStart<'static>);

impl Element {
    pub fn new(name: &'static str) -> Self {
        Self(BytesStart::new(name))
    }

    pub fn rect(corner: Point, size: Point, radius: f64) -> Self {
        Self::new("rect")
            .set("x", Length(corner.x))
            .set("y", Length(corner.y))
            .set("width", Length(size.x))
            .set("height", Length(size.y))
            .set("rx", Length(radius))
    }

    pub fn square(center: Point, side: f64, radius: f64) -> Self {
        Self::rect(center - point(side, side) * 0.5, point(side, side), radius)
    }

    pub fn circle(center: Point, radius: f64) -> Self {
        Self::new("circle")
            .set("cx", Length(center.x))
            .set("cy", Length(center.y))
            .set("r", Length(radius))
    }

    pub fn path(data: impl Display) -> Self {
        Self::new("path").set("d", data)
    }

    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        let corners: Vec<String> = corners.into_iter().map(|corner| corner.to_string()).collect();
        Self::path(format_args!("M{}Z", corners.join(" ")))
    }

    /// Text centred on `center`. The baseline is placed here, since simple renderers ignore
    /// `dominant-baseline`.
    pub fn label(center: Point, size: f64) -> Self {
        Self::new("text")
            .set("x", Length(center.x))
            .set("y", Length(center.y + size * 0.36))
            .set("font-size", Length(size))
    }

    pub fn set(mut self, name: &str, value: impl Display) -> Self {
        self.0.push_attribute((name, value.to_string().as_str()));
        self
    }

    pub fn fill(self, paint: Paint) -> Self {
        self.paint("fill", paint)
    }

    pub fn stroke(self, paint: Paint, width: f64) -> Self {
        self.paint("stroke", paint).set("stroke-width", Length(width))
    }

    fn paint(self, property: &str, Paint { color, opacity }: Paint) -> Self {
        let element = self.set(property, color);
        if opacity < 1.0 { element.set(&format!("{property}-opacity"), opacity) } else { element }
    }
}

/// Writes one element a line, so that pictures diff well.
pub(super) struct Canvas(Writer<Vec<u8>>);

impl Canvas {
    pub fn new() -> Self {
        Self(Writer::new_with_indent(Vec::new(), ' ', 0))
    }

    pub fn add(&mut self, element: Element) {
        self.write(Event::Empty(element.0));
    }

    pub fn add_text(&mut self, element: Element, text: &str) {
        let text: String =
            text.chars().map(|c| if c.is_whitespace() { ' ' } else { printable(c) }).collect();
        self.add_group(element, |canvas| canvas.write(Event::Text(BytesText::new(&text))));
    }

    pub fn add_group(&mut self, element: Element, content: impl FnOnce(&mut Self)) {
        let end: BytesEnd<'static> = element.0.to_end().into_owned();
        self.write(Event::Start(element.0));
        content(self);
        self.write(Event::End(end));
    }

    pub fn finish(self) -> String {
        String::from_utf8(self.0.into_inner()).expect("only text was written") + "\n"
    }

    fn write(&mut self, event: Event<'_>) {
        self.0.write_event(event).expect("writing to memory cannot fail");
    }
}
