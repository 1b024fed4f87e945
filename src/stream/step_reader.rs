//! Reads the steps of a game: from one piece list, from a log, or from steps that a program has made.

use std::iter::Enumerate;
use std::slice;

use super::log_reader::LogReader;
use super::option_lines::OptionLines;
use crate::board::definition::Board;
use crate::board::position::Position;
use crate::board::step::Step;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::notation::caller::Caller;
#[cfg(feature = "cli")]
use crate::notation::list::grammar;
use crate::notation::list::reader::ListReader;
use crate::notation::turn::WrittenTurn;
use crate::text::reader::TextReader;

/// The number of pieces that take about as much memory as one move. Each square of its path takes
/// as much as one more.
const PIECES_PER_MOVE: usize = 8;

/// Lends each step until the next is asked for, so that a long stream allocates nothing.
pub(crate) struct StepReader<'b, 'a> {
    source: Source<'b, 'a>,
    /// The last step as it was read, on which a log plays its next turn.
    step: Step<'b>,
    /// The turns of `--move`, and the last step after them.
    turns: Vec<WrittenTurn<'a>>,
    after_turns: Step<'b>,
}

enum Source<'b, 'a> {
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command has arguments"))]
    List {
        lists: ListReader<'b, 'a>,
        /// Whether the text has nothing but separators, unlike `[]`.
        is_empty: bool,
    },
    Log(LogReader<'b, 'a>),
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a host gives steps"))]
    Given {
        steps: Enumerate<slice::Iter<'a, Step<'b>>>,
        /// The names and values of each step's options, if it has any.
        options: &'a [Vec<(String, String)>],
        caller: &'a dyn Caller,
    },
}

impl<'b, 'a> StepReader<'b, 'a> {
    /// For one list or literal that was given by itself.
    #[cfg(feature = "cli")]
    pub fn of_list(mut lists: ListReader<'b, 'a>, list: &str) -> Result<Self> {
        lists.begin_argument(list)?;
        Ok(Self::new(lists.board, Source::List { lists, is_empty: grammar::is_nothing(list) }))
    }

    /// For a file of lists, literals and turns.
    pub fn of_log(lists: ListReader<'b, 'a>, text: TextReader<'a>) -> Self {
        Self::new(lists.board, Source::Log(LogReader::new(lists, text)))
    }

    #[cfg(feature = "cli")]
    pub fn of_steps(
        board: &'b Board,
        steps: &'a [Step<'b>],
        options: &'a [Vec<(String, String)>],
        caller: &'a dyn Caller,
    ) -> Self {
        Self::new(board, Source::Given { steps: steps.iter().enumerate(), options, caller })
    }

    fn new(board: &'b Board, source: Source<'b, 'a>) -> Self {
        let step = Step::new(Position::empty(board));
        Self { source, after_turns: step.clone(), step, turns: Vec::new() }
    }

    /// Plays `turns` on each step that it reads.
    #[cfg(feature = "cli")]
    pub fn playing(self, turns: Vec<WrittenTurn<'a>>) -> Self {
        Self { turns, ..self }
    }

    pub fn board(&self) -> &'b Board {
        self.step.position.board
    }

    /// The next step, with its pieces placed and their slides taken.
    #[inline]
    pub fn next(&mut self) -> Result<Option<&Step<'b>>> {
        let has_next = match &mut self.source {
            Source::List { lists, .. } => {
                lists.take()?.map(|next| self.step.position = next).is_some()
            }
            Source::Log(log) => log.advance(&mut self.step)?,
            Source::Given { steps, options, caller } => match steps.next() {
                Some((index, step)) => {
                    self.step.clone_from(step);
                    let mut lines = OptionLines::default();
                    for (name, value) in options.get(index).into_iter().flatten() {
                        lines.add_given(name, value, index + 1)?;
                    }
                    if !lines.is_empty() {
                        self.step.commentary = lines.take(step.position.board, *caller)?;
                    }
                    true
                }
                None => false,
            },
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

    /// Whether the next step may have to wait for more input.
    #[inline]
    pub fn may_wait(&self) -> bool {
        matches!(&self.source, Source::Log(log) if log.may_wait())
    }

    /// Whether the input had no position, so that the one that was read only stands in.
    #[cfg(feature = "cli")]
    pub fn is_input_empty(&self) -> bool {
        match &self.source {
            Source::List { is_empty, .. } => *is_empty,
            Source::Log(log) => log.is_empty,
            Source::Given { .. } => false,
        }
    }

    /// All further steps, within the limits.
    pub fn collect(&mut self) -> Result<Vec<Step<'b>>> {
        let cells = self.board().definition.artwork.template.size().area();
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

/// The one position in `list`. `with_help` adds to the error for a literal that has several.
pub(crate) fn only_position<'b>(
    mut lists: ListReader<'b, '_>,
    list: &str,
    with_help: fn(Error) -> Error,
) -> Result<Position<'b>> {
    lists.begin_argument(list)?;
    let mut position = Position::empty(lists.board);
    let mut count = 0;
    while let Some(next) = lists.take()? {
        position = next;
        count += 1;
    }
    if count != 1 {
        let message = format!("expected one position, but found {count}");
        return Err(with_help(Error::new(ErrorKind::InvalidList, message).at(list, 0..1)));
    }
    Ok(position)
}
