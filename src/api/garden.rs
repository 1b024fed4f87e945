//! A garden from text, and as text.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::garden::flowers::Garden;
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
