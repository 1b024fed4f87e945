//! Reads the steps of a game: from one piece list, from a log, or from steps that a program has made.

use std::io::Read;
use std::iter::Enumerate;
use std::slice;

use super::log_reader::LogReader;
use super::option_lines::OptionLines;
#[cfg(feature = "cli")]
use super::selection::{Selection, StepRange};
use crate::board::caller::Library;
use crate::board::definition::Board;
#[cfg(feature = "cli")]
use crate::board::list::grammar;
use crate::board::list::reader::ListReader;
use crate::board::notation::turn::WrittenTurn;
use crate::board::position::Position;
use crate::board::step::Step;
use crate::error::Result;
use crate::input::reader::TextReader;
use crate::limits;

/// The number of pieces that take about as much memory as one move. Each square of its path takes
/// as much as one more.
const PIECES_PER_MOVE: usize = 8;

impl Board {
    /// Reads a log, or gives one step without pieces if it is empty.
    ///
    /// There is one [list](crate#piece-lists) a line, though a bracketed list may span lines. Blank lines and
    /// `#` comments are skipped. A line such as `move 0 back 4` plays a turn on the position before it.
    /// A line that begins with
    /// `caption`, `roll`, `mark`, `label`, `arrow`, `forbid`, `route` or `values` belongs to the next
    /// move or position. The rest of it is written as for the command's option, but names no file.
    ///
    /// ```
    /// let board = boardwright::Board::sorry();
    /// let steps = board.steps("red:3\ncaption One on\nmove 3+1\n".as_bytes())?;
    /// assert_eq!(steps[1].position().list(), "red:4");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first bad line, or when the boards together pass 64 million cells.
    pub fn steps(&self, log: impl Read) -> Result<Vec<Step<'_>>> {
        StepReader::of_log(ListReader::new(self, &Library), TextReader::new(log)).collect()
    }
}

/// A step that a program gives as a value.
#[derive(Debug)]
pub struct GivenStep<'a> {
    /// Its pieces.
    pub pieces: GivenPieces<'a>,
    /// The names and values of the options that a log would write as lines.
    pub options: &'a [(String, String)],
}

/// The pieces of a [`GivenStep`].
#[derive(Debug)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a host gives steps"))]
pub enum GivenPieces<'a> {
    /// They stand where they are.
    Placed(Position<'a>),
    /// A piece list or a literal, which is read as in a log.
    Listed(&'a str),
}

impl<'b> GivenStep<'b> {
    /// Errors call the step by its `number`.
    fn read(&self, lists: &mut ListReader<'b, '_>, number: usize) -> Result<Step<'b>> {
        let position = match &self.pieces {
            GivenPieces::Placed(position) => position.clone(),
            GivenPieces::Listed(list) => lists
                .only_position(list, |error| error.with_help("give each as a step of its own"))
                .map_err(|error| error.in_file(&format!("step {number}"), 1))?,
        };
        let mut lines = OptionLines::default();
        for (name, value) in self.options {
            lines.add_given(name, value, number)?;
        }
        Ok(Step { commentary: lines.take(position.board, lists.caller)?, ..Step::new(position) })
    }
}

/// Lends each step until the next is asked for, so that a long stream allocates nothing.
pub(crate) struct StepReader<'b, 'a> {
    lists: ListReader<'b, 'a>,
    source: Source<'b, 'a>,
    /// The last step as it was read, on which a log plays its next turn.
    step: Step<'b>,
    /// The turns of `--move`, and the last step after them.
    turns: Vec<WrittenTurn<'a>>,
    after_turns: Step<'b>,
    #[cfg(feature = "cli")]
    selection: Option<Selection<'b>>,
}

enum Source<'b, 'a> {
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command has arguments"))]
    List {
        /// Whether the text has nothing but separators, unlike `[]`.
        is_empty: bool,
    },
    Log(LogReader<'a>),
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a host gives steps"))]
    Given(Enumerate<slice::Iter<'a, GivenStep<'b>>>),
}

impl<'b, 'a> StepReader<'b, 'a> {
    /// For one list or literal that was given by itself.
    #[cfg(feature = "cli")]
    pub fn of_list(mut lists: ListReader<'b, 'a>, list: &str) -> Result<Self> {
        lists.begin_argument(list)?;
        Ok(Self::new(lists, Source::List { is_empty: grammar::is_nothing(list) }))
    }

    /// For a file of lists, literals and turns.
    pub fn of_log(lists: ListReader<'b, 'a>, text: TextReader<'a>) -> Self {
        Self::new(lists, Source::Log(LogReader::new(text)))
    }

    #[cfg(feature = "cli")]
    pub fn of_steps(lists: ListReader<'b, 'a>, steps: &'a [GivenStep<'b>]) -> Self {
        Self::new(lists, Source::Given(steps.iter().enumerate()))
    }

    fn new(lists: ListReader<'b, 'a>, source: Source<'b, 'a>) -> Self {
        let step = Step::new(Position::empty(lists.board));
        Self {
            lists,
            source,
            after_turns: step.clone(),
            step,
            turns: Vec::new(),
            #[cfg(feature = "cli")]
            selection: None,
        }
    }

    /// Plays `turns` on each step that it reads.
    #[cfg(feature = "cli")]
    pub fn playing(self, turns: Vec<WrittenTurn<'a>>) -> Self {
        Self { turns, ..self }
    }

    /// Gives only the steps in `range`, if there is one.
    #[cfg(feature = "cli")]
    pub fn selecting(self, range: Option<StepRange>) -> Self {
        Self { selection: range.map(Selection::new), ..self }
    }

    /// Whether a list has given a position that breaks a rule, and no warning has said so.
    #[cfg(feature = "cli")]
    pub fn has_kept_a_fault(&self) -> bool {
        self.lists.has_kept_a_fault
    }

    /// The next step, with its pieces placed and their slides taken.
    #[inline]
    pub fn next(&mut self) -> Result<Option<&Step<'b>>> {
        #[cfg(feature = "cli")]
        if let Some(mut selection) = self.selection.take() {
            while selection.needs_more() {
                match self.next_of_all()? {
                    Some(step) => selection.add(step)?,
                    None => selection.end()?,
                }
            }
            return Ok(self.selection.insert(selection).next());
        }
        self.next_of_all()
    }

    #[inline]
    fn next_of_all(&mut self) -> Result<Option<&Step<'b>>> {
        let Self { lists, step, .. } = self;
        let has_next = match &mut self.source {
            Source::List { .. } => lists.take()?.map(|next| step.position = next).is_some(),
            Source::Log(log) => log.advance(lists, step)?,
            Source::Given(steps) => {
                let next = steps.next().map(|(index, given)| given.read(lists, index + 1));
                next.transpose()?.map(|next| *step = next).is_some()
            }
        };
        if !has_next {
            return Ok(None);
        }
        if self.turns.is_empty() {
            return Ok(Some(&self.step));
        }
        self.after_turns.clone_from(&self.step);
        for turn in &self.turns {
            turn.play(&mut self.after_turns.position)
                .map_err(|error| error.in_file("--move", 1))?;
        }
        Ok(Some(&self.after_turns))
    }

    /// The rest of the log, if its next lines can be drawn without this reader.
    pub fn unread_lines(&mut self) -> Option<&mut TextReader<'a>> {
        #[cfg(feature = "cli")]
        if self.selection.is_some() {
            return None;
        }
        let Source::Log(log) = &mut self.source else { return None };
        (self.turns.is_empty() && !self.lists.is_in_a_literal()).then_some(&mut log.lines)
    }

    /// Whether the next step may have to wait for more input.
    #[inline]
    pub fn may_wait(&self) -> bool {
        matches!(&self.source, Source::Log(log) if log.may_wait()) && !self.lists.is_in_a_literal()
    }

    /// Whether the input had no position, so that the one that was read only stands in.
    #[cfg(feature = "cli")]
    pub fn is_input_empty(&self) -> bool {
        match &self.source {
            Source::List { is_empty, .. } => *is_empty,
            Source::Log(log) => log.is_empty,
            Source::Given(_) => false,
        }
    }

    /// All further steps, within the limits.
    pub fn collect(&mut self) -> Result<Vec<Step<'b>>> {
        let cells = self.lists.board.definition.artwork.template.size().area();
        let mut steps = Vec::new();
        let mut pieces = 0;
        while let Some(step) = self.next()? {
            let moves = step.position.turns.iter().flat_map(|turn| &turn.moves);
            pieces += step.position.pieces.len();
            pieces +=
                moves.map(|piece_move| PIECES_PER_MOVE + piece_move.path.len()).sum::<usize>();
            let count = steps.len();
            let within_limits = limits::HELD
                .check(cells * (count + 1))
                .and(limits::HELD_PIECES.check(pieces))
                .and(limits::HELD_COUNT.check(count + 1));
            within_limits.map_err(|error| {
                error
                    .with_help(format!("there are more than {count} states, so draw them in parts"))
            })?;
            steps.push(step.clone());
        }
        Ok(steps)
    }
}
