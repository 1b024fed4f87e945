//! Which cells of a garden a player has opened or flagged. Hunts and figures share this.

use crate::grid::cell::{Cell, Size};
use crate::grid::rows::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellState {
    Covered,
    Flagged,
    Open,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cover(Grid<CellState>);

impl Cover {
    /// Over all of a garden of `size`.
    pub fn over(size: Size) -> Self {
        Self(Grid::filled(size, CellState::Covered))
    }

    /// `cell` is in the garden, here and in [`set`](Self::set).
    pub fn state(&self, cell: Cell) -> CellState {
        self.0[cell]
    }

    /// Returns the state that it had.
    pub fn set(&mut self, cell: Cell, state: CellState) -> CellState {
        std::mem::replace(&mut self.0[cell], state)
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.0.size().cells().filter(|&cell| self.state(cell) == CellState::Open)
    }
}
