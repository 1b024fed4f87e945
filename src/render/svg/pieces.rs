//! How a piece looks, and its ghost.

use super::canvas::{Canvas, Element};
use super::geometry::{Point, Rect, point};
use super::palette::{Paint, Palette};
use super::viewport::{PieceLook, Viewport};
use crate::figure::scene::background::Owner;

const ORIGIN: Point = point(0.0, 0.0);

/// A pawn's outline around the origin.
const PAWN: &str = "M-3.7,-3.9A6.3,6.3 0 1 1 3.7,-3.9C4.6,1.5 11,6.5 11,12.5Q11,15.5 0,15.5\
                    Q-11,15.5 -11,12.5C-11,6.5 -4.6,1.5 -3.7,-3.9Z";
const PAWN_SIZE: Point = point(25.0, 34.0);
/// The middle and the size of the owner's letter.
const PAWN_LETTER: (Point, f64) = (point(0.0, 7.8), 13.0);
/// The middle and the radius of the gleam on its head.
const PAWN_GLEAM: (Point, f64) = (point(-2.0, -11.0), 1.7);

const DISC_RADIUS: f64 = 13.5;
const DISC_SIZE: Point = point(31.0, 31.0);
const DISC_LETTER: (Point, f64) = (ORIGIN, 15.0);

/// The colour of a piece without a player.
const NO_OWNER: u32 = 0x4a4f5a;

/// The space that one piece of this board takes at its natural size.
pub(super) fn piece_size(viewport: &Viewport<'_>) -> Point {
    if viewport.background.shapes.discs { DISC_SIZE } else { PAWN_SIZE }
}

/// A piece, or the dashed ghost where one stood, with its place in the picture.
#[derive(Clone, Copy)]
pub(super) struct PlacedPiece {
    pub owner: Option<Owner>,
    /// The piece's id in its scene. A ghost has none.
    pub id: Option<usize>,
    pub center: Point,
    pub scale: f64,
    /// How many pieces it stands for.
    pub count: usize,
}

impl PlacedPiece {
    pub fn new(owner: Option<Owner>, id: Option<usize>, center: Point) -> Self {
        Self { owner, id, center, scale: 1.0, count: 1 }
    }

    pub fn is_ghost(&self) -> bool {
        self.id.is_none()
    }

    pub fn draw(&self, canvas: &mut Canvas, viewport: &Viewport<'_>) {
        const GHOST_SCALE: f64 = 0.88;

        let scale = if self.is_ghost() { GHOST_SCALE * self.scale } else { self.scale };
        let look = PieceLook {
            letter: self.owner.map(|owner| owner.letter),
            is_ghost: self.is_ghost(),
            count: self.count,
        };
        let mut drawn = viewport.drawn_pieces.borrow_mut();
        let elements = drawn.entry(look).or_insert_with(|| self.around_origin(viewport));
        canvas.add_group(Element::new("g").placed(self.center, scale), |canvas| {
            canvas.add_drawn(elements);
        });
    }

    fn around_origin(&self, viewport: &Viewport<'_>) -> String {
        let palette = viewport.palette;
        let color = self.owner.map_or(palette.fixed(NO_OWNER), |owner| palette.solid(owner.color));
        let mut canvas = Canvas::default();
        match self.is_ghost() {
            true => self.draw_ghost(&mut canvas, viewport, color),
            false => self.draw_solid(&mut canvas, viewport, color),
        }
        canvas.finish()
    }

    fn draw_ghost(&self, canvas: &mut Canvas, viewport: &Viewport<'_>, color: Paint) {
        const GROUND: Paint = Paint::WHITE.faded(0.92);
        const TINT: f64 = 0.25;
        const EDGE: f64 = 1.4;
        const LETTER_OPACITY: f64 = 0.6;

        let palette = viewport.palette;
        let tint = if palette.is_grey { Paint::WHITE } else { color.faded(TINT) };
        canvas.add(shape(viewport).fill(GROUND));
        canvas.add(
            shape(viewport)
                .fill(tint)
                .stroke(palette.outline, EDGE)
                .set("stroke-dasharray", "1.5 3.2"),
        );
        self.draw_letter(canvas, viewport, palette.outline.faded(LETTER_OPACITY));
    }

    fn draw_solid(&self, canvas: &mut Canvas, viewport: &Viewport<'_>, color: Paint) {
        /// A white rim sets the piece off from dark pages and from squares of its own colour.
        const RIM: f64 = 4.5;
        const EDGE: f64 = 1.6;
        const GLEAM: Paint = Paint::WHITE.faded(0.6);

        let palette = viewport.palette;
        canvas.add(shape(viewport).stroke(Paint::WHITE, RIM));
        canvas.add(shape(viewport).fill(color).stroke(palette.outline, EDGE));
        if !viewport.background.shapes.discs {
            canvas.add(Element::circle(PAWN_GLEAM.0, PAWN_GLEAM.1).fill(GLEAM));
        }
        self.draw_letter(canvas, viewport, palette.ink_on(color));
        if self.count > 1 {
            draw_count(canvas, self.count, palette);
        }
    }

    fn draw_letter(&self, canvas: &mut Canvas, viewport: &Viewport<'_>, ink: Paint) {
        let (center, size) =
            if viewport.background.shapes.discs { DISC_LETTER } else { PAWN_LETTER };
        if let Some(owner) = self.owner {
            canvas.add_text(Element::label(center, size).fill(ink), &owner.letter.to_string());
        }
    }
}

fn shape(viewport: &Viewport<'_>) -> Element {
    match viewport.background.shapes.discs {
        true => Element::circle(ORIGIN, DISC_RADIUS),
        false => Element::path(PAWN),
    }
}

/// A badge at a piece's top right.
fn draw_count(canvas: &mut Canvas, count: usize, palette: &Palette) {
    const CENTER: Point = point(11.0, -10.0);
    const PADDING: f64 = 8.0;
    const DIGIT_WIDTH: f64 = 7.5;
    const HEIGHT: f64 = 15.5;
    const EDGE: f64 = 1.2;
    const FONT_SIZE: f64 = 12.5;

    let count = count.to_string();
    let badge = Rect::new(CENTER, point(PADDING + DIGIT_WIDTH * count.len() as f64, HEIGHT));
    canvas.add(Element::rect(badge, PADDING).fill(Paint::WHITE).stroke(palette.outline, EDGE));
    canvas.add_text(Element::label(CENTER, FONT_SIZE).fill(palette.outline), &count);
}
