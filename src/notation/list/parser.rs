//! Many piece lists, one a line, and the turns between them that make a game's log.

use std::collections::HashSet;
use std::mem;

use super::grammar::{self, Content, Origin};
use super::literals::{self, ListForm, Positions};
use super::pieces::ListPlacer;
use crate::board::definition::Board;
use crate::board::moves::Rolled;
use crate::board::position::Position;
use crate::error::{Bookmark, Error, ErrorKind, Result};
use crate::limits;
use crate::notation::turn::{WrittenTurn, after_keyword};
use crate::notation::{doubts, roll};
use crate::setting::Setting;
use crate::text::reader::TextReader;
use crate::text::short_lines::ShortLines;

/// What the parser knows of a position, so that a sink need not look at every piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrangement {
    /// No move or roll was made, and every piece has a square to itself.
    OnePerSquare,
    /// The input has no position, so this one without pieces stands in.
    Unwritten,
    Any,
}

/// What receives the positions of a stream.
pub(crate) trait Sink<'b> {
    fn take(&mut self, position: &Position<'b>, arrangement: Arrangement) -> Result<()>;

    /// Takes word of something that was skipped or guessed. An error ends the stream.
    fn warn(&mut self, _warning: Error) -> Result<()> {
        Ok(())
    }

    /// Called before the stream may have to wait for more input.
    fn pause(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Parses lists, literals and turns, and passes each position to a sink.
pub(crate) struct PositionParser<'b, 's, S> {
    pieces: ListPlacer<'b>,
    /// The position that a turn would be played on.
    last: Position<'b>,
    has_begun: bool,
    /// The roll that waits for its move, and the error if none follows.
    roll: Option<(Vec<Rolled>, Error)>,
    /// The keys of records that a warning has named.
    skipped_keys: HashSet<String>,
    sink: &'s mut S,
}

impl<'b, 's, S: Sink<'b>> PositionParser<'b, 's, S> {
    pub fn new(board: &'b Board, sink: &'s mut S) -> Self {
        let pieces = ListPlacer::new(board, board.slide_rule());
        Self {
            pieces,
            last: Position::empty(board),
            has_begun: false,
            roll: None,
            skipped_keys: HashSet::new(),
            sink,
        }
    }

    /// If lenient, an impossible position still goes to the sink, after a warning.
    #[cfg(feature = "cli")]
    pub fn lenient(mut self, is_lenient: bool) -> Self {
        self.pieces.is_lenient = is_lenient;
        self
    }

    /// Parses one list that was given as an argument.
    pub fn argument(mut self, list: &str) -> Result<()> {
        limits::LIST.check(list.len())?;
        if ListForm::of(list) == ListForm::Literal {
            return self.literal(list, 1);
        }
        self.pieces.add_list(list, Origin::Argument)?.complete()?;
        self.warn(doubts::about_list(list), 1)?;
        self.emit(1)
    }

    /// Parses every list and turn of a file. A file with neither gives one position without pieces.
    pub fn lines(mut self, text: TextReader<'_>) -> Result<()> {
        let mut lines = ShortLines::new(text);
        loop {
            // A program may write all its boards as one long line. Such a line is never among those
            // that have been read ahead.
            let limit =
                if lines.may_wait() && ListForm::of(&lines.beginning()?) == ListForm::Literal {
                    limits::LITERAL
                } else {
                    limits::LIST
                };
            let Some((number, line)) = lines.next(limit)? else { break };
            if let Some(rest) = after_keyword(line, "move") {
                let turn =
                    WrittenTurn::in_log(line, rest).map_err(|error| error.on_line(number))?;
                self.warn(turn.doubt(), number)?;
                self.play(line, &turn).map_err(|error| error.on_line(number))?;
                self.sink.take(&self.last, Arrangement::Any)?;
            } else if let Some(rest) = after_keyword(line, "roll") {
                self.add_roll(line, rest, number)?;
            } else {
                self.pieces.clear();
                match self.pieces.add_list(line, Origin::File) {
                    Ok(Content::Nothing) => self.warn(doubts::about_comments(line), number)?,
                    Ok(Content::List) => {
                        self.warn(doubts::about_list(line), number)?;
                        self.emit(number)?;
                    }
                    Err(error) if ListForm::of(line) != ListForm::Literal => {
                        return Err(error.on_line(number));
                    }
                    // The grammar of lists refuses a literal, so that arrives here as an error.
                    Ok(Content::Unclosed(error)) | Err(error) => {
                        self.parse_literal_or_open_list(line.to_owned(), number, &mut lines, error)?
                    }
                }
            }
            if lines.may_wait() {
                self.sink.pause()?;
            }
        }
        match self.roll {
            Some((_, unused)) => Err(unused),
            None if self.has_begun => Ok(()),
            None => self.sink.take(&self.last, Arrangement::Unwritten),
        }
    }

    /// Keeps the roll `rest`, which ends line `number`, for the next move.
    fn add_roll(&mut self, line: &str, rest: &str, number: usize) -> Result<()> {
        let here = |error: Error| {
            let error = error.replace_kind(ErrorKind::InvalidOption, ErrorKind::InvalidMove);
            error.at(line, 0..line.len()).on_line(number)
        };
        let mut roll = self.roll.take().map(|(earlier, _)| earlier).unwrap_or_default();
        let more = roll::split(roll::without_comment(rest));
        roll::check(&more).map_err(here)?;
        roll.extend(more);
        limits::ROLL.check(roll.len()).map_err(|error| {
            here(error.with_help("repeat the position after a roll that moves nothing"))
        })?;
        let unused = Error::new(ErrorKind::InvalidMove, "no move follows this roll")
            .with_help("add its `move` line, or the position after it");
        self.roll = Some((roll, here(unused)));
        Ok(())
    }

    /// Takes a literal, or a list with a bracket still open, that begins with `text` on line `number`.
    /// `unclosed` is the error for such a list if no more of it comes.
    #[cold]
    fn parse_literal_or_open_list(
        &mut self,
        mut text: String,
        number: usize,
        lines: &mut ShortLines<'_>,
        unclosed: Error,
    ) -> Result<()> {
        let mut form = ListForm::of(&text);
        let brackets = |form, line: &str| {
            if form == ListForm::Literal {
                literals::open_brackets(line)
            } else {
                grammar::open_brackets(line)
            }
        };
        let mut open = brackets(form, &text);
        while open > 0 {
            // While the form is undecided, the next line may be the long body of a literal.
            let line_limit = if form == ListForm::List { limits::LIST } else { limits::LITERAL };
            let Some((_, line)) = lines.next(line_limit)? else { break };
            if form == ListForm::Undecided && !line.trim().is_empty() {
                let is_literal = ListForm::of(&format!("{text}{line}")) == ListForm::Literal;
                form = if is_literal { ListForm::Literal } else { ListForm::List };
            }
            // A line that opens a list of its own shows that the bracket was forgotten.
            if form == ListForm::List && grammar::opens_a_list(line) {
                break;
            }
            open += brackets(form, line);
            text.extend(["\n", line]);
            let limit = if form == ListForm::Literal { limits::LITERAL } else { limits::LIST };
            limit.check(text.len()).map_err(|error| error.at(&text, 0..1).on_line(number))?;
        }
        if form == ListForm::Literal {
            return self.literal(&text, number);
        }
        self.pieces.clear();
        let added = if open > 0 {
            Err(unclosed)
        } else {
            self.pieces.add_list(&text, Origin::File).and_then(Content::complete)
        };
        added.map_err(|error| error.on_line(number))?;
        self.warn(doubts::about_list(&text), number)?;
        self.emit(number)
    }

    fn literal(&mut self, text: &str, number: usize) -> Result<()> {
        let board = self.pieces.board();
        if !self.has_begun && !board.is_by_route() && literals::has_row_for_each_player(board, text)
        {
            let warning = grammar::invalid("each row is drawn as a board of its own", text, 0..1)
                .suggest(&[Setting::BY_ROUTE], "use {} if the rows are the players of one position")
                .with_help("write one list a line");
            self.sink.warn(warning.on_line(number))?;
        }
        let mut positions = Positions::new(text);
        let mut bookmark = Bookmark::default();
        while positions.next(&mut self.pieces).map_err(|error| error.on_line(number))? {
            for key in positions.skipped_keys.drain(..) {
                if !self.skipped_keys.contains(&key.name) {
                    bookmark = bookmark.advanced(text, key.span.start);
                    self.sink.warn(key.skipped(bookmark, text).on_line(number))?;
                    self.skipped_keys.insert(key.name);
                }
            }
            self.emit(number)?;
        }
        self.pieces.bookmark = Bookmark::default();
        Ok(())
    }

    /// Passes the position to the sink. Its text began on line `number`.
    #[inline]
    fn emit(&mut self, number: usize) -> Result<()> {
        self.last.fault = None;
        if let Some(fault) = self.pieces.fault.take() {
            self.last.fault = Some(fault.message());
            self.sink.warn(fault.on_line(number))?;
        }
        mem::swap(&mut self.last.pieces, &mut self.pieces.placer.position.pieces);
        self.last.turns.clear();
        self.last.roll.clear();
        // The first position of a log is the result of no move.
        if self.has_begun
            && let Some((roll, _)) = self.roll.take()
        {
            self.last.roll = roll;
        }
        self.has_begun = true;
        let is_plain = self.pieces.placer.all_alone() && self.last.roll.is_empty();
        self.sink
            .take(&self.last, if is_plain { Arrangement::OnePerSquare } else { Arrangement::Any })
    }

    /// Passes on a `warning` about a text that began on line `number`.
    #[inline]
    fn warn(&mut self, warning: Option<Error>, number: usize) -> Result<()> {
        match warning {
            Some(warning) => self.sink.warn(warning.on_line(number)),
            None => Ok(()),
        }
    }

    /// Plays `turn`, which ends `line`.
    fn play(&mut self, line: &str, turn: &WrittenTurn<'_>) -> Result<()> {
        if !self.has_begun {
            let error =
                Error::new(ErrorKind::InvalidMove, "there is no position to play this turn on");
            return Err(error
                .at(line, 0..line.len())
                .with_help("put a piece list on a line above"));
        }
        self.last.forget_moves();
        self.last.roll.extend(self.roll.take().into_iter().flat_map(|(roll, _)| roll));
        turn.play(&mut self.last)
    }
}
