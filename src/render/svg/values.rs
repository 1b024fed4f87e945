//! A heat map's numbers, and its key. The squares themselves are shaded in `tiles`.

use super::canvas::{Canvas, Element};
use super::geometry::{Point, Rect, point};
use super::palette::Palette;
use super::text_block::measure;
use super::viewport::Viewport;
use crate::board::commentary::Scale;
use crate::grid::cell::Cell;

/// The width that a value may take on its square.
const ROOM: f64 = 33.0;
/// The largest font of a value that has its square to itself, and of one below something else.
const LARGEST_ALONE: f64 = 15.0;
const LARGEST_BELOW: f64 = 10.5;
/// From the middle of a square to that of a value below something else.
const DROP: f64 = 11.5;
/// How far the ground of a value reaches past its digits.
const MARGIN: f64 = 1.0;

/// The number of shades in the bar of the key. Its other measures are in font sizes.
const KEY_SHADES: u32 = 8;
const KEY_BAR: Point = point(8.0, 0.9);
const KEY_GAP: f64 = 0.5;

/// Whether `text` fits its square in a font that can be read.
pub(crate) fn is_legible(text: &str) -> bool {
    const SMALLEST: f64 = 7.5;
    ROOM / measure(text) >= SMALLEST
}

/// Writes each value. It gives way to the board's own print, and to what makes its cell `busy`.
pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport<'_>, busy: impl Fn(Cell) -> bool) {
    let Viewport { background, values, palette, .. } = viewport;
    let shown = || values.texts().filter(|&(cell, _)| viewport.shows(cell));
    let fitting = ROOM / shown().map(|(_, text)| measure(text)).fold(1.0, f64::max);
    for (cell, text) in shown() {
        let has_print = background
            .tile(cell)
            .is_some_and(|tile| tile.has_print() || viewport.shows_number(tile));
        let (center, size) = match viewport.areas.get(&cell) {
            Some(area) => in_area(area.room, text, busy(cell)),
            None if has_print || busy(cell) => {
                (Point::center_of(cell) + point(0.0, DROP), fitting.min(LARGEST_BELOW))
            }
            None => (Point::center_of(cell), fitting.min(LARGEST_ALONE)),
        };
        // This hides any slide or trail behind the digits.
        let ground = Rect::new(center, point(measure(text), 1.0) * size).grown(MARGIN);
        let shade = palette.heat(values.level(cell).unwrap_or_default());
        canvas.add(Element::rect(ground, size / 3.0).fill(shade));
        canvas.add_text(Element::label(center, size).fill(palette.outline), text);
    }
}

/// The middle and the font size of `text` in the `room` of a Start or Home. Pieces keep its top.
fn in_area(room: Rect, text: &str, has_pieces: bool) -> (Point, f64) {
    /// The height of a value as a part of the room's, alone and under pieces.
    const HEIGHTS: [f64; 2] = [0.4, 0.2];

    let height = (room.size.y * HEIGHTS[usize::from(has_pieces)]).max(LARGEST_BELOW);
    let size = height.min(room.size.x / measure(text));
    let drop = if has_pieces { (room.size.y - size) / 2.0 } else { 0.0 };
    (room.center + point(0.0, drop), size)
}

/// The bar of shades between the ends of a scale.
pub(super) struct Key<'a> {
    pub scale: &'a Scale,
    pub font_size: f64,
}

impl<'a> Key<'a> {
    /// That of a picture of one board, if it has one.
    pub fn of(viewport: &'a Viewport<'_>) -> Option<Self> {
        Some(Self { scale: viewport.values.scale.as_ref()?, font_size: viewport.font_size() })
    }

    pub fn size(&self) -> Point {
        let words = measure(&self.scale.least.text).max(measure(&self.scale.greatest.text));
        point(KEY_BAR.x + 2.0 * (words + KEY_GAP), 1.0) * self.font_size
    }

    /// Where it stands under `frame`.
    pub fn under(&self, frame: Rect) -> Rect {
        Rect::new(frame.center + point(0.0, frame.size.y / 2.0 + 1.4 * self.font_size), self.size())
    }

    pub fn draw(&self, canvas: &mut Canvas, center: Point, palette: &Palette) {
        let Self { scale, font_size } = *self;
        let bar = Rect::new(center, KEY_BAR * font_size);
        let shade = point(bar.size.x / f64::from(KEY_SHADES), bar.size.y);
        for index in (0..KEY_SHADES).map(f64::from) {
            let rect = Rect::at(bar.corner() + point(index * shade.x, 0.0), shade);
            canvas.add(
                Element::rect(rect, 0.0).fill(palette.heat(index / f64::from(KEY_SHADES - 1))),
            );
        }
        canvas.add(Element::rect(bar, 0.0).stroke(palette.ink, 1.0));
        for (side, text) in [(-1.0, &scale.least.text), (1.0, &scale.greatest.text)] {
            let off = (KEY_BAR.x / 2.0 + KEY_GAP + measure(text) / 2.0) * font_size;
            canvas.add_text(
                Element::label(bar.center + point(side * off, 0.0), font_size).fill(palette.ink),
                text,
            );
        }
    }
}
