//! A garden as its reader may see it. Renderers get nothing else, so none can give a covered cell away.

use std::collections::BTreeMap;

use smol_str::SmolStr;

use crate::color::Color;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::style::builder::Style;
use crate::figure::style::cells::{CellAction, CellChoice};
use crate::garden::cells::{FLOWER_GLYPH, kind_of};
use crate::garden::cover::{CellState, Cover};
use crate::garden::flowers::Garden;
use crate::garden::play::Play;
use crate::grid::cell::{Cell, Size, Window};
use crate::grid::union;
use crate::input::blanks::is_blank;
use crate::limits;
use crate::words::{count, join, printable, quote};

pub(crate) struct GardenView<'a> {
    garden: &'a Garden,
    cover: Option<Cover>,
    pub labels: BTreeMap<Cell, SmolStr>,
    pub marks: Vec<Marks>,
    /// The index in `marks` for each marked cell.
    pub marked: BTreeMap<Cell, usize>,
}

/// The marks of one colour, as they were given.
pub(crate) struct Marks {
    pub color: Option<Color>,
    pub ranges: Vec<Window>,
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
        let (cover, labels) = match garden.play.as_deref() {
            Some(Play { cover, labels, .. }) => (Some(cover.clone()), labels.clone()),
            None => (style.is_covered.then(|| Cover::over(garden.size())), BTreeMap::new()),
        };
        let mut view = Self { garden, cover, labels, marks: Vec::new(), marked: BTreeMap::new() };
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

    pub fn is_typed_in_play(&self) -> bool {
        self.garden.is_in_play()
    }

    pub fn caption(&self) -> Option<&'a str> {
        self.garden.play.as_ref()?.caption.as_deref()
    }

    /// The character that the user has named for a flower. A digit would pass for a count, and is none.
    pub fn own_flower(&self) -> Option<&'a str> {
        let flower = self.garden.spelling.flower.as_str();
        let is_usual = ["*", FLOWER_GLYPH].contains(&flower) || flower.parse::<u8>().is_ok();
        (!is_usual).then_some(flower)
    }

    /// Whether `cell` is covered, and was typed as `?`.
    pub fn is_question_mark(&self, cell: Cell) -> bool {
        self.garden.play.as_ref().is_some_and(|play| play.question_marks.contains(&cell))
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
        let ranges = Vec::from_iter(choices.iter().map(|choice| choice.cells));
        if let CellAction::Mark(name) = &choices[0].action {
            let color = name.as_deref().map(named_color).transpose();
            let color = color.map_err(|error| choices[0].locate(error))?;
            self.marks.push(Marks { color, ranges: ranges.clone() });
        }
        for cell in union::cells_of(&ranges) {
            let applied = match &choices[0].action {
                CellAction::Open if self.garden.is_in_play() => Err(at_cell(
                    cell,
                    "cannot be opened, since a garden in play hides nothing known",
                )
                .with_help("type its count into the garden")),
                CellAction::Mark(_) => self.mark(cell),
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

    /// Adds `cell` to the last of the marks.
    fn mark(&mut self, cell: Cell) -> Result<()> {
        match self.marked.insert(cell, self.marks.len() - 1) {
            Some(_) => Err(at_cell(cell, "has two marks").with_help("leave one out")),
            None => limits::TEMPLATE.check(self.marked.len()),
        }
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

fn named_color(name: &str) -> Result<Color> {
    Color::named(name).ok_or_else(|| {
        Error::new(ErrorKind::InvalidOption, format!("no colour is called {}", quote(name)))
            .with_help(format!("write {}", join(Color::NAMED.map(|(name, _)| name), "or")))
    })
}

fn at_cell(Cell { row, column }: Cell, problem: &str) -> Error {
    let message =
        format!("row {}, column {} {problem}", row.saturating_add(1), column.saturating_add(1));
    Error::new(ErrorKind::InvalidOption, message)
}
