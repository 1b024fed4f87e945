//! A spreadsheet's pattern for numbers, such as `0.0%`, `#,##0` or `0.00E+00`.

use nom::branch::alt;
use nom::bytes::complete::{is_a, tag_no_case, take_till, take_while};
use nom::character::complete::{char, satisfy};
use nom::combinator::{all_consuming, not, opt, recognize};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use crate::error::{Error, ErrorKind, Result};
use crate::input::number::has_room;
use crate::words::{printable, quote};

/// The most characters of a pattern, which keeps its digits within what a float holds.
const LONGEST: usize = 20;
/// A spreadsheet keeps 15 digits of a number, and writes zeros for the rest.
const BEYOND_15_DIGITS: f64 = 1e15;

pub(crate) enum ValueFormat {
    /// `none`: shades alone.
    Hidden,
    Pattern(Pattern),
}

pub(crate) struct Pattern {
    before: String,
    least_digits: usize,
    has_thousands: bool,
    decimal_mark: char,
    least_decimals: usize,
    most_decimals: usize,
    /// The least digits of the exponent, if it has one.
    exponent: Option<usize>,
    /// Whether it has a `%` outside quotes, which counts in hundredths.
    is_percentage: bool,
    after: String,
}

impl ValueFormat {
    pub fn parse(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::Hidden);
        }
        match pattern(text.trim()) {
            Ok((_, Some(pattern))) if text.chars().count() <= LONGEST => Ok(Self::Pattern(pattern)),
            _ => {
                Err(Error::new(ErrorKind::InvalidOption, format!("{} is no pattern", quote(text)))
                    .at(text, 0..text.len())
                    .with_help("write one like `0`, `0.00`, `0.0%` or `#,##0`, or `none`"))
            }
        }
    }
}

fn pattern(input: &str) -> IResult<&str, Option<Pattern>> {
    let exponent = preceded(tag_no_case("e+"), is_a("0"));
    let digits = take_while(|c| "0#,.".contains(c));
    all_consuming((words, digits, opt(exponent.map(str::len)), words))
        .map(|(before, digits, exponent, after)| Pattern::new(before, digits, exponent, after))
        .parse(input)
}

/// What stands before or after the digits: any text in quotes, and characters without a meaning.
fn words(input: &str) -> IResult<&str, &str> {
    // These belong to the patterns of printf and Python, or to parts of a spreadsheet's that are not read.
    let plain = satisfy(|c| !c.is_ascii_digit() && !"#{}[];?@*_\\\"".contains(c));
    let quoted = delimited(char('"'), take_till(|c| c == '"'), char('"'));
    let begins_digits = (char('.'), satisfy(|c| c == '0' || c == '#'));
    recognize(many0_count(alt((quoted, recognize((not(begins_digits), plain)))))).parse(input)
}

impl Pattern {
    fn new(before: &str, digits: &str, exponent: Option<usize>, after: &str) -> Option<Self> {
        // `#,##0` groups thousands, while `0,00` and `#.##0,0` are from where decimals have commas.
        let decimal_mark = match digits.rsplit_once(',') {
            Some((_, tail)) if !tail.contains('.') && tail != "##0" && tail != "###" => ',',
            _ => '.',
        };
        let (whole, decimals) = digits.split_once(decimal_mark).unwrap_or((digits, ""));
        let percent_signs =
            |text: &str| text.split('"').step_by(2).flat_map(|bare| bare.matches('%')).count();
        let is_valid = digits.ends_with(['0', '#'])
            && !decimals.contains([',', '.'])
            && !whole.replace([',', '.'], "").contains("0#")
            && !decimals.contains("#0")
            && (exponent.is_none() || whole == "0")
            && percent_signs(before) == 0
            && percent_signs(after) <= 1
            && !after.starts_with(['f', 'g']);
        let literal = |text: &str| text.chars().filter(|&c| c != '"').map(printable).collect();
        is_valid.then(|| Self {
            before: literal(before),
            least_digits: whole.matches('0').count(),
            has_thousands: whole.contains([',', '.']),
            decimal_mark,
            least_decimals: decimals.matches('0').count(),
            most_decimals: decimals.len(),
            exponent,
            is_percentage: percent_signs(after) == 1,
            after: literal(after),
        })
    }

    /// Fails for a number whose digits would be wrong, or too many for a square.
    pub fn write(&self, size: f64) -> Result<String> {
        self.exact_text(size).filter(|text| has_room(text)).ok_or_else(|| {
            Error::new(
                ErrorKind::InvalidOption,
                format!("{size:e} has too many digits in this pattern"),
            )
            .with_help("write a pattern with fewer decimals, or with an exponent as in `0.0E+00`")
        })
    }

    fn exact_text(&self, size: f64) -> Option<String> {
        let mut magnitude = size.abs() * if self.is_percentage { 100.0 } else { 1.0 };
        let mut power = String::new();
        if let Some(digits) = self.exponent {
            let scientific = format!("{magnitude:e}");
            let (mantissa, exponent) = scientific.split_once('e')?;
            let mut exponent: i32 = exponent.parse().unwrap_or_default();
            magnitude = rounded(mantissa.parse().unwrap_or(magnitude), self.most_decimals);
            if magnitude == 10.0 {
                magnitude = 1.0;
                exponent += 1;
            }
            power = format!("E{exponent:+0width$}", width = digits + 1);
        }
        if magnitude * 10f64.powi(self.most_decimals as i32) >= BEYOND_15_DIGITS {
            return None;
        }
        let rounded = rounded(magnitude, self.most_decimals);
        let fixed = format!("{rounded:.*}", self.most_decimals);
        let (whole, decimals) = fixed.split_once('.').unwrap_or((&fixed, ""));
        let decimals = format!("{:0<1$}", decimals.trim_end_matches('0'), self.least_decimals);
        let least_digits = self.least_digits.max(usize::from(decimals.is_empty()));
        let whole = format!("{:0>least_digits$}", whole.trim_start_matches('0'));

        let mut text = String::from(if size < 0.0 && rounded > 0.0 { "-" } else { "" });
        text += &self.before;
        for (index, digit) in whole.char_indices() {
            if self.has_thousands && index > 0 && (whole.len() - index) % 3 == 0 {
                text.push(if self.decimal_mark == '.' { ',' } else { '.' });
            }
            text.push(digit);
        }
        if !decimals.is_empty() {
            text.push(self.decimal_mark);
        }
        Some(text + &decimals + &power + &self.after)
    }
}

/// Rounds halves up, as spreadsheets do. They go by 15 digits, so 0.285 is a half too.
fn rounded(magnitude: f64, decimals: usize) -> f64 {
    let factor = 10f64.powi(decimals as i32);
    match format!("{:.14e}", magnitude * factor).parse::<f64>() {
        Ok(shifted) if shifted.is_finite() => shifted.round() / factor,
        _ => magnitude,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_as_a_spreadsheet_would() {
        for (pattern, size, text) in [
            ("0", 2.5, "3"),
            ("0", -0.2, "0"),
            ("0.00", 0.285, "0.29"),
            ("0.00", -12.0, "-12.00"),
            ("0.0%", 0.06, "6.0%"),
            ("0 %", 0.5, "50 %"),
            ("0.##", 1.5, "1.5"),
            ("0.##", 1.0, "1"),
            (".00", 0.25, ".25"),
            ("#", 0.0, "0"),
            ("000", 7.0, "007"),
            ("#,##0", 1_234_567.0, "1,234,567"),
            ("$#,##0.0", -1234.56, "-$1,234.6"),
            ("0,000", 0.125, "0,125"),
            ("#.##0,0", 1234.5, "1.234,5"),
            ("0.0\"k\"", 3.0, "3.0k"),
            ("0.0\"%\"", 37.5, "37.5%"),
            ("\"No. \"0", 3.0, "No. 3"),
            ("0.0E+00", 0.000_996, "1.0E-03"),
            ("0.0E+00", 125.0, "1.3E+02"),
        ] {
            let Ok(ValueFormat::Pattern(parsed)) = ValueFormat::parse(pattern) else {
                panic!("{pattern}")
            };
            assert_eq!(parsed.write(size).unwrap(), text, "{pattern}");
        }
    }

    #[test]
    fn the_patterns_of_other_languages_are_refused() {
        for pattern in ["", "%.2f", "%.0f", ".0f", ".1%", "{:.0%}", "2", "0.0.0", "0;(0)", "0,"] {
            assert!(ValueFormat::parse(pattern).is_err(), "{pattern}");
        }
    }

    #[test]
    fn what_a_spreadsheet_would_write_otherwise_is_refused() {
        for pattern in ["0%%", "0.#0", "0#", "##0.0E+0", "0.0E-00", "0\"k"] {
            assert!(ValueFormat::parse(pattern).is_err(), "{pattern}");
        }
        for (pattern, size) in [("0%", 1e308), ("0.0E+00%", 1e308), ("0", 1e23)] {
            let Ok(ValueFormat::Pattern(parsed)) = ValueFormat::parse(pattern) else {
                panic!("{pattern}")
            };
            assert!(parsed.write(size).is_err(), "{pattern}");
        }
    }
}
