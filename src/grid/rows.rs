//! A rectangle of values, stored row after row.

use std::ops::{Index, IndexMut};

use super::cell::{Cell, Size};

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
