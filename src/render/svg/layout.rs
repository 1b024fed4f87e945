//! Where the panels of a picture stand, and the words around them.

use super::canvas::Canvas;
use super::geometry::{Point, Rect, point};
use super::palette::Palette;
use super::text_block::TextBlock;
use super::values::Key;
use crate::figure::scene::elements::Scene;
use crate::figure::style::builder::Style;

/// The space between the cells and the edge of their panel.
pub(super) const MARGIN: f64 = 14.0;
/// The space around panels, where there are several.
const GUTTER: f64 = 14.0;

/// Words are larger in a larger picture, which is printed smaller. This is the number of
/// letters that fit across it.
const LETTERS_ACROSS: f64 = 30.0;
const SMALLEST_FONT: f64 = 13.0;
/// A heading may be this much larger than its own panel asks for, and a caption than a heading.
const HEADING_SCALE: f64 = 1.5;
const CAPTION_SCALE: f64 = 1.2;
/// The height that a heading has, in font sizes, and the space below it.
const HEADING_HEIGHT: f64 = 4.0;
const HEADING_GAP: f64 = 3.0;

/// Where the panels, headings and caption go. The first panel keeps the board's own coordinates.
pub(super) struct Layout<'a> {
    pub panel: Rect,
    columns: usize,
    /// From one panel to the next, across and down.
    pitch: Point,
    headings: Vec<Option<TextBlock>>,
    caption: Option<TextBlock>,
    /// One for all panels, and its middle.
    key: Option<(Key<'a>, Point)>,
    pub whole: Rect,
}

impl<'a> Layout<'a> {
    pub fn new(scenes: &'a [Scene<'_>], style: &Style, panel: Rect) -> Self {
        let count = if style.animate { 1 } else { scenes.len() };
        let columns = style.columns.unwrap_or_else(|| usual_columns(count, panel.size)).min(count);
        let gutter = if count > 1 { GUTTER } else { 0.0 };
        let width = (panel.size.x + gutter) * columns as f64 + gutter;
        let font_size = |width: f64| (width / LETTERS_ACROSS).max(SMALLEST_FONT);

        let heading_size = font_size(width).min(font_size(panel.size.x) * HEADING_SCALE);
        let heading = |scene: &Scene<'_>| {
            let words = scene.heading(scenes.len() > 1 || style.animate, style.legend);
            let words = words.filter(|_| !style.is_replay())?;
            let room = point(panel.size.x - MARGIN, HEADING_HEIGHT * heading_size);
            // A caption may be long, and gets the lines that it needs.
            Some(match scene.caption {
                Some(_) => TextBlock::wrapped(&words, heading_size, room.x),
                None => TextBlock::fitted(&words, heading_size, room),
            })
        };
        let headings: Vec<Option<TextBlock>> = scenes.iter().map(heading).collect();
        let above =
            headings.iter().flatten().map(|block| block.size().y + MARGIN).fold(0.0, f64::max);
        let pitch = panel.size + point(gutter, gutter + above);

        let caption =
            style.commentary.caption.as_ref().filter(|caption| !caption.trim().is_empty());
        let caption = caption.map(|text| {
            TextBlock::wrapped(
                text,
                font_size(width).min(heading_size * CAPTION_SCALE),
                width - 2.0 * MARGIN,
            )
        });
        let below = caption.as_ref().map_or(0.0, |block| block.size().y + MARGIN);
        let corner = panel.corner() - point(gutter, gutter + above);
        let mut height = pitch.y * count.div_ceil(columns) as f64 + gutter;
        let mut key = None;
        if let Some(scale) = scenes[0].values.scale.as_ref().filter(|_| count > 1) {
            let widest = (width - 2.0 * MARGIN) / Key { scale, font_size: 1.0 }.size().x;
            let font_size = heading_size.min(widest);
            let center = corner + point(width / 2.0, height + font_size / 2.0);
            key = Some((Key { scale, font_size }, center));
            height += font_size + MARGIN;
        }
        let whole = Rect::at(corner, point(width, height + below));
        Self { panel, columns, pitch, headings, caption, key, whole }
    }

    pub fn shift(&self, index: usize) -> Point {
        point(
            (index % self.columns) as f64 * self.pitch.x,
            (index / self.columns) as f64 * self.pitch.y,
        )
    }

    pub fn draw_heading(&self, canvas: &mut Canvas, index: usize, palette: &Palette) {
        if let Some(block) = &self.headings[index] {
            let up = (self.panel.size.y + block.size().y) / 2.0 + HEADING_GAP;
            block.draw(canvas, self.panel.center - point(0.0, up), palette.ink);
        }
    }

    /// Draws what stands under all panels.
    pub fn draw_footer(&self, canvas: &mut Canvas, palette: &Palette) {
        if let Some((key, center)) = &self.key {
            key.draw(canvas, *center, palette);
        }
        if let Some(block) = &self.caption {
            let down = (self.whole.size.y - block.size().y) / 2.0 - MARGIN;
            block.draw(canvas, self.whole.center + point(0.0, down), palette.ink);
        }
    }
}

/// Up to three panels stand in one row, and four two by two. More are set out roughly as a square.
/// Otherwise, panels that are over twice as wide as they are high get half as many columns.
fn usual_columns(count: usize, panel: Point) -> usize {
    let square = if count <= 3 { count } else { (count as f64).sqrt().ceil() as usize };
    if count != 4 && panel.x > 2.0 * panel.y { square / 2 } else { square }.max(1)
}
