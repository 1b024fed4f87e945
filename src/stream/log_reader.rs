//! Reads a game's log: piece lists, one a line, and the turns and rolls between them.

use crate::board::commentary::Commentary;
use crate::board::moves::Rolled;
use crate::board::step::Step;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::notation::list::reader::ListReader;
use crate::notation::roll;
use crate::notation::turn::{WrittenTurn, after_keyword};
use crate::text::blanks::skip_blanks;
use crate::text::reader::TextReader;
use crate::text::short_lines::ShortLines;

pub(super) struct LogReader<'b, 'a> {
    lists: ListReader<'b, 'a>,
    lines: ShortLines<'a>,
    has_begun: bool,
    /// Whether the log has ended without any position.
    pub is_empty: bool,
    /// The roll that waits for its move, and the error if none follows.
    roll: Option<(Vec<Rolled>, Error)>,
}

impl<'b, 'a> LogReader<'b, 'a> {
    pub fn new(lists: ListReader<'b, 'a>, text: TextReader<'a>) -> Self {
        Self { lists, lines: ShortLines::new(text), has_begun: false, is_empty: false, roll: None }
    }

    /// Turns `step` into the next, or returns false at the end. A log without any gives one step
    /// without pieces.
    #[inline]
    pub fn advance(&mut self, step: &mut Step<'b>) -> Result<bool> {
        while !self.lists.take(&mut step.position)? {
            let limit = ListReader::limit_of_next(&mut self.lines)?;
            let Some((number, line)) = self.lines.next(limit)? else { return self.end() };
            if begins_a_list(line) {
                self.lists.begin_line(&mut self.lines, number)?;
            } else if after_keyword(line, "move").is_some() {
                self.play(step, number)?;
                break;
            } else if after_keyword(line, "roll").is_some() {
                self.add_roll(number)?;
            } else {
                self.lists.begin_line(&mut self.lines, number)?;
            }
        }
        if !step.commentary.is_empty() {
            step.commentary = Commentary::default();
        }
        // The first position of a log is the result of no move.
        if let Some((roll, _)) = self.roll.take_if(|_| self.has_begun) {
            step.commentary.roll = roll;
        }
        self.has_begun = true;
        Ok(true)
    }

    /// Whether no further step has arrived yet.
    #[inline]
    pub fn may_wait(&self) -> bool {
        let gives_a_step = |line: &str| {
            skip_blanks(line).starts_with(|c: char| c.is_alphanumeric() || "[({".contains(c))
                && after_keyword(line, "roll").is_none()
        };
        let decoded = self.lines.decoded();
        !begins_a_list(decoded)
            && !decoded.lines().any(gives_a_step)
            && !self.lists.is_in_a_literal()
    }

    fn end(&mut self) -> Result<bool> {
        if let Some((_, unused)) = self.roll.take() {
            return Err(unused);
        }
        if self.has_begun {
            return Ok(false);
        }
        self.has_begun = true;
        self.is_empty = true;
        Ok(true)
    }

    /// Plays the turn of the last line, which has `number`.
    fn play(&self, step: &mut Step<'b>, number: usize) -> Result<()> {
        let line = self.lines.last();
        let here = |error: Error| error.on_line(number);
        let rest = after_keyword(line, "move").unwrap_or(line);
        let turn = WrittenTurn::in_log(line, rest).map_err(here)?;
        if let Some(warning) = turn.doubt() {
            self.lists.caller.warn(here(warning))?;
        }
        if !self.has_begun {
            let error =
                Error::new(ErrorKind::InvalidMove, "there is no position to play this turn on");
            return Err(
                here(error.at(line, 0..line.len())).with_help("put a piece list on a line above")
            );
        }
        step.position.forget_moves();
        turn.play(&mut step.position).map_err(here)
    }

    /// Keeps the roll of the last line, which has `number`, for the next move.
    fn add_roll(&mut self, number: usize) -> Result<()> {
        let line = self.lines.last();
        let here = |error: Error| {
            let error = error.replace_kind(ErrorKind::InvalidOption, ErrorKind::InvalidMove);
            error.at(line, 0..line.len()).on_line(number)
        };
        let more = roll::split(roll::without_comment(after_keyword(line, "roll").unwrap_or(line)));
        roll::check(&more).map_err(here)?;
        let mut roll = self.roll.take().map(|(earlier, _)| earlier).unwrap_or_default();
        roll.extend(more);
        limits::ROLL.check(roll.len()).map_err(|error| {
            here(error.with_help("repeat the position after a roll that moves nothing"))
        })?;
        let unused = Error::new(ErrorKind::InvalidMove, "no move follows this roll")
            .with_help("add its `move` line, or the position after it");
        self.roll = Some((roll, here(unused)));
        Ok(())
    }
}

/// Nearly every line begins like this, and is then known to be no keyword's without a closer look.
#[inline]
fn begins_a_list(text: &str) -> bool {
    matches!(text.as_bytes().first(), Some(b'0'..=b'9' | b'['))
}
