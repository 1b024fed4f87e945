//! Quarter turns of a grid.

use super::cell::{Cell, Size, Window};

/// A clockwise turn by a multiple of 90 degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rotation {
    quarters: u32,
}

impl Rotation {
    pub const NONE: Self = Self { quarters: 0 };
    pub const HALF: Self = Self { quarters: 2 };
    /// Every rotation that changes something.
    pub const TURNED: [Self; 3] = [Self { quarters: 1 }, Self::HALF, Self { quarters: 3 }];

    /// `None` unless `degrees` is 0, 90, 180 or 270.
    pub fn from_degrees(degrees: u32) -> Option<Self> {
        (degrees.is_multiple_of(90) && degrees < 360).then_some(Self { quarters: degrees / 90 })
    }

    pub fn degrees(self) -> u32 {
        90 * self.quarters
    }

    pub fn quarters(self) -> usize {
        self.quarters as usize
    }

    /// The size of a grid of `size` once it is turned.
    pub fn size(self, size: Size) -> Size {
        match self.quarters % 2 {
            0 => size,
            _ => Size { rows: size.columns, columns: size.rows },
        }
    }

    /// Where `cell` of a grid of `size` comes to lie.
    pub fn cell(self, cell: Cell, size: Size) -> Cell {
        let from_bottom = size.rows - 1 - cell.row;
        let from_right = size.columns - 1 - cell.column;
        match self.quarters {
            0 => cell,
            1 => Cell::new(cell.column, from_bottom),
            2 => Cell::new(from_bottom, from_right),
            _ => Cell::new(from_right, cell.row),
        }
    }

    pub fn window(self, window: Window, size: Size) -> Window {
        Window::of(self.cell(window.first, size)).union(Window::of(self.cell(window.last, size)))
    }
}
