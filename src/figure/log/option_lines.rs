//! The lines of a log that are options of the next step, such as `caption Red to move`.

use std::collections::HashSet;

use crate::board::caller::Caller;
use crate::board::commentary::Commentary;
use crate::board::definition::Board;
use crate::board::notation::roll;
use crate::board::notation::turn::after_keyword;
use crate::board::written::Written;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::style::argument::Argument;
use crate::figure::style::builder::Style;
use crate::figure::style::options::{Flag, OPTIONS, Takes};
use crate::input::blanks::is_blank;
use crate::limits;

/// The lines that wait for their step.
#[derive(Default)]
pub(super) struct OptionLines {
    lines: Vec<OptionLine>,
    /// The names and values of the annotations, each of which is drawn once however often it is given.
    annotations: HashSet<(&'static str, String)>,
}

struct OptionLine {
    keyword: Keyword,
    written: Written,
}

#[derive(Clone, Copy)]
pub(super) struct Keyword {
    pub name: &'static str,
    /// Its place in the table of options.
    index: usize,
    flag: &'static Flag,
}

impl Keyword {
    /// The one that `line` begins with, and the rest of the line.
    pub fn split_off(line: &str) -> Option<(Self, &str)> {
        let mut options = OPTIONS.iter().enumerate().filter(|(_, option)| option.is_log_line);
        options.find_map(|(index, option)| {
            let name = option.name();
            let rest = after_keyword(line, name)?;
            Some((Self { name, index, flag: option.flag.as_ref()? }, rest))
        })
    }

    /// A roll is part of the game. Dice may come one a line, and every format shows them.
    pub fn is_roll(self) -> bool {
        self.name == "roll"
    }
}

impl OptionLines {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Keeps `line` if it is an option, and says whether it is.
    pub fn add(&mut self, line: &str, number: usize, caller: &dyn Caller) -> Result<bool> {
        let Some((keyword, rest)) = Keyword::split_off(line) else { return Ok(false) };
        let value = if keyword.is_roll() { roll::without_comment(rest) } else { rest };
        let line = line[..line.len() - rest.len() + value.len()].trim_end_matches(is_blank);
        let written =
            Written::on_line(caller.input_name(), number, line, value.trim_matches(is_blank));
        self.push(keyword, written).map(|()| true)
    }

    /// Keeps an option that a program has given for the step with `number`.
    pub fn add_given(&mut self, name: &str, value: &str, number: usize) -> Result<()> {
        let written = Written::after_flag(&format!("{name} of step {number}"), value);
        let Some((keyword, "")) = Keyword::split_off(name) else {
            return Err(invalid(format!("a step has no option `{name}`")));
        };
        self.push(keyword, written)
    }

    fn push(&mut self, keyword: Keyword, written: Written) -> Result<()> {
        let is_annotation = matches!(keyword.flag.takes, Takes::Many(_));
        if !is_annotation || self.annotations.insert((keyword.name, written.value().to_owned())) {
            self.check(keyword, written.value()).map_err(|error| written.point_at(error))?;
            self.lines.push(OptionLine { keyword, written });
        }
        Ok(())
    }

    fn check(&self, keyword: Keyword, value: &str) -> Result<()> {
        let Keyword { name, flag, .. } = keyword;
        if value.is_empty() {
            return Err(invalid(format!("this `{name}` is empty"))
                .with_help(format!("write its value after it, as in `{name} {}`", flag.example)));
        }
        if (name, value) == ("values", "-") {
            return Err(invalid("a log cannot take values from standard input".into())
                .with_help("write them on this line, or name a file"));
        }
        let repeats = self.lines.iter().filter(|line| line.keyword.name == name).count();
        match flag.takes {
            _ if keyword.is_roll() => limits::ROLL.check(repeats + 1).map_err(|error| {
                error.with_help("write `move pass` after a roll that moves nothing")
            }),
            Takes::One(_) if repeats > 0 && name != "caption" => {
                Err(invalid(format!("this step has its `{name}` already"))
                    .with_help("join the two lines, or put a position or a move between them"))
            }
            _ => limits::NOTES.check(repeats + 1),
        }
    }

    /// Reads the lines as the command reads its flags, and forgets them.
    pub fn take(&mut self, board: &Board, caller: &dyn Caller) -> Result<Commentary> {
        self.annotations.clear();
        self.lines.sort_by_key(|line| line.keyword.index);
        let mut style = Style::new();
        for OptionLine { keyword, written } in self.lines.drain(..) {
            let argument = Argument { written: &written, board: Some(board), caller };
            style = keyword.flag.add_to(style, &argument).map_err(|error| {
                error.replace_kind(ErrorKind::InvalidOption, ErrorKind::InvalidMove)
            })?;
            if !keyword.is_roll() {
                style.commentary.written = Some(Box::new(written));
            }
        }
        Ok(style.commentary)
    }

    /// Fails if a line is left at the end of the log.
    pub fn finish(&self) -> Result<()> {
        let Some(OptionLine { keyword, written }) = self.lines.first() else { return Ok(()) };
        let error = invalid(format!("no move or position follows this `{}`", keyword.name));
        Err(written.point_at(error).with_help("put it above the move or position that it is about"))
    }
}

fn invalid(message: String) -> Error {
    Error::new(ErrorKind::InvalidMove, message)
}
