//! Trails and arrows. All lines go down before any arrowhead, so that no line cuts one.

use super::canvas::{Canvas, Element};
use super::geometry::{Point, polyline};
use super::palette::{Paint, Palette};
use super::paths::TrailPath;
use crate::scene::elements::TrailKind;

/// A course's line, stopped short for its head, and the corners of that.
struct Arrow<'a> {
    path: &'a TrailPath<'a>,
    shaft: String,
    head: [Point; 3],
    width: f64,
    color: Paint,
}

/// `between` draws what goes over the lines and under the heads.
pub(super) fn draw(
    canvas: &mut Canvas,
    paths: &[TrailPath<'_>],
    palette: &Palette,
    between: impl FnOnce(&mut Canvas),
) {
    let mut arrows: Vec<Arrow<'_>> = paths.iter().map(|path| Arrow::new(path, palette)).collect();
    arrows.sort_by_key(|arrow| arrow.path.trail.kind != TrailKind::Bump);
    // A dark edge shows a trail on its own colour, and a white rim on dark ground.
    let layers = |arrow: &Arrow<'_>| {
        [(Paint::WHITE.faded(0.85), 4.6), (palette.outline, 2.2), (arrow.color, 0.0)]
    };
    for arrow in &arrows {
        for (paint, extra) in layers(arrow) {
            let shaft = Element::path(&arrow.shaft).stroke(paint, arrow.width + extra);
            canvas.add(if arrow.path.trail.kind == TrailKind::Bump {
                shaft.set("stroke-dasharray", "4 8.5")
            } else {
                shaft
            });
        }
        for &step in &arrow.path.steps {
            canvas.add(Element::circle(step, 5.4).fill(arrow.color).stroke(palette.outline, 1.3));
            if palette.is_grey {
                canvas.add(Element::circle(step, 2.0).fill(palette.ink_on(arrow.color)));
            }
        }
    }
    between(canvas);
    for arrow in &arrows {
        canvas.add(Element::polygon(arrow.head).fill(arrow.color).stroke(palette.outline, 1.3));
    }
}

impl<'a> Arrow<'a> {
    fn new(path: &'a TrailPath<'a>, palette: &Palette) -> Self {
        let (width, length) =
            if path.trail.kind == TrailKind::Bump { (2.0, 10.5) } else { (3.6, 12.5) };
        let tip = path.line[path.line.len() - 1];
        let mut line = path.line.clone();
        while line.len() > 1 && (tip - line[line.len() - 1]).length() < length {
            line.pop();
        }
        // What is left of a single step may be too short to give a direction.
        let behind = line.last().copied().filter(|&behind| (tip - behind).length() > 1.0);
        let ahead = (tip - behind.unwrap_or(path.whole[0])).unit();
        let (neck, side) = (tip - ahead * length, ahead.turned() * (0.58 * length));
        if (tip - line[0]).length() < length && line.len() == 1 {
            line.clear();
        }
        let shaft = polyline(line.into_iter().chain([neck]));
        Self {
            path,
            shaft,
            head: [neck + side, tip, neck - side],
            width,
            color: palette.of_owner(path.trail.owner),
        }
    }
}
