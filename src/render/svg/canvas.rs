//! A thin SVG writer: shapes with attributes, and escaped text.

use std::fmt::Display;

use quick_xml::Writer;
use quick_xml::events::{BytesEnd, BytesStart, BytesText, Event};

use super::geometry::{Length, Point, Rect, polyline};
use super::palette::Paint;
use crate::words::{is_direction_mark, printable};

/// How far the baseline lies below the middle of a capital letter, as a part of the font size.
const BASELINE: f64 = 0.36;

/// An element that is not yet on the canvas.
#[must_use]
pub(super) struct Element(BytesStart<'static>);

impl Element {
    pub fn new(name: &'static str) -> Self {
        Self(BytesStart::new(name))
    }

    pub fn rect(rect: Rect, radius: f64) -> Self {
        let (corner, size) = (rect.corner(), rect.size);
        Self::new("rect")
            .set("x", Length(corner.x))
            .set("y", Length(corner.y))
            .set("width", Length(size.x))
            .set("height", Length(size.y))
            .set("rx", Length(radius))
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
        Self::path(polyline(corners) + "Z")
    }

    /// Text centred on `center`. The baseline is placed here, since simple renderers ignore
    /// `dominant-baseline`.
    pub fn label(center: Point, size: f64) -> Self {
        Self::new("text")
            .set("x", Length(center.x))
            .set("y", Length(center.y + size * BASELINE))
            .set("font-size", Length(size))
    }

    pub fn set(mut self, name: &str, value: impl Display) -> Self {
        self.0.push_attribute((name, value.to_string().as_str()));
        self
    }

    /// Moves its origin to `center`, and scales it.
    pub fn placed(self, center: Point, scale: f64) -> Self {
        self.set("transform", format_args!("translate({center}) scale({scale:.2})"))
    }

    pub fn fill(self, paint: Paint) -> Self {
        self.paint("fill", paint)
    }

    pub fn stroke(self, paint: Paint, width: f64) -> Self {
        self.paint("stroke", paint).set("stroke-width", Length(width))
    }

    fn paint(self, property: &str, paint: Paint) -> Self {
        let (element, opacity) = (self.set(property, paint), paint.opacity);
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
        let fit = |c: char| match c {
            _ if c.is_whitespace() => ' ',
            _ if is_direction_mark(c) => c,
            _ => printable(c),
        };
        let text: String = text.chars().map(fit).collect();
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
