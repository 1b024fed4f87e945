//! The lines of a text that has diagrams pasted into it.

use std::collections::VecDeque;

use crate::error::Result;
use crate::limits;
use crate::text::blanks::{is_blank, strip_escapes};
use crate::text::reader::{Line, TextReader};

/// Gives out the lines that are not blank, without colours, and with any margin blanked out so
/// that columns stay true.
pub(super) struct Pasted<'r> {
    text: TextReader<'r>,
    ahead: VecDeque<Line<'static>>,
    /// The marks of a block quote or comment that begin each line, such as `>` or `///`.
    margin: Vec<char>,
    /// How much has been read for the current diagram.
    pub bytes: usize,
}

impl<'r> Pasted<'r> {
    pub fn new(text: TextReader<'r>) -> Self {
        Self { text, ahead: VecDeque::new(), margin: Vec::new(), bytes: 0 }
    }

    /// Takes the margin from the next line, unless `is_row` says that those marks are the board's.
    pub fn find_margin(&mut self, is_row: impl Fn(&str) -> bool) -> Result<()> {
        self.margin.clear();
        if let Some(line) = self.peek(0)?.filter(|line| !is_row(&line.text)) {
            let ink = line.text.chars().filter(|&c| !is_blank(c));
            self.margin.extend(ink.take_while(|c| ">/!".contains(*c)));
        }
        Ok(())
    }

    pub fn next(&mut self) -> Result<Option<Line<'static>>> {
        let line = self.peek(0)?;
        self.ahead.pop_front();
        Ok(line)
    }

    /// The line after the next `index` lines.
    pub fn peek(&mut self, index: usize) -> Result<Option<Line<'static>>> {
        loop {
            if let Some(line) = self.ahead.get(index) {
                let text = self.without_margin(&line.text);
                if !text.chars().all(is_blank) {
                    return Ok(Some(Line { number: line.number, text: text.into() }));
                }
                self.ahead.remove(index);
                continue;
            }
            let Some(line) = self.text.line(limits::DIAGRAM)? else { return Ok(None) };
            self.bytes += line.text.len() + 1;
            limits::DIAGRAM.check(self.bytes).map_err(|error| line.blame(error, 0..0))?;
            let text = strip_escapes(&line.text).into_owned().into();
            self.ahead.push_back(Line { number: line.number, text });
        }
    }

    fn without_margin(&self, line: &str) -> String {
        let mut margin = self.margin.as_slice();
        let blank_out = |c: char| {
            match margin {
                [mark, rest @ ..] if *mark == c => margin = rest,
                _ if is_blank(c) => return c,
                _ => {
                    margin = &[];
                    return c;
                }
            }
            ' '
        };
        line.chars().map(blank_out).collect()
    }
}
