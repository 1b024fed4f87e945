//! Text diagrams side by side, each under its heading.

use unicode_width::UnicodeWidthStr;

use super::figure::{self, write_caption};
use super::layout::{TextLayout, TextOptions};
use super::legend::{self, Signs};
use super::wide::figure::{Boxes, boxes, key};
use crate::error::Result;
use crate::figure::scene::elements::{Scene, TurnWords};
use crate::figure::scene::english;
use crate::figure::scene::view::Medium;
use crate::figure::style::format::Legend;
use crate::input::blanks::strip_escapes;
use crate::limits;
use crate::render::scene_builder::SceneBuilder;

/// The columns between two panels.
const GAP: usize = 4;
/// The width to which the words of a narrower panel are wrapped.
pub(crate) const LEAST_WIDTH: usize = 18;

pub(crate) struct Panel {
    pub heading: String,
    /// The grid, and the words under it.
    pub body: String,
}

/// Draws `scenes`, which are at least one, with one crop and one key.
pub(crate) fn render(builder: &SceneBuilder<'_>, mut scenes: Vec<Scene<'_>>) -> Result<String> {
    let style = builder.style;
    let options = TextOptions::of(style);
    let is_wide = style.wide || scenes.iter().any(Scene::needs_wide_text);
    let view = builder.view(if is_wide { Medium::WideText } else { Medium::Text });
    view.apply(&mut scenes)?;
    let Some(window) = scenes[0].crop.or(view.whole()) else { return Ok(String::new()) };
    let cells = window.size().area();
    let room = limits::PICTURE.most / cells;
    limits::PICTURE.check_states(cells.saturating_mul(scenes.len()), scenes.len(), room)?;

    let grids = match is_wide {
        true => boxes(&scenes, window, options, style.legend),
        false => plain_grids(&scenes, options, style.legend),
    };
    let text_width = grids.iter().map(|boxes| width_of(&boxes.grid)).fold(LEAST_WIDTH, usize::max);
    let mut panels = Vec::new();
    let mut signs = Signs::default();
    for (scene, Boxes { mut grid, explanations }) in scenes.iter().zip(grids) {
        let mut heading = String::new();
        let of_turn = || legend::turns(scene, style.legend, TurnWords::short).last();
        if let Some(words) = english::step_heading(scene).or_else(of_turn) {
            write_caption(&words, text_width, |_| false, &mut heading);
        }
        signs.extend(explanations.signs);
        for line in explanations.notes {
            write_caption(&line, text_width, |_| false, &mut grid);
        }
        panels.push(Panel { heading, body: grid });
    }
    let mut text = side_by_side(&panels, style.columns.unwrap_or(1));

    let key = scenes.iter().find_map(|scene| key(&scene.values, window, options));
    let rotation = legend::rotation(&scenes[0], style.legend);
    let width = width_of(&text).max(2 * LEAST_WIDTH);
    let signs = signs.lines(scenes[0].background);
    let caption = style.commentary.caption.clone();
    let footer = Vec::from_iter(rotation.into_iter().chain(key).chain(signs).chain(caption));
    if !footer.is_empty() {
        text.push('\n');
    }
    for paragraph in footer {
        write_caption(&paragraph, width, |_| false, &mut text);
    }
    Ok(text)
}

fn plain_grids(scenes: &[Scene<'_>], options: TextOptions, legend: Legend) -> Vec<Boxes> {
    let layout = TextLayout::new(scenes[0].background, options, scenes[0].crop);
    let draw = |scene: &Scene<'_>| {
        let mut grid = String::new();
        let mut explanations = figure::write_grid(scene, &layout, legend, &mut grid);
        explanations.notes.splice(..0, scene.hidden.clone().filter(|_| legend != Legend::None));
        Boxes { grid, explanations }
    };
    scenes.iter().map(draw).collect()
}

/// The grids of a row begin on one line, and all columns are equally wide.
pub(crate) fn side_by_side(panels: &[Panel], columns: usize) -> String {
    let widths = panels.iter().map(|panel| width_of(&panel.heading).max(width_of(&panel.body)));
    let pitch = widths.max().unwrap_or(0) + GAP;
    let mut text = String::new();
    for row in panels.chunks(columns) {
        if !text.is_empty() {
            text.push('\n');
        }
        write_row(row.iter().map(|panel| &*panel.heading), pitch, &mut text);
        write_row(row.iter().map(|panel| &*panel.body), pitch, &mut text);
    }
    text
}

/// Appends `blocks`, each `pitch` columns after the one before.
fn write_row<'a>(blocks: impl Iterator<Item = &'a str>, pitch: usize, out: &mut String) {
    let blocks: Vec<Vec<&str>> = blocks.map(|block| block.lines().collect()).collect();
    for index in 0..blocks.iter().map(Vec::len).max().unwrap_or(0) {
        let mut line = String::new();
        for block in &blocks {
            let part = block.get(index).copied().unwrap_or_default();
            line.extend([part, &" ".repeat(pitch - width_of(part))]);
        }
        out.extend([line.trim_end(), "\n"]);
    }
}

pub(crate) fn width_of(block: &str) -> usize {
    strip_escapes(block).lines().map(UnicodeWidthStr::width).max().unwrap_or(0)
}
