//! A garden: its flowers, and the counts around them.

use std::fmt;

use oorandom::Rand32;

use super::kernel::{Counter, EMPTY, FLOWER, Glyphs, ROW_END};
use super::spelling::{Container, Spelling};
use crate::error::{Error, ErrorKind, Result};
use crate::grid::{Cell, Grid, Size};
use crate::limits;
use crate::setting::Phrase;
use crate::words::count;

/// A rectangle of flowers and empty cells. `Display` gives its counts in its own spelling.
///
/// ```
/// use boardwright::{Cell, Garden};
///
/// let garden: Garden = ".*.\n..*\n".parse()?;
/// assert_eq!(garden.to_string(), "1*2\n12*\n");
/// assert_eq!(garden.flowers_near(Cell::new(0, 2)), Some(2));
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone)]
pub struct Garden {
    /// The kernel's answer for each cell, in [`Glyphs::NEUTRAL`].
    pub(crate) counts: Grid<u8>,
    pub(crate) spelling: Spelling,
    pub(crate) container: Container,
}

impl Garden {
    /// A garden with its `flowers` scattered by `seed`, the same way in every release.
    ///
    /// ```
    /// let garden = boardwright::Garden::random(4, 6, 5, 2024)?;
    /// assert_eq!((garden.rows(), garden.columns(), garden.flowers()), (4, 6, 5));
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the flowers do not fit, or the garden is past a limit.
    pub fn random(rows: usize, columns: usize, flowers: usize, seed: u64) -> Result<Self> {
        let size = Size { rows, columns };
        limits::HELD.check(size.area().max(rows))?;
        limits::ROW.check(columns)?;
        if flowers > size.area() {
            let message =
                format!("a garden of {} cannot hold {flowers}", count(size.area(), "cell"));
            return Err(invalid(message).cure("ask for fewer, or for a larger garden"));
        }
        let mut cells = vec![EMPTY; size.area() + rows];
        cells.iter_mut().skip(columns).step_by(columns + 1).for_each(|end| *end = ROW_END);

        // Floyd's sampling: one draw a flower. Any change here would change seeded gardens.
        let mut random = Rand32::new(seed);
        let place = |index: usize| index + index / columns;
        for last in size.area() - flowers..size.area() {
            let drawn = place(random.rand_range(0..last as u32 + 1) as usize);
            let free = if cells[drawn] == EMPTY { drawn } else { place(last) };
            cells[free] = FLOWER;
        }
        Ok(Self::count(cells, size, Spelling::compact('*', '.'), Container::Rows))
    }

    /// Runs the kernel over whole rows of `cells`.
    pub(crate) fn count(
        cells: Vec<u8>,
        size: Size,
        spelling: Spelling,
        container: Container,
    ) -> Self {
        let mut counts = Vec::with_capacity(size.area());
        let keep = |answer: &[u8]| {
            answer.split(|&byte| byte == b'\n').for_each(|row| counts.extend_from_slice(row));
            Ok(())
        };
        let counter = Counter::new(cells, size.columns, Glyphs::NEUTRAL);
        counter.finish(keep).expect("keeping counts cannot fail");
        Self { counts: Grid::new(size, counts), spelling, container }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size().rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.size().columns
    }

    /// The number of flowers.
    pub fn flowers(&self) -> usize {
        memchr::memchr_iter(Glyphs::NEUTRAL.flower, self.counts.values()).count()
    }

    /// Whether a flower grows in `cell`.
    pub fn has_flower(&self, cell: Cell) -> bool {
        self.counts.get(cell) == Some(&Glyphs::NEUTRAL.flower)
    }

    /// The number of flowers around an empty cell. `None` for a flower, and outside the garden.
    pub fn flowers_near(&self, cell: Cell) -> Option<u8> {
        self.counts.get(cell)?.checked_sub(Glyphs::NEUTRAL.empty)
    }

    pub(crate) fn size(&self) -> Size {
        self.counts.size()
    }
}

impl fmt::Debug for Garden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut garden = f.debug_struct("Garden");
        garden.field("rows", &self.rows()).field("columns", &self.columns()).finish_non_exhaustive()
    }
}

pub(crate) fn invalid(message: impl Into<Phrase>) -> Error {
    Error::new(ErrorKind::InvalidGarden, message)
}
