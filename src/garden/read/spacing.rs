//! Counts that stand an even distance apart, with nothing but spaces between.

use crate::garden::cells::EMPTY;
use crate::grid::cell::{Cell, Size};
use crate::grid::rows::Grid;

/// `characters` without the spaces between its cells, if that is how they are set. Each character of
/// the answer is a cell of `characters`, and a space is [`EMPTY`].
pub(super) fn without_gaps(characters: &Grid<u8>) -> Option<Grid<u8>> {
    let size = characters.size();
    let is_written = |row, column| characters[Cell::new(row, column)] != EMPTY;
    let has_zero = characters.values().contains(&b'0');

    let written =
        (0..size.columns).filter(|&column| (0..size.rows).any(|row| is_written(row, column)));
    let mut columns = Vec::from_iter(written);
    let (&first, &last) = columns.first().zip(columns.last())?;
    let distance = columns.windows(2).map(|two| two[1] - two[0]).min().unwrap_or(size.columns);
    if distance < 2 || columns.iter().any(|column| (column - first) % distance > 0) {
        return None;
    }

    // Where zeros are written, a line of spaces is no row.
    let is_row = |&row: &usize| !has_zero || columns.iter().any(|&column| is_written(row, column));
    let rows = Vec::from_iter((0..size.rows).filter(is_row));
    let is_filled = |column| rows.iter().all(|&row| is_written(row, column));
    if !(first..=last).step_by(distance).all(is_filled) {
        // The other spaces are zeros, and those may reach to either side.
        if has_zero || columns.len() < 2 {
            return None;
        }
        columns = (first % distance..size.columns).step_by(distance).collect();
    }
    let cells = rows
        .iter()
        .flat_map(|&row| columns.iter().map(move |&column| characters[Cell::new(row, column)]));
    Some(Grid::new(Size { rows: rows.len(), columns: columns.len() }, cells.collect()))
}
