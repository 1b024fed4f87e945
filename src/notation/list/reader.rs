//! From the text of a piece list or a literal to its positions, which are taken one at a time.

use std::collections::HashSet;
use std::mem;

use super::grammar::{self, Content, Origin};
use super::literals::{self, ListForm, Literal};
use super::pieces::ListPlacer;
use crate::board::definition::Board;
use crate::board::position::Position;
use crate::error::{Bookmark, Error, Result};
use crate::limits::{self, Limit};
use crate::notation::caller::Caller;
use crate::notation::doubts;
use crate::setting::Setting;
use crate::text::short_lines::ShortLines;

/// Begin with a text, and then [`take`](Self::take) its positions. A list has one, and a literal
/// any number.
pub(crate) struct ListReader<'b, 'c> {
    pieces: ListPlacer<'b>,
    pub caller: &'c dyn Caller,
    /// The line on which the text began.
    line: usize,
    /// Whether `pieces` holds a position that has not been taken.
    is_placed: bool,
    literal: Option<Literal>,
    has_taken_any: bool,
    /// Whether the text that was given by itself had nothing but separators, unlike `[]`.
    pub is_argument_empty: bool,
    /// The keys of records that a warning has named, and the place of the last in its literal.
    skipped_keys: HashSet<String>,
    last_skipped_key: Bookmark,
}

impl<'b, 'c> ListReader<'b, 'c> {
    pub fn new(board: &'b Board, caller: &'c dyn Caller) -> Self {
        Self {
            pieces: ListPlacer::new(board, board.slide_rule()),
            caller,
            line: 1,
            is_placed: false,
            literal: None,
            has_taken_any: false,
            is_argument_empty: false,
            skipped_keys: HashSet::new(),
            last_skipped_key: Bookmark::default(),
        }
    }

    /// If `is_lenient`, a position that breaks a rule can be taken, after a warning.
    #[cfg(feature = "cli")]
    pub fn lenient(mut self, is_lenient: bool) -> Self {
        self.pieces.is_lenient = is_lenient;
        self
    }

    pub fn board(&self) -> &'b Board {
        self.pieces.board()
    }

    /// Begins with a text that was given by itself.
    pub fn begin_argument(&mut self, list: &str) -> Result<()> {
        limits::LIST.check(list.len())?;
        if ListForm::of(list) == ListForm::Literal {
            return self.begin_literal(list.to_owned());
        }
        self.is_argument_empty = !self.pieces.add_list(list, Origin::Argument)?.complete()?;
        self.is_placed = true;
        self.warn(doubts::about_list(list))
    }

    /// The limit for the next of `lines`. A program may write all its boards as one long line, which
    /// is never among those that have been read ahead.
    #[inline]
    pub fn limit_of_next(lines: &mut ShortLines<'_>) -> Result<Limit> {
        let is_literal = lines.may_wait() && ListForm::of(&lines.beginning()?) == ListForm::Literal;
        Ok(if is_literal { limits::LITERAL } else { limits::LIST })
    }

    /// Begins with the last of `lines`, which has `number`. While a bracket is open, it takes more.
    #[inline]
    pub fn begin_line(&mut self, lines: &mut ShortLines<'_>, number: usize) -> Result<()> {
        let line = lines.last();
        self.line = number;
        self.pieces.clear();
        match self.pieces.add_list(line, Origin::File) {
            Ok(Content::Nothing) => self.warn(doubts::about_comments(line)),
            Ok(Content::List) => {
                self.is_placed = true;
                self.warn(doubts::about_list(line))
            }
            Err(error) if ListForm::of(line) != ListForm::Literal => Err(error.on_line(number)),
            // The grammar of lists refuses a literal, so that arrives here as an error.
            Ok(Content::Unclosed(error)) | Err(error) => self.begin_lines(lines, error),
        }
    }

    /// Whether [`take`](Self::take) may find a position without a further text.
    pub fn is_in_a_literal(&self) -> bool {
        self.literal.as_ref().is_some_and(Literal::has_more)
    }

    /// Makes `position` the text's next one, or returns false if that has no more.
    #[inline]
    pub fn take(&mut self, position: &mut Position<'b>) -> Result<bool> {
        if !mem::take(&mut self.is_placed)
            && (self.literal.is_none() || !self.place_from_literal()?)
        {
            return Ok(false);
        }
        self.has_taken_any = true;
        mem::swap(&mut position.pieces, &mut self.pieces.placer.position.pieces);
        position.turns.clear();
        position.fault = None;
        if let Some(fault) = self.pieces.fault.take() {
            position.fault = Some(fault.message());
            self.warn(Some(fault))?;
        }
        Ok(true)
    }

    /// Begins with a literal, or with a list whose bracket the last of `lines` leaves open.
    /// `unclosed` is the error for such a list if no more of it comes.
    #[cold]
    fn begin_lines(&mut self, lines: &mut ShortLines<'_>, unclosed: Error) -> Result<()> {
        let mut text = lines.last().to_owned();
        let mut form = ListForm::of(&text);
        let brackets = |form, line: &str| match form {
            ListForm::Literal => literals::open_brackets(line),
            _ => grammar::open_brackets(line),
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
            limit.check(text.len()).map_err(|error| error.at(&text, 0..1).on_line(self.line))?;
        }
        if form == ListForm::Literal {
            return self.begin_literal(text);
        }
        if open > 0 {
            return Err(unclosed.on_line(self.line));
        }
        self.pieces.clear();
        let added = self.pieces.add_list(&text, Origin::File).and_then(Content::complete);
        added.map_err(|error| error.on_line(self.line))?;
        self.is_placed = true;
        self.warn(doubts::about_list(&text))
    }

    fn begin_literal(&mut self, text: String) -> Result<()> {
        let board = self.pieces.board();
        if !self.has_taken_any
            && !board.is_by_route()
            && literals::has_row_for_each_player(board, &text)
        {
            let warning = grammar::invalid("each row is drawn as a board of its own", &text, 0..1)
                .suggest(&[Setting::BY_ROUTE], "use {} if the rows are the players of one position")
                .with_help("write one list a line");
            self.warn(Some(warning))?;
        }
        self.literal = Some(Literal::new(text));
        self.last_skipped_key = Bookmark::default();
        Ok(())
    }

    /// Places the literal's next position, or returns false if it has no more.
    fn place_from_literal(&mut self) -> Result<bool> {
        let Some(literal) = &mut self.literal else { return Ok(false) };
        if !literal.place_next(&mut self.pieces).map_err(|error| error.on_line(self.line))? {
            self.literal = None;
            self.pieces.bookmark = Bookmark::default();
            return Ok(false);
        }
        for key in literal.skipped_keys.drain(..) {
            if !self.skipped_keys.contains(&key.name) {
                self.last_skipped_key =
                    self.last_skipped_key.advanced(&literal.text, key.span.start);
                self.caller
                    .warn(key.warning(self.last_skipped_key, &literal.text).on_line(self.line))?;
                self.skipped_keys.insert(key.name);
            }
        }
        Ok(true)
    }

    #[inline]
    fn warn(&self, warning: Option<Error>) -> Result<()> {
        match warning {
            Some(warning) => self.caller.warn(warning.on_line(self.line)),
            None => Ok(()),
        }
    }
}
