//! A heat map's numbers, and its key. The squares themselves are shaded in `tiles`.

use super::canvas::{Canvas, Element};
use super::geometry::{Point, Rect, point};
use super::text_block::measure;
use super::viewport::Viewport;
use crate::grid::cell::Cell;

/// The width that a value may take on its square.
const ROOM: f64 = 33.0;
/// The largest font of a value that has its square to itself, and of one below something else.
const LARGEST_ALONE: f64 = 15.0;
const LARGEST_BELOW: f64 = 10.5;
/// From the middle of a square to that of a value below something else.
const DROP: f64 = 11.5;

/// The number of shades in the bar of the key. Its other measures are in font sizes.
const KEY_SHADES: u32 = 8;
const KEY_BAR: Point = point(8.0, 0.9);
const KEY_GAP: f64 = 0.5;

/// Writes each value. It gives way to the board's own print, and to what makes its cell `busy`.
pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport<'_>, busy: impl Fn(Cell) -> bool) {
    let background = viewport.background;
    let palette = viewport.palette;
    let shown = || background.values.cells.iter().filter(|&(&cell, _)| viewport.shows(cell));
    let fitting = ROOM / shown().map(|(_, value)| measure(&value.text)).fold(1.0, f64::max);
    for (&cell, value) in shown() {
        let has_print = background
            .tile(cell)
            .is_some_and(|tile| tile.has_print() || viewport.shows_number(tile));
        let (center, size) = match has_print || busy(cell) {
            true => (Point::center_of(cell) + point(0.0, DROP), fitting.min(LARGEST_BELOW)),
            false => (Point::center_of(cell), fitting.min(LARGEST_ALONE)),
        };
        // This hides any slide or trail behind the digits.
        let ground = Rect::new(center, point(measure(&value.text), 1.0) * size);
        canvas.add(Element::rect(ground, size / 3.0).fill(palette.heat(value.level)));
        canvas.add_text(Element::label(center, size).fill(palette.outline), &value.text);
    }
}

/// Where the key stands, if the picture has one.
pub(super) fn key_bounds(viewport: &Viewport<'_>) -> Option<Rect> {
    let ends = viewport.background.values.ends.as_ref()?;
    let font_size = viewport.font_size();
    let words = measure(&ends[0]).max(measure(&ends[1])) + KEY_GAP;
    let size = point(KEY_BAR.x + 2.0 * words, 1.0) * font_size;
    Some(Rect::new(
        viewport.frame.center + point(0.0, viewport.frame.size.y / 2.0 + 1.4 * font_size),
        size,
    ))
}

pub(super) fn draw_key(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    let Some((bounds, ends)) = key_bounds(viewport).zip(viewport.background.values.ends.as_ref())
    else {
        return;
    };
    let palette = viewport.palette;
    let font_size = viewport.font_size();
    let bar = Rect::new(bounds.center, KEY_BAR * font_size);
    let shade = point(bar.size.x / f64::from(KEY_SHADES), bar.size.y);
    for index in (0..KEY_SHADES).map(f64::from) {
        let rect = Rect::at(bar.corner() + point(index * shade.x, 0.0), shade);
        canvas.add(Element::rect(rect, 0.0).fill(palette.heat(index / f64::from(KEY_SHADES - 1))));
    }
    canvas.add(Element::rect(bar, 0.0).stroke(palette.ink, 1.0));
    for (side, text) in [-1.0, 1.0].into_iter().zip(ends) {
        let off = (KEY_BAR.x / 2.0 + KEY_GAP + measure(text) / 2.0) * font_size;
        canvas.add_text(
            Element::label(bar.center + point(side * off, 0.0), font_size).fill(palette.ink),
            text,
        );
    }
}
