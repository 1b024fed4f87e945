//! Reads a game's log: piece lists, one a line, and the turns and options between them.

use super::option_lines::{Keyword, OptionLines};
use crate::board::commentary::Commentary;
use crate::board::list::reader::ListReader;
use crate::board::notation::turn::{WrittenTurn, after_keyword};
use crate::board::step::Step;
use crate::error::{Error, ErrorKind, Result};
use crate::input::blanks::skip_blanks;
use crate::input::reader::TextReader;
use crate::limits;

pub(super) struct LogReader<'a> {
    pub lines: TextReader<'a>,
    has_begun: bool,
    /// Whether the log has ended without any position.
    pub is_empty: bool,
    options: OptionLines,
}

impl<'a> LogReader<'a> {
    pub fn new(text: TextReader<'a>) -> Self {
        Self { lines: text, has_begun: false, is_empty: false, options: OptionLines::default() }
    }

    /// Turns `step` into the next, or returns false at the end. A log without any gives one step
    /// without pieces.
    #[inline]
    pub fn advance<'b>(
        &mut self,
        lists: &mut ListReader<'b, '_>,
        step: &mut Step<'b>,
    ) -> Result<bool> {
        loop {
            if let Some(position) = lists.take()? {
                step.position = position;
                break;
            }
            // A program may write all its boards as one long literal.
            let Some(line) = self.lines.line(limits::LITERAL)? else { return self.end() };
            if let Some(rest) = after_keyword(&line.text, "move") {
                play(step, self.has_begun, &line.text, rest)
                    .map_err(|error| error.on_line(line.number))?;
                break;
            }
            let is_option = !begins_a_list(line.text.as_bytes())
                && self.options.add(&line.text, line.number, lists.caller)?;
            if !is_option && !lists.begin_line(&line.text, line.number)? {
                let first = line.text.into_owned();
                lists.begin_lines(first, &mut self.lines)?;
            }
        }
        if !self.options.is_empty() {
            step.commentary = self.options.take(lists.board, lists.caller)?;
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
        let buffered = self.lines.buffered();
        let mut lines =
            buffered.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
        !lines.any(|line| begins_a_list(line) || str::from_utf8(line).is_ok_and(gives_a_step))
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
}

/// Plays the turn in `rest`, the end of `line`. `has_begun` says whether `step` has been read.
fn play(step: &mut Step<'_>, has_begun: bool, line: &str, rest: &str) -> Result<()> {
    let turn = WrittenTurn::in_log(line, rest)?;
    if !has_begun {
        return Err(Error::new(
            ErrorKind::InvalidMove,
            "there is no position to play this turn on",
        )
        .at(line, 0..line.len())
        .with_help("put a piece list on a line above"));
    }
    step.position.forget_moves();
    turn.play(&mut step.position)
}

/// Nearly every line begins like this, and is then known to be no option without a closer look.
fn begins_a_list(line: &[u8]) -> bool {
    matches!(line.first(), Some(b'0'..=b'9' | b'['))
}
