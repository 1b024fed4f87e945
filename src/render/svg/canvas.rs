//! A thin SVG writer: shapes with attributes, and escaped text.

use std::fmt::{Display, Write};

use quick_xml::escape::escape;

use super::geometry::{Length, Point, Rect};
use super::palette::Paint;
use super::shape::{Cut, Shape};
use crate::words::{is_direction_mark, printable};

/// An element that is not yet on the canvas.
#[must_use]
pub(super) struct Element {
    shape: Shape,
    fill: Option<Paint>,
    /// With its width.
    stroke: Option<(Paint, f64)>,
    /// Each after a space.
    attributes: String,
}

impl Element {
    fn of(shape: Shape) -> Self {
        Self { shape, fill: None, stroke: None, attributes: String::new() }
    }

    pub fn new(name: &'static str) -> Self {
        Self::of(Shape::Other(name))
    }

    pub fn rect(rect: Rect, radius: f64) -> Self {
        Self::of(Shape::Rect(rect, radius))
    }

    pub fn circle(center: Point, radius: f64) -> Self {
        Self::of(Shape::Circle(center, radius))
    }

    /// A crop does not cut it.
    pub fn path(data: &str) -> Self {
        Self::new("path").set("d", escape(data))
    }

    pub fn line(points: impl IntoIterator<Item = Point>) -> Self {
        Self::lines([points])
    }

    pub fn lines(lines: impl IntoIterator<Item = impl IntoIterator<Item = Point>>) -> Self {
        Self::of(Shape::Lines(lines.into_iter().map(Vec::from_iter).collect()))
    }

    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        Self::polygons([corners])
    }

    pub fn polygons(polygons: impl IntoIterator<Item = impl IntoIterator<Item = Point>>) -> Self {
        Self::of(Shape::Polygons(polygons.into_iter().map(Vec::from_iter).collect()))
    }

    /// Text centred on `center`. Some renderers do not inherit its anchor.
    pub fn label(center: Point, size: f64) -> Self {
        Self::of(Shape::Text(center, size)).set("text-anchor", "middle")
    }

    /// `value` is not escaped, so it must not be a user's text.
    pub fn set(mut self, name: &str, value: impl Display) -> Self {
        _ = write!(self.attributes, " {name}=\"{value}\"");
        self
    }

    /// Moves its origin to `center`, and scales it.
    pub fn placed(self, center: Point, scale: f64) -> Self {
        self.set("transform", format_args!("translate({center}) scale({scale:.2})"))
    }

    pub fn fill(self, paint: Paint) -> Self {
        Self { fill: Some(paint), ..self }
    }

    pub fn stroke(self, paint: Paint, width: f64) -> Self {
        Self { stroke: Some((paint, width)), ..self }
    }
}

/// Writes one element a line, so that pictures diff well.
#[derive(Default)]
pub(super) struct Canvas {
    text: String,
    /// What lies outside of this is cut off.
    window: Option<Rect>,
}

impl Canvas {
    pub fn add(&mut self, element: Element) {
        match self.cut(&element) {
            Cut::Nothing => {}
            Cut::Whole => self.add_whole(&element),
            Cut::Part { surface, outline } => {
                let attributes = element.attributes.clone();
                if let Some(shape) = surface {
                    self.add_whole(
                        &Element { shape, stroke: None, attributes, ..element }
                            .set("stroke", "none"),
                    );
                }
                self.add_whole(
                    &Element { shape: outline, fill: None, ..element }.set("fill", "none"),
                );
            }
        }
    }

    pub fn add_text(&mut self, element: Element, text: &str) {
        let fit = |c: char| match c {
            _ if c.is_whitespace() => ' ',
            _ if is_direction_mark(c) => c,
            _ => printable(c),
        };
        if !matches!(self.cut(&element), Cut::Nothing) {
            self.open(&element);
            let text: String = text.chars().map(fit).collect();
            self.text.extend([">", &escape(&text), "</", element.shape.name(), ">\n"]);
        }
    }

    /// Adds what another canvas has drawn.
    pub fn add_drawn(&mut self, elements: &str) {
        self.text.push_str(elements);
    }

    pub fn add_group(&mut self, element: Element, content: impl FnOnce(&mut Self)) {
        self.open(&element);
        self.text.push_str(">\n");
        content(self);
        self.text.extend(["</", element.shape.name(), ">\n"]);
    }

    /// Draws `content`, and cuts it off at the edge of `window` if there is one.
    pub fn within(&mut self, window: Option<Rect>, content: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.window, window);
        content(self);
        self.window = outer;
    }

    pub fn finish(self) -> String {
        self.text
    }

    fn cut(&self, element: &Element) -> Cut {
        self.window.map_or(Cut::Whole, |window| element.shape.cut(window))
    }

    fn add_whole(&mut self, element: &Element) {
        let is_empty = matches!(&element.shape, Shape::Lines(parts) | Shape::Polygons(parts) if parts.is_empty());
        if !is_empty {
            self.open(element);
            self.text.push_str("/>\n");
        }
    }

    /// Writes the start tag without its end.
    fn open(&mut self, element: &Element) {
        self.text.extend(["<", element.shape.name()]);
        element.shape.write(&mut self.text);
        if let Some(paint) = element.fill {
            self.write_paint("fill", paint);
        }
        if let Some((paint, width)) = element.stroke {
            self.write_paint("stroke", paint);
            _ = write!(self.text, " stroke-width=\"{}\"", Length(width));
        }
        self.text.push_str(&element.attributes);
    }

    fn write_paint(&mut self, property: &str, paint: Paint) {
        _ = write!(self.text, " {property}=\"{paint}\"");
        if paint.opacity < 1.0 {
            _ = write!(self.text, " {property}-opacity=\"{}\"", paint.opacity);
        }
    }
}
