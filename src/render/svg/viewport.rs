//! The part of a background that a picture shows, and where things go in it.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::geometry::{CELL, Point, Rect, point};
use super::palette::Palette;
use super::patterns::Patterns;
use crate::board::parts::SlideKind;
use crate::figure::scene::background::{Area, Background, Link, Tile};
use crate::figure::scene::elements::Scene;
use crate::figure::scene::values::Values;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Theme;
use crate::grid::cell::{Cell, Window};

/// The space between a square's outline and the edge of its cell.
pub(super) const SQUARE_INSET: f64 = 1.5;
/// The same for a Start or Home.
const AREA_INSET: f64 = 2.5;

/// The room for pieces on a square.
const ROOM: Point = point(38.0, 32.0);
/// A number takes the top left corner, so the room is then smaller, and shifted away from it.
const ROOM_BESIDE_NUMBER: Point = point(31.0, 28.0);
const SHIFT_BESIDE_NUMBER: Point = point(3.5, 4.5);

/// A value or a label takes the bottom of its square.
const ROOM_ABOVE_VALUE: Point = point(36.0, 25.0);
const RAISE_ABOVE_VALUE: f64 = 6.5;
const SHIFT_WITH_NUMBER_AND_VALUE: f64 = 8.0;
/// A board that is wider and higher than this is printed so small that its pieces have to fill their
/// squares and a little more.
const LARGE_BOARD: f64 = 17.0 * CELL;
const ROOM_ON_LARGE_BOARD: Point = point(42.0, 44.0);

pub(super) struct Viewport<'a> {
    pub background: &'a Background<'a>,
    pub values: Arc<Values>,
    pub palette: &'a Palette,
    /// Whether every square shows its number.
    numbers: bool,
    /// `None` for a garden without cells.
    window: Option<Window>,
    /// The cells that are shown.
    pub frame: Rect,
    pub is_cropped: bool,
    /// Each Start and Home, by its cell.
    pub areas: BTreeMap<Cell, AreaLayout<'a>>,
    pub patterns: Patterns,
    /// The squares in the window that have a label or a symbol.
    pub printed: Vec<(Cell, &'a Tile)>,
    /// The elements of each kind of piece that has been drawn, since a long game has many alike.
    pub drawn_pieces: RefCell<BTreeMap<PieceLook, String>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PieceLook {
    /// No two players have the same.
    pub letter: Option<char>,
    pub is_ghost: bool,
    pub count: usize,
}

/// How a Start or Home is laid out.
pub(super) struct AreaLayout<'a> {
    pub area: &'a Area,
    pub shape: Shape,
    pub outline: Rect,
    /// The space for its pieces.
    pub room: Rect,
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// Large enough for its name, and below that a circle for the pieces.
    Panel,
    /// One cell high, with its name beside the pieces.
    Strip,
    /// Too small for either: a pile with a count, and its name below that.
    Small,
    /// One player's triangle in a shared area, on the side where that player comes in.
    Wedge([Point; 3]),
    /// Its pieces are outside the crop, so none of it is drawn. A part of it would look empty.
    Hidden,
}

impl<'a> Viewport<'a> {
    pub fn new(scene: &Scene<'a>, style: &Style) -> Self {
        let Scene { background, crop, .. } = *scene;
        let palette = Palette::of(style.theme.unwrap_or(Theme::Light));
        let extent = background.extent();
        let whole = background.picture_window();
        let window = crop.or(whole);
        let without_cells =
            Rect::at(point(0.0, 0.0), point(extent.columns as f64, extent.rows as f64) * CELL);

        let tiles = window.iter().flat_map(|window| window.cells());
        let tiles = tiles.filter_map(|cell| Some((cell, background.tile(cell)?)));
        let printed = tiles.filter(|(_, tile)| tile.has_print());

        let mut users: HashMap<Window, usize> = HashMap::new();
        for area in &background.areas {
            *users.entry(area.window).or_default() += 1;
        }
        let lay_out = |area: &'a Area| match users[&area.window] {
            1 => (area.cell, AreaLayout::new(area, window)),
            _ => (area.cell, AreaLayout::wedge(area, window)),
        };
        Self {
            background,
            values: Arc::clone(&scene.values),
            palette,
            printed: printed.collect(),
            drawn_pieces: RefCell::default(),
            numbers: style.numbers,
            window,
            frame: window.map_or(without_cells, Rect::of),
            is_cropped: window != whole,
            areas: background.areas.iter().map(lay_out).collect(),
            patterns: if palette.is_grey { Patterns::new(background) } else { Patterns::default() },
        }
    }

    /// The clipping rectangle, if the picture is cropped.
    pub fn clip_rect(&self) -> Option<Rect> {
        /// A wall on the edge of a crop is kept.
        const SLACK: f64 = 0.5;
        self.is_cropped.then(|| self.frame.grown(SLACK))
    }

    /// The size of words beside the board. They are larger in a larger picture, which is printed smaller.
    pub fn font_size(&self) -> f64 {
        const LETTERS_ACROSS: f64 = 28.0;
        (self.frame.size.x / LETTERS_ACROSS).clamp(14.0, 21.0)
    }

    /// A garden without columns has no window, and counts one cell for each row.
    pub fn cell_count(&self) -> usize {
        self.window.map_or(self.background.extent().rows, |window| window.size().area())
    }

    /// The cells that are shown.
    pub fn window(&self) -> Window {
        self.window.unwrap_or(Window::of(Cell::new(0, 0)))
    }

    /// Whether any of `window` is shown.
    pub fn touches(&self, window: Window) -> bool {
        window.intersection(self.window()).is_some()
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Cell, &'a Tile)> {
        self.window().cells().filter_map(|cell| Some((cell, self.background.tile(cell)?)))
    }

    /// The shape of the Start or Home on `cell`, if there is one.
    pub fn shape(&self, cell: Cell) -> Option<Shape> {
        self.areas.get(&cell).map(|layout| layout.shape)
    }

    /// Whether what stands on `cell` is in the picture.
    pub fn shows(&self, cell: Cell) -> bool {
        !matches!(self.shape(cell), Some(Shape::Hidden))
            && self.frame.contains(self.room(cell).center)
    }

    pub fn shows_number(&self, tile: &Tile) -> bool {
        tile.number.is_some() && (self.numbers || tile.is_numbered)
    }

    /// Whether a slide, a ladder or a snake is drawn across `cell`.
    pub fn is_under_a_link(&self, cell: Cell) -> bool {
        let crosses = |link: &Link| {
            let mut legs = link.cells.windows(2);
            legs.any(|leg| {
                Rect::of_cell(cell)
                    .is_crossed_by(Point::center_of(leg[0]), Point::center_of(leg[1]))
            })
        };
        self.background.links.iter().filter(|link| link.kind != SlideKind::Jump).any(crosses)
    }

    /// The space for the pieces on `cell`. They keep off its label.
    pub fn room(&self, cell: Cell) -> Rect {
        match self.background.tile(cell) {
            Some(tile) if tile.has_label() => self.room_above_words(cell, tile),
            _ => self.room_of_trails(cell),
        }
    }

    fn room_above_words(&self, cell: Cell, tile: &Tile) -> Rect {
        let aside = if self.shows_number(tile) { SHIFT_WITH_NUMBER_AND_VALUE } else { 0.0 };
        Rect::new(
            Point::center_of(cell) + point(aside, -RAISE_ABOVE_VALUE),
            ROOM_ABOVE_VALUE - point(2.0 * aside, 0.0),
        )
    }

    /// The space through whose middle a trail passes.
    pub fn room_of_trails(&self, cell: Cell) -> Rect {
        match (self.areas.get(&cell), self.background.tile(cell)) {
            (Some(layout), _) => layout.room,
            (None, Some(tile)) if self.values.has_text_on(cell) => {
                self.room_above_words(cell, tile)
            }
            (None, Some(tile)) if self.shows_number(tile) => {
                Rect::new(Point::center_of(cell) + SHIFT_BESIDE_NUMBER, ROOM_BESIDE_NUMBER)
            }
            _ if self.frame.shorter_side() > LARGE_BOARD => {
                Rect::new(Point::center_of(cell), ROOM_ON_LARGE_BOARD)
            }
            _ => Rect::new(Point::center_of(cell), ROOM),
        }
    }

    /// What a mark goes round, and where a trail stops.
    pub fn outline(&self, cell: Cell) -> Rect {
        match self.areas.get(&cell) {
            Some(AreaLayout { shape: Shape::Wedge(_), room, .. }) => *room,
            Some(layout) => layout.outline,
            None => Rect::of_cell(cell).grown(-SQUARE_INSET),
        }
    }
}

impl<'a> AreaLayout<'a> {
    /// An area shrinks to the part of it that is in the `window`.
    fn new(area: &'a Area, window: Option<Window>) -> Self {
        // In a panel, as parts of its shorter side.
        const ROOM_SIZE: f64 = 0.56;
        const ROOM_SHIFT: f64 = 0.09;
        const STRIP_NAME_WIDTH: f64 = 1.3 * CELL;
        const PADDING: f64 = 2.0;
        // A larger panel would dwarf the squares, and is shrunk.
        const LARGEST_PANEL: f64 = 6.0 * CELL;
        const SHRUNK_PANEL: f64 = 4.5 * CELL;
        const SMALL_NAME_HEIGHT: f64 = 8.0;

        let inside = window.and_then(|window| window.intersection(area.window));
        let mut outline = Rect::of(area.window);
        if outline.shorter_side() > LARGEST_PANEL && inside == Some(area.window) {
            outline = outline.grown((SHRUNK_PANEL - outline.shorter_side()) / 2.0);
        }
        let outline =
            inside.map_or(outline, |inside| outline.within(Rect::of(inside))).grown(-AREA_INSET);
        let center = outline.center;
        let size = outline.size;
        let side = outline.shorter_side();
        let (shape, room) = if !inside.is_some_and(|inside| inside.contains(area.cell)) {
            (Shape::Hidden, outline)
        } else if side > CELL {
            let center = center + point(0.0, side * ROOM_SHIFT);
            (Shape::Panel, Rect::new(center, point(side, side) * ROOM_SIZE))
        } else if size.x > 2.0 * CELL {
            let center = center - point(STRIP_NAME_WIDTH / 2.0 - PADDING, 0.0);
            let size = size - point(STRIP_NAME_WIDTH + 2.0 * PADDING, 2.0 * PADDING);
            (Shape::Strip, Rect::new(center, size))
        } else {
            (Shape::Small, Rect::at(outline.corner(), size - point(0.0, SMALL_NAME_HEIGHT)))
        };
        Self { area, shape, outline, room }
    }

    /// One player's part of an area that several share.
    fn wedge(area: &'a Area, window: Option<Window>) -> Self {
        // As parts of the whole area.
        const ROOM_SIZE: f64 = 0.32;
        const ROOM_SHIFT: f64 = 0.33;

        let outline = Rect::of(area.window).grown(-AREA_INSET);
        let center = outline.center;
        let size = outline.size;
        let side = outline.shorter_side();
        let toward = Point::center_of(area.cell) - center;
        let (outward, along) = match toward.x.abs() > toward.y.abs() {
            true => (point(toward.x.signum() * size.x, 0.0), point(0.0, size.y)),
            false => (point(0.0, toward.y.signum() * size.y), point(size.x, 0.0)),
        };
        let base = center + outward * 0.5;
        let room = Rect::new(center + outward * ROOM_SHIFT, point(side, side) * ROOM_SIZE);
        let shape = match window.is_some_and(|window| Rect::of(window).contains(room.center)) {
            true => Shape::Wedge([center, base + along * 0.5, base - along * 0.5]),
            false => Shape::Hidden,
        };
        Self { area, shape, outline, room }
    }
}
