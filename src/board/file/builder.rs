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

/// How many cells an area may reach below or to the right of the template.
const OFF_THE_GRID: usize = 6;

/// Which numbers a key uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counting {
    /// Those of the base, or those that the paths give.
    AlongPaths,
    /// Those of the finished board.
    Renumbered,
}

pub(super) struct BoardBuilder<'a> {
    pub source: Source<'a>,
    pub has_template: bool,
    pub definition: BoardDefinition,
    /// For each player that has `was`, the player of the base that it was.
    pub former_players: Vec<Option<PlayerId>>,
    /// The square on each cell.
    pub grid: Grid<Option<Square>>,
    /// How many squares all the ranges so far have named.
    pub named: Counter<usize>,
}

impl BoardBuilder<'_> {
    pub fn number(&self, square: Square) -> u32 {
        self.definition.number_in_file(square)
    }

    pub fn square(&self, number: &Spanned<u32>) -> Result<Square> {
        self.square_at(self.counting_at(number.span()), *number.get_ref(), || number.span())
    }

    /// Inherited keys keep the numbers of the base.
    fn counting_at(&self, span: Range<usize>) -> Counting {
        match self.source.inherited_from(span) {
            Some(_) => Counting::AlongPaths,
            None => Counting::Renumbered,
        }
    }

    /// The number of the first square before any renumbering.
    pub fn first_along_paths(&self) -> u32 {
        self.source.base.map_or(&self.definition, |base| &base.definition).first
    }

    fn square_at(
        &self,
        counting: Counting,
        number: u32,
        span: impl Fn() -> Range<usize>,
    ) -> Result<Square> {
        let count = self.definition.squares.len() as u32;
        let first = if counting == Counting::AlongPaths {
            self.first_along_paths()
        } else {
            self.definition.first
        };
        let square = |rank: u32| match counting {
            Counting::AlongPaths => (rank < count).then_some(Square(rank)),
            Counting::Renumbered => self.definition.numbering.square(rank),
        };
        number.checked_sub(first).and_then(square).ok_or_else(|| {
            (self.source.error(span(), format!("there is no square {number}")))
                .with_help(format!("the paths make the squares {first} to {}", first + count - 1))
        })
    }

    /// In the order in which they are written. A range may run backwards.
    pub fn squares(&self, key: &Spanned<Squares>) -> Result<Vec<Square>> {
        self.squares_by(self.counting_at(key.span()), key)
    }

    /// The squares of a key that may be missing.
    pub fn any_squares(&self, key: Option<&Spanned<Squares>>) -> Result<Vec<Square>> {
        key.map_or(Ok(Vec::new()), |key| self.squares(key))
    }

    pub fn squares_by(&self, counting: Counting, key: &Spanned<Squares>) -> Result<Vec<Square>> {
        let square = |number: u32| self.square_at(counting, number, || key.span());
        let text = match key.get_ref() {
            Squares::One(number) => return Ok(vec![square(*number)?]),
            Squares::Several(all) => return all.iter().copied().map(square).collect(),
            Squares::Ranges(text) => Spanned::new(key.span(), text.clone()),
        };
        let ranges = walk::ranges(text.get_ref()).map_err(|span| {
            let error = self
                .source
                .error(self.source.within(&text, span), "this is not a square or a range");
            error.with_help(r#"write numbers and ranges, as in "0-58, 60""#)
        })?;
        let mut squares = Vec::new();
        for (span, [first, last]) in ranges {
            for end in [first, last] {
                self.square_at(counting, end, || self.source.within(&text, span.clone()))?;
            }
            self.named.set(self.named.get() + 1 + first.abs_diff(last) as usize);
            limits::NAMED_SQUARES
                .check(self.named.get())
                .map_err(|error| error.at(self.source.text, key.span()))?;
            for number in (first..=last).chain((last..=first).rev().filter(|_| last < first)) {
                squares.push(square(number)?);
            }
        }
        Ok(squares)
    }

    pub fn owner(&self, name: Option<&Spanned<String>>) -> Result<Option<PlayerId>> {
        let find = |name: &Spanned<String>| {
            // An inherited key calls a player by its name in the base.
            let former = self
                .source
                .inherited_from(name.span())
                .and_then(|base| base.definition.find_player(name.get_ref()));
            let index =
                former.and_then(|_| self.former_players.iter().position(|&other| other == former));
            let player = index
                .map(|index| PlayerId(index as u8))
                .or(self.definition.find_player(name.get_ref()));
            player.ok_or_else(|| {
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
        let Size { rows, columns } = self.grid.size();
        let size = Size { rows: rows + OFF_THE_GRID, columns: columns + OFF_THE_GRID };
        let (pairs, odd) = numbers.get_ref().as_chunks();
        let cells = <[[usize; 2]; N]>::try_from(pairs).ok().filter(|_| odd.is_empty());
        cells
            .map(|pairs| pairs.map(|[row, column]| Cell::new(row, column)))
            .filter(|cells| cells.iter().all(|&cell| size.contains(cell)))
            .ok_or_else(|| {
                let rows = rows - 1;
                let columns = columns - 1;
                let more = format!(", or up to {OFF_THE_GRID} more to lie off the grid");
                (self.source.error(numbers.span(), "this is not a place in the template"))
                    .with_help(format!(
                        "write {form}, with rows 0 to {rows} and columns 0 to {columns}{more}"
                    ))
            })
    }
}
