//! A whole picture.

use super::canvas::{CELL, Canvas, Element, Length, Point, point};
use super::palette::Palette;
use super::{areas, links, pawns, tiles};
use crate::error::Result;
use crate::limits;
use crate::render::style::{Style, Theme};
use crate::scene::stage::Scene;

/// The space between the cells and the edge of the card.
const MARGIN: f64 = 14.0;

/// Draws `scene`.
pub(crate) fn render(scene: &Scene<'_>, style: &Style, description: &str) -> Result<String> {
    let cells = scene.scenery.tiles.size();
    limits::PICTURE.check(cells.area())?;
    let palette = Palette::of(style.theme.unwrap_or(Theme::Light));
    let size = point(cells.columns as f64, cells.rows as f64) * CELL;
    let margin = point(MARGIN, MARGIN);
    let outer = size + margin * 2.0;
    let (width, height) = (Length(outer.x), Length(outer.y));

    let root = Element::new("svg")
        .set("xmlns", "http://www.w3.org/2000/svg")
        // `update` replaces only pictures that carry this attribute.
        .set("data-generator", "boardwright")
        .set("role", "img")
        .set("viewBox", format_args!("-{MARGIN} -{MARGIN} {width} {height}"))
        .set("width", width)
        .set("height", height)
        .set("fill", "none")
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
        .set("font-family", "Helvetica, Arial, sans-serif")
        .set("font-weight", "bold")
        .set("text-anchor", "middle");

    let mut canvas = Canvas::new();
    canvas.add_group(root, |canvas| {
        canvas
            .add_text(Element::new("title"), style.title.as_deref().unwrap_or(scene.scenery.title));
        canvas.add_text(Element::new("desc"), description);
        let card = Element::rect(point(1.0, 1.0) - margin, outer - point(2.0, 2.0), 16.0);
        canvas.add(card.fill(palette.card).stroke(palette.hairline(), 1.5));

        tiles::draw(canvas, scene, &palette, style.numbers);
        areas::draw(canvas, scene, &palette);
        links::draw(canvas, scene);
        for &cell in &scene.marks {
            tiles::draw_mark(canvas, Point::center_of(cell));
        }
        pawns::draw(canvas, scene, &palette, style.numbers);
        tiles::draw_numbers(canvas, scene, &palette, style.numbers);
        for &(from, to) in &scene.arrows {
            links::draw_arrow(canvas, Point::center_of(from), Point::center_of(to), size * 0.5);
        }
    });
    Ok(canvas.finish())
}
