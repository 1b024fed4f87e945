//! Decides whether two texts match, and in which terms to say how they differ.

use std::borrow::Cow;
#[cfg(feature = "cli")]
use std::collections::HashSet;

use super::blank_rows::{self, Margins};
use super::drawing::{Drawing, Subject};
use super::lines::content;
use super::report::{Mismatch, Report};
use super::surroundings::drawn_lines;
use super::{boards, gardens, json};
use crate::board::definition::Board;
use crate::board::file::built_in;
use crate::board::place::Place;
use crate::board::step::Step;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;
use crate::garden::flowers::Garden;
use crate::garden::read::answers::{answers, without_closing_words};
use crate::garden::read::options::GardenOptions;
use crate::input::blanks::{is_blank, strip_escapes};
use crate::input::line_ends;
use crate::render::garden::formats::render_all;
use crate::setting::{Message, Setting};
use crate::words::{count, has_word};

/// How to compare, beyond what a drawing knows of itself.
#[derive(Default)]
pub(crate) struct CompareOptions<'a> {
    /// Whether only the pieces or the counts matter, and not how they are written.
    pub position_only: bool,
    /// The board that a mere text is a diagram of. Without one, any built-in board will do.
    pub board: Option<&'a Board>,
    /// How the gardens in a mere text are spelled.
    pub spelling: GardenOptions,
    /// Whether a position that breaks a rule is a mismatch, even if the expected text shows it too.
    pub is_impossible: bool,
}

impl<'a> CompareOptions<'a> {
    fn boards(&self) -> impl Iterator<Item = &'a Board> + use<'a> {
        let count = if self.board.is_some() { 0 } else { built_in::names().count() };
        self.board.into_iter().chain((0..count).map(|index| built_in::board(index) as &Board))
    }

    pub(super) fn answers(&self, text: &str) -> Option<Vec<Garden>> {
        let rows =
            if self.position_only { without_closing_words(text, &self.spelling)? } else { text };
        answers(rows, &self.spelling).ok().map(|answers| answers.gardens)
    }

    /// Whether replacing `text` with `drawing` would lose nothing but boards or gardens.
    #[cfg(feature = "cli")]
    pub fn is_replaceable(&self, text: &str, drawing: &Drawing<'_>) -> bool {
        let text = with_plain_line_ends(text);
        let kept: HashSet<&str> = drawing.as_str().lines().map(str::trim).collect();
        let is_kept = |line: &str| line.is_empty() || kept.contains(line);
        let is_bare = match drawing.subject().and_then(Subject::board) {
            Some(board) => boards::diagrams(board, &text).is_ok_and(|all| {
                let rest = boards::around(&text, &all);
                rest.lines()
                    .map(str::trim)
                    .all(|line| line == super::surroundings::TAKEN_OUT || is_kept(line))
            }),
            None => answers(&text, &self.spelling).is_ok_and(|answers| !answers.has_words),
        };
        is_bare || text.trim().is_empty()
    }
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
/// A [`Mismatch`], which says what differs. A position in which a player's piece slid from where it
/// was listed matches nothing, since that would hide a slide that an engine forgot. Make it with
/// [`Board::arrange`].
pub fn compare<'a>(actual: impl Into<Drawing<'a>>, expected: &str) -> Result<(), Mismatch> {
    let drawing = actual.into();
    refuse_taken_slides(&drawing)?;
    compare_figure(&drawing, expected)
}

/// Like [`compare`], for a figure whose listed pieces are meant to take their slides.
pub(crate) fn compare_figure(drawing: &Drawing<'_>, expected: &str) -> Result<(), Mismatch> {
    compare_in(&CompareOptions::default(), drawing, expected)
}

/// Fails if a player's piece in `drawing` slid from where it was listed.
pub(super) fn refuse_taken_slides(drawing: &Drawing<'_>) -> Result<(), Mismatch> {
    let mut report = Report::default();
    let mut positions = drawing.steps().iter().map(Step::position);
    let slid = positions.find_map(|it| Some((it.board, it.first_owned_piece_that_slid()?)));
    if let Some((board, piece)) = slid {
        let [listed, end] =
            [piece.given, piece.spot].map(|spot| Place::on(board, piece.player, spot));
        report.finding(|| {
            format!(
                "{listed} was listed, and slid to {end} before the comparison, which hides a forgotten slide\n\
                 help: make the position with `Board::arrange`, whose pieces stand where they are put"
            )
        });
    }
    report.finish()
}

pub(crate) fn compare_in(
    options: &CompareOptions<'_>,
    drawing: &Drawing<'_>,
    expected: &str,
) -> Result<(), Mismatch> {
    let expected = with_plain_line_ends(expected);
    let actual = with_plain_line_ends(drawing.as_str());
    let expected = strip_escapes(&expected);
    let actual = strip_escapes(&actual);
    let mut comparison =
        Comparison { options, expected: &expected, actual: &actual, report: Report::default() };
    match (drawing.subject(), drawing.format()) {
        _ if expected == actual => {}
        (None, _) => comparison.texts(),
        (Some(Subject::Gardens(gardens)), Format::Json)
            if comparison.lacks_zeros(gardens, &drawing.style) => {}
        (_, Format::Json) => comparison.json(),
        // Differences are worded by counts, which a cover hides.
        (Some(Subject::Gardens(gardens)), format @ (Format::Text | Format::Unicode))
            if !drawing.style.changes_cells()
                && drawing.style.columns.is_none()
                && !gardens.iter().any(Garden::is_in_play) =>
        {
            comparison.gardens(gardens, format, Some(&drawing.style));
        }
        _ if comparison.is_same_text() => {}
        (Some(Subject::Steps(all @ [first, ..])), Format::Text | Format::Unicode)
            if drawing.style.is_readable()
                && !all.iter().any(|step| step.commentary.needs_wide_text()) =>
        {
            comparison.boards(first.position.board, &boards::drawn(all, &actual));
        }
        _ => comparison.report.diff(&expected, &actual),
    }
    if options.is_impossible || comparison.report.has_findings() {
        boards::explain_fault(&mut comparison.report, drawing.steps());
    }
    comparison.report.finish()
}

/// `text` with LF for every line end, and without a byte order mark.
pub(super) fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    line_ends::normalized(text.strip_prefix('\u{feff}').unwrap_or(text))
}

/// Each method adds to the report whatever differs.
struct Comparison<'a> {
    options: &'a CompareOptions<'a>,
    expected: &'a str,
    actual: &'a str,
    report: Report,
}

impl Comparison<'_> {
    fn is_same_text(&self) -> bool {
        content(self.expected).eq(content(self.actual))
    }

    /// Compares two texts, after finding out whether they are JSON, boards or gardens.
    fn texts(&mut self) {
        let Self { options, expected, actual, .. } = *self;
        if json::is_json(actual) && actual.trim_start().starts_with(['[', '{']) {
            return self.json();
        }
        if let Some((board, ours)) =
            options.boards().find_map(|board| Some((board, boards::diagrams(board, actual).ok()?)))
        {
            if !self.is_same_text() {
                boards::explain_positions(&mut self.report, board, &ours, expected, actual);
                self.surroundings(board, &boards::around(actual, &ours));
                self.same_positions();
            }
            return;
        }
        if let Some(gardens) = options.answers(actual) {
            let format = if actual.contains('╭') { Format::Unicode } else { Format::Text };
            return self.gardens(&gardens, format, None);
        }
        if self.is_same_text() {
            if actual.is_empty() && expected.contains(' ') {
                self.report.finding(|| "expected a garden of spaces, but found nothing");
            }
            return;
        }
        let board = options.boards().find(|board| boards::diagrams(board, expected).is_ok());
        if let Some(error) = board.and_then(|board| boards::diagrams(board, actual).err()) {
            self.report.damage("actual", &error);
        }
        self.report.diff(expected, actual);
    }

    fn json(&mut self) {
        let Self { expected, actual, .. } = *self;
        let is_json = json::is_json(expected);
        if is_json && json::same(expected, actual) || self.is_same_text() {
            return;
        }
        match is_json.then(|| json::spread(expected).zip(json::spread(actual))).flatten() {
            Some((expected, actual)) => self.report.diff(&expected, &actual),
            None => self.report.diff(expected, actual),
        }
    }

    fn boards(&mut self, board: &Board, ours: &[boards::Diagram<'_>]) {
        boards::explain_positions(&mut self.report, board, ours, self.expected, self.actual);
        // Around its boards a drawing has only its own words, which the expected text need not repeat.
        let own = boards::diagrams(board, self.actual).map(|all| boards::around(self.actual, &all));
        let own = own.unwrap_or_default();
        let is_repeated = drawn_lines(board, &own).iter().all(|line| self.expected.contains(line));
        self.surroundings(board, if is_repeated { &own } else { "" });
        self.same_positions();
    }

    /// Compares what looks drawn in the text around the diagrams of `board`. `actual` is that text
    /// on the actual side.
    fn surroundings(&mut self, board: &Board, actual: &str) {
        let Self { options, expected, .. } = *self;
        let theirs = (!self.report.has_findings()).then(|| boards::diagrams(board, expected));
        let Some(Ok(theirs)) = theirs else { return };
        let mut expected = boards::around(expected, &theirs);
        let mut actual = actual.to_owned();
        if drawn_lines(board, &expected) == drawn_lines(board, &actual) {
            return;
        }
        for other in options.boards() {
            let [theirs, ours] =
                [&expected, &actual].map(|text| boards::diagrams(other, text).unwrap_or_default());
            if !theirs
                .iter()
                .map(|diagram| &diagram.position)
                .eq(ours.iter().map(|diagram| &diagram.position))
            {
                return boards::explain_positions(
                    &mut self.report,
                    other,
                    &ours,
                    &expected,
                    &actual,
                );
            }
            let rest_of_expected = boards::around(&expected, &theirs);
            actual = boards::around(&actual, &ours);
            expected = rest_of_expected;
        }
        let [theirs, ours] = [&expected, &actual].map(|text| drawn_lines(board, text).join("\n"));
        // Gardens may be spelled in two ways. Rows with words in them are no part of one.
        let gardens = |rows: &str| options.answers(rows).filter(|_| !has_word(rows));
        let gardens = gardens(&theirs).zip(gardens(&ours));
        if theirs != ours && !gardens.as_ref().is_some_and(|(a, b)| gardens::same_counts(a, b)) {
            self.report.finding(|| match gardens {
                Some(_) => "the gardens beside the boards differ",
                None => "what is drawn beside the boards differs, and cannot be read as a position",
            });
            self.report.diff(&theirs, &ours);
        }
    }

    /// If the positions are the same and the text has to match too, reports how that differs.
    fn same_positions(&mut self) {
        if !self.report.has_findings() && !self.options.position_only {
            boards::explain_text(&mut self.report, self.expected, self.actual);
        }
    }

    /// `style` is what the gardens were drawn in, if they were not read from the actual text.
    fn gardens(&mut self, gardens: &[Garden], format: Format, style: Option<&Style>) {
        let Self { options, expected, actual, .. } = *self;
        let has_same_counts = || {
            options.answers(expected).is_some_and(|theirs| gardens::same_counts(&theirs, gardens))
        };
        if self.is_same_text() {
            return self.blank_rows(gardens, style);
        }
        if options.position_only && has_same_counts() {
            return;
        }
        if style.is_some_and(|style| self.lacks_zeros(gardens, style)) {
            return;
        }
        if expected.contains('0') != actual.contains('0') && has_same_counts() {
            let side = if actual.contains('0') { "actual" } else { "expected" };
            return self.report.finding(|| {
                format!(
                    "the counts are the same, but the {side} text has 0 where no flower is near"
                )
            });
        }
        // Differences can be reported by cell only if the text is nothing but the gardens' own
        // lines.
        let lines: usize =
            gardens.iter().map(|garden| gardens::line_count(garden, format) + 1).sum();
        if (content(actual).count()..=actual.lines().count()).contains(&lines.saturating_sub(1))
            || style.is_some_and(|s| s.commentary.caption.is_none())
        {
            return gardens::explain(&mut self.report, gardens, format, expected, actual);
        }
        self.report.diff(expected, actual);
    }

    /// Whether `gardens` would match if only they were drawn with zeros, which is then reported.
    fn lacks_zeros(&mut self, gardens: &[Garden], style: &Style) -> bool {
        let expected = self.expected;
        let is_like = |text: &str| match json::is_json(expected) && json::is_json(text) {
            true => json::same(expected, text),
            false => content(expected).eq(content(&strip_escapes(text))),
        };
        let lacks = expected.contains('0')
            && !is_like(self.actual)
            && render_all(gardens, &style.clone().zero('0')).is_ok_and(|zeros| is_like(&zeros));
        if lacks {
            let words = "the counts are right, but the expected text has 0 where no flower is near: use {} to match it";
            self.report.finding(|| Message::naming(&[Setting::ZERO_DIGIT], words));
        }
        lacks
    }

    /// The visible characters are the same, but blank rows may put them elsewhere.
    fn blank_rows(&mut self, gardens: &[Garden], style: Option<&Style>) {
        let [garden] = gardens else { return };
        // In a drawing of our own, every line is a row.
        let is_exact = style.is_some();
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
