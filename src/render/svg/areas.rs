//! Start and Home.

use super::canvas::{Canvas, Element};
use super::geometry::{CELL, Point, Rect, point};
use super::palette::Paint;
use super::text_block::TextBlock;
use super::viewport::{AreaLayout, Shape, Viewport};
use crate::color::Color;

const THICK_EDGE: f64 = 3.0;
const THIN_EDGE: f64 = 1.5;
const NAME_OPACITY: f64 = 0.85;
const LARGEST_NAME: f64 = 20.0;

/// The radius of the corners of an area's `outline`.
pub(super) fn corner_radius(outline: Rect) -> f64 {
    const PART_OF_SIDE: f64 = 0.35;
    const LARGEST: f64 = 20.0;
    (outline.shorter_side() * PART_OF_SIDE).min(LARGEST)
}

pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    for layout in viewport.areas.values().filter(|layout| viewport.shows(layout.area.cell)) {
        draw_ground(canvas, viewport, layout);
        if let Some((name, center)) = name(layout) {
            let palette = viewport.palette;
            let is_on_heat = viewport.values.cells.contains_key(&layout.area.cell)
                && !matches!(layout.shape, Shape::Small);
            let ink = if is_on_heat { palette.outline } else { palette.ink }.faded(NAME_OPACITY);
            name.draw(canvas, center, ink);
        }
    }
}

/// Draws each name again that one of the `legs` of a line has crossed.
pub(super) fn draw_crossed_names(
    canvas: &mut Canvas,
    viewport: &Viewport<'_>,
    legs: impl Iterator<Item = [Point; 2]> + Clone,
) {
    let is_crossed = |rect: Rect| legs.clone().any(|leg| rect.is_crossed_by(leg[0], leg[1]));
    for (name, center) in
        viewport.areas.values().filter(|layout| is_crossed(layout.outline)).filter_map(name)
    {
        let ground = Rect::new(center, name.size());
        if is_crossed(ground.grown(1.0)) {
            canvas.add(Element::rect(ground, ground.size.y / 3.0).fill(Paint::WHITE));
            name.draw(canvas, center, viewport.palette.outline);
        }
    }
}

/// The name of an area and its middle, if it has room for one.
fn name(layout: &AreaLayout<'_>) -> Option<(TextBlock, Point)> {
    /// The size of a name's letters, as a part of the height that it has.
    const NAME_SIZE: f64 = 0.75;

    let room = room_for_name(layout)?;
    let size = (room.size.y * NAME_SIZE).clamp(1.0, LARGEST_NAME);
    Some((TextBlock::fitted(&layout.area.label, size, room.size), room.center))
}

/// The name of an area that players share stands once in its middle, or else in each one's part.
pub(super) fn draw_shared_names(canvas: &mut Canvas, viewport: &Viewport<'_>) {
    const ROOM: Point = point(44.0, 14.0);
    const PADDING: f64 = 2.5;
    const LARGEST: f64 = 12.0;

    let palette = viewport.palette;
    let is_shown = |layout: &&AreaLayout<'_>| matches!(layout.shape, Shape::Wedge(_));
    let wedges = Vec::from_iter(viewport.areas.values().filter(is_shown));
    for (index, AreaLayout { area, outline, room, .. }) in wedges.iter().enumerate() {
        let shares = |other: &&&AreaLayout<'_>| other.area.window == area.window;
        let below = point(0.0, room.size.y / 2.0);
        let is_common = wedges.iter().filter(shares).all(|other| other.area.label == area.label);
        let center = match is_common && viewport.frame.contains(outline.center) {
            true if wedges[..index].iter().any(|other| shares(&other)) => continue,
            true => outline.center,
            false if viewport.frame.contains(room.center + below + point(0.0, ROOM.y)) => {
                room.center + below
            }
            false => room.center - below,
        };
        let width = ROOM.x.min(outline.within(viewport.frame).size.x - 2.0 * PADDING);
        let block = TextBlock::fitted(&area.label, LARGEST, point(width, ROOM.y));
        if !area.label.trim().is_empty() {
            let ground = Rect::new(center, block.size()).grown(PADDING);
            canvas.add(
                Element::rect(ground, 2.0 * PADDING)
                    .fill(Paint::WHITE)
                    .stroke(palette.outline, 0.8),
            );
            block.draw(canvas, center, palette.outline);
        }
    }
}

fn draw_ground(canvas: &mut Canvas, viewport: &Viewport<'_>, layout: &AreaLayout<'_>) {
    const WEDGE_TINT: f64 = 0.5;
    const TINT: f64 = 0.2;
    /// The radius of a panel's circle as a part of its side, and the width of its edge.
    const CIRCLE: (f64, f64) = (0.35, 2.0);

    let palette = viewport.palette;
    let &AreaLayout { area, shape, outline, room } = layout;
    let color = area.owner.map_or(Color::Black, |owner| owner.color);
    let line = palette.artwork(color);
    let side = outline.shorter_side();
    let level = viewport.values.level(area.cell);
    let heat = level.map(|level| palette.heat(level));
    if let Some(heat) = heat.filter(|_| matches!(shape, Shape::Small)) {
        canvas.add(Element::rect(room, corner_radius(room)).fill(heat));
    }
    let ground = match shape {
        Shape::Wedge(corners) => {
            Element::polygon(corners).fill(heat.unwrap_or(palette.tint(color, WEDGE_TINT)))
        }
        // With any outline, it would be taken for a square.
        Shape::Small => return,
        _ => Element::rect(outline, corner_radius(outline))
            .fill(heat.unwrap_or(palette.tint(color, TINT))),
    };
    let is_large = matches!(shape, Shape::Panel);
    canvas.add(ground.stroke(line, if is_large { THICK_EDGE } else { THIN_EDGE }));
    if matches!(shape, Shape::Panel) {
        let (radius, width) = CIRCLE;
        canvas.add(
            Element::circle(room.center, side * radius).fill(palette.tile).stroke(line, width),
        );
    }
}

/// Where the area's name stands, if it has room for one.
pub(super) fn room_for_name(layout: &AreaLayout<'_>) -> Option<Rect> {
    // In a panel, as parts of its size.
    const RAISED_BY: f64 = 0.375;
    const WIDTH: f64 = 0.8;
    const HEIGHT: f64 = 0.18;
    // In a strip.
    const GAPS: f64 = 8.0;
    const RIGHT_MARGIN: f64 = 5.0;
    const SMALL_HEIGHT: f64 = 11.0;

    let &AreaLayout { shape, outline, room, .. } = layout;
    let side = outline.shorter_side();
    match shape {
        Shape::Panel => {
            let center = outline.center - point(0.0, side * RAISED_BY);
            Some(Rect::new(center, point(outline.size.x * WIDTH, side * HEIGHT)))
        }
        Shape::Strip => {
            let width = outline.size.x - room.size.x - GAPS;
            let center = outline.center + point((outline.size.x - width) / 2.0 - RIGHT_MARGIN, 0.0);
            Some(Rect::new(center, point(width, side)))
        }
        Shape::Small => Some(Rect::at(
            room.corner() + point(0.0, room.size.y),
            point(room.size.x, SMALL_HEIGHT),
        )),
        Shape::Wedge(_) | Shape::Hidden => None,
    }
}

/// What an area without pieces shows in their place: its owner's letter, and in a small one a ring.
pub(super) fn draw_empty(canvas: &mut Canvas, viewport: &Viewport<'_>, layout: &AreaLayout<'_>) {
    /// Both as parts of its room.
    const LETTER_SIZE: f64 = 0.55;
    const RING_RADIUS: f64 = 0.42;
    const OPACITY: f64 = 0.4;

    let &AreaLayout { area, shape, room, .. } = layout;
    let ink = viewport.palette.ink.faded(OPACITY);
    let side = room.shorter_side();
    if matches!(shape, Shape::Small) {
        let ring = Element::circle(room.center, side * RING_RADIUS).stroke(ink, THIN_EDGE);
        canvas.add(ring.set("stroke-dasharray", "0.1 3.5"));
    }
    if let Some(owner) = area.owner {
        let text = Element::label(room.center, (side * LETTER_SIZE).min(CELL)).fill(ink);
        canvas.add_text(text, &owner.letter.to_string());
    }
}
