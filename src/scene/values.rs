//! The numbers on the squares of a heat map, and how strongly each is shaded.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::background::Background;
use crate::board::commentary::{Amount, Scale, WrittenValue};
use crate::board::definition::Board;
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::grid::cell::Cell;
use crate::notation::number::{self, DecimalMark};
use crate::notation::value_format::ValueFormat;
use crate::words::one_line;

/// The values of one scene.
#[derive(Clone, Default)]
pub(crate) struct Values {
    pub cells: BTreeMap<Cell, Value>,
    /// `None` if all values are the same, and no range is given.
    pub scale: Option<Scale>,
    /// Whether the squares are only shaded.
    pub is_text_hidden: bool,
}

#[derive(Clone)]
pub(crate) struct Value {
    pub place: Place,
    pub amount: Amount,
}

impl Values {
    pub fn none() -> Arc<Self> {
        static NONE: LazyLock<Arc<Values>> = LazyLock::new(Arc::default);
        Arc::clone(&NONE)
    }

    /// Adds values that were `written` together. It leaves the scale as it is.
    pub fn add(
        &mut self,
        board: &Board,
        background: &Background<'_>,
        written: &[WrittenValue],
        format: Option<&ValueFormat>,
    ) -> Result<()> {
        for (WrittenValue { place, .. }, amount) in written.iter().zip(amounts(written, format)?) {
            let (player, spot) = place.check(board)?;
            let cell = background.shown_cell(board.require_cell(player, spot)?);
            if self.cells.insert(cell, Value { place: place.clone(), amount }).is_some() {
                let message = format!("`{place}` has a value already");
                return Err(
                    Error::new(ErrorKind::InvalidOption, message).with_help("give each square one")
                );
            }
        }
        Ok(())
    }

    /// From 0 for the lightest shade to 1 for the darkest, if `cell` has a value.
    pub fn level(&self, cell: Cell) -> Option<f64> {
        let size = self.cells.get(&cell)?.amount.size;
        Some(self.scale.as_ref().map_or(0.5, |scale| scale.level(size)))
    }

    /// What is written on each cell.
    pub fn texts(&self) -> impl Iterator<Item = (Cell, &str)> {
        let shown = self.cells.iter().filter(|_| !self.is_text_hidden);
        shown.map(|(&cell, value)| (cell, value.amount.text.as_str()))
    }

    pub fn has_text_on(&self, cell: Cell) -> bool {
        !self.is_text_hidden && self.cells.contains_key(&cell)
    }
}

/// The size of each of the values that were `written` together, and its text in `format`.
pub(crate) fn amounts(
    written: &[WrittenValue],
    format: Option<&ValueFormat>,
) -> Result<Vec<Amount>> {
    let unread = written.iter().filter(|value| value.size.is_none());
    let mark = DecimalMark::shown_by(unread.map(|value| value.text.as_str()));
    let amount = |value: &WrittenValue| {
        let size = match value.size {
            Some(size) => size,
            None => number::parse(&value.text, mark.unwrap_or(DecimalMark::Point))?.size,
        };
        Ok(formatted(Amount { size, text: one_line(&value.text) }, format))
    };
    written.iter().map(amount).collect()
}

pub(crate) fn formatted(amount: Amount, format: Option<&ValueFormat>) -> Amount {
    /// Under shades alone, the key has a longer text than this in three digits.
    const LONGEST_IN_KEY: usize = 8;

    let Amount { size, text } = amount;
    let text = match format {
        Some(ValueFormat::Pattern(pattern)) => pattern.write(size),
        Some(ValueFormat::Hidden) if text.len() > LONGEST_IN_KEY && text.parse::<f64>().is_ok() => {
            format!("{:?}", format!("{size:.2e}").parse().unwrap_or(size))
        }
        _ => text,
    };
    Amount { size, text }
}

/// Widens `scale` so that it holds `amount`. Of equal amounts, the least is the first and the
/// greatest the last.
pub(crate) fn widen(scale: &mut Option<Scale>, amount: &Amount) {
    let scale =
        scale.get_or_insert_with(|| Scale { least: amount.clone(), greatest: amount.clone() });
    if amount.size < scale.least.size {
        scale.least = amount.clone();
    }
    if amount.size >= scale.greatest.size {
        scale.greatest = amount.clone();
    }
}
