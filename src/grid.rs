//! The rectangle that boards and gardens both stand on.

use std::ops::{Index, IndexMut};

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

    /// The cell so many rows down and columns right, unless that is above or left of the grid.
    pub(crate) fn offset(self, down: isize, right: isize) -> Option<Self> {
        Some(Self::new(self.row.checked_add_signed(down)?, self.column.checked_add_signed(right)?))
    }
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

/// One value for each cell of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// Takes `values` row by row.
    pub fn new(size: Size, values: Vec<T>) -> Self {
        assert_eq!(values.len(), size.area(), "a grid has one value for each cell");
        Self { size, values }
    }

    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self::new(size, vec![value; size.area()])
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(change).collect() }
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    pub fn row(&self, row: usize) -> &[T] {
        &self.values[row * self.size.columns..][..self.size.columns]
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.row(cell.row)[cell.column]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.row * self.size.columns..][..self.size.columns][cell.column]
    }
}
