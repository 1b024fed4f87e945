//! From the text of a piece list or a literal to its positions, which are taken one at a time.

use super::comments::without_comment;
use super::grammar;
use super::literals::{ListForm, Literal};
use crate::board::caller::Caller;
use crate::board::caller::Library;
use crate::board::definition::Board;
use crate::board::placement::WhoSlides;
use crate::board::position::Position;
use crate::error::{Error, ErrorKind, Result};
use crate::input::blanks::skip_blanks;
use crate::input::brackets::{self, is_opener};
use crate::input::reader::TextReader;
use crate::limits;

impl Board {
    /// Parses a [piece list](crate#piece-lists), places its pieces and takes their slides. For numbers
    /// instead of text, see [`place`](Self::place). To take no slides, see [`arrange`](Self::arrange).
    ///
    /// The list may be as people type or paste it: `0 20`, `0,20`, `0;20`, `[0, 20]`, `(0, 20)`,
    /// `{0, 20}`, with quotes, leading zeros, spare separators, a trailing `->` and ranges such as
    /// `60-64`. A player's name or letter and a colon owns the pieces up to the next name. A JSON or
    /// Python dictionary of players will do too.
    ///
    /// ```
    /// let board = boardwright::Board::sorry();
    /// let position = board.position("R: 20 start  Y: 0, 60-61")?;
    /// assert_eq!(position.list(), "yellow:0,60,61 red:24,start");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first entry that is not a square, or whose piece cannot stand there.
    pub fn position(&self, list: &str) -> Result<Position<'_>> {
        if ListForm::of(list) != ListForm::Literal {
            return self.place_list(&grammar::parse(list)?);
        }
        ListReader::new(self, &Library)
            .only_position(list, |error| error.with_help("use `Board::steps` for several"))
    }
}

/// What becomes of a position that breaks a rule of the board.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "the library reads no lists leniently")
)]
pub(crate) enum Faults {
    Refuse,
    /// The position names its fault.
    Keep,
    /// It does, and there is a warning.
    Warn,
}

/// Begin with a text, and then [`take`](Self::take) its positions. A list has one, and a literal
/// any number.
pub(crate) struct ListReader<'b, 'c> {
    pub board: &'b Board,
    pub caller: &'c dyn Caller,
    pub who_slides: WhoSlides,
    pub faults: Faults,
    /// Whether a position that breaks a rule has been taken.
    pub has_kept_a_fault: bool,
    /// The line on which the text began.
    line: usize,
    /// The position of a list and its fault, until they are taken.
    placed: Option<(Position<'b>, Option<Error>)>,
    literal: Option<Literal>,
}

impl<'b, 'c> ListReader<'b, 'c> {
    pub fn new(board: &'b Board, caller: &'c dyn Caller) -> Self {
        Self {
            board,
            caller,
            who_slides: WhoSlides::All,
            faults: Faults::Refuse,
            has_kept_a_fault: false,
            line: 1,
            placed: None,
            literal: None,
        }
    }

    /// Takes each list for the state of an engine, which should have taken its slides already. A
    /// player's piece then stands where it is listed, unless the user has chosen a rule for slides.
    pub fn expect_states(&mut self) {
        if self.board.slides.is_none() {
            self.who_slides = WhoSlides::Unowned;
        }
    }

    /// Begins with a text that was given by itself, and so has no comments.
    pub fn begin_argument(&mut self, text: &str) -> Result<()> {
        limits::LIST.check(text.len())?;
        if ListForm::of(text) == ListForm::Literal {
            self.literal = Some(Literal::new(self.board, text.to_owned())?);
            return Ok(());
        }
        self.begin_list(text)
    }

    /// The position in a text that was given by itself. `with_help` adds to the error for a literal
    /// that has several.
    pub fn only_position(
        &mut self,
        text: &str,
        with_help: fn(Error) -> Error,
    ) -> Result<Position<'b>> {
        self.begin_argument(text)?;
        let mut position = Position::empty(self.board);
        let mut count = 0;
        while let Some(next) = self.take()? {
            position = next;
            count += 1;
        }
        if count != 1 {
            let message = format!("expected one position, but found {count}");
            return Err(with_help(Error::new(ErrorKind::InvalidList, message).at(text, 0..1)));
        }
        Ok(position)
    }

    /// Begins with `line`, which has `number`, unless that leaves a bracket open. Returns whether it did.
    pub fn begin_line(&mut self, line: &str, number: usize) -> Result<bool> {
        self.line = number;
        let code = without_comment(line);
        let begun = match ListForm::of(code) {
            _ if grammar::is_nothing(code) => Ok(()),
            ListForm::Literal => return Ok(false),
            _ => self.begin_list(code),
        };
        match begun {
            Err(_) if brackets::left_open(code) > 0 && line.len() <= limits::LIST.most => Ok(false),
            begun => begun.map(|()| true).map_err(|error| error.on_line(number)),
        }
    }

    /// Begins with a literal, or with a list in several lines. `text` is its first line.
    pub fn begin_lines(&mut self, mut text: String, lines: &mut TextReader<'_>) -> Result<()> {
        let mut form = ListForm::of(&text);
        let mut open = brackets::left_open(&text);
        while open > 0 {
            let limit = if form == ListForm::List { limits::LIST } else { limits::LITERAL };
            limit.check(text.len()).map_err(|error| error.at(&text, 0..1).on_line(self.line))?;
            let Some(line) = lines.line(limit)? else { break };
            if form == ListForm::Undecided && !grammar::is_nothing(without_comment(&line.text)) {
                let is_literal = ListForm::of(&format!("[{}", line.text)) == ListForm::Literal
                    || ListForm::of(&format!("{text}\n{}", line.text)) == ListForm::Literal;
                form = if is_literal { ListForm::Literal } else { ListForm::List };
            }
            // A line that opens a list of its own shows that the bracket was forgotten.
            if form == ListForm::List && skip_blanks(&line.text).starts_with(is_opener) {
                break;
            }
            open += brackets::left_open(&line.text);
            text.extend(["\n", &line.text]);
        }
        let begun = match form {
            ListForm::Literal => {
                Literal::new(self.board, text).map(|found| self.literal = Some(found))
            }
            _ => self.begin_list(&Vec::from_iter(text.lines().map(without_comment)).join("\n")),
        };
        begun.map_err(|error| error.on_line(self.line))
    }

    /// Whether [`take`](Self::take) may find a position without a further text.
    pub fn is_in_a_literal(&self) -> bool {
        self.literal.as_ref().is_some_and(Literal::has_more)
    }

    /// The text's next position, if it has one more.
    pub fn take(&mut self) -> Result<Option<Position<'b>>> {
        let placed = match self.placed.take() {
            Some(placed) => Some(placed),
            None => self.next_in_literal().map_err(|error| error.on_line(self.line))?,
        };
        let Some((mut position, fault)) = placed else { return Ok(None) };
        if let Some(fault) = fault {
            position.fault = Some(fault.message());
            match self.faults {
                Faults::Refuse => return Err(fault.on_line(self.line)),
                Faults::Keep => self.has_kept_a_fault = true,
                Faults::Warn => self.caller.warn(fault.on_line(self.line))?,
            }
        }
        Ok(Some(position))
    }

    fn next_in_literal(&mut self) -> Result<Option<(Position<'b>, Option<Error>)>> {
        let Some(literal) = &mut self.literal else { return Ok(None) };
        let Some(next) = literal.next(self.board)? else {
            self.literal = None;
            return Ok(None);
        };
        let position =
            next.pieces.place(if next.has_slid { WhoSlides::Nobody } else { self.who_slides });
        let fault = next.pieces.fault_in(&position, next.bookmark);
        Ok(Some((position, fault)))
    }

    fn begin_list(&mut self, text: &str) -> Result<()> {
        let list = grammar::parse(text)?;
        self.placed = Some(self.board.place_list_leniently(&list, self.who_slides)?);
        Ok(())
    }
}
