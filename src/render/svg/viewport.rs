//! Where things go in a picture of some scenery: the part that is shown, and the room for pawns.

use std::collections::{BTreeMap, HashMap};

use super::geometry::{CELL, Point, Rect, point};
use super::palette::Palette;
use crate::grid::cell::{Cell, Window};
use crate::scene::background::{Area, Background, Tile};

pub(super) struct Viewport<'a> {
    pub background: &'a Background<'a>,
    pub palette: &'a Palette,
    /// Whether every square shows its number.
    pub numbers: bool,
    /// `None` for a garden without cells.
    window: Option<Window>,
    /// The cells that are shown.
    pub frame: Rect,
    pub is_cropped: bool,
    /// By their cells.
    pub areas: BTreeMap<Cell, AreaLayout<'a>>,
}

/// How an area is laid out.
pub(super) struct AreaLayout<'a> {
    pub area: &'a Area,
    pub shape: Shape,
    pub outline: Rect,
    /// The space for its pawns.
    pub room: Rect,
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// Large enough for its name and a dish.
    Panel,
    /// One cell high, with its name beside the pawns.
    Strip,
    /// Room for its name or its pawns, but not both.
    Small,
    /// One player's triangle in a shared area, on the side where that player comes in.
    Wedge([Point; 3]),
    /// Only its edge is in the picture.
    Edge,
}

impl<'a> Viewport<'a> {
    pub fn new(
        background: &'a Background<'a>,
        crop: Option<Window>,
        palette: &'a Palette,
        numbers: bool,
    ) -> Self {
        let extent = background.extent();
        let last = Cell::new(extent.rows, extent.columns).offset(-1, -1);
        let whole = last.map(|last| Window { first: Cell::new(0, 0), last });
        let window = crop.or(whole);
        let empty =
            Rect::at(point(0.0, 0.0), point(extent.columns as f64, extent.rows as f64) * CELL);

        let mut sharers: HashMap<Window, usize> = HashMap::new();
        background.areas.iter().for_each(|area| *sharers.entry(area.window).or_default() += 1);
        let area_layout =
            |area: &'a Area| (area.cell, AreaLayout::new(area, window, sharers[&area.window] > 1));
        let (frame, areas) =
            (window.map_or(empty, Rect::of), background.areas.iter().map(area_layout).collect());
        Self { background, palette, numbers, window, frame, is_cropped: window != whole, areas }
    }

    pub fn cell_count(&self) -> usize {
        self.window.map_or(self.background.extent().rows, |window| window.size().area())
    }

    /// The window and one cell all round. A crop shows a sliver of those, so that the board is seen
    /// to go on.
    pub fn surroundings(&self) -> Window {
        let Window { first, last } = self.window.unwrap_or(Window::of(Cell::new(0, 0)));
        let first = Cell::new(first.row.saturating_sub(1), first.column.saturating_sub(1));
        Window { first, last: Cell::new(last.row + 1, last.column + 1) }
    }

    /// The tiles in the surroundings.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, &'a Tile)> {
        self.surroundings().cells().filter_map(|cell| Some((cell, self.background.tile(cell)?)))
    }

    /// Whether what stands on `cell` is in the picture.
    pub fn shows(&self, cell: Cell) -> bool {
        let is_edge = self
            .areas
            .get(&cell)
            .is_some_and(|area_layout| matches!(area_layout.shape, Shape::Edge));
        !is_edge && self.frame.contains(self.room(cell).center)
    }

    pub fn shows_number(&self, tile: &Tile) -> bool {
        tile.number.is_some() && (self.numbers || tile.is_numbered)
    }

    /// The space for the pawns on `cell`, which on a square is less beside a number.
    pub fn room(&self, cell: Cell) -> Rect {
        match (self.areas.get(&cell), self.background.tile(cell)) {
            (Some(area_layout), _) => area_layout.room,
            (None, Some(tile)) if self.shows_number(tile) => {
                Rect::new(Point::center_of(cell) + point(3.5, 4.5), point(31.0, 28.0))
            }
            _ => Rect::new(Point::center_of(cell), point(38.0, 32.0)),
        }
    }

    /// What a mark goes round, and where a trail stops.
    pub fn outline(&self, cell: Cell) -> Rect {
        self.areas.get(&cell).map_or(Rect::of_cell(cell).grown(-1.5), |area_layout| {
            match area_layout.shape {
                Shape::Wedge(_) => area_layout.room,
                _ => area_layout.outline,
            }
        })
    }
}

impl<'a> AreaLayout<'a> {
    /// An area whose own cell is in the `window` shrinks to fit that.
    fn new(area: &'a Area, window: Option<Window>, is_shared: bool) -> Self {
        let inside = window
            .filter(|window| window.contains(area.cell))
            .and_then(|w| w.intersection(area.window));
        let outline = Rect::of(inside.filter(|_| !is_shared).unwrap_or(area.window)).grown(-2.5);
        let (center, size, side) = (outline.center, outline.size, outline.shorter_side());
        let (shape, room) = if is_shared {
            let toward = Point::center_of(area.cell) - center;
            let (outward, along) = match toward.x.abs() > toward.y.abs() {
                true => (point(toward.x.signum() * size.x, 0.0), point(0.0, size.y)),
                false => (point(0.0, toward.y.signum() * size.y), point(size.x, 0.0)),
            };
            let base = center + outward * 0.5;
            let room = Rect::new(center + outward * 0.33, point(side, side) * 0.32);
            (Shape::Wedge([center, base + along * 0.5, base - along * 0.5]), room)
        } else if inside.is_none() {
            (Shape::Edge, outline)
        } else if side > CELL {
            (Shape::Panel, Rect::new(center + point(0.0, side * 0.09), point(side, side) * 0.56))
        } else if size.x > 2.0 * CELL {
            let name = 1.3 * CELL;
            (
                Shape::Strip,
                Rect::new(center - point(name / 2.0 - 2.0, 0.0), size - point(name + 4.0, 4.0)),
            )
        } else {
            (Shape::Small, outline.grown(-2.0))
        };
        Self { area, shape, outline, room }
    }
}
