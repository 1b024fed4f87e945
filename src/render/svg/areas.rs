//! Start and Home.

use super::canvas::{Canvas, Element};
use super::geometry::{CELL, Rect, point};
use super::typeset::TextBlock;
use super::viewport::{AreaLayout, Shape, Viewport};
use crate::color::Color;

pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    let palette = viewport.palette;
    let near = viewport.areas.values().filter(|area_layout| {
        area_layout.area.window.intersection(viewport.surroundings()).is_some()
    });
    for &AreaLayout { area, shape, outline, room } in near {
        let color = area.owner.map_or(Color::Black, |owner| owner.color);
        let (line, side) = (palette.background(color), outline.shorter_side());
        let ground = match shape {
            Shape::Wedge(corners) => Element::polygon(corners).fill(palette.tint(color, 0.5)),
            // Dashed and round, so that it is not taken for a square.
            Shape::Small => Element::rect(outline, side / 2.0)
                .fill(palette.tint(color, 0.12))
                .set("stroke-dasharray", "2 3.5"),
            _ => Element::rect(outline, (side * 0.35).min(20.0)).fill(palette.tint(color, 0.2)),
        };
        canvas.add(
            ground
                .stroke(line, if matches!(shape, Shape::Panel | Shape::Edge) { 3.0 } else { 1.5 }),
        );
        let name = match shape {
            Shape::Panel => {
                canvas.add(
                    Element::circle(room.center, side * 0.35).fill(palette.tile).stroke(line, 2.0),
                );
                Rect::new(
                    outline.center - point(0.0, side * 0.375),
                    point(outline.size.x * 0.8, side * 0.18),
                )
            }
            Shape::Strip => {
                let width = outline.size.x - room.size.x - 8.0;
                Rect::new(
                    outline.center + point((outline.size.x - width) / 2.0 - 5.0, 0.0),
                    point(width, side),
                )
            }
            _ => continue,
        };
        let size = (name.size.y * 0.75).clamp(1.0, 20.0);
        TextBlock::fitted(&area.label, size, name.size).draw(
            canvas,
            name.center,
            palette.ink.faded(0.85),
        );
    }
}

/// What an area without pawns shows in their place: whose it is and, if nothing else does, its name.
pub(super) fn draw_vacancy(
    canvas: &mut Canvas,
    viewport: &Viewport<'_>,
    area_layout: &AreaLayout<'_>,
) {
    let AreaLayout { area, shape, room, .. } = *area_layout;
    let (ink, mut letter) = (viewport.palette.ink, room);
    if matches!(shape, Shape::Small) {
        let part = if area.owner.is_some() { 0.4 } else { 1.0 };
        let name = Rect::at(room.corner(), point(room.size.x, room.size.y * part));
        TextBlock::fitted(&area.label, 8.0, name.size).draw(
            canvas,
            name.center + point(0.0, 4.0),
            ink.faded(0.85),
        );
        letter = Rect::new(room.center + point(0.0, 7.5), point(CELL, 22.0));
    }
    if let Some(owner) = area.owner {
        let size = (letter.shorter_side() * 0.55).min(CELL);
        canvas.add_text(
            Element::label(letter.center, size).fill(ink.faded(0.4)),
            &owner.letter.to_string(),
        );
    }
}
