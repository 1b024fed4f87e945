//! Reads a game's log: piece lists, one a line, and the turns and options between them.

use super::option_lines::{Keyword, OptionLines};
use crate::board::commentary::Commentary;
use crate::board::step::Step;
use crate::error::{Error, ErrorKind, Result};
use crate::notation::list::reader::ListReader;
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
    options: OptionLines,
}

impl<'b, 'a> LogReader<'b, 'a> {
    pub fn new(lists: ListReader<'b, 'a>, text: TextReader<'a>) -> Self {
        Self {
            lists,
            lines: ShortLines::new(text),
            has_begun: false,
            is_empty: false,
            options: OptionLines::default(),
        }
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
            } else if !self.options.add(line, number, self.lists.caller)? {
                self.lists.begin_line(&mut self.lines, number)?;
            }
        }
        if !self.options.is_empty() {
            step.commentary = self.options.take(self.lists.board(), self.lists.caller)?;
        } else if !step.commentary.is_empty() {
            step.commentary = Commentary::default();
        }
        self.has_begun = true;
        Ok(true)
    }

    /// Whether no further step has arrived yet.
    #[inline]
    pub fn may_wait(&self) -> bool {
        let gives_a_step = |line: &str| {
            skip_blanks(line).starts_with(|c: char| c.is_alphanumeric() || "[({".contains(c))
                && Keyword::split_off(line).is_none()
        };
        let decoded = self.lines.decoded();
        !begins_a_list(decoded)
            && !decoded.lines().any(gives_a_step)
            && !self.lists.is_in_a_literal()
    }

    fn end(&mut self) -> Result<bool> {
        self.options.finish()?;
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
}

/// Nearly every line begins like this, and is then known to be no keyword's without a closer look.
#[inline]
fn begins_a_list(text: &str) -> bool {
    matches!(text.as_bytes().first(), Some(b'0'..=b'9' | b'['))
}
