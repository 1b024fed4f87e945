//! The nom parser for turns, such as `9+2, 62+3=Split`.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while};
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{consumed, cut, eof, opt, peek, value, verify};
use nom::multi::many1;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use super::label;
use crate::board::list::comments::without_comment;
use crate::board::list::grammar::name;
use crate::board::moves::{Action, Move, Turn};
use crate::board::names::SquareName;
use crate::board::parts::Spot;
use crate::board::place::Place;
use crate::board::play::{self, MoveError, MovePart};
use crate::board::position::Position;
use crate::error::{Error, ErrorKind, Result};
use crate::input::blanks::{is_blank, is_invisible};
use crate::input::span::span_of;
use crate::limits;
use crate::words::quote;

const FORMS: &str = "write a move like `52+10`, `0 back 4`, `red:start to 47`, `3 swap 48`, `4 via 17 to 31` or `pass`";
/// A turn in which nothing moves.
const PASS: &str = "pass";

impl Position<'_> {
    /// The position after a turn such as `52+10`, `0 back 4`, `9+2, 62+3=Split` or `pass`. It draws that
    /// turn's trails, after those that this one draws. See the [notation of moves](crate#moves).
    ///
    /// ```
    /// let board = boardwright::Board::sorry();
    /// let after = board.position("yellow:52")?.play("52+10")?;
    /// assert_eq!(after.list(), "yellow:63");
    /// assert!(after.to_string().ends_with("yellow 52+10: 52 to 63\n"));
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first move that is misspelled or impossible.
    pub fn play(&self, turn: &str) -> Result<Self> {
        let mut after = self.clone();
        WrittenTurn::parse(turn)?.play(&mut after)?;
        Ok(after)
    }
}

type Parsed<'a, T> = IResult<&'a str, T>;

/// A turn that has yet to be played, and where its parts stand in its text.
pub(crate) struct WrittenTurn<'a> {
    text: &'a str,
    moves: Vec<WrittenMove>,
    pub label: Option<String>,
}

/// A move, and the bytes of its piece and of its action.
struct WrittenMove {
    asked: Move,
    piece: Range<usize>,
    action: Range<usize>,
}

/// What follows `keyword`, if `line` of a log begins with that. With a colon, it is a player's name.
#[inline]
pub(crate) fn after_keyword<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let (word, rest) = line.trim_start_matches(is_filler).split_at_checked(keyword.len())?;
    let is_keyword = word.eq_ignore_ascii_case(keyword)
        && rest.chars().next().is_none_or(is_blank)
        && !rest.trim_start().starts_with(':');
    is_keyword.then_some(rest)
}

impl<'a> WrittenTurn<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        Self::within(text, text)
    }

    /// Parses `rest`, which follows the word `move` on `line` of a log.
    pub fn in_log(line: &'a str, rest: &'a str) -> Result<Self> {
        // A label runs to the end of its line, and may have a `#`.
        let start = line.len() - rest.len();
        let code = without_comment(line);
        let text = if code.contains('=') { line } else { code };
        Self::within(text, &text[start..])
    }

    /// Parses `rest`, the end of `text`.
    fn within(text: &'a str, mut rest: &'a str) -> Result<Self> {
        let mut turn = Self { text, moves: Vec::new(), label: None };
        if let Ok((after, _)) =
            (blanks, tag_no_case(PASS), blanks, peek(alt((eof, tag("="))))).parse(rest)
        {
            turn.label =
                after.strip_prefix('=').map_or(Ok(None), |label| read_label(text, label))?;
            return Ok(turn);
        }
        loop {
            let (after, (written, piece)) = preceded(blanks, consumed(place))
                .parse(rest)
                .map_err(|error| expected("a piece", text, error))?;
            if let Ok((_, (dash, number))) = preceded(blanks, consumed(dashed_number)).parse(after)
            {
                let span = span_of(text, written).start..span_of(text, dash).end;
                return Err(invalid(
                    format!("{} could mean two moves", quote(&text[span.clone()])),
                    text,
                    span,
                )
                .with_help(format!("write `{written} back {number}` or `{written} to {number}`")));
            }
            let (after, (doing, action)) =
                preceded(blanks, consumed(action)).parse(after).map_err(|error| {
                    let is_via = preceded(blanks, tag_no_case("via")).parse(after).is_ok();
                    let what = if is_via {
                        "squares, then `to` and a place"
                    } else if matches!(error, nom::Err::Failure(_)) {
                        "a number or a place"
                    } else {
                        "`+`, `back`, `to`, `swap` or `via`"
                    };
                    expected(what, text, error)
                })?;
            turn.moves.push(WrittenMove {
                asked: Move { piece, action },
                piece: span_of(text, written),
                action: span_of(text, doing),
            });
            limits::MOVES
                .check(turn.moves.len())
                .map_err(|error| error.at(text, span_of(text, written)))?;

            let is_separator = |c: char| is_filler(c) || c == ',' || c == ';';
            rest = after.trim_start_matches(is_separator);
            if let Some(label) = rest.strip_prefix('=') {
                turn.label = read_label(text, label)?;
                return Ok(turn);
            }
            if rest.is_empty() {
                return Ok(turn);
            }
            if !after[..after.len() - rest.len()].contains([',', ';']) {
                return Err(unexpected("`,` and another move, or `=` and a label", text, rest));
            }
        }
    }

    /// Its moves as they are written.
    #[cfg(feature = "cli")]
    pub fn moves_text(&self) -> &'a str {
        let ends = self.moves.first().zip(self.moves.last());
        ends.map_or(PASS, |(first, last)| self.text[first.piece.start..last.action.end].trim())
    }

    pub fn moves(&self) -> impl ExactSizeIterator<Item = &Move> {
        self.moves.iter().map(|written| &written.asked)
    }

    /// After an error, `position` is of no further use.
    pub fn play(&self, position: &mut Position<'_>) -> Result<()> {
        let mut turn = Turn { moves: Vec::new(), label: self.label.clone() };
        for WrittenMove { asked, piece, action } in &self.moves {
            play::make(position, asked, &mut turn).map_err(|MoveError { part, error }| {
                error.at(
                    self.text,
                    if matches!(part, MovePart::Piece) { piece } else { action }.clone(),
                )
            })?;
        }
        position.turns.push(turn);
        Ok(())
    }
}

/// The words after the `=` of a turn, which end `text`.
fn read_label(text: &str, label: &str) -> Result<Option<String>> {
    let words = label::read(text, label, begins_with_a_move)
        .map_err(|error| error.replace_kind(ErrorKind::InvalidOption, ErrorKind::InvalidMove))?;
    Ok(Some(words).filter(|words| !words.is_empty()))
}

pub(crate) fn begins_with_a_move(text: &str) -> bool {
    (blanks, place, blanks, action).parse(text).is_ok()
}

fn is_filler(c: char) -> bool {
    is_blank(c) || is_invisible(c)
}

fn blanks(input: &str) -> Parsed<'_, &str> {
    take_while(is_filler).parse(input)
}

/// A number too large to hold reads as the largest.
fn number(input: &str) -> Parsed<'_, u32> {
    digit1.map(|digits: &str| digits.parse().unwrap_or(u32::MAX)).parse(input)
}

fn dashed_number(input: &str) -> Parsed<'_, &str> {
    preceded((one_of("-–−"), blanks), digit1).parse(input)
}

fn place(input: &str) -> Parsed<'_, Place> {
    let player = opt(terminated(name, (blanks, char(':'), blanks)));
    let spot = alt((
        number.map(SquareName::Number).map(Spot::Square),
        preceded(char('@'), number).map(SquareName::OnBoard).map(Spot::Square),
        value(
            Spot::Square(SquareName::MinusOne),
            (one_of("-−"), verify(number, |&digits| digits == 1)),
        ),
        value(Spot::Start, tag_no_case("start")),
        value(Spot::Home, tag_no_case("home")),
    ));
    (player, spot).map(|(player, spot)| Place { player: player.map(Into::into), spot }).parse(input)
}

fn action(input: &str) -> Parsed<'_, Action> {
    let word = |word| (tag_no_case(word), blanks);
    alt((
        preceded(word("+"), cut(number)).map(Action::Walk),
        preceded(word("back"), cut(number)).map(Action::Back),
        preceded(word("to"), cut(place)).map(Action::Put),
        preceded(word("swap"), cut(place)).map(Action::Swap),
        preceded(word("via"), cut(way)).map(Action::Via),
    ))
    .parse(input)
}

/// The `17 30 to 31` that follows `via`.
fn way(input: &str) -> Parsed<'_, Vec<Place>> {
    let gap = take_while(|c| is_filler(c) || c == ',');
    let (rest, (mut way, goal)) =
        (many1(terminated(place, gap)), preceded((tag_no_case("to"), blanks), place))
            .parse(input)?;
    way.push(goal);
    Ok((rest, way))
}

fn expected(what: &str, text: &str, error: nom::Err<nom::error::Error<&str>>) -> Error {
    match error {
        nom::Err::Error(error) | nom::Err::Failure(error) => unexpected(what, text, error.input),
        nom::Err::Incomplete(_) => unexpected(what, text, &text[text.len()..]),
    }
}

#[cold]
fn unexpected(what: &str, text: &str, rest: &str) -> Error {
    let word = rest.split(is_blank).next().unwrap_or(rest);
    let found = if word.is_empty() { "nothing".into() } else { quote(word) };
    invalid(format!("expected {what}, but found {found}"), text, span_of(text, word))
        .with_help(FORMS)
}

fn invalid(message: String, text: &str, span: Range<usize>) -> Error {
    Error::new(ErrorKind::InvalidMove, message).at(text, span)
}
