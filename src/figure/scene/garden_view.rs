//! A garden as its reader may see it. Renderers get nothing else, so none can give a covered cell away.

use std::collections::BTreeMap;

use smol_str::SmolStr;

use crate::error::{Error, ErrorKind, Result};
use crate::figure::style::builder::Style;
use crate::figure::style::cells::{CellAction, CellChoice};
use crate::garden::cells::kind_of;
use crate::garden::cover::{CellState, Cover};
use crate::garden::flowers::Garden;
use crate::grid::cell::{Cell, Size};
use crate::grid::union;
use crate::input::blanks::is_blank;
use crate::limits;
use crate::words::{count, printable, quote};

pub(crate) struct GardenView<'a> {
    garden: &'a Garden,
    cover: Option<Cover>,
    pub labels: BTreeMap<Cell, SmolStr>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Seen {
    Covered,
    Flag,
    /// With the kind of its cell.
    Open(usize),
}

impl<'a> GardenView<'a> {
    pub fn new(garden: &'a Garden, style: &Style) -> Result<Self> {
        let cover = style.is_covered.then(|| Cover::over(garden));
        let mut view = Self { garden, cover, labels: BTreeMap::new() };
        // Labels come last, since they have to know of all flags.
        let mut choices = Vec::from_iter(&style.cells);
        choices.sort_by_key(|choice| &choice.action);
        for alike in choices.chunk_by(|a, b| a.action == b.action) {
            view.apply(alike)?;
        }
        Ok(view)
    }

    pub fn size(&self) -> Size {
        self.garden.size()
    }

    pub fn is_in_play(&self) -> bool {
        self.cover.is_some()
    }

    pub fn seen(&self, cell: Cell) -> Seen {
        match self.cover.as_ref().map(|cover| cover.state(cell)) {
            Some(CellState::Covered) => Seen::Covered,
            Some(CellState::Flagged) => Seen::Flag,
            Some(CellState::Open) | None => Seen::Open(kind_of(self.garden.counts[cell])),
        }
    }

    /// Applies `choices`, which all have the same action.
    fn apply(&mut self, choices: &[&CellChoice]) -> Result<()> {
        let size = self.size();
        if let Some(outside) = choices.iter().find(|choice| !size.contains(choice.cells.last)) {
            let help =
                format!("it has {} and {}", count(size.rows, "row"), count(size.columns, "column"));
            return Err(outside
                .locate(at_cell(outside.cells.last, "is outside the garden").with_help(help)));
        }
        for cell in union::cells_of(&Vec::from_iter(choices.iter().map(|choice| choice.cells))) {
            let applied = match &choices[0].action {
                CellAction::Open => self.uncover(cell, CellState::Open),
                CellAction::Flag => self.uncover(cell, CellState::Flagged),
                CellAction::Label(label) => self.label(cell, label),
            };
            applied.map_err(|error| {
                let choice = choices.iter().find(|choice| choice.cells.contains(cell));
                choice.unwrap_or(&choices[0]).locate(error)
            })?;
        }
        Ok(())
    }

    fn uncover(&mut self, cell: Cell, state: CellState) -> Result<()> {
        let before = self.cover.as_mut().map_or(state, |cover| cover.set(cell, state));
        if before == CellState::Covered || before == state {
            return Ok(());
        }
        Err(at_cell(cell, "is both open and flagged").with_help("leave it out of one of the two"))
    }

    fn label(&mut self, cell: Cell, label: &SmolStr) -> Result<()> {
        let is_separator = |c: char| self.garden.spelling.separator == Some(c);
        if label.starts_with(|c| is_blank(c) || printable(c) != c || is_separator(c)) {
            let message = format!("{} cannot be a label in this garden", quote(label));
            return Err(Error::new(ErrorKind::InvalidOption, message).with_help("use a letter"));
        }
        if self.seen(cell) == Seen::Flag {
            return Err(at_cell(cell, "has a flag, which a label would hide")
                .with_help("leave one of the two out"));
        }
        match self.labels.insert(cell, label.clone()) {
            Some(other) if other != *label => {
                Err(at_cell(cell, "has two labels").with_help("leave one out"))
            }
            _ => limits::TEMPLATE.check(self.labels.len()),
        }
    }
}

fn at_cell(Cell { row, column }: Cell, problem: &str) -> Error {
    let message =
        format!("row {}, column {} {problem}", row.saturating_add(1), column.saturating_add(1));
    Error::new(ErrorKind::InvalidOption, message)
}
