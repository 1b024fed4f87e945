//! Cells, their neighbours, and rectangles of them.

/// A place in a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The number of rows above.
    pub row: usize,
    /// The number of columns to the left.
    pub column: usize,
}

impl Cell {
    /// The cell in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The cell at this distance down and to the right, unless that is above or left of the grid.
    pub(crate) fn offset(self, down: isize, right: isize) -> Option<Self> {
        Some(Self::new(self.row.checked_add_signed(down)?, self.column.checked_add_signed(right)?))
    }

    /// The cell beyond `side`, unless that is above or left of the grid.
    pub(crate) fn neighbor(self, side: Side) -> Option<Self> {
        match side {
            Side::Top => self.offset(-1, 0),
            Side::Left => self.offset(0, -1),
        }
    }

    /// The cells that touch this one at a side or a corner.
    pub(crate) fn neighbors(self) -> impl Iterator<Item = Self> {
        Window::of(self).with_neighbors().cells().filter(move |&cell| cell != self)
    }

    pub(crate) fn is_neighbor(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column)) == 1
    }
}

/// A side of a cell. The other two are the top and the left of its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Top,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    pub fn area(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |at| Cell::new(row, at)))
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Window {
    /// The top left cell.
    pub first: Cell,
    /// The bottom right cell.
    pub last: Cell,
}

impl Window {
    pub fn of(cell: Cell) -> Self {
        Self { first: cell, last: cell }
    }

    /// All of a grid of `size`, unless that has no cell.
    pub fn whole(size: Size) -> Option<Self> {
        let last = Cell::new(size.rows, size.columns).offset(-1, -1)?;
        Some(Self { first: Cell::new(0, 0), last })
    }

    /// The window with the cells that touch it.
    pub fn with_neighbors(self) -> Self {
        let Self { first, last } = self;
        Self {
            first: Cell::new(first.row.saturating_sub(1), first.column.saturating_sub(1)),
            last: Cell::new(last.row + 1, last.column + 1),
        }
    }

    /// The smallest window that holds both.
    pub fn union(self, other: Self) -> Self {
        let first = Cell::new(
            self.first.row.min(other.first.row),
            self.first.column.min(other.first.column),
        );
        let last =
            Cell::new(self.last.row.max(other.last.row), self.last.column.max(other.last.column));
        Self { first, last }
    }

    /// The cells that are in both.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let first = Cell::new(
            self.first.row.max(other.first.row),
            self.first.column.max(other.first.column),
        );
        let last =
            Cell::new(self.last.row.min(other.last.row), self.last.column.min(other.last.column));
        (first.row <= last.row && first.column <= last.column).then_some(Self { first, last })
    }

    pub fn size(self) -> Size {
        Size {
            rows: self.last.row + 1 - self.first.row,
            columns: self.last.column + 1 - self.first.column,
        }
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.column..=self.last.column).contains(&cell.column)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        let row = move |row| (first.column..=last.column).map(move |at| Cell::new(row, at));
        (first.row..=last.row).flat_map(row)
    }
}
