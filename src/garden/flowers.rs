//! A garden: its flowers, and the counts around them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use oorandom::Rand32;

use super::cells::{EMPTY, FLOWER};
use super::play::Play;
use super::spelling::{Container, Spelling};
use crate::error::{Error, ErrorKind, Result};
use crate::grid::cell::{Cell, Size};
use crate::grid::neighbors::{CellBytes, NeighborCounter, ROW_END};
use crate::grid::rows::Grid;
use crate::limits;
use crate::setting::Message;
use crate::words::count;

/// A rectangle of flowers and empty cells. `Display` gives its counts in its own spelling.
///
/// Two are equal if they have the same size and the same flowers, however they were spelled.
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
    /// Each cell's count or flower, as the bytes of [`CellBytes::NEUTRAL`], or
    /// [`UNKNOWN`](super::cells::UNKNOWN).
    pub(crate) counts: Grid<u8>,
    pub(crate) spelling: Spelling,
    pub(crate) container: Container,
    /// What covers it, if it was typed in play. The count of a covered cell is then 0, and means nothing.
    pub(crate) play: Option<Arc<Play>>,
}

impl Garden {
    /// A garden from its cells, row by row, with `true` for a flower. It is spelled with `*` and `.`.
    ///
    /// ```
    /// let garden = boardwright::Garden::from_rows([[false, true], [false, false]])?;
    /// assert_eq!(garden.to_string(), "1*\n11\n");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the rows differ in length, or the garden is past a limit.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = bool>>,
    ) -> Result<Self> {
        let rows = rows.into_iter();
        let mut size = Size { rows: 0, columns: 0 };
        let expected_rows = rows.size_hint().0;
        let mut cells = Vec::new();
        let mut counter = None;
        let mut counts = Vec::new();
        for row in rows {
            cells.clear();
            cells.extend(
                row.into_iter()
                    .take(limits::ROW.most + 1)
                    .map(|flower| if flower { FLOWER } else { EMPTY }),
            );
            let columns = cells.len();
            limits::ROW.check(columns)?;
            if size.rows > 0 && columns != size.columns {
                let message = format!(
                    "row {} has {}, but the rows above have {}",
                    size.rows + 1,
                    count(columns, "cell"),
                    size.columns
                );
                return Err(invalid(message).with_help("give every row as many"));
            }
            cells.push(ROW_END);
            size = Size { rows: size.rows + 1, columns };
            limits::HELD.check(size.area().max(size.rows))?;

            // Counting as the rows come keeps the cells in the processor's cache.
            let counter = counter.get_or_insert_with(|| {
                counts.reserve(expected_rows.saturating_mul(columns).min(limits::HELD.most));
                NeighborCounter::new(Vec::new(), columns, CellBytes::NEUTRAL)
            });
            counter.cells.extend_from_slice(&cells);
            if counter.cells.len() > limits::BLOCK {
                counter.advance(|lines| push_counts(lines, &mut counts))?;
            }
        }
        counter
            .map(|counter| counter.finish(|lines| push_counts(lines, &mut counts)))
            .transpose()?;
        Ok(Self {
            counts: Grid::new(size, counts),
            spelling: Spelling::compact("*", "."),
            container: Container::Rows,
            play: None,
        })
    }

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
            return Err(invalid(message).with_help("ask for fewer, or for a larger garden"));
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
        Ok(Self::count(cells, size, Spelling::compact("*", "."), Container::Rows))
    }

    /// Counts the flowers around each of `cells`, which are whole rows.
    pub(crate) fn count(
        cells: Vec<u8>,
        size: Size,
        spelling: Spelling,
        container: Container,
    ) -> Self {
        let mut counts = Vec::with_capacity(size.area());

        let counter = NeighborCounter::new(cells, size.columns, CellBytes::NEUTRAL);
        counter
            .finish(|lines| push_counts(lines, &mut counts))
            .expect("keeping counts cannot fail");
        Self { counts: Grid::new(size, counts), spelling, container, play: None }
    }

    /// The same flowers, counted again. A garden that was read from someone's answer may have wrong
    /// counts.
    #[cfg(feature = "cli")]
    pub(crate) fn recounted(&self) -> Self {
        let cell = |&count: &u8| if count == CellBytes::NEUTRAL.marked { FLOWER } else { EMPTY };
        let cells =
            (0..self.rows()).flat_map(|row| self.counts.row(row).iter().map(cell).chain([ROW_END]));
        Self::count(cells.collect(), self.size(), self.spelling.clone(), self.container)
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
        memchr::memchr_iter(CellBytes::NEUTRAL.marked, self.counts.values()).count()
    }

    /// Whether a flower grows in `cell`.
    pub fn has_flower(&self, cell: Cell) -> bool {
        self.counts.get(cell) == Some(&CellBytes::NEUTRAL.marked)
    }

    /// Whether it is from [`read_in_play`](Self::read_in_play), and so knows only its open cells.
    pub fn is_in_play(&self) -> bool {
        self.play.is_some()
    }

    /// The number of flowers around an empty cell. `None` for a flower or a covered cell, and outside
    /// the garden.
    pub fn flowers_near(&self, cell: Cell) -> Option<u8> {
        self.counts.get(cell)?.checked_sub(CellBytes::NEUTRAL.empty)
    }

    /// What [`flowers_near`](Self::flowers_near) gives for each cell of `row`, which is counted from 0.
    /// A row outside the garden has none.
    ///
    /// ```
    /// let garden: boardwright::Garden = "*..".parse()?;
    /// assert!(garden.counts_in_row(0).eq([None, Some(1), Some(0)]));
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    pub fn counts_in_row(&self, row: usize) -> impl ExactSizeIterator<Item = Option<u8>> {
        let counts = if row < self.rows() { self.counts.row(row) } else { &[] };
        counts.iter().map(|count| count.checked_sub(CellBytes::NEUTRAL.empty))
    }

    pub(crate) fn size(&self) -> Size {
        self.counts.size()
    }
}

/// Appends `lines` of counts without their ends.
fn push_counts(lines: &[u8], counts: &mut Vec<u8>) -> Result<()> {
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', lines).chain([lines.len()]) {
        counts.extend_from_slice(&lines[start..end]);
        start = end + 1;
    }
    Ok(())
}

impl PartialEq for Garden {
    fn eq(&self, other: &Self) -> bool {
        self.counts == other.counts && self.play == other.play
    }
}

impl Eq for Garden {}

impl Hash for Garden {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.counts.hash(state);
    }
}

impl fmt::Debug for Garden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A failed `assert_eq!` should show where two gardens differ, but not fill the screen.
        let row =
            |row: usize| String::from_utf8_lossy(&self.counts.row(row)[..self.columns().min(80)]);
        let counts: Vec<_> = (0..self.rows().min(40)).map(row).collect();
        let mut garden = f.debug_struct("Garden");
        garden
            .field("rows", &self.rows())
            .field("columns", &self.columns())
            .field("counts", &counts)
            .finish()
    }
}

pub(crate) fn invalid(message: impl Into<Message>) -> Error {
    Error::new(ErrorKind::InvalidGarden, message)
}
