//! Decides whether two texts match.

use std::borrow::Cow;

use super::drawing::{Drawing, Subject};
use super::lines::content;
use super::report::{Mismatch, Report};
use super::{boards, gardens, json};
use crate::render::style::Format;
use crate::text::blanks::strip_escapes;

/// Compares a position, a garden or a [`Drawing`] with the text that it should be.
///
/// Line ends, a byte order mark, colour escapes, empty lines around the board and white space at
/// the ends of lines make no difference. Neither does the layout of JSON.
///
/// ```
/// use boardwright::{Board, Slides, compare};
///
/// let expected = Board::sorry().with_slides(Slides::Never).place(&[20])?.to_string();
/// let mismatch = compare(&Board::sorry().place(&[20])?, &expected).unwrap_err();
/// assert!(mismatch.to_string().starts_with("expected a piece on 20, but 20 slides to 24"));
/// # Ok::<(), boardwright::Error>(())
/// ```
///
/// # Errors
/// A [`Mismatch`], which says what differs.
pub fn compare<'a>(actual: impl Into<Drawing<'a>>, expected: &str) -> Result<(), Mismatch> {
    let drawing: Drawing<'a> = actual.into();
    let expected = with_plain_line_ends(expected);
    let (expected, actual) = (strip_escapes(&expected), strip_escapes(drawing.as_str()));
    let mut report = Report::default();
    match (drawing.format(), drawing.subject) {
        _ if content(&expected).eq(content(&actual)) => return Ok(()),
        (Format::Json, _) if json::is_json(&expected) => {
            if json::same(&expected, &actual) {
                return Ok(());
            }
            report.diff(&json::spread(&expected), &json::spread(&actual));
        }
        // Nothing can be read from part of a board.
        _ if drawing.style.crop.is_some() => report.diff(&expected, &actual),
        (Format::Json | Format::Svg, _) => report.diff(&expected, &actual),
        (_, Subject::Positions(positions)) => {
            boards::explain(&mut report, positions, &expected, &actual)
        }
        (format, Subject::Gardens(gardens)) => {
            gardens::explain(&mut report, gardens, format, &expected, &actual)
        }
    }
    Err(report.finish())
}

/// `text` with LF for every line end, and without a byte order mark.
fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// Asserts that a position, a garden or a [`Drawing`] matches the expected text, and panics with
/// the report of [`compare`] if not. A message may follow, as in [`assert!`].
///
/// ```
/// use boardwright::{Garden, assert_board};
///
/// let garden: Garden = "*..\n...".parse()?;
/// assert_board!(garden, "*1.\n11.");
/// # Ok::<(), boardwright::Error>(())
/// ```
#[macro_export]
macro_rules! assert_board {
    ($actual:expr, $expected:expr $(,)?) => {
        $crate::assert_board!($actual, $expected, "the board is not as expected")
    };
    ($actual:expr, $expected:expr, $($message:tt)+) => {
        if let ::core::result::Result::Err(mismatch) = $crate::compare(&$actual, &$expected) {
            ::core::panic!("{}\n{}", ::core::format_args!($($message)+), mismatch);
        }
    };
}
