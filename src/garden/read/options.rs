//! The options for reading a garden.

use smol_str::{SmolStr, ToSmolStr};
use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Error, ErrorKind, Result};
use crate::input::blanks::{is_blank, is_space};
use crate::words::{quote, quote_char};

/// Asks for a character to be shown as an emoji. Editors add and drop it at will.
pub(super) const AS_EMOJI: char = '\u{fe0f}';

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
    pub(super) flower: SmolStr,
    pub(super) empty: Option<SmolStr>,
    pub(super) separator: Separator,
    pub(super) pad: bool,
    pub(super) prefer_separated: bool,
    /// Whether the text is an answer, in which digits are counts.
    pub(super) has_counts: bool,
    /// Whether numbers above and beside the cells are read as rulers.
    pub(super) may_have_rulers: bool,
}

/// What the caller has said of the character between cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Detect,
    Absent,
    Given(char),
}

impl Separator {
    /// The character that the caller gave, if any.
    pub fn given(self) -> Option<char> {
        self.or_detect(|| None)
    }

    /// The character between cells, if there is one. `detect` is asked only if the caller said
    /// nothing.
    pub fn or_detect(self, detect: impl FnOnce() -> Option<char>) -> Option<char> {
        match self {
            Self::Detect => detect(),
            Self::Absent => None,
            Self::Given(c) => Some(c),
        }
    }
}

impl Default for GardenOptions {
    fn default() -> Self {
        Self {
            flower: "*".into(),
            empty: None,
            separator: Separator::Detect,
            pad: false,
            prefer_separated: false,
            has_counts: false,
            may_have_rulers: true,
        }
    }
}

impl GardenOptions {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the character of a flower.
    pub fn flower(self, flower: char) -> Self {
        self.flower_str(&flower.to_smolstr())
    }

    /// Like [`flower`](Self::flower), for a character of several code points such as `"❤️"`.
    pub fn flower_str(mut self, flower: &str) -> Self {
        self.flower = flower.into();
        self
    }

    /// Names the character of an empty cell.
    pub fn empty(self, empty: char) -> Self {
        self.empty_str(&empty.to_smolstr())
    }

    /// Like [`empty`](Self::empty), for a character of several code points.
    pub fn empty_str(mut self, empty: &str) -> Self {
        self.empty = Some(if empty.parse().is_ok_and(is_space) { " " } else { empty }.into());
        self
    }

    /// Names the character between cells, or says with `None` that there is none.
    pub fn separator(mut self, separator: Option<char>) -> Self {
        self.separator = match separator {
            None => Separator::Absent,
            Some(c) if is_space(c) => Separator::Given(' '),
            Some(c) => Separator::Given(c),
        };
        self
    }

    /// Fills short rows and empty lines to the longest row.
    pub fn pad(mut self, pad: bool) -> Self {
        self.pad = pad;
        self
    }

    /// `* *` can be three cells, or two with a space between them. With `true` it is two, as in the
    /// `hunt` command.
    #[cfg(feature = "cli")]
    pub(crate) fn prefer_separated(mut self, prefer: bool) -> Self {
        self.prefer_separated = prefer;
        self
    }

    /// Whether `c` has been named as a kind of cell.
    pub(super) fn is_cell(&self, c: char) -> bool {
        self.empty.iter().chain([&self.flower]).any(|cell| cell.chars().eq([c]))
    }

    pub(super) fn is_flower(&self, cell: &str) -> bool {
        is_same_cell(cell, &self.flower)
    }

    pub(super) fn check(&self) -> Result<()> {
        let separator = self.separator.given();
        let empty = self.empty.as_deref();
        let mut cells = empty.into_iter().chain([self.flower.as_str()]);
        let named = |cell: &str| match cell.parse() {
            Ok(c) => quote_char(c),
            Err(_) => quote(cell),
        };
        let is_unfit =
            |cell: &&str| cell.graphemes(true).count() != 1 || cell.contains(char::is_control);
        let (character, problem) = if self.flower.chars().all(is_blank) {
            (named(&self.flower), "cannot be a flower")
        } else if let Some(cell) = cells.find(is_unfit) {
            (named(cell), "cannot be a cell")
        } else if let Some(c) = separator.filter(|&c| c.is_control() && c != '\t') {
            (quote_char(c), "cannot be part of a garden")
        } else if empty.is_some_and(|empty| self.is_flower(empty)) {
            (named(&self.flower), "cannot be both a flower and an empty cell")
        } else if let Some(c) = separator.filter(|&c| self.is_cell(c)) {
            (quote_char(c), "cannot be both a cell and the separator")
        } else {
            return Ok(());
        };
        Err(Error::new(ErrorKind::InvalidOption, format!("{character} {problem}")).with_help(
            "give the flower, the empty cell and the separator a printable character each",
        ))
    }
}

pub(super) fn is_same_cell(a: &str, b: &str) -> bool {
    a == b || !a.is_ascii() && a.trim_end_matches(AS_EMOJI) == b.trim_end_matches(AS_EMOJI)
}
