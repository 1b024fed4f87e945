//! Which part of a board a figure shows.

use std::borrow::Borrow;

use super::background::Background;
use super::elements::{Scene, TrailKind};
use super::notes::locate;
use crate::board::definition::Board;
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::style::builder::Crop;
use crate::grid::cell::{Cell, Window};
use crate::setting::{Message, Setting};

/// What a scene is drawn in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    /// A Start or Home is one cell, and only the template is shown.
    Text,
    /// A Start or Home is one cell, also where that lies off the template.
    WideText,
    /// A Start or Home is its whole area, also where that lies off the template.
    Picture,
}

/// How a board is looked at.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub board: &'a Board,
    pub background: &'a Background<'a>,
    pub medium: Medium,
    pub crop: Option<&'a Crop>,
}

impl View<'_> {
    /// Sets what `scenes` show. They all get the same window, so that panels line up.
    pub fn apply(self, scenes: &mut [Scene<'_>]) -> Result<()> {
        let window = self.window(scenes.iter().map(Ok))?;
        for scene in scenes {
            scene.crop = window;
        }
        Ok(())
    }

    /// The crop of all `scenes`, which are looked at only if it depends on them.
    pub fn window<'s>(
        self,
        scenes: impl Iterator<Item = Result<impl Borrow<Scene<'s>>>>,
    ) -> Result<Option<Window>> {
        match self.crop {
            None => Ok(None),
            Some(Crop::Around(places)) => self.window_around(places).map(Some),
            Some(Crop::Auto) => {
                let mut windows = Vec::new();
                for scene in scenes {
                    windows.extend(self.window_on_subject(scene?.borrow()));
                }
                Ok(windows.into_iter().reduce(Window::union))
            }
        }
    }

    /// Where the square, Start or Home on `cell` is shown, unless the medium leaves it out.
    fn shown_at(self, cell: Cell) -> Option<Window> {
        let area = self.background.areas.iter().find(|area| area.cell == cell);
        let window = match (area, self.medium) {
            (Some(area), Medium::Picture) => area.window,
            _ => Window::of(cell),
        };
        self.whole()?.contains(cell).then_some(window)
    }

    /// All that the medium can show.
    pub fn whole(self) -> Option<Window> {
        let areas = self.background.areas.iter().map(|area| Window::of(area.cell));
        match self.medium {
            Medium::WideText => areas.chain(self.background.template).reduce(Window::union),
            Medium::Text => self.background.template,
            Medium::Picture => self.background.picture_window(),
        }
    }

    fn window_on_subject(self, scene: &Scene<'_>) -> Option<Window> {
        let with_margin = |cell: Cell| {
            let neighbors = Window::of(cell).with_neighbors().intersection(self.whole()?)?;
            Some(neighbors.union(self.shown_at(cell)?))
        };
        subject(scene).into_iter().filter_map(with_margin).reduce(Window::union)
    }

    fn window_around(self, places: &[Place]) -> Result<Window> {
        let mut windows = Vec::new();
        for place in places {
            let cell = self.background.shown_cell(locate(self.board, place)?.cell);
            windows.extend(self.shown_at(cell));
        }
        windows.into_iter().reduce(Window::union).ok_or_else(|| {
            let message =
                Message::naming(&[Setting::CROP], "{} names nothing that this format shows");
            Error::new(ErrorKind::InvalidOption, message).with_help("name a square")
        })
    }
}

/// The cells of a scene's moves, notes and values, or else those of its pieces on squares. A bump counts
/// only where it begins, since the way to Start may cross the whole board.
fn subject(scene: &Scene<'_>) -> Vec<Cell> {
    let trails = scene.trails.iter().flat_map(|trail| match trail.kind {
        TrailKind::Bump => &trail.cells[..1],
        _ => &trail.cells[..],
    });
    let mut cells: Vec<Cell> =
        trails.chain(scene.notes.iter().flat_map(|note| &note.cells)).copied().collect();
    cells.extend(scene.values.cells.keys());
    if cells.is_empty() || !scene.ghosts.is_empty() {
        cells.extend(scene.ghosts.iter().map(|ghost| ghost.cell));
        let pieces = scene.pieces.iter().filter(|piece| scene.background.is_square(piece.cell));
        cells.extend(pieces.flat_map(|piece| [Some(piece.cell), piece.slid_from]).flatten());
    }
    cells
}
