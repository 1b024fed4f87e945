//! The size of a number as people and spreadsheets write it: `37.5%`, `1.234,5`, `3/8` or `$12`.

use crate::error::{Error, ErrorKind, Result};
use crate::text::blanks::is_blank;
use crate::words::quote;

/// A value is written into its square, so it has to be short.
const LONGEST: usize = 24;

/// The character before the decimals. The other of the two groups thousands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// A comma, if one of `texts` has a comma that cannot stand between thousands.
    pub fn of<'a>(mut texts: impl Iterator<Item = &'a str>) -> Self {
        let has_decimal_comma = |text: &str| {
            text.rsplit_once(',').is_some_and(|(whole, rest)| {
                let digits = rest.chars().take_while(char::is_ascii_digit).count();
                digits != 3 || whole.contains('.') || whole.trim_start_matches('-') == "0"
            })
        };
        if texts.any(has_decimal_comma) { Self::Comma } else { Self::Point }
    }
}

/// A unit may stand before or after the number. `%` means hundredths.
pub(crate) fn size(text: &str, mark: DecimalMark) -> Result<f64> {
    if text.chars().count() > LONGEST {
        let message = format!("{} has more than {LONGEST} characters", quote(text));
        return Err(Error::new(ErrorKind::TooLarge, message).with_help("round it"));
    }
    let size = match text.split_once('/') {
        Some((above, below)) => {
            plain(above, mark).zip(plain(below, mark)).map(|(above, below)| above / below)
        }
        None => plain(text, mark),
    };
    let size = size.map(|size| if text.contains('%') { size / 100.0 } else { size });
    size.filter(|size| size.is_finite()).ok_or_else(|| {
        Error::new(ErrorKind::InvalidOption, format!("{} is not a number", quote(text)))
            .with_help("write a value like `12`, `37.5%` or `3/8`")
    })
}

fn plain(text: &str, mark: DecimalMark) -> Option<f64> {
    let is_digit = |c: char| c.is_ascii_digit();
    let first = text.find(|c: char| is_digit(c) || c == '.' || c == ',')?;
    let digits = text.get(first..=text.rfind(is_digit)?)?;
    let (decimal, grouping) = if mark == DecimalMark::Comma { (',', '.') } else { ('.', ',') };
    let mut groups = digits.split(|c: char| c == grouping || c == '\'' || is_blank(c));
    let mut number = groups.next()?.to_owned();
    for group in groups {
        let is_thousands = group.chars().take_while(|&c| is_digit(c)).count() == 3;
        number.push_str(is_thousands.then_some(group)?);
    }
    let size: f64 = number.replace(decimal, ".").parse().ok()?;
    Some(if text[..first].contains(['-', '−']) { -size } else { size })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_spreadsheets_write_them() {
        let read = |text: &str| size(text, DecimalMark::of([text].into_iter())).ok();
        for (text, number) in [
            ("37.5%", 0.375),
            ("37,5 %", 0.375),
            ("0,125", 0.125),
            ("1,234", 1234.0),
            ("1.234,5", 1234.5),
            ("1,234.5", 1234.5),
            ("1 234", 1234.0),
            ("3/8", 0.375),
            ("-$2", -2.0),
            ("1e-3", 0.001),
            (".5", 0.5),
        ] {
            assert_eq!(read(text), Some(number), "{text}");
        }
        for text in ["", "many", "1/0", "25 10", "1e999", "nan", "1-2"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
