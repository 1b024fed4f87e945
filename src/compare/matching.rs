//! Decides whether two texts match.

use serde_json::{Deserializer, Value};

use super::drawing::{Drawing, Subject};
use super::lines::content;
use super::report::{Mismatch, Report};
use super::{boards, gardens};
use crate::render::style::Format;
use crate::text::blanks::strip_escapes;
use crate::text::reader::TextReader;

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
/// assert!(mismatch.to_string().starts_with("the file has a piece on 20, but 20 slides to 24"));
/// # Ok::<(), boardwright::Error>(())
/// ```
///
/// # Errors
/// A [`Mismatch`], which says what differs.
pub fn compare<'a>(actual: impl Into<Drawing<'a>>, expected: &str) -> Result<(), Mismatch> {
    let drawing: Drawing<'a> = actual.into();
    let expected = TextReader::new(expected.as_bytes()).read_to_string(usize::MAX);
    let expected = expected.expect("reading from memory without a limit cannot fail");
    let (mut file, mut drawn) = (strip_escapes(&expected), strip_escapes(drawing.as_str()));
    if drawing.format() == Format::Json
        && let (Some(theirs), Some(ours)) = (json_values(&file), json_values(&drawn))
    {
        if theirs == ours {
            return Ok(());
        }
        let spread =
            |values: Vec<Value>| values.iter().map(|value| format!("{value:#}\n")).collect();
        (file, drawn) = (spread(theirs), spread(ours));
    }
    if content(&file).eq(content(&drawn)) {
        return Ok(());
    }

    let mut report = Report::default();
    match (drawing.format(), drawing.subject) {
        (Format::Json | Format::Svg, _) => report.diff(&file, &drawn),
        (_, Subject::Positions(positions)) => {
            boards::explain(&mut report, positions, &file, &drawn)
        }
        (format, Subject::Gardens(gardens)) => {
            gardens::explain(&mut report, gardens, format, &file, &drawn);
        }
    }
    Err(report.finish())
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

fn json_values(text: &str) -> Option<Vec<Value>> {
    Deserializer::from_str(text).into_iter().collect::<Result<_, _>>().ok()
}
