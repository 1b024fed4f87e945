//! A garden's background, and its description.

use std::array;
use std::collections::{BTreeMap, BTreeSet};

use smol_str::{SmolStr, ToSmolStr};

use super::background::{Background, Role, Tile, Tiles};
use super::english;
use super::glyph_set::GlyphSet;
use crate::board::artwork::Shapes;
use crate::color::Color;
use crate::garden::cells::{FLOWER_GLYPH, FLOWER_KIND, KINDS, kind_of};
use crate::garden::flowers::Garden;

use crate::grid::cell::{Cell, Size};
use crate::grid::rotation::Rotation;
/// `zero` is what a cell with no flower near it shows.
pub(crate) fn background<'a>(garden: &'a Garden, zero: &str) -> Background<'a> {
    let kinds = array::from_fn(|kind| tile(kind, FLOWER_GLYPH, zero));
    let mut glyph_set = GlyphSet::default();
    glyph_set.cell_width = 1;
    Background {
        title: english::GARDEN_TITLE.into(),
        template: None,
        rotation: Rotation::NONE,
        tiles: Box::new(GardenTiles { garden, kinds }),
        glyph_set,
        shapes: Shapes::default(),
        players: BTreeMap::new(),
        links: Vec::new(),
        areas: Vec::new(),
        ornaments: Vec::new(),
        cues: Vec::new(),
        steps: BTreeSet::new(),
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
    garden: &'a Garden,
    kinds: [Tile; KINDS],
}

impl Tiles for GardenTiles<'_> {
    fn size(&self) -> Size {
        self.garden.size()
    }

    fn tile(&self, cell: Cell) -> &Tile {
        &self.kinds[kind_of(self.garden.counts[cell])]
    }
}
