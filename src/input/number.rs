//! A number as people and spreadsheets write it: `37.5%`, `1.234,5`, `3/8`, `1e-3` or `-$12`.
//!
//! It has a sign, digits with an exponent or a fraction, and a unit. Only the digits are required.

use smol_str::SmolStr;

use super::blanks::is_blank;
use crate::error::{Error, ErrorKind};
use crate::words::quote;

/// A value is written into its square, so it has to be short.
const LONGEST: usize = 24;
/// Nobody types so many decimals, and a float of 32 bits is printed with as many.
const UNROUNDED_DECIMALS: usize = 8;
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];
/// These say how exact a number is, and are no part of its unit.
const QUALIFIERS: &str = "<>≤≥~≈±";

/// The character before the decimals. The other of the two groups thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// The mark that `texts` must have, if one of them can be read only one way.
    pub fn shown_by<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let needs = |mark: Self, other: Self| {
            texts.clone().any(|text| read(text, mark).is_some() && read(text, other).is_none())
        };
        if needs(Self::Comma, Self::Point) {
            Some(Self::Comma)
        } else if needs(Self::Point, Self::Comma) {
            Some(Self::Point)
        } else {
            None
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Number {
    /// As it is shown.
    pub text: SmolStr,
    /// `%` means hundredths. No other unit changes the size.
    pub size: f64,
    /// What stands before and after the digits, or nothing.
    pub unit: SmolStr,
    /// The decimal mark that it was read with, if it has a point or a comma.
    pub mark: Option<DecimalMark>,
    /// Whether that mark could as well be the other.
    pub is_guess: bool,
    /// Whether it is negative because it stands in brackets, as in accounts.
    pub is_in_brackets: bool,
}

impl Number {
    /// Whether its size compares rightly with a number in `unit`. Zero needs no unit, and a
    /// fraction is a percentage too.
    pub fn fits(&self, unit: &str) -> bool {
        let is_fraction = self.unit.is_empty() && self.size.abs() <= 1.0;
        self.unit == unit || self.size == 0.0 || is_fraction && unit == "%"
    }

    /// Whether its text is short enough for a square.
    pub fn has_room(&self) -> bool {
        has_room(&self.text)
    }

    /// Shortens its text to three significant digits. A whole number keeps all its digits.
    pub(super) fn round_text(&mut self) {
        let Some(Written { before, digits, after }) = split_at_digits(&self.text) else { return };
        let Some((mark, exact)) = self.mark.and_then(|mark| Some((mark, magnitude(digits, mark)?)))
        else {
            return;
        };
        let scientific = format!("{exact:.2e}").parse().unwrap_or(exact);
        let rounded = if exact.fract() == 0.0 && exact < 1e15 { exact } else { scientific };
        let is_plain = rounded == 0.0 || (1e-4..1e15).contains(&rounded);
        let digits = if is_plain { format!("{rounded}") } else { format!("{rounded:e}") };
        let digits = if mark == DecimalMark::Comma { digits.replace('.', ",") } else { digits };
        self.text = [before, &digits, after].concat().into();
    }
}

/// `text` as a number, whichever its decimal mark.
pub(crate) fn with_either_mark(text: &str) -> Option<Number> {
    read(text, DecimalMark::Point).or_else(|| read(text, DecimalMark::Comma))
}

pub(crate) fn has_room(text: &str) -> bool {
    text.chars().count() <= LONGEST
}

/// Whether `text` has as many decimals as only a program prints.
pub(super) fn is_unrounded(text: &str) -> bool {
    let decimals = text.rsplit_once(['.', ',']).map_or("", |(_, decimals)| decimals);
    decimals.bytes().take_while(u8::is_ascii_digit).count() >= UNROUNDED_DECIMALS
}

/// The error for a value that could not be read among the others.
pub(crate) fn not_a_number(text: &str) -> Error {
    if !has_room(text) {
        let message = format!("{} has more than {LONGEST} characters", quote(text));
        return Error::new(ErrorKind::TooLarge, message).with_help("round it");
    }
    let help = match with_either_mark(text) {
        Some(_) => "another value has a decimal comma, so write all with that",
        None => "write a value like `12`, `-1.5e3`, `37.5%` or `3/8`",
    };
    Error::new(ErrorKind::InvalidOption, format!("{} is not a number", quote(text))).with_help(help)
}

pub(crate) fn read(text: &str, mark: DecimalMark) -> Option<Number> {
    let Written { before, digits, after } = split_at_digits(text)?;
    let is_in_brackets = before.contains('(') && after.contains(')');
    // These belong to a date, a time or an error of a spreadsheet: `Aug-03`, `3-Aug`, `Err:502`.
    let follows_a_word =
        before.strip_suffix(MINUS_SIGNS).is_some_and(|word| word.ends_with(char::is_lowercase));
    if follows_a_word || before.ends_with([':', '/']) || after.starts_with(MINUS_SIGNS) {
        return None;
    }
    let is_negative = match before.matches(MINUS_SIGNS).count() {
        0 => is_in_brackets,
        1 => true,
        _ => return None,
    };
    let mut size = match digits.split_once('/') {
        Some((above, below)) => magnitude(above.trim(), mark)? / magnitude(below.trim(), mark)?,
        None => magnitude(digits, mark)?,
    };
    let is_unit = |&c: &char| {
        !(is_blank(c) || MINUS_SIGNS.contains(&c) || "+().,".contains(c) || QUALIFIERS.contains(c))
    };
    let unit: SmolStr = before.chars().chain(after.chars()).filter(is_unit).collect();
    if unit.contains('%') {
        size /= 100.0;
    }
    if is_negative {
        size = -size;
    }
    let is_in_brackets = is_in_brackets && !before.contains(MINUS_SIGNS);
    let mark = digits.contains(['.', ',']).then_some(mark);
    size.is_finite().then(|| Number {
        text: text.into(),
        size,
        unit,
        mark,
        is_guess: false,
        is_in_brackets,
    })
}

struct Written<'a> {
    before: &'a str,
    /// All from the first digit to the last.
    digits: &'a str,
    after: &'a str,
}

/// The digits of `$.50` begin at the point, while that of `Rs.500` ends a word.
fn split_at_digits(text: &str) -> Option<Written<'_>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut start = text.find(is_digit)?;
    let end = text.rfind(is_digit)? + 1;
    if let Some(before) = text[..start].strip_suffix(['.', ','])
        && !before.ends_with(char::is_alphabetic)
    {
        start = before.len();
    }
    Some(Written { before: &text[..start], digits: &text[start..end], after: &text[end..] })
}

/// The size of `digits`, which may have groups of thousands, decimals and an exponent.
fn magnitude(digits: &str, mark: DecimalMark) -> Option<f64> {
    let (decimal, grouping) = if mark == DecimalMark::Comma { (',', '.') } else { ('.', ',') };
    let (whole, decimals) = digits.split_once(decimal).unwrap_or((digits, ""));
    let mut groups = whole.split(|c: char| c == grouping || c == '\'' || c == '’' || is_blank(c));
    let mut number = groups.next()?.to_owned();
    let may_have_groups = (1..=3).contains(&number.len()) && !number.starts_with('0');
    for group in groups {
        if !may_have_groups || group.len() != 3 {
            return None;
        }
        number.push_str(group);
    }
    if !decimals.is_empty() {
        number.push('.');
        number.extend(decimals.chars().filter(|&c| !is_blank(c)));
    }
    number.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(text: &str) -> Option<f64> {
        let mark = DecimalMark::shown_by([text].into_iter()).unwrap_or(DecimalMark::Point);
        Some(read(text, mark)?.size)
    }

    #[test]
    fn numbers_are_read_as_spreadsheets_write_them() {
        for (text, number) in [
            ("37.5%", 0.375),
            ("37,5 %", 0.375),
            ("0,125", 0.125),
            ("+0,125", 0.125),
            ("1,234", 1234.0),
            ("1234,500", 1234.5),
            ("1.234,5", 1234.5),
            ("1,234.5", 1234.5),
            ("1.234.567", 1_234_567.0),
            ("1 234", 1234.0),
            ("3/8", 0.375),
            ("-$2", -2.0),
            ("CHF-2", -2.0),
            ("–2", -2.0),
            ("(200)", -200.0),
            ("1e-3", 0.001),
            ("1,5E+02", 150.0),
            (".5", 0.5),
            ("$.50", 0.5),
            ("Rs.500", 500.0),
            ("<0.5%", 0.005),
            ("3 km/h", 3.0),
        ] {
            assert_eq!(size(text), Some(number), "{text}");
        }
    }

    #[test]
    fn a_float_is_rounded_to_three_digits_in_its_own_spelling() {
        for (text, rounded) in [
            ("0.3333333333333333", "0.333"),
            ("-1.250000000000000000e-01", "-0.125"),
            ("1.234000000000000000e+03", "1234"),
            ("0.000000000000000000e+00", "0"),
            ("66,66666666666667 %", "66,7 %"),
            ("1.2345678912e-07", "1.23e-7"),
            ("3/8", "3/8"),
        ] {
            let mut number = with_either_mark(text).unwrap();
            number.round_text();
            assert_eq!(number.text, rounded);
        }
    }

    #[test]
    fn dates_and_errors_are_no_numbers() {
        for text in [
            "", "many", "1/0", "25 10", "1e999", "nan", "1-2", "3-Aug", "Aug-03", "3/8/26", "5-",
            "Err:502", "#DIV/0!", "12:30", "--1", "1.5.2",
        ] {
            assert_eq!(size(text), None, "{text}");
        }
    }
}
