//! Which part of a board a figure shows.

use super::notes::locate;
use super::stage::{Scene, TrailKind};
use crate::board::definition::Board;
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::grid::{Cell, Size, Window};
use crate::setting::{Message, Setting};

#[derive(Clone, Debug)]
pub(crate) enum Crop {
    /// What the figure is about, and one cell all round.
    Auto,
    Around(Vec<Place>),
}

impl Crop {
    /// Gives all `scenes` of `board` the same window. In a `picture`, a Start or Home is its whole
    /// area and not one cell.
    pub fn apply(&self, board: &Board, scenes: &mut [Scene<'_>], picture: bool) -> Result<()> {
        let Some(background) = scenes.first().map(|scene| scene.background) else { return Ok(()) };
        let size = if picture { background.extent() } else { background.tiles.size() };
        let cover = |cell: Cell| {
            let area = background.areas.iter().find(|area| picture && area.cell == cell);
            area.map_or(Window::of(cell), |area| area.window)
        };
        let window = match self {
            Self::Auto => {
                // An area has room enough around its pawns.
                let with_margin = |cell: Cell| grown(cell, size).union(cover(cell));
                scenes
                    .iter()
                    .flat_map(subject)
                    .filter(|&c| size.contains(c))
                    .map(with_margin)
                    .reduce(Window::union)
            }
            Self::Around(places) => {
                let cells = places.iter().map(|place| locate(board, place).map(|(.., cell)| cell));
                let cells =
                    cells.collect::<Result<Vec<Cell>>>()?.into_iter().filter(|&c| size.contains(c));
                Some(cells.map(cover).reduce(Window::union).ok_or_else(|| {
                    let message = Message::naming(
                        &[Setting::Crop],
                        "{} names nothing that this format shows",
                    );
                    Error::new(ErrorKind::InvalidOption, message).with_help("name a square")
                })?)
            }
        };
        scenes.iter_mut().for_each(|scene| scene.crop = window);
        Ok(())
    }
}

/// The cells of a scene's moves and notes, or else those of its pawns on squares. A bump counts
/// only where it begins, since the way to Start may cross the whole board.
fn subject(scene: &Scene<'_>) -> Vec<Cell> {
    let trails = scene.trails.iter().flat_map(|trail| match trail.kind {
        TrailKind::Bump => &trail.cells[..1],
        _ => &trail.cells[..],
    });
    let mut cells: Vec<Cell> =
        trails.chain(scene.notes.iter().flat_map(|note| &note.cells)).copied().collect();
    if cells.is_empty() {
        let pieces = scene.pieces.iter().filter(|piece| scene.background.is_square(piece.cell));
        cells.extend(pieces.flat_map(|piece| [Some(piece.cell), piece.slid_from]).flatten());
    }
    cells
}

/// `cell` and its neighbours within `size`.
fn grown(Cell { row, column }: Cell, size: Size) -> Window {
    let first = Cell::new(row.saturating_sub(1), column.saturating_sub(1));
    Window {
        first,
        last: Cell::new((row + 1).min(size.rows - 1), (column + 1).min(size.columns - 1)),
    }
}
