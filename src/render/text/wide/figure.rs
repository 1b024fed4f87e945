//! A whole wide figure: the grid, the roll beside it, and the words under it.

use unicode_width::UnicodeWidthStr;

use super::contents::Contents;
use super::grid::WideGrid;
use super::symbols::Symbols;
use crate::grid::cell::Window;
use crate::render::text::figure::write_caption;
use crate::render::text::layout::TextOptions;
use crate::render::text::roll;
use crate::scene::elements::{Scene, TurnWords};
use crate::scene::english;
use crate::scene::values::Values;
use crate::text::blanks::strip_escapes;

/// The width to which the words under a narrower grid are wrapped.
const LEAST_TEXT_WIDTH: usize = 40;

/// Appends the cells of `scene` that are in `window`, and its words.
pub(crate) fn write(
    scene: &Scene<'_>,
    window: Window,
    options: TextOptions,
    caption: Option<&str>,
    out: &mut String,
) {
    let contents = Contents::new(scene, window, options);
    let mut grid = WideGrid::new(scene.background, &contents, window, options).draw();
    if !scene.roll.is_empty() {
        grid = roll::beside(&grid, &scene.roll, options.charset);
    }
    out.push_str(&grid);

    let width =
        strip_escapes(&grid).lines().map(UnicodeWidthStr::width).fold(LEAST_TEXT_WIDTH, usize::max);
    let paragraphs = english::rotation(scene.background.rotation)
        .into_iter()
        .chain(key(&scene.background.values, window, options))
        .chain(contents.legend)
        .chain(scene.turns.iter().map(TurnWords::short))
        .chain(caption.map(String::from));
    for paragraph in paragraphs {
        write_caption(&paragraph, width, |_| false, out);
    }
}

/// The shades between the least value and the greatest, if any value is in `window`.
fn key(values: &Values, window: Window, options: TextOptions) -> Option<String> {
    const SHADE_WIDTH: usize = 3;
    let [least, greatest] =
        values.ends.as_ref().filter(|_| values.cells.keys().any(|&cell| window.contains(cell)))?;
    let shades = Symbols::of(options.charset).shades.map(|shade| shade.repeat(SHADE_WIDTH));
    Some(format!("{least} |{}| {greatest}", shades.concat()))
}
