//! Reads the numbers of one heat map together, and warns where they may not compare as meant.

use super::pair::{Pair, invalid};
use crate::error::{Error, Result};
use crate::notation::number::{self, DecimalMark, Number};
use crate::words::quote;

/// What the form of the input says of its commas and points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Convention {
    /// Commas stand between its columns, or it is code, so its decimals have points.
    DecimalPoint,
    /// Semicolons stand between its columns, as spreadsheets write where decimals have commas.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command reads tables"))]
    DecimalComma,
    Unknown,
}

/// A value with its number.
struct Reading<'a> {
    pair: &'a Pair,
    value: &'a str,
    number: Number,
}

/// The size of each value of `pairs`, which stand in `text`.
pub(super) fn read(
    text: &str,
    pairs: &[Pair],
    convention: Convention,
    warnings: &mut Vec<Error>,
) -> Result<Vec<f64>> {
    let written = pairs.iter().filter_map(|pair| Some((pair, pair.value.as_deref()?)));
    let values = written.clone().map(|(_, value)| value);
    let has_commas = values.clone().any(|value| value.contains(','));
    let shown = DecimalMark::shown_by(values);
    let mark = match (shown, convention) {
        (Some(mark), _) => mark,
        (None, Convention::DecimalComma) if has_commas => DecimalMark::Comma,
        (None, _) => DecimalMark::Point,
    };
    let mut all = Vec::new();
    for (pair, value) in written {
        let number =
            number::parse(value, mark).map_err(|error| error.at(text, pair.span.clone()))?;
        all.push(Reading { pair, value, number });
    }

    let is_guessed = match convention {
        Convention::DecimalPoint => false,
        Convention::DecimalComma => !has_commas,
        Convention::Unknown => has_commas,
    };
    if shown.is_none() && is_guessed {
        warnings.extend(two_readings(text, &all));
    }
    warnings.extend(other_unit(text, &all));
    warnings.extend(brackets(text, &all));
    Ok(all.iter().map(|reading| reading.number.size).collect())
}

/// `1.250` beside `950`. If all values are written like the first, both readings shade them alike.
fn two_readings(text: &str, all: &[Reading<'_>]) -> Option<Error> {
    let has_mark = |reading: &Reading<'_>| {
        let other = number::parse(reading.value, DecimalMark::Comma);
        other.is_ok_and(|other| other.size != reading.number.size)
    };
    let doubtful = all.iter().find(|reading| has_mark(reading))?;
    all.iter().find(|reading| !has_mark(reading) && reading.number.size != 0.0)?;
    let taken = if doubtful.value.contains(',') { "thousands" } else { "decimals" };
    let message = format!("{} is read with {taken}", quote(doubtful.value));
    let help = "write thousands without a separator, and decimals with two digits or four";
    Some(invalid(&message, text, doubtful.pair.span.clone()).with_help(help))
}

/// `900` beside `5k`.
fn other_unit(text: &str, all: &[Reading<'_>]) -> Option<Error> {
    let first = all.iter().find(|reading| !reading.number.unit.is_empty())?;
    let other = all.iter().find(|reading| !reading.number.fits(&first.number.unit))?;
    let message = format!(
        "{} and {} differ in their units, and are compared as {} and {}",
        quote(first.value),
        quote(other.value),
        first.number.size,
        other.number.size
    );
    Some(invalid(&message, text, other.pair.span.clone()).with_help("give all values one unit"))
}

fn brackets(text: &str, all: &[Reading<'_>]) -> Option<Error> {
    let reading = all.iter().find(|reading| reading.number.is_in_brackets)?;
    let message = format!("{} is read as a negative number, as in accounts", quote(reading.value));
    let help = "write a minus sign, or leave out the brackets";
    Some(invalid(&message, text, reading.pair.span.clone()).with_help(help))
}
