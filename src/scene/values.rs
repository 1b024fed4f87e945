//! The numbers on the squares of a heat map, and how strongly each is shaded.

use std::collections::BTreeMap;

use crate::board::commentary::WrittenValue;
use crate::board::definition::Board;
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::grid::cell::Cell;
use crate::notation::number::{self, DecimalMark};
use crate::words::one_line;

/// The values of a figure, which are the same in all its scenes.
#[derive(Clone, Default)]
pub(crate) struct Values {
    pub cells: BTreeMap<Cell, Value>,
    /// The texts of the least and the greatest, for the key.
    pub ends: Option<[String; 2]>,
}

#[derive(Clone)]
pub(crate) struct Value {
    pub place: Place,
    /// As it was written.
    pub text: String,
    /// From 0 for the least value to 1 for the greatest.
    pub level: f64,
}

impl Values {
    /// `shown_cell` says where a cell of `board` is shown.
    pub fn new(
        board: &Board,
        written: &[WrittenValue],
        shown_cell: impl Fn(Cell) -> Cell,
    ) -> Result<Self> {
        let unread = written.iter().filter(|value| value.size.is_none());
        let mark = DecimalMark::shown_by(unread.map(|value| value.text.as_str()));
        let size = |value: &WrittenValue| match value.size {
            Some(size) => Ok(size),
            None => Ok(number::parse(&value.text, mark.unwrap_or(DecimalMark::Point))?.size),
        };
        let sizes: Vec<f64> = written.iter().map(size).collect::<Result<_>>()?;
        let by_size = |&a: &usize, &b: &usize| sizes[a].total_cmp(&sizes[b]);
        let Some((least, greatest)) =
            (0..sizes.len()).min_by(by_size).zip((0..sizes.len()).max_by(by_size))
        else {
            return Ok(Self::default());
        };
        // Halved, so that the difference of two huge values is still a number.
        let above_least = |size: f64| size / 2.0 - sizes[least] / 2.0;
        let range = above_least(sizes[greatest]);

        let mut cells = BTreeMap::new();
        for (WrittenValue { place, text, .. }, &size) in written.iter().zip(&sizes) {
            let cell = place
                .check(board)?
                .1
                .square()
                .map(|square| shown_cell(board.square_info(square).cell));
            let value = Value {
                place: place.clone(),
                text: one_line(text),
                level: if range > 0.0 { above_least(size) / range } else { 0.5 },
            };
            if cell.is_none_or(|cell| cells.insert(cell, value).is_some()) {
                let error = Error::new(
                    ErrorKind::InvalidOption,
                    format!("`{place}` cannot have this value"),
                );
                return Err(error.with_help("give values only to squares, and one to each"));
            }
        }
        let ends =
            (range > 0.0).then(|| [least, greatest].map(|index| one_line(&written[index].text)));
        Ok(Self { cells, ends })
    }
}
