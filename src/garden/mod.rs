//! Gardens: how they are spelled, how their flowers are counted, and the egg hunt.

mod detect;
mod draw;
mod hunt;
mod json;
mod kernel;
mod options;
mod pen;
mod reader;
mod rows;
mod spelling;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use oorandom::Rand32;

pub use self::hunt::{Answer, Hunt, NurInUnseremGartenException};
use self::kernel::{Counter, EMPTY, FLOWER, Glyphs, ROW_END};
pub use self::options::GardenOptions;
pub use self::reader::GardenReader;
use self::spelling::Spelling;
use crate::error::{Error, ErrorKind, Result};
use crate::grid::{Cell, Grid, Size};
use crate::limits;
use crate::render::Format;
use crate::scene::{Color, Role, Tile};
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
    counts: Grid<u8>,
    spelling: Spelling,
    container: Container,
}

/// What holds a garden's rows in its file.
#[derive(Clone, Copy, Debug)]
enum Container {
    Rows,
    Json,
    /// A counted field, with its number from 1.
    Field(usize),
}

impl Container {
    /// The format of the answer, unless another is asked for.
    fn format(self) -> Format {
        if matches!(self, Self::Json) { Format::Json } else { Format::Text }
    }

    fn is_field(self) -> bool {
        matches!(self, Self::Field(_))
    }

    fn heading(self) -> String {
        if let Self::Field(number) = self { format!("Field #{number}:\n") } else { String::new() }
    }
}

impl Garden {
    /// Reads one garden. [`GardenReader`] reads several, and streams large ones.
    ///
    /// # Errors
    /// At the first line that is not part of a garden, or if there is not exactly one.
    pub fn read(source: impl Read, options: &GardenOptions) -> Result<Self> {
        GardenReader::new(source, options)?.garden()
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
            return Err(invalid(message).help("ask for fewer, or for a larger garden"));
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
    fn count(cells: Vec<u8>, size: Size, spelling: Spelling, container: Container) -> Self {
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

impl FromStr for Garden {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text.as_bytes(), &GardenOptions::new())
    }
}

impl fmt::Debug for Garden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut garden = f.debug_struct("Garden");
        garden.field("rows", &self.rows()).field("columns", &self.columns()).finish_non_exhaustive()
    }
}

/// There are ten kinds of cell: the counts 0 to 8, and then this one.
const FLOWER_KIND: usize = 9;

fn kind_of(count: u8) -> usize {
    count.checked_sub(Glyphs::NEUTRAL.empty).map_or(FLOWER_KIND, usize::from)
}

/// How a kind of cell looks.
fn tile(kind: usize, flower: char, zero: Option<char>) -> Tile {
    use Color::{Blue, Green, Orange, Pink, Purple, Red, Teal};
    let role = Role::Count(kind as u8);
    match kind {
        0 => Tile::new(zero, role, None),
        FLOWER_KIND => Tile::new([flower], Role::Flower, Some(Pink)),
        _ => {
            let color = [Blue, Green, Red, Purple, Orange, Teal, Pink, Red][kind - 1];
            Tile::new(char::from_digit(kind as u32, 10), role, Some(color))
        }
    }
}

fn invalid(message: impl AsRef<str>) -> Error {
    Error::new(ErrorKind::InvalidGarden, message)
}
