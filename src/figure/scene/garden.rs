//! A garden's background, and its marks.

use std::array;
use std::collections::{BTreeMap, BTreeSet};

use smol_str::{SmolStr, ToSmolStr};

use super::background::{Background, Owner, Role, Tile, Tiles};
use super::elements::{Note, NoteKind, Scene};
use super::english;
use super::garden_view::{GardenView, Marks, Seen};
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
    /// One for each of the view's marks, or none in a picture.
    pub signs: &'a [char],
}

/// The scene of a picture, with a note for each colour of marks.
pub(crate) fn scene<'a>(view: &GardenView<'_>, background: &'a Background<'a>) -> Scene<'a> {
    let note = |(index, marks): (usize, &Marks)| Note {
        kind: NoteKind::Mark,
        cells: view.marked.iter().filter(|&(_, &of)| of == index).map(|(&cell, _)| cell).collect(),
        owner: marks.color.map(Owner::of_color),
        text: None,
        words: english::garden_marks(marks),
    };
    let notes = view.marks.iter().enumerate().map(note).collect();
    Scene { notes, caption: view.caption().map(String::from), ..Scene::new(background) }
}

pub(crate) fn background<'a>(view: &'a GardenView<'a>, glyphs: GardenGlyphs<'_>) -> Background<'a> {
    let label = |(&cell, label): (&Cell, &SmolStr)| {
        let role = Role::Label { is_covered: view.seen(cell) == Seen::Covered };
        (cell, Tile::new(label.clone(), role, Some(Color::Purple)))
    };
    let sign = |(sign, marks): (&char, &Marks)| {
        Tile::new(sign.to_smolstr(), Role::Label { is_covered: false }, marks.color)
    };
    let tiles = GardenTiles {
        view,
        kinds: array::from_fn(|kind| tile(kind, glyphs.flower, glyphs.zero)),
        covered: Tile::new(glyphs.covered.into(), Role::Covered, Some(Color::Green)),
        question_mark: Tile::new("?".into(), Role::Covered, Some(Color::Green)),
        flag: Tile::new(glyphs.flag.into(), Role::Flag, Some(Color::Red)),
        signs: glyphs.signs.iter().zip(&view.marks).map(sign).collect(),
        labels: view.labels.iter().map(label).collect(),
    };
    let mut glyph_set = GlyphSet::default();
    glyph_set.cell_width = 1;
    Background {
        title: english::garden_title(view),
        template: None,
        rotation: Rotation::NONE,
        tiles: Box::new(tiles),
        glyph_set,
        shapes: Shapes::default(),
        is_in_play: view.is_in_play(),
        has_grass: view.own_flower().is_none(),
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
    question_mark: Tile,
    flag: Tile,
    /// The sign of each of the view's marks, in text.
    signs: Vec<Tile>,
    labels: BTreeMap<Cell, Tile>,
}

impl Tiles for GardenTiles<'_> {
    fn size(&self) -> Size {
        self.view.size()
    }

    fn tile(&self, cell: Cell) -> &Tile {
        // A sign stands in for a covered or an empty cell, and hides nothing else.
        let sign = || self.signs.get(*self.view.marked.get(&cell)?);
        self.labels.get(&cell).unwrap_or_else(|| match self.view.seen(cell) {
            Seen::Covered if self.view.is_question_mark(cell) => {
                sign().unwrap_or(&self.question_mark)
            }
            Seen::Covered => sign().unwrap_or(&self.covered),
            Seen::Flag => &self.flag,
            Seen::Open(0) if self.kinds[0].text != "0" => sign().unwrap_or(&self.kinds[0]),
            Seen::Open(kind) => &self.kinds[kind],
        })
    }
}
