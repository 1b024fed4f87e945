//! A board that is being built from its file, and the look-ups that every step of that needs.

use std::cell::Cell as Counter;
use std::ops::Range;

use toml::Spanned;

use super::keys::{Numbers, Squares};
use super::source::Source;
use super::walk;
use crate::board::definition::BoardDefinition;
use crate::board::parts::{PlayerId, Square};
use crate::error::Result;
use crate::grid::cell::{Cell, Size, Window};
use crate::grid::rows::Grid;
use crate::limits;
use crate::words::quote;

/// How many cells an area may reach below or to the right of the template, from format 2 on.
const OFF_THE_GRID: usize = 6;

pub(super) struct BoardBuilder<'a> {
    pub source: Source<'a>,
    pub is_format_1: bool,
    pub definition: BoardDefinition,
    /// The square on each cell.
    pub grid: Grid<Option<Square>>,
    /// How many squares all the ranges so far have named.
    pub named: Counter<usize>,
}

impl BoardBuilder<'_> {
    pub fn number(&self, square: Square) -> u32 {
        self.definition.filed_number(square)
    }

    pub fn square(&self, number: &Spanned<u32>) -> Result<Square> {
        self.square_at(*number.get_ref(), || number.span())
    }

    fn square_at(&self, number: u32, span: impl Fn() -> Range<usize>) -> Result<Square> {
        let (first, count) = (self.definition.first, self.definition.squares.len() as u32);
        number.checked_sub(first).filter(|&index| index < count).map(Square).ok_or_else(|| {
            (self.source.error(span(), format!("there is no square {number}")))
                .with_help(format!("the paths make the squares {first} to {}", first + count - 1))
        })
    }

    /// In the order in which they are written. A range may run backwards.
    pub fn squares(&self, key: &Spanned<Squares>) -> Result<Vec<Square>> {
        let text = match key.get_ref() {
            Squares::One(number) => return Ok(vec![self.square_at(*number, || key.span())?]),
            Squares::Several(all) => {
                return all.iter().map(|&n| self.square_at(n, || key.span())).collect();
            }
            Squares::Ranges(text) => Spanned::new(key.span(), text.clone()),
        };
        let ranges = walk::ranges(text.get_ref()).map_err(|span| {
            let error = self
                .source
                .error(self.source.within(&text, span), "this is not a square or a range");
            error.with_help(r#"write numbers and ranges, as in "0-58, 60""#)
        })?;
        let mut squares = Vec::new();
        for (span, ends) in ranges {
            let [first, last] =
                ends.map(|end| self.square_at(end, || self.source.within(&text, span.clone())));
            let (first, last) = (first?.0, last?.0);
            self.named.set(self.named.get() + 1 + first.abs_diff(last) as usize);
            limits::NAMED_SQUARES
                .check(self.named.get())
                .map_err(|error| error.at(self.source.0, key.span()))?;
            squares.extend(
                (first..=last).chain((last..=first).rev().filter(|_| last < first)).map(Square),
            );
        }
        Ok(squares)
    }

    pub fn owner(&self, name: Option<&Spanned<String>>) -> Result<Option<PlayerId>> {
        let find = |name: &Spanned<String>| {
            self.definition.find_player(name.get_ref()).ok_or_else(|| {
                self.source
                    .error(name.span(), format!("no player is called {}", quote(name.get_ref())))
                    .with_help("add the player to `players`")
            })
        };
        name.map(find).transpose()
    }

    pub fn cell(&self, numbers: &Numbers) -> Result<Cell> {
        self.cells(numbers, "[row, column]").map(|[cell]| cell)
    }

    pub fn window(&self, numbers: &Numbers) -> Result<Window> {
        let [first, last] = self.cells(numbers, "[top, left, bottom, right]")?;
        if first.row > last.row || first.column > last.column {
            let error = self.source.error(numbers.span(), "this area ends before it begins");
            return Err(error.with_help("write [top, left, bottom, right]"));
        }
        Ok(Window { first, last })
    }

    /// Reads `numbers` as `N` cells.
    fn cells<const N: usize>(&self, numbers: &Numbers, form: &str) -> Result<[Cell; N]> {
        let beyond = if self.is_format_1 { 0 } else { OFF_THE_GRID };
        let Size { rows, columns } = self.grid.size();
        let size = Size { rows: rows + beyond, columns: columns + beyond };
        let (pairs, odd) = numbers.get_ref().as_chunks();
        let cells = <[[usize; 2]; N]>::try_from(pairs).ok().filter(|_| odd.is_empty());
        cells
            .map(|pairs| pairs.map(|[row, column]| Cell::new(row, column)))
            .filter(|cells| cells.iter().all(|&cell| size.contains(cell)))
            .ok_or_else(|| {
                let (rows, columns) = (rows - 1, columns - 1);
                let more = if beyond > 0 {
                    format!(", or up to {beyond} more to lie off the grid")
                } else {
                    String::new()
                };
                (self.source.error(numbers.span(), "this is not a place in the template"))
                    .with_help(format!(
                        "write {form}, with rows 0 to {rows} and columns 0 to {columns}{more}"
                    ))
            })
    }
}
