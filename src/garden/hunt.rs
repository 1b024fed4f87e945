//! The egg hunt: the rules, without any wording.

use std::fmt;

use super::cover::{CellState, Cover};
use super::flowers::{Garden, invalid};
use crate::error::Error;
use crate::grid::cell::Cell;

/// A search for the eggs hidden in a garden, whose flowers they are.
///
/// ```
/// use boardwright::{Answer, Hunt};
///
/// let mut hunt = Hunt::new("- - *\n- - -".parse()?)?;
/// assert_eq!(hunt.ask(2, 2), Ok(Answer::Near(1)));
/// assert!(hunt.ask(3, 1).is_err()); // outside, and not a step
/// assert_eq!(hunt.ask(1, 3), Ok(Answer::Egg));
/// assert!(hunt.is_finished() && hunt.steps() == 2);
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hunt {
    pub(crate) garden: Garden,
    pub(crate) cover: Cover,
    eggs: usize,
    found: usize,
    steps: usize,
}

/// What the parents say to a question inside the garden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// A new egg.
    Egg,
    /// An egg that was found before.
    AlreadyFound,
    /// No egg. Holds the number of eggs around it, found or not.
    Near(u8),
}

/// A question about a place outside the garden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NurInUnseremGartenException {
    rows: usize,
    columns: usize,
}

impl Hunt {
    /// Starts a hunt.
    ///
    /// # Errors
    /// If the garden has no eggs.
    pub fn new(garden: Garden) -> Result<Self, Error> {
        match garden.flowers() {
            _ if garden.play.is_some() => {
                Err(invalid("a garden in play does not say where its eggs are")
                    .with_help("give one with all its eggs"))
            }
            0 => Err(invalid("the garden has no eggs")
                .with_help(format!("hide one with `{}`", garden.spelling.flower))),
            eggs => {
                Ok(Self { cover: Cover::over(garden.size()), garden, eggs, found: 0, steps: 0 })
            }
        }
    }

    /// Asks for `row` and `column`, counted from 1 as a child does. Every answer is a step.
    ///
    /// # Errors
    /// If the place is outside the garden. That is no step, and the hunt goes on.
    pub fn ask(&mut self, row: i64, column: i64) -> Result<Answer, NurInUnseremGartenException> {
        let rows = self.rows();
        let columns = self.columns();
        let cell = self.cell(row, column).ok_or(NurInUnseremGartenException { rows, columns })?;
        self.steps += 1;
        let new = self.cover.set(cell, CellState::Open) != CellState::Open;
        Ok(match self.garden.flowers_near(cell) {
            Some(near) => Answer::Near(near),
            None if new => {
                self.found += 1;
                Answer::Egg
            }
            None => Answer::AlreadyFound,
        })
    }

    /// The first answer for `row` and `column`, if they have been asked for.
    pub fn known(&self, row: i64, column: i64) -> Option<Answer> {
        let cell =
            self.cell(row, column).filter(|&cell| self.cover.state(cell) == CellState::Open)?;
        Some(self.garden.flowers_near(cell).map_or(Answer::Egg, Answer::Near))
    }

    /// The number of the last row.
    pub fn rows(&self) -> usize {
        self.garden.rows()
    }

    /// The number of the last column.
    pub fn columns(&self) -> usize {
        self.garden.columns()
    }

    /// How many eggs were hidden.
    pub fn eggs(&self) -> usize {
        self.eggs
    }

    /// How many eggs have been found.
    pub fn found(&self) -> usize {
        self.found
    }

    /// How many questions have been answered.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Whether every egg has been found.
    pub fn is_finished(&self) -> bool {
        self.found == self.eggs
    }

    fn cell(&self, row: i64, column: i64) -> Option<Cell> {
        let index = |number: i64| usize::try_from(number).ok()?.checked_sub(1);
        Some(Cell::new(index(row)?, index(column)?))
            .filter(|&cell| self.garden.size().contains(cell))
    }
}

impl NurInUnseremGartenException {
    /// The number of the garden's last row.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of the garden's last column.
    pub fn columns(&self) -> usize {
        self.columns
    }
}

impl fmt::Display for NurInUnseremGartenException {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the garden has rows 1 to {} and columns 1 to {}", self.rows, self.columns)
    }
}

impl std::error::Error for NurInUnseremGartenException {}
