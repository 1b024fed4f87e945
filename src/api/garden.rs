//! A garden from text, and as text.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::garden::flowers::Garden;
use crate::garden::hunt::Hunt;
use crate::notation::garden::options::GardenOptions;
use crate::notation::garden::reader::GardenReader;
use crate::render::garden::render;
use crate::style::builder::Style;

impl Garden {
    /// Reads one garden. [`GardenReader`] reads several, and streams large ones.
    ///
    /// # Errors
    /// At the first line that is not part of a garden, or if there is not exactly one.
    pub fn read(source: impl Read, options: &GardenOptions) -> Result<Self> {
        GardenReader::new(source, options)?.garden()
    }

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
        render(self, style)
    }
}

impl Hunt {
    /// Draws the garden as it stands: the cells that have been asked for are open, and the others covered.
    ///
    /// ```
    /// let mut hunt = boardwright::Hunt::new("..*".parse()?)?;
    /// hunt.ask(1, 2).unwrap();
    /// assert_eq!(hunt.render(&boardwright::Style::new())?, "#1#\n");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Garden::render`].
    pub fn render(&self, style: &Style) -> Result<String> {
        render(&self.garden, &self.shown_in(style.clone()))
    }

    pub(crate) fn shown_in(&self, style: Style) -> Style {
        style.open(self.cover.open_cells())
    }
}

impl FromStr for Garden {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text.as_bytes(), &GardenOptions::new())
    }
}

impl fmt::Display for Garden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Style::new()).map_err(|_| fmt::Error)?)
    }
}
