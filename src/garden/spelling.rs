//! How a garden was written, as data, so that its answer can be written the same way.

#[derive(Clone, Debug)]
pub(crate) struct Spelling {
    pub flower: char,
    /// `None` where an empty cell is nothing at all between two separators.
    pub empty: Option<char>,
    pub separator: Option<char>,
    /// The separator as it is written back, with any spaces around it.
    pub gap: String,
    pub frame: Option<Frame>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// The number of characters between the bars.
    pub width: usize,
    /// The spaces between each bar and the cells.
    pub margins: (usize, usize),
}

/// What holds a garden's rows in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    Rows,
    Json,
    /// A counted field, with its number from 1.
    Field(usize),
}

impl Spelling {
    /// Cells side by side, with no frame.
    pub fn compact(flower: char, empty: char) -> Self {
        Self { flower, empty: Some(empty), separator: None, gap: String::new(), frame: None }
    }

    pub fn has_visible_empty(&self) -> bool {
        self.empty.is_some_and(|empty| empty != ' ')
    }
}

impl Container {
    pub fn is_field(self) -> bool {
        matches!(self, Self::Field(_))
    }
}
