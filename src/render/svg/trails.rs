//! Trails and arrows. All lines are drawn before any arrowhead, so that no line cuts one.

use super::canvas::{Canvas, Element};
use super::geometry::Point;
use super::palette::{Paint, Palette};
use super::paths::TrailPath;
use super::viewport::Viewport;
use crate::figure::scene::elements::TrailKind;

/// The width of a line, and the length of its head.
const MOVE_SIZE: (f64, f64) = (3.6, 12.5);
const BUMP_SIZE: (f64, f64) = (2.0, 10.5);
/// Half a head's width, as a part of its length.
const HEAD_SPREAD: f64 = 0.58;

/// A dark edge shows a line on its own colour, and a white rim on dark ground. Each is so much wider.
const EDGE: f64 = 2.2;
const RIM: f64 = 4.6;
const RIM_COLOR: Paint = Paint::WHITE.faded(0.85);

const STEP_RADIUS: f64 = 5.4;
/// The ring around a step on which a piece stops, and goes on again.
const STOP_RADIUS: f64 = 11.0;
/// In grey, a step has a dot in it, since it may be as white as its square.
const STEP_DOT_RADIUS: f64 = 2.0;
/// Around steps and heads.
const OUTLINE: f64 = 1.3;

/// A trail's line, stopped short for its head, and the corners of that.
struct Arrow<'a> {
    path: &'a TrailPath<'a>,
    shaft: Vec<Point>,
    head: [Point; 3],
    width: f64,
    color: Paint,
}

/// `between` draws what goes over the lines and under the heads.
pub(super) fn draw(
    canvas: &mut Canvas,
    paths: &[TrailPath<'_>],
    viewport: &Viewport<'_>,
    between: impl FnOnce(&mut Canvas),
) {
    let palette = viewport.palette;
    let crop =
        |arrow: &Arrow<'_>| viewport.clip_rect().filter(|_| !arrow.path.is_whole_arc(viewport));
    let mut arrows: Vec<Arrow<'_>> = paths.iter().map(|path| Arrow::new(path, palette)).collect();
    arrows.sort_by_key(|arrow| !arrow.is_bump());
    for arrow in &arrows {
        canvas.within(crop(arrow), |canvas| arrow.draw_shaft(canvas, palette));
    }
    between(canvas);
    let has_head = |arrow: &&Arrow<'_>| {
        let is_shown = crop(arrow).is_none_or(|crop| crop.contains(arrow.head[1]));
        is_shown && !arrow.path.trail.is_forbidden
    };
    for arrow in arrows.iter().filter(has_head) {
        if arrow.is_bump() {
            canvas.add(Element::polygon(arrow.head).stroke(RIM_COLOR, RIM));
        }
        canvas.add(Element::polygon(arrow.head).fill(arrow.color).stroke(palette.outline, OUTLINE));
    }
}

impl<'a> Arrow<'a> {
    fn new(path: &'a TrailPath<'a>, palette: &Palette) -> Self {
        let (width, length) =
            if path.trail.kind == TrailKind::Bump { BUMP_SIZE } else { MOVE_SIZE };
        let tip = path.line[path.line.len() - 1];
        let mut line = path.line.clone();
        while line.len() > 1 && (tip - line[line.len() - 1]).length() < length {
            line.pop();
        }
        // What is left of a single step may be too short to give a direction.
        let behind = line.last().copied().filter(|&behind| (tip - behind).length() > 1.0);
        let ahead = (tip - behind.unwrap_or(path.whole[0])).unit();
        let neck = tip - ahead * length;
        let side = ahead.turned() * (HEAD_SPREAD * length);
        if (tip - line[0]).length() < length && line.len() == 1 {
            line.clear();
        }
        Self {
            path,
            shaft: line.into_iter().chain([neck]).collect(),
            head: [neck + side, tip, neck - side],
            width,
            color: palette.of_owner(path.trail.owner),
        }
    }

    fn is_bump(&self) -> bool {
        self.path.trail.kind == TrailKind::Bump
    }

    fn draw_shaft(&self, canvas: &mut Canvas, palette: &Palette) {
        for (paint, extra) in [(RIM_COLOR, RIM), (palette.outline, EDGE), (self.color, 0.0)] {
            let shaft = Element::line(self.shaft.iter().copied()).stroke(paint, self.width + extra);
            canvas.add(if self.is_bump() || self.path.trail.is_forbidden {
                shaft.set("stroke-dasharray", "4 8.5")
            } else {
                shaft
            });
        }
        for (count, &step) in (1..).zip(&self.path.steps) {
            if self.path.trail.stop_every.is_some_and(|every| count % every == 0) {
                let ring = || Element::circle(step, STOP_RADIUS);
                canvas.add(ring().fill(Paint::WHITE).stroke(palette.outline, self.width + EDGE));
                canvas.add(ring().stroke(self.color, self.width));
            }
            canvas.add(
                Element::circle(step, STEP_RADIUS)
                    .fill(self.color)
                    .stroke(palette.outline, OUTLINE),
            );
            if palette.is_grey {
                canvas.add(Element::circle(step, STEP_DOT_RADIUS).fill(palette.ink_on(self.color)));
            }
        }
    }
}
