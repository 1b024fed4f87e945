//! Turns a background and its scenes. Words stay upright, and glyphs that point are turned.

use std::collections::BTreeMap;

use smol_str::SmolStr;

use super::background::{Background, Role, Tile};
use super::elements::Scene;
use super::glyph_set::GlyphSet;
use crate::grid::cell::Cell;
use crate::grid::rotation::Rotation;
use crate::grid::rows::Grid;

/// Each glyph becomes the next of its cycle in a quarter turn clockwise.
const CYCLES: [&str; 13] =
    [">v<^", "-|", "/\\", "→↓←↑", "↗↘↙↖", "►▼◄▲", "▷▽◁△", "─│", "━┃", "═║", "┌┐┘└", "╭╮╯╰", "├┬┤┴"];
/// These have no quarter turn, but change places in a half turn.
const BRACKETS: [[char; 2]; 3] = [['(', ')'], ['{', '}'], ['[', ']']];

/// `upright` turned by `rotation`.
pub(crate) fn rotated(upright: Background<'static>, rotation: Rotation) -> Background<'static> {
    if rotation == Rotation::NONE {
        return upright;
    }
    let size = upright.extent();
    let turn_cell = |cell: Cell| rotation.cell(cell, size);
    let mut glyphs = GlyphTurner::new(&upright.glyph_set, rotation);
    let mut tiles = Grid::filled(rotation.size(size), Tile::default());
    let blank = Tile::new(" ".repeat(upright.glyph_set.cell_width).into(), Role::Backdrop, None);
    for cell in size.cells() {
        let mut tile = upright.tile(cell).unwrap_or(&blank).clone();
        if glyphs.is_picture(&tile.text) {
            tile.text = glyphs.text(&tile.text);
            tile.symbol = glyphs.text(&tile.symbol);
        }
        if let Some(entry) = &mut tile.entry {
            entry.next = entry.next.map(turn_cell);
        }
        tiles[turn_cell(cell)] = tile;
    }
    let glyph_set = glyphs.into_glyph_set();

    let mut turned = Background {
        tiles: Box::new(tiles),
        glyph_set,
        steps: upright.steps.iter().map(|&(from, to)| (turn_cell(from), turn_cell(to))).collect(),
        arrows: upright.arrows.iter().map(|&(from, to)| (turn_cell(from), turn_cell(to))).collect(),
        template: upright.template.map(|window| rotation.window(window, size)),
        rotation,
        ..upright
    };
    for cell in turned.links.iter_mut().flat_map(|link| &mut link.cells) {
        *cell = turn_cell(*cell);
    }
    for area in &mut turned.areas {
        area.cell = turn_cell(area.cell);
        area.window = rotation.window(area.window, size);
    }
    for (window, _) in &mut turned.ornaments {
        *window = rotation.window(*window, size);
    }
    turned
}

/// Moves all that is on `scene` from its cell on the board to its cell on the scene's background.
pub(crate) fn follow_background(scene: &mut Scene<'_>) {
    let background = scene.background;
    if background.rotation == Rotation::NONE {
        return;
    }
    let pieces = scene.pieces.iter_mut();
    let cells = pieces
        .flat_map(|piece| [Some(&mut piece.cell), piece.slid_from.as_mut()].into_iter().flatten())
        .chain(scene.trails.iter_mut().flat_map(|trail| &mut trail.cells))
        .chain(scene.ghosts.iter_mut().map(|ghost| &mut ghost.cell))
        .chain(scene.notes.iter_mut().flat_map(|note| &mut note.cells));
    for cell in cells {
        *cell = background.shown_cell(*cell);
    }
    scene.pieces.sort_by_key(|piece| piece.cell);
}

/// Turns the glyphs of one board, and remembers which it has turned.
struct GlyphTurner<'a> {
    upright: &'a GlyphSet,
    rotation: Rotation,
    /// Without any other arrow on the board, `v` is a letter.
    is_v_an_arrow: bool,
    turned: BTreeMap<char, char>,
}

impl<'a> GlyphTurner<'a> {
    fn new(upright: &'a GlyphSet, rotation: Rotation) -> Self {
        let is_v_an_arrow = "<>^".chars().any(|arrow| !upright.is_spare(arrow));
        Self { upright, rotation, is_v_an_arrow, turned: BTreeMap::new() }
    }

    /// Whether `text` has no word or number, which would have to stay as it is.
    fn is_picture(&self, text: &str) -> bool {
        text.chars().all(|c| !c.is_alphanumeric() || c == 'v' && self.is_v_an_arrow)
    }

    fn text(&mut self, text: &str) -> SmolStr {
        let visible = text.trim();
        let mut glyphs: Vec<char> = visible.chars().map(|c| self.glyph(c)).collect();
        if self.rotation == Rotation::HALF {
            glyphs.reverse();
        }
        text.replacen(visible, &String::from_iter(glyphs), 1).into()
    }

    /// A glyph stays as it is if it would otherwise pass for a piece or a trail.
    fn glyph(&mut self, c: char) -> char {
        let turned = Some(turn(c, self.rotation)).filter(|&to| !self.upright.is_overlay(to));
        *self.turned.entry(c).or_insert(turned.unwrap_or(c))
    }

    fn into_glyph_set(mut self) -> GlyphSet {
        let mut glyph_set = self.upright.clone();
        if self.is_picture(&glyph_set.plain) {
            glyph_set.plain = self.text(&glyph_set.plain);
        }
        for (&from, &to) in &self.turned {
            glyph_set.reserve(to);
            if let Some(&unicode) = self.upright.unicode.get(&from) {
                let unicode = *glyph_set.unicode.entry(to).or_insert(turn(unicode, self.rotation));
                glyph_set.reserve(unicode);
            }
        }
        glyph_set
    }
}

fn turn(c: char, rotation: Rotation) -> char {
    for cycle in CYCLES {
        if let Some(index) = cycle.chars().position(|glyph| glyph == c) {
            return cycle.chars().cycle().nth(index + rotation.quarters()).unwrap_or(c);
        }
    }
    match BRACKETS.iter().find(|pair| pair.contains(&c)) {
        Some(&[open, close]) if rotation == Rotation::HALF => {
            if c == open {
                close
            } else {
                open
            }
        }
        _ => c,
    }
}
