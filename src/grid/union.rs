//! The cells of many rectangles that may overlap.

use std::iter;

use super::cell::{Cell, Window};

/// Each cell of `windows` once, row by row. The time follows the area around them, however often
/// they overlap.
pub(crate) fn cells_of(windows: &[Window]) -> impl Iterator<Item = Cell> + use<> {
    // A window adds 1 to its columns from its first row on, and takes that away below its last.
    let changes_of =
        |&window: &Window| [(window.first.row, 1, window), (window.last.row + 1, -1, window)];
    let mut changes: Vec<(usize, isize, Window)> = windows.iter().flat_map(changes_of).collect();
    changes.sort_by_key(|&(row, ..)| row);
    let mut changes = changes.into_iter().peekable();

    let bounds = windows.iter().copied().reduce(Window::union);
    let left = bounds.map_or(0, |bounds| bounds.first.column);
    // How many more windows cover each column than the one to its left.
    let mut steps = vec![0; bounds.map_or(0, |bounds| bounds.size().columns + 1)];
    let mut depth = 0;
    let mut cells = bounds.into_iter().flat_map(Window::cells);
    iter::from_fn(move || {
        cells.find(|cell| {
            if cell.column == left {
                depth = 0;
                while let Some((_, change, window)) = changes.next_if(|&(row, ..)| row == cell.row)
                {
                    steps[window.first.column - left] += change;
                    steps[window.last.column + 1 - left] -= change;
                }
            }
            depth += steps[cell.column - left];
            depth > 0
        })
    })
}
