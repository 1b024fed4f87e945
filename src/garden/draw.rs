//! A garden in each format, and the way back from a drawn line to its cells.

use std::{array, fmt};

use unicode_width::UnicodeWidthChar;

use super::pen::Pen;
use super::spelling::{Frame, Spelling};
use super::{Garden, kind_of, tile};
use crate::error::{Error, ErrorKind, Result};
use crate::grid::{Cell, Size};
use crate::render::text::{self, Look};
use crate::render::{Format, Style, json, svg};
use crate::scene::{Lettering, Scene, Tile, Tiles};
use crate::words::count;

const UNICODE_FLOWER: char = '✿';
/// A description lists the flowers one by one only up to this many.
const MOST_LISTED: usize = 24;

impl Garden {
    /// Draws the garden with its counts.
    ///
    /// ```
    /// use boardwright::{Format, Garden, Style};
    ///
    /// let garden: Garden = "*..".parse()?;
    /// assert_eq!(garden.render(&Style::new().zero('0'))?, "*10\n");
    /// assert_eq!(garden.render(&Style::new().format(Format::Json))?, "[\"*1.\"]\n");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the format cannot show one of the style's choices, or an SVG would pass 250,000 cells.
    pub fn render(&self, style: &Style) -> Result<String> {
        let lettering = Lettering { cell_width: 1, ..Lettering::default() };
        match self.format(style)? {
            Format::Text => Ok(self.container.heading() + &self.spell(style)),
            Format::Json => {
                let rows = self.spell(&style.clone().visible_spaces(false));
                Ok(json::strings(rows.lines()))
            }
            Format::Unicode => {
                let zero = style.zero.unwrap_or('·');
                if zero.width() != Some(1) {
                    let message = "the unicode format needs a `--zero` that is one column wide";
                    return Err(Error::new(ErrorKind::InvalidOption, message));
                }
                let look = Look { unicode: true, numbers: false, color: style.color };
                let beds = Beds::new(self, Some(zero));
                Ok(self.container.heading() + &text::render(&Scene::new(&beds, &lettering), look))
            }
            Format::Svg => {
                let beds = Beds::new(self, style.zero);
                svg::render(&Scene::new(&beds, &lettering), style, "Flower Field", &self.describe())
            }
        }
    }

    pub(crate) fn format(&self, style: &Style) -> Result<Format> {
        style.garden_format(self.container.format())
    }

    fn spell(&self, style: &Style) -> String {
        let mut pen = Pen::new(&self.spelling, self.container.is_field(), style);
        let mut text = pen.border.clone();
        for row in 0..self.rows() {
            pen.write(self.counts.row(row), &mut text);
            pen.write(b"\n", &mut text);
        }
        text + &pen.border
    }

    /// A sentence for those who cannot see the picture.
    pub(crate) fn describe(&self) -> String {
        let flowers = self.flowers();
        let (rows, columns) = (count(self.rows(), "row"), count(self.columns(), "column"));
        let mut words =
            format!("A garden of {rows} and {columns} with {}", count(flowers, "flower"));
        if (1..=MOST_LISTED).contains(&flowers) {
            let cells = self.size().cells().filter(|&cell| self.has_flower(cell));
            let places =
                cells.map(|cell| format!("row {}, column {}", cell.row + 1, cell.column + 1));
            words += &format!(": {}", places.collect::<Vec<_>>().join("; "));
        }
        words + "."
    }

    /// How many lines a drawing in `format` has above and below the rows.
    pub(crate) fn margins(&self, format: Format) -> (usize, usize) {
        let border = usize::from(format == Format::Unicode || self.spelling.frame.is_some());
        (usize::from(self.container.is_field()) + border, border)
    }

    /// The text of each cell on `line`, taken as a row drawn in `format`.
    pub(crate) fn cells_on<'a>(
        &self,
        format: Format,
        line: &'a str,
    ) -> impl Iterator<Item = &'a str> {
        if format == Format::Unicode {
            let spaced =
                Spelling { separator: Some(' '), ..Spelling::compact(UNICODE_FLOWER, '·') };
            return spaced.cells(line.trim_matches([' ', '│']));
        }
        let row = self.spelling.frame.and(Frame::inside(line)).unwrap_or(line);
        self.spelling.cells(self.spelling.trim(row))
    }
}

impl fmt::Display for Garden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Style::new()).map_err(|_| fmt::Error)?)
    }
}

/// A garden as tiles.
struct Beds<'a> {
    garden: &'a Garden,
    kinds: [Tile; 10],
}

impl<'a> Beds<'a> {
    fn new(garden: &'a Garden, zero: Option<char>) -> Self {
        Self { garden, kinds: array::from_fn(|kind| tile(kind, UNICODE_FLOWER, zero)) }
    }
}

impl Tiles for Beds<'_> {
    fn size(&self) -> Size {
        self.garden.size()
    }

    fn tile(&self, cell: Cell) -> &Tile {
        &self.kinds[kind_of(self.garden.counts[cell])]
    }
}
