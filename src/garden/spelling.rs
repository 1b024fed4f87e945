//! How a garden was written, as data, so that its answer can be written the same way.

use std::sync::Arc;

use smol_str::SmolStr;

use super::rulers::Rulers;

#[derive(Clone, Debug)]
pub(crate) struct Spelling {
    /// One grapheme, which may be several code points. So is `empty`.
    pub flower: SmolStr,
    /// It is the empty string in a file such as CSV, where an empty cell is nothing between two
    /// separators.
    pub empty: SmolStr,
    pub separator: Option<char>,
    /// The separator as it is written back, with any spaces around it.
    pub gap: String,
    pub frame: Option<Frame>,
    pub rulers: Option<Arc<Rulers>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// The number of characters between the bars.
    pub width: usize,
    /// The spaces between each bar and the cells.
    pub margins: (usize, usize),
}

/// The form of a garden's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    Rows,
    /// A list with a string for each row.
    Strings,
    /// A list with a list of cells for each row.
    Lists,
    /// A counted field, with its number from 1.
    Field(usize),
}

impl Spelling {
    /// Cells side by side, with no frame.
    pub fn compact(flower: &str, empty: &str) -> Self {
        Self {
            flower: flower.into(),
            empty: empty.into(),
            separator: None,
            gap: String::new(),
            frame: None,
            rulers: None,
        }
    }

    pub fn has_visible_empty(&self) -> bool {
        !matches!(self.empty.as_str(), "" | " ")
    }
}

impl Container {
    pub fn is_field(self) -> bool {
        matches!(self, Self::Field(_))
    }

    pub fn is_literal(self) -> bool {
        matches!(self, Self::Strings | Self::Lists)
    }
}
