//! The numbers of one heat map, which have to share a decimal mark and a unit.

use super::number::{self, DecimalMark, Number};
use crate::error::{Error, ErrorKind};
use crate::words::quote;

/// What the form of an input says of its commas and points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Convention {
    /// Commas stand between its columns, or it is code, so its decimals have points.
    DecimalPoint,
    /// Semicolons stand between its columns, as spreadsheets write where decimals have commas.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command reads tables"))]
    DecimalComma,
    Unknown,
}

/// Why a number does not go with the others, and its index.
pub(crate) struct Misfit {
    pub index: usize,
    pub error: Error,
}

/// Whether `text` is how a program or a spreadsheet writes that there is no number.
pub(crate) fn is_missing(text: &str) -> bool {
    const WORDS: [&str; 10] =
        ["", "NA", "N/A", "#N/A", "<NA>", "pd.NA", "NaN", "np.nan", "null", "None"];
    WORDS.iter().any(|word| word.eq_ignore_ascii_case(text.trim()))
}

/// Each of `texts` as a number, if it is one. If one is an unrounded float, all are rounded.
pub(crate) fn read(texts: &[&str], convention: Convention) -> Vec<Option<Number>> {
    let has_commas = texts.iter().any(|text| text.contains(','));
    let known = DecimalMark::shown_by(texts.iter().copied()).or(match convention {
        Convention::DecimalPoint => Some(DecimalMark::Point),
        Convention::DecimalComma => has_commas.then_some(DecimalMark::Comma),
        Convention::Unknown => (!has_commas).then_some(DecimalMark::Point),
    });
    let are_unrounded = texts.iter().any(|text| number::is_unrounded(text));
    let read = |text: &&str| {
        let mut number = number::read(text, known.unwrap_or(DecimalMark::Point))?;
        number.is_guess = known.is_none() && number.mark.is_some();
        if are_unrounded {
            number.round_text();
        }
        number.has_room().then_some(number)
    };
    texts.iter().map(read).collect()
}

/// Fails unless `numbers` compare as they are meant. A guessed mark does no harm if all are written
/// alike, unless something `needs_true_sizes`.
pub(crate) fn check(numbers: &[&Number], needs_true_sizes: bool) -> Result<(), Misfit> {
    let find = |test: &dyn Fn(&Number) -> bool| numbers.iter().position(|number| test(number));
    let misfit = |index: usize, message: String, help: &str| {
        Err(Misfit { index, error: Error::new(ErrorKind::InvalidOption, message).with_help(help) })
    };
    let shown = |index: usize| quote(&numbers[index].text);

    if let Some(index) = find(&|number| number.is_in_brackets) {
        let message = format!("{} could be negative, as in accounts, or positive", shown(index));
        return misfit(index, message, "write a minus sign, or leave out the brackets");
    }
    if let Some(index) = find(&|number| number.is_guess)
        && (needs_true_sizes || find(&|number| !number.is_guess && number.size != 0.0).is_some())
    {
        let message = format!("{} could have decimals or thousands", shown(index));
        let help = "write thousands without a separator, and decimals with two digits or four";
        return misfit(index, message, help);
    }
    if let Some(first) = find(&|number| number.mark.is_some())
        && let Some(other) =
            find(&|number| number.mark.is_some() && number.mark != numbers[first].mark)
    {
        let message =
            format!("{} and {} differ in their decimal marks", shown(first), shown(other));
        return misfit(other, message, "write all decimals with a point, or all with a comma");
    }
    if let Some(first) = find(&|number| !number.unit.is_empty())
        && let Some(other) = find(&|number| !number.fits(&numbers[first].unit))
    {
        let message = format!("{} and {} differ in their units", shown(first), shown(other));
        return misfit(other.max(first), message, "write all values in one unit, or all without");
    }
    Ok(())
}
