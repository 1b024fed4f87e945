//! Decides whether two texts match, and in which terms to say how they differ.

use std::borrow::Cow;

use super::blank_rows::{self, Margins};
use super::drawing::{Drawing, Subject};
use super::lines::content;
use super::report::{Mismatch, Report};
use super::{boards, gardens, json};
use crate::board::game::Board;
use crate::garden::flowers::Garden;
use crate::notation::board_file::built_in;
use crate::notation::garden::answers::answers;
use crate::notation::garden::options::GardenOptions;
use crate::render::garden::render_all;
use crate::render::style::{Format, Style};
use crate::setting::{Phrase, Setting};
use crate::text::blanks::{is_blank, strip_escapes};
use crate::words::count;

/// How to compare, beyond what a drawing knows of itself.
#[derive(Default)]
pub(crate) struct Terms<'a> {
    /// Whether only the pieces or the counts matter, and not how they are written.
    pub position_only: bool,
    /// The board that a mere text is a diagram of. Without one, any built-in board will do.
    pub board: Option<&'a Board>,
    /// How the gardens in a mere text are spelled.
    pub spelling: GardenOptions,
}

/// Compares a position, a garden, a [`Drawing`] or your own rendered text with the text that it
/// should be.
///
/// Line ends, a byte order mark, colour escapes, empty lines around the board and white space at
/// the ends of lines make no difference. Neither does the layout of JSON.
///
/// ```
/// use boardwright::{Board, Slides, compare};
///
/// let expected = Board::sorry().with_slides(Slides::Never).place(&[20])?.to_string();
/// let mismatch = compare(&Board::sorry().place(&[20])?, &expected).unwrap_err();
/// assert_eq!(mismatch.findings(), ["expected a piece on 20, but 20 slides to 24"]);
/// # Ok::<(), boardwright::Error>(())
/// ```
///
/// # Errors
/// A [`Mismatch`], which says what differs.
pub fn compare<'a>(actual: impl Into<Drawing<'a>>, expected: &str) -> Result<(), Mismatch> {
    compare_in(&Terms::default(), &actual.into(), expected)
}

pub(crate) fn compare_in(
    terms: &Terms<'_>,
    drawing: &Drawing<'_>,
    expected: &str,
) -> Result<(), Mismatch> {
    let (expected, actual) =
        (with_plain_line_ends(expected), with_plain_line_ends(drawing.as_str()));
    let (expected, actual) = (strip_escapes(&expected), strip_escapes(&actual));
    let mut comparison =
        Comparison { terms, expected: &expected, actual: &actual, report: Report::default() };
    match (drawing.subject, drawing.format()) {
        _ if expected == actual => {}
        (None, _) => comparison.texts(),
        (_, Format::Json) => comparison.json(),
        (Some(Subject::Gardens(gardens)), format @ (Format::Text | Format::Unicode)) => {
            comparison.gardens(gardens, format, Some(&drawing.style));
        }
        _ if comparison.is_same_text() => {}
        // Nothing can be read from part of a board.
        (Some(Subject::Positions(all @ [first, ..])), Format::Text | Format::Unicode)
            if drawing.style.crop.is_none() =>
        {
            comparison.boards(first.board, &boards::drawn(all, &actual));
        }
        _ => comparison.report.diff(&expected, &actual),
    }
    comparison.report.finish(&expected, &actual)
}

/// `text` with LF for every line end, and without a byte order mark.
pub(super) fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// Each method adds to the report whatever differs.
struct Comparison<'a> {
    terms: &'a Terms<'a>,
    expected: &'a str,
    actual: &'a str,
    report: Report,
}

impl Comparison<'_> {
    fn is_same_text(&self) -> bool {
        content(self.expected).eq(content(self.actual))
    }

    /// Two texts, of which nothing is known.
    fn texts(&mut self) {
        let Self { terms, expected, actual, .. } = *self;
        if json::is_json(actual) && actual.trim_start().starts_with(['[', '{']) {
            return self.json();
        }
        let built_in =
            (0..built_in::names().count()).map(built_in::board).filter(|_| terms.board.is_none());
        let boards =
            || terms.board.into_iter().chain(built_in.clone().map(|board| board as &Board));
        if let Some((board, ours)) =
            boards().find_map(|board| Some((board, boards::diagrams(board, actual).ok()?)))
        {
            if !self.is_same_text() {
                self.boards(board, &ours);
            }
            return;
        }
        if let Ok(gardens) = answers(actual, &terms.spelling) {
            let format = if actual.contains('╭') { Format::Unicode } else { Format::Text };
            return self.gardens(&gardens, format, None);
        }
        if self.is_same_text() {
            return;
        }
        let board = boards().find(|board| boards::diagrams(board, expected).is_ok());
        if let Some(error) = board.and_then(|board| boards::diagrams(board, actual).err()) {
            self.report.damage("actual", &error);
        }
        self.report.diff(expected, actual);
    }

    fn json(&mut self) {
        let Self { expected, actual, .. } = *self;
        if !json::is_json(expected) {
            return self.report.diff(expected, actual);
        }
        if !json::same(expected, actual) {
            self.report.diff(&json::spread(expected), &json::spread(actual));
        }
    }

    fn boards(&mut self, board: &Board, ours: &[boards::Diagram<'_>]) {
        boards::explain_positions(&mut self.report, board, ours, self.expected, self.actual);
        if !self.report.has_findings() && !self.terms.position_only {
            boards::explain_text(&mut self.report, self.expected, self.actual);
        }
    }

    /// `style` is what the gardens were drawn in, if they were not read from the actual text.
    fn gardens(&mut self, gardens: &[Garden], format: Format, style: Option<&Style>) {
        let Self { terms, expected, actual, .. } = *self;
        let has_same_counts =
            || answers(expected, &terms.spelling).is_ok_and(|theirs| theirs == gardens);
        if self.is_same_text() {
            return self.blank_rows(gardens, style.is_some());
        }
        if terms.position_only && has_same_counts() {
            return;
        }
        let with_zeros = style.and_then(|style| render_all(gardens, &style.clone().zero('0')).ok());
        if with_zeros.is_some_and(|zeros| content(expected).eq(content(&strip_escapes(&zeros)))) {
            let words = "the counts are right, but the expected text has 0 where no flower is near: use {} to match it";
            return self.report.finding(|| Phrase::naming(&[Setting::ZeroDigit], words));
        }
        // Cells can be told only where the lines are the gardens' own, with nothing around them.
        let lines: usize =
            gardens.iter().map(|garden| gardens::line_count(garden, format) + 1).sum();
        if (content(actual).count()..=actual.lines().count()).contains(&lines.saturating_sub(1))
            || style.is_some_and(|s| s.caption.is_none())
        {
            return gardens::explain(&mut self.report, gardens, format, expected, actual);
        }
        self.report.diff(expected, actual);
    }

    /// The ink is the same, but blank rows may put it elsewhere. `is_exact` says that every line of
    /// the actual text is a row.
    fn blank_rows(&mut self, gardens: &[Garden], is_exact: bool) {
        let [garden] = gardens else { return };
        let lines = Margins::of_lines(self.actual);
        let can_be_blank = !garden.spelling.has_visible_empty()
            && garden.spelling.frame.is_none()
            && !garden.container.is_field();
        if !(can_be_blank || is_exact && lines.above + lines.below > 0) {
            return;
        }
        let width =
            garden.columns().saturating_sub(usize::from(garden.spelling.separator.is_some()));
        // Someone else's text that has kept its trailing spaces has kept those of its blank rows too.
        let has_spaces = self.actual.lines().any(|line| line.ends_with(is_blank));
        let ours =
            if is_exact || !has_spaces { lines } else { Margins::of_rows(self.actual, width) };
        if let Some(above) = blank_rows::misplaced(self.expected, ours, width) {
            self.report.finding(|| match above == ours.above {
                true => {
                    format!("expected more blank rows at the bottom than the {} found", ours.below)
                }
                false => format!(
                    "the rows are shifted: expected {} at the top, but found {}",
                    count(above, "blank row"),
                    ours.above
                ),
            });
        }
    }
}
