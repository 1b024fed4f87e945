//! Tells the colours of squares apart in grey, by shade and by pattern.

use std::cmp::Reverse;

use super::canvas::{Canvas, Element};
use super::geometry::{Point, Rect, point};
use super::palette::Palette;
use crate::color::Color;
use crate::figure::scene::background::Background;

/// The opacities of black. The commonest colour is the lightest.
const LIGHT: f64 = 0.07;
const DARK: f64 = 0.27;
const DIAGONAL: f64 = std::f64::consts::FRAC_1_SQRT_2;

/// The directions of a pattern's lines, and whether they are dotted.
type Pattern = (&'static [Point], bool);

const PATTERNS: [Pattern; 7] = [
    (&[point(DIAGONAL, -DIAGONAL)], false),
    (&[point(1.0, 0.0)], true),
    (&[point(1.0, 0.0)], false),
    (&[point(DIAGONAL, DIAGONAL), point(DIAGONAL, -DIAGONAL)], false),
    (&[point(0.0, 1.0)], false),
    (&[point(DIAGONAL, DIAGONAL)], false),
    (&[point(1.0, 0.0), point(0.0, 1.0)], false),
];

/// The colours of a background's squares, with the commonest first.
#[derive(Default)]
pub(super) struct Patterns(Vec<Color>);

impl Patterns {
    /// There are two plain shades, and each pattern on both.
    const COUNT: usize = 2 + 2 * PATTERNS.len();

    pub fn new(background: &Background<'_>) -> Self {
        let mut counts: Vec<(Color, usize)> = Vec::new();
        // In the order of the squares, so that a turned board keeps its patterns.
        let tiles = background.tiles.size().cells().map(|cell| background.tiles.tile(cell));
        let mut tints = Vec::from_iter(tiles.filter_map(|tile| Some((tile.square?, tile.tint()?))));
        tints.sort_by_key(|&(square, _)| square);
        for (_, color) in tints {
            match counts.iter().position(|&(known, _)| known == color) {
                Some(index) => counts[index].1 += 1,
                None if counts.len() < Self::COUNT => counts.push((color, 1)),
                None => {}
            }
        }
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Self(counts.into_iter().map(|(color, _)| color).collect())
    }

    /// Fills `shape` for `color`. The lines of a pattern stay in the circle or square `room`.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        palette: &Palette,
        color: Color,
        shape: Element,
        room: Room,
    ) {
        const SPACING: f64 = 6.0;
        const OPACITY: f64 = 0.4;

        let rank = self.0.iter().position(|&known| known == color).unwrap_or(0);
        let is_dark = rank == 1 || rank >= 2 + PATTERNS.len();
        canvas.add(shape.fill(palette.ink.faded(if is_dark { DARK } else { LIGHT })));
        let Some(index) = rank.checked_sub(2) else { return };
        let (directions, is_dotted) = PATTERNS[index % PATTERNS.len()];
        let offsets = || (-4..=4).map(|step| f64::from(step) * SPACING);
        let lines = directions
            .iter()
            .flat_map(|&along| offsets().filter_map(move |offset| room.chord(along, offset)));
        let lines = Element::lines(lines);
        let ink = palette.ink.faded(OPACITY);
        canvas.add(if is_dotted {
            lines.stroke(ink, 2.2).set("stroke-dasharray", "0.1 5.9")
        } else {
            lines.stroke(ink, 0.9)
        });
    }
}

#[derive(Clone, Copy)]
pub(super) enum Room {
    Square(Rect),
    /// The circle that fits the rectangle.
    Round(Rect),
}

impl Room {
    /// The part inside it of the line in direction `along` that passes its middle at `offset`.
    fn chord(self, along: Point, offset: f64) -> Option<[Point; 2]> {
        let (Self::Square(rect) | Self::Round(rect)) = self;
        let radius = rect.size.x / 2.0;
        let half_length = match self {
            Self::Round(_) => (radius * radius - offset * offset).max(0.0).sqrt(),
            Self::Square(_) if along.x * along.y != 0.0 => radius / DIAGONAL - offset.abs(),
            Self::Square(_) if offset.abs() < radius => radius,
            Self::Square(_) => 0.0,
        };
        let middle = rect.center + along.turned() * offset;
        (half_length > 0.0).then(|| [middle - along * half_length, middle + along * half_length])
    }
}
