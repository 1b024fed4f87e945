//! A garden's background.

use std::array;
use std::collections::{BTreeMap, BTreeSet};

use smol_str::{SmolStr, ToSmolStr};

use super::background::{Background, Role, Tile, Tiles};
use super::english;
use super::garden_view::{GardenView, Seen};
use super::glyph_set::GlyphSet;
use crate::board::artwork::Shapes;
use crate::color::Color;
use crate::garden::cells::{FLOWER_KIND, KINDS};
use crate::grid::cell::{Cell, Size};
use crate::grid::rotation::Rotation;

/// The text of each cell that is no count of 1 or more.
#[derive(Clone, Copy)]
pub(crate) struct GardenGlyphs<'a> {
    pub flower: &'a str,
    pub zero: &'a str,
    pub covered: &'a str,
    pub flag: &'a str,
}

pub(crate) fn background<'a>(view: &'a GardenView<'a>, glyphs: GardenGlyphs<'_>) -> Background<'a> {
    let label = |(&cell, label): (&Cell, &SmolStr)| {
        let role = Role::Label { is_covered: view.seen(cell) == Seen::Covered };
        (cell, Tile::new(label.clone(), role, Some(Color::Purple)))
    };
    let tiles = GardenTiles {
        view,
        kinds: array::from_fn(|kind| tile(kind, glyphs.flower, glyphs.zero)),
        covered: Tile::new(glyphs.covered.into(), Role::Covered, Some(Color::Green)),
        flag: Tile::new(glyphs.flag.into(), Role::Flag, Some(Color::Red)),
        labels: view.labels.iter().map(label).collect(),
    };
    let mut glyph_set = GlyphSet::default();
    glyph_set.cell_width = 1;
    Background {
        title: english::GARDEN_TITLE.into(),
        template: None,
        rotation: Rotation::NONE,
        tiles: Box::new(tiles),
        glyph_set,
        shapes: Shapes::default(),
        is_in_play: view.is_in_play(),
        players: BTreeMap::new(),
        links: Vec::new(),
        areas: Vec::new(),
        ornaments: Vec::new(),
        cues: Vec::new(),
        steps: BTreeSet::new(),
        arrows: BTreeSet::new(),
    }
}

/// How a kind of cell looks.
pub(crate) fn tile(kind: usize, flower: &str, zero: &str) -> Tile {
    use Color::{Blue, Green, Orange, Pink, Purple, Red, Teal};
    let role = Role::Count(kind as u8);
    match kind {
        0 => Tile::new(SmolStr::new(zero), role, None),
        FLOWER_KIND => Tile::new(SmolStr::new(flower), Role::Flower, Some(Pink)),
        _ => {
            let color = [Blue, Green, Red, Purple, Orange, Teal, Pink, Red][kind - 1];
            Tile::new(kind.to_smolstr(), role, Some(color))
        }
    }
}

/// A garden as tiles.
struct GardenTiles<'a> {
    view: &'a GardenView<'a>,
    kinds: [Tile; KINDS],
    covered: Tile,
    flag: Tile,
    labels: BTreeMap<Cell, Tile>,
}

impl Tiles for GardenTiles<'_> {
    fn size(&self) -> Size {
        self.view.size()
    }

    fn tile(&self, cell: Cell) -> &Tile {
        self.labels.get(&cell).unwrap_or_else(|| match self.view.seen(cell) {
            Seen::Covered => &self.covered,
            Seen::Flag => &self.flag,
            Seen::Open(kind) => &self.kinds[kind],
        })
    }
}
