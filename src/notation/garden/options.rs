//! What the reader of a garden is told, and need not work out.

use crate::error::{Error, ErrorKind, Result};
use crate::text::blanks::{is_blank, is_space};
use crate::words::quote_char;

/// How to read a garden. By default `*` is a flower, and the rest is worked out from the text.
///
/// ```
/// use boardwright::{Garden, GardenOptions};
///
/// let options = GardenOptions::new().flower('X').empty('o').pad(true);
/// assert_eq!(Garden::read("Xoo\no\n".as_bytes(), &options)?.to_string(), "X1o\n11o\n");
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct GardenOptions {
    pub(super) flower: char,
    pub(super) empty: Option<char>,
    /// `Some(None)` says that there is no separator, and `None` says nothing.
    pub(super) separator: Option<Option<char>>,
    pub(super) pad: bool,
    pub(super) prefer_separated: bool,
}

impl Default for GardenOptions {
    fn default() -> Self {
        Self { flower: '*', empty: None, separator: None, pad: false, prefer_separated: false }
    }
}

impl GardenOptions {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the character of a flower.
    pub fn flower(mut self, flower: char) -> Self {
        self.flower = flower;
        self
    }

    /// Names the character of an empty cell.
    pub fn empty(mut self, empty: char) -> Self {
        self.empty = Some(if is_space(empty) { ' ' } else { empty });
        self
    }

    /// Names the character between cells, or says with `None` that there is none.
    pub fn separator(mut self, separator: Option<char>) -> Self {
        self.separator = Some(separator.map(|c| if is_space(c) { ' ' } else { c }));
        self
    }

    /// Fills short rows and empty lines to the longest row.
    pub fn pad(mut self, pad: bool) -> Self {
        self.pad = pad;
        self
    }

    /// Reads a garden that fits both ways, such as `* *`, as separated cells, as the hunt does.
    pub fn prefer_separated(mut self, prefer: bool) -> Self {
        self.prefer_separated = prefer;
        self
    }

    /// Whether `c` has been named as a kind of cell.
    pub(super) fn is_cell(&self, c: char) -> bool {
        c == self.flower || Some(c) == self.empty
    }

    pub(super) fn check(&self) -> Result<()> {
        let separator = self.separator.flatten();
        let (culprit, problem) = if is_blank(self.flower) || self.flower.is_control() {
            (self.flower, "cannot be a flower")
        } else if let Some(c) = self.empty.into_iter().chain(separator).find(|c| c.is_control())
            && (c != '\t' || self.empty == Some(c))
        {
            (c, "cannot be part of a garden")
        } else if self.empty == Some(self.flower) {
            (self.flower, "cannot be both a flower and an empty cell")
        } else if let Some(c) = separator.filter(|&c| self.is_cell(c)) {
            (c, "cannot be both a cell and the separator")
        } else {
            return Ok(());
        };
        Err(Error::new(ErrorKind::InvalidOption, format!("{} {problem}", quote_char(culprit)))
            .cure(
                "give the flower, the empty cell and the separator different printable characters",
            ))
    }
}
