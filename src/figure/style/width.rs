//! The width of a picture on its page.

use crate::error::{Error, ErrorKind, Result};
use crate::setting::{Message, Setting};
use crate::words::{join, quote};

const UNITS: [&str; 6] = ["px", "mm", "cm", "in", "pt", "em"];
const SIZES: std::ops::RangeInclusive<f64> = 0.1..=100_000.0;

pub(crate) struct Width {
    pub number: f64,
    /// Empty for pixels.
    pub unit: &'static str,
}

/// Reads a width such as `300` or `80mm`.
pub(crate) fn parse(text: &str) -> Result<Width> {
    let lowercase = text.trim().to_lowercase();
    let unit = UNITS.into_iter().find(|unit| lowercase.ends_with(unit)).unwrap_or_default();
    let number = lowercase[..lowercase.len() - unit.len()].trim_end().parse().ok();
    number.filter(|number| SIZES.contains(number)).map(|number| Width { number, unit }).ok_or_else(
        || {
            let message =
                Message::naming(&[Setting::WIDTH], &format!("{{}} cannot be {}", quote(text)));
            Error::new(ErrorKind::InvalidOption, message).with_help(format!(
                "write a number up to 100000, alone or with {}, as in 80mm",
                join(UNITS, "or")
            ))
        },
    )
}
