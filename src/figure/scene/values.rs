//! The numbers on the squares of a heat map, and how strongly each is shaded.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::background::Background;
use crate::board::commentary::{Amount, Scale, WrittenValue};
use crate::board::definition::Board;
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::values::value_format::ValueFormat;
use crate::grid::cell::Cell;
use crate::input::number::{Number, with_either_mark};
use crate::input::number_set;
use crate::setting::{Message, Setting};
use crate::words::{one_line, quote};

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

/// The size of each of the `written` values, and its text in `format`.
pub(crate) fn amounts(
    written: &[WrittenValue],
    format: Option<&ValueFormat>,
) -> Result<Vec<Amount>> {
    let amount = |value: &WrittenValue| {
        let Number { size, text, .. } = value.number()?;
        formatted(Amount { size: *size, text: one_line(text) }, format)
    };
    written.iter().map(amount).collect()
}

pub(crate) fn formatted(amount: Amount, format: Option<&ValueFormat>) -> Result<Amount> {
    match format {
        Some(ValueFormat::Pattern(pattern)) => {
            Ok(Amount { text: pattern.write(amount.size)?, ..amount })
        }
        Some(ValueFormat::Hidden) | None => Ok(amount),
    }
}

/// Fails unless `values` can share one scale, which may be a fixed `range`, and one `format`.
pub(crate) fn check_together<'v>(
    values: impl Iterator<Item = &'v WrittenValue>,
    range: Option<&Scale>,
    format: Option<&ValueFormat>,
) -> Result<()> {
    let numbers: Vec<&Number> = values.map(WrittenValue::number).collect::<Result<_>>()?;
    let needs_true_sizes = range.is_some() || matches!(format, Some(ValueFormat::Pattern(_)));
    number_set::check(&numbers, needs_true_sizes).map_err(|misfit| misfit.error)?;

    let ends = range.into_iter().flat_map(|range| [&range.least, &range.greatest]);
    for end in ends.filter_map(|end| with_either_mark(&end.text)) {
        // A bare end is in the unit of the values. Beside percentages, it would be a fraction.
        let differs = |value: &&&Number| match end.unit.is_empty() {
            true => value.unit == "%" && !end.fits("%"),
            false => !value.fits(&end.unit),
        };
        if let Some(value) = numbers.iter().find(differs) {
            let words =
                format!("{} in {{}} lacks the unit of {}", quote(&end.text), quote(&value.text));
            return Err(Error::new(
                ErrorKind::InvalidOption,
                Message::naming(&[Setting::VALUE_RANGE], &words),
            )
            .with_help(
                "write the range like the values, as in `0..50%`, or in fractions, as in `0..0.5`",
            ));
        }
    }
    Ok(())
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
