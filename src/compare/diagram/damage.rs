//! Tells a damaged diagram from prose, and says what is wrong with it.

use super::lines::{InputLines, Line};
use super::pattern::{Pattern, RowMismatch};
use crate::board::definition::Board;
use crate::board::parts::Spot;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::scene::english;
use crate::grid::rotation::Rotation;
use crate::words::quote_char;

/// A first row with fewer characters could be prose by chance, so the second row has to resemble
/// the board too.
const DISTINCTIVE_ROW_LENGTH: usize = 8;
/// A row without those above it is recognised only among this number of first rows, and if it
/// has at least this number of characters.
const STRAY_ROWS: usize = 64;
const STRAY_LENGTH: usize = 4;

/// Why some lines are not a diagram in one pattern.
pub(super) struct Failure {
    pub row: usize,
    /// The index of the line that does not match, or of the last line if the text ends too soon.
    pub line: usize,
    pub cause: Cause,
}

pub(super) enum Cause {
    /// The text ends before the last row.
    End,
    Mismatch(RowMismatch),
    /// The rows are those of a board that is turned like this, but no line under them says so.
    Rotation(Rotation),
}

impl Failure {
    pub fn error(self, board: &Board, line: Line<'_>, height: usize) -> Error {
        let RowMismatch { span, expected, square } = match self.cause {
            Cause::Mismatch(mismatch) => mismatch,
            Cause::End => {
                let error =
                    damaged(&format!("the diagram ends after {} of its {height} rows", self.row));
                let help = "paste the whole diagram; a cropped one cannot be read";
                return line.locate_error(error.with_help(help), line.text);
            }
            Cause::Rotation(rotation) => {
                let error = damaged("the line under this board does not say how it is turned");
                let help = match english::rotation(rotation) {
                    Some(words) => format!("write `{words}` under its last row"),
                    None => "remove the rotation, since the board is upright".into(),
                };
                return line.locate_error(error.with_help(help), line.text);
            }
        };
        let name = |c: Option<char>| c.map_or("the end of the row".into(), quote_char);
        let found = &line.text[span];
        let square = square.map_or(String::new(), |square| {
            format!(" or a piece on square {}", board.spot_name(None, Spot::Square(square)))
        });
        let message = format!(
            "expected {}{square}, but found {}",
            name(expected),
            name(found.chars().next())
        );
        let help = format!("compare row {} of {height} with the blank board", self.row + 1);
        line.locate_error(damaged(&message).with_help(help), found)
    }
}

/// The edit distance of the line at `index` from the first row of `pattern`, or `None` if it does
/// not resemble that row.
pub(super) fn resemblance(
    lines: &mut InputLines<'_>,
    index: usize,
    margin: &str,
    pattern: &Pattern,
) -> Result<Option<usize>> {
    let Some(line) = lines.peek(index, margin)?.filter(|line| !is_quoted(line.text)) else {
        return Ok(None);
    };
    let (Some(distance), next) = (pattern.distance(0, line.text), line.next) else {
        return Ok(None);
    };
    let is_confirmed = pattern.rows.len() == 1
        || pattern.sample(0).count() >= DISTINCTIVE_ROW_LENGTH
        || lines.peek(next, margin)?.is_some_and(|next| pattern.distance(1, next.text).is_some());
    Ok(is_confirmed.then_some(distance))
}

/// Fails if `line` is a later row of a diagram. That means that the diagram has lost its first rows,
/// and skipping the rest as prose would leave it out without a word.
pub(super) fn refuse_stray_row(line: Line<'_>, pattern: &Pattern) -> Result<()> {
    // No row has a character that the board lacks, so most lines of prose end here.
    if line.text.chars().any(|c| pattern.glyph_set.is_spare(c)) {
        return Ok(());
    }
    let is_row = |&row: &usize| {
        pattern.is_row(row, line.text) && pattern.sample(row).count() >= STRAY_LENGTH
    };
    let Some(row) = (1..pattern.rows.len().min(STRAY_ROWS)).find(is_row) else { return Ok(()) };
    let message = format!("this is row {} of a diagram, without those above", row + 1);
    let help = format!("paste all {} rows; a cropped diagram cannot be read", pattern.rows.len());
    Err(line.locate_error(damaged(&message).with_help(help), line.text))
}

/// A caption that could be misread is drawn in quotes.
pub(super) fn is_quoted(text: &str) -> bool {
    text.starts_with('"') && text.trim_end().ends_with('"')
}

pub(super) fn damaged(message: &str) -> Error {
    Error::new(ErrorKind::InvalidDiagram, message)
}
