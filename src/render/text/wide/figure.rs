//! A whole wide figure: the grid, the roll beside it, and the words under it.

use std::slice;

use unicode_width::UnicodeWidthStr;

use super::contents::Contents;
use super::grid::{WideGrid, column_edges};
use super::symbols::Symbols;
use crate::board::commentary::Scale;
use crate::figure::scene::elements::{Scene, TurnWords};
use crate::figure::scene::values::Values;
use crate::figure::style::format::Legend;
use crate::grid::cell::Window;
use crate::input::blanks::strip_escapes;
use crate::render::text::figure::{Explanations, LEAST_TEXT_WIDTH, write_caption};
use crate::render::text::layout::TextOptions;
use crate::render::text::legend::{self, Signs};
use crate::render::text::roll;

/// Appends the cells of `scene` that are in `window`, and its words.
pub(crate) fn write(
    scene: &Scene<'_>,
    window: Window,
    options: TextOptions,
    legend: Legend,
    caption: Option<&str>,
    out: &mut String,
) {
    let Boxes { grid, explanations } =
        boxes(slice::from_ref(scene), window, options, legend).remove(0);
    out.push_str(&grid);
    let width =
        strip_escapes(&grid).lines().map(UnicodeWidthStr::width).fold(LEAST_TEXT_WIDTH, usize::max);
    let paragraphs = legend::rotation(scene, legend)
        .into_iter()
        .chain(key(&scene.values, window, options))
        .chain(explanations.notes)
        .chain(legend::turns(scene, legend, TurnWords::short));
    for paragraph in paragraphs {
        write_caption(&paragraph, width, |_| false, out);
    }
    for line in explanations.signs.lines(scene.background) {
        out.extend([&line, "\n"]);
    }
    for caption in scene.caption.as_deref().into_iter().chain(caption) {
        write_caption(caption, width, |_| false, out);
    }
}

/// The grid of one scene with the roll beside it, and the lines that explain its letters.
pub(crate) struct Boxes {
    pub grid: String,
    pub explanations: Explanations,
}

/// Each of `scenes`, with boxes of the same sizes in all.
pub(crate) fn boxes(
    scenes: &[Scene<'_>],
    window: Window,
    options: TextOptions,
    legend: Legend,
) -> Vec<Boxes> {
    let has_values = scenes.iter().any(|scene| !scene.values.cells.is_empty());
    let contents = Vec::from_iter(scenes.iter().map(|scene| Contents::new(scene, window, options)));
    let grid = |(scene, contents)| WideGrid::new(scene, contents, window, options, has_values);
    let grids = Vec::from_iter(scenes.iter().zip(&contents).map(grid));
    let edges = column_edges(&grids);
    let mut all = Vec::new();
    for ((scene, contents), grid) in scenes.iter().zip(&contents).zip(&grids) {
        let signs = if legend == Legend::Full { grid.signs() } else { Signs::default() };
        let mut grid = grid.draw(&edges);
        if !scene.roll.is_empty() {
            grid = roll::beside(&grid, &scene.roll, options.charset);
        }
        all.push(Boxes {
            grid,
            explanations: Explanations { notes: contents.legend.clone(), signs },
        });
    }
    all
}

/// The shades between the least value and the greatest, if any value is in `window`.
pub(crate) fn key(values: &Values, window: Window, options: TextOptions) -> Option<String> {
    const SHADE_WIDTH: usize = 3;
    let Scale { least, greatest } =
        values.scale.as_ref().filter(|_| values.cells.keys().any(|&cell| window.contains(cell)))?;
    let shades = Symbols::of(options.charset).shades.map(|shade| shade.repeat(SHADE_WIDTH));
    Some(format!("{} |{}| {}", least.text, shades.concat(), greatest.text))
}
