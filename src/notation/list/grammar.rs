//! The nom parser for piece lists.
//!
//! It reads bytes, which is faster than reading characters, and hands each entry on at once, so
//! that nothing is allocated for a list.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while1};
use nom::character::complete::char;
use nom::combinator::{eof, not, opt, peek, recognize, success, value, verify};
use nom::number::complete::recognize_float;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::notation::literal::whole;
use crate::text::blanks::{is_blank, is_invisible};
use crate::text::span::span_of;
use crate::words::quote;

const OPENERS: &str = "[({";
const CLOSERS: &str = "])}";
const QUOTES: &str = "\"'“”‘’„";

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// What a list says, apart from its punctuation.
#[derive(Clone, Copy)]
pub(crate) enum Entry<'a> {
    /// The numbers from the first to the last. One that is too large reads as `u32::MAX`.
    Squares(u32, u32),
    /// A number of the board's own, as in `@59`.
    OnBoard(u32),
    /// The digits after a minus sign.
    Negative(u32),
    /// A name that owns the pieces after it.
    Owner(&'a str),
    Start,
    /// A number of steps along the player's route.
    FromStart(u32),
    Home,
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Entry(Entry<'a>),
    /// A bracket, as its index in [`OPENERS`] or [`CLOSERS`].
    Open(usize),
    Close(usize),
    Quote,
    Arrow,
    Comment,
    Blank,
}

/// Where the text of a list came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Given by itself. A `#` there is more likely to mean "number" than to begin a comment.
    Argument,
    File,
}

/// What a text turned out to hold.
pub(crate) enum Content {
    /// Only separators and comments. `[]` is a list.
    Nothing,
    List,
    /// A list with a bracket still open, and the error if no more of it comes.
    Unclosed(Error),
}

impl Content {
    /// Whether there was a list, when the text is all there is.
    pub fn complete(self) -> Result<bool> {
        match self {
            Self::Unclosed(error) => Err(error),
            found => Ok(matches!(found, Self::List)),
        }
    }
}

/// Hands each entry of `text` to `visit`, with its bytes.
#[inline]
pub(crate) fn parse<'a>(
    text: &'a str,
    origin: Origin,
    mut visit: impl FnMut(Entry<'a>, Range<usize>) -> Result<()>,
) -> Result<Content> {
    let mut shape = Shape::default();
    let mut rest = text.as_bytes();
    let offset = |rest: &[u8]| text.len() - rest.len();
    loop {
        rest = skip_separators(rest);
        if shape.stage != Stage::After {
            while let Ok((after, number)) = short_square(rest) {
                shape.stage = Stage::Within;
                visit(Entry::Squares(number, number), offset(rest)..offset(after))?;
                rest = skip_separators(after);
            }
        }
        let start = offset(rest);
        if rest.is_empty() {
            return shape.finish(text);
        }
        let (after, token) = token(rest)
            .ok()
            .filter(|(_, token)| origin == Origin::File || !matches!(token, Token::Comment))
            .ok_or_else(|| not_a_square(text, start))?;
        let span = start..offset(after);
        if matches!(token, Token::Blank) {
            check_invisible(text, span.clone())?;
        }
        shape.accept(token, text, span.clone())?;
        rest = after;
        let Token::Entry(entry) = token else { continue };
        match repeat_count(after) {
            Ok((after, count)) if !matches!(entry, Entry::Owner(_)) => {
                rest = after;
                let span = start..offset(after);
                limits::PIECES
                    .check(count as usize)
                    .map_err(|error| error.at(text, span.clone()))?;
                (0..count).try_for_each(|_| visit(entry, span.clone()))?;
            }
            _ => visit(entry, span)?,
        }
    }
}

/// The `*7` of `start*7`.
fn repeat_count(input: &[u8]) -> Parsed<'_, u32> {
    let end = not(character(|c| c.is_alphanumeric() || ".+-*".contains(c)));
    delimited(alt((tag("*"), tag("×"))), number, end).parse(input)
}

/// Fails if the character at `span` cannot be seen and stands between two digits, which then look
/// like one number.
fn check_invisible(text: &str, span: Range<usize>) -> Result<()> {
    let is_digit = |c: char| c.is_ascii_digit();
    let Some(c) = text[span.clone()].chars().find(|&c| is_invisible(c)) else { return Ok(()) };
    if text[..span.start].ends_with(is_digit)
        && text[span.end..].trim_start_matches(is_invisible).starts_with(is_digit)
    {
        let message =
            format!("the invisible character U+{:04X} stands inside a number", u32::from(c));
        return Err(invalid(&message, text, span).with_help("type the number again"));
    }
    Ok(())
}

/// How many more brackets `line` opens than it closes.
pub(crate) fn open_brackets(line: &str) -> isize {
    let code = line.chars().take_while(|&c| c != '#');
    code.map(|c| isize::from(OPENERS.contains(c)) - isize::from(CLOSERS.contains(c))).sum()
}

pub(crate) fn opens_a_list(line: &str) -> bool {
    line.trim_start_matches(is_blank).starts_with(|c| OPENERS.contains(c))
}

/// Whether a list could name a player called `word`.
pub(crate) fn is_name(word: &str) -> bool {
    matches!(name(word.as_bytes()), Ok((b"", _)))
}

#[inline(always)]
fn skip_separators(mut input: &[u8]) -> &[u8] {
    while let [b' ' | b',' | b';' | b'\t' | b'\n', rest @ ..] = input {
        input = rest;
    }
    input
}

/// A shortcut for one or two digits before a plain delimiter, which is nearly every token.
/// [`token`] reads these too. This takes no branch on the number of digits, which a processor
/// cannot predict.
#[inline(always)]
fn short_square(input: &[u8]) -> Parsed<'_, u32> {
    if let [first @ b'0'..=b'9', second, _, ..] = *input {
        let first = u32::from(first - b'0');
        let second = u32::from(second.wrapping_sub(b'0'));
        let has_two_digits = second < 10;
        let rest = &input[1 + usize::from(has_two_digits)..];
        if matches!(rest[0], b',' | b' ' | b']') {
            // That is `10 * first + second` for two digits, and `first` for one.
            return Ok((rest, first + u32::from(has_two_digits) * (9 * first + second)));
        }
    }
    Err(nom::Err::Error(()))
}

fn number(input: &[u8]) -> Parsed<'_, u32> {
    let add = |sum: u32, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
    take_while1(|byte: u8| byte.is_ascii_digit())
        .map(|digits: &[u8]| digits.iter().fold(0, add))
        .parse(input)
}

/// A whole number with a point or an exponent, as pandas and NumPy write it: `20.0`, `20.`, `2e+01`.
fn decimal(input: &[u8]) -> Parsed<'_, u32> {
    let is_decimal = |text: &[u8]| text[0].is_ascii_digit() && !text.iter().all(u8::is_ascii_digit);
    let number = |text: &[u8]| {
        whole(str::from_utf8(text).ok()?).map(|n| u32::try_from(n).unwrap_or(u32::MAX))
    };
    // nom gives up on an `e` without digits, which here may begin a word.
    verify(recognize_float::<_, ()>, is_decimal)
        .map_opt(number)
        .parse(input)
        .map_err(|_| nom::Err::Error(()))
}

/// `20` or `60-64`. Word processors turn the hyphen into an en dash.
fn squares(input: &[u8]) -> Parsed<'_, (u32, u32)> {
    (number, opt(preceded(alt((tag("-"), tag("–"))), number)))
        .map(|(first, last)| (first, last.unwrap_or(first)))
        .parse(input)
}

#[inline(always)]
fn token(input: &[u8]) -> Parsed<'_, Token<'_>> {
    alt((bracket(OPENERS).map(Token::Open), bracket(CLOSERS).map(Token::Close), rare_token))
        .parse(input)
}

fn rare_token(input: &[u8]) -> Parsed<'_, Token<'_>> {
    let entry = alt((
        word,
        decimal.map(|number| Entry::Squares(number, number)),
        squares.map(|(first, last)| Entry::Squares(first, last)),
        preceded(char('@'), number).map(Entry::OnBoard),
        preceded(alt((tag("-"), tag("−"))), number).map(Entry::Negative),
    ));
    alt((
        entry.map(Token::Entry),
        value(Token::Arrow, alt((tag("->"), tag("→")))),
        value(
            Token::Comment,
            (char('#'), not(spreadsheet_error), take_while(|byte| byte != b'\n')),
        ),
        // The line of a Markdown fence.
        value(
            Token::Comment,
            (
                tag("```"),
                take_while(|byte: u8| byte.is_ascii_alphabetic()),
                peek(alt((tag("\n"), eof))),
            ),
        ),
        value(Token::Quote, character(|c| QUOTES.contains(c))),
        value(Token::Blank, character(|c| is_blank(c) || is_invisible(c))),
    ))
    .parse(input)
}

/// A player's name with its colon, `start`, `start+5` or `home`.
fn word(input: &[u8]) -> Parsed<'_, Entry<'_>> {
    let (rest, name) = name(input)?;
    let owner = (spaces, char(':')).map(|_| Entry::Owner(name));
    let keyword =
        |word: &'static str| verify(success(()), move |()| name.eq_ignore_ascii_case(word));
    let steps = opt(preceded((spaces, char('+'), spaces), number));
    let start =
        preceded(keyword("start"), steps).map(|steps| steps.map_or(Entry::Start, Entry::FromStart));
    alt((owner, start, value(Entry::Home, keyword("home")))).parse(rest)
}

fn spaces(input: &[u8]) -> Parsed<'_, &[u8]> {
    take_while(|byte| byte == b' ').parse(input)
}

/// One of `kinds`, as its index.
fn bracket<'a>(kinds: &'static str) -> impl Parser<&'a [u8], Output = usize, Error = ()> {
    nom::number::u8().map_opt(move |byte| kinds.bytes().position(|kind| kind == byte))
}

/// What follows the `#` of a spreadsheet's error value, such as `#N/A`. That must be an error, and
/// not a comment.
fn spreadsheet_error(input: &[u8]) -> Parsed<'_, &[u8]> {
    alt(["N/A", "DIV/0!", "VALUE!", "REF!", "NAME?", "NUM!", "NULL!"].map(tag)).parse(input)
}

fn name(input: &[u8]) -> Parsed<'_, &str> {
    let inner = character(|c| c.is_alphanumeric() || c == '-' || c == '_');
    recognize((character(char::is_alphabetic), nom::multi::many0_count(inner)))
        .map_res(str::from_utf8)
        .parse(input)
}

/// One whole UTF-8 character that passes `test`.
fn character(test: impl Fn(char) -> bool) -> impl Fn(&[u8]) -> Parsed<'_, ()> {
    move |input| {
        let ascii = input.first().filter(|byte| byte.is_ascii()).map(|&byte| char::from(byte));
        let other = || input[..input.len().min(4)].utf8_chunks().next()?.valid().chars().next();
        match ascii.or_else(other) {
            Some(c) if test(c) => Ok((&input[c.len_utf8()..], ())),
            _ => Err(nom::Err::Error(())),
        }
    }
}

/// Checks a list's punctuation: brackets around the list or after a name, paired quotes, and a
/// final arrow.
#[derive(Default)]
struct Shape {
    stage: Stage,
    /// The kind and place of the bracket around the list, and of the one after a name.
    outer: Option<(usize, usize)>,
    inner: Option<(usize, usize)>,
    open_quote: Option<Range<usize>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Before,
    /// Just after a name.
    Owner,
    Within,
    After,
}

impl Shape {
    #[inline(always)]
    fn accept(&mut self, token: Token<'_>, text: &str, span: Range<usize>) -> Result<()> {
        let innermost = self.inner.or(self.outer);
        match (token, self.stage) {
            (Token::Blank | Token::Comment, _) => {}
            (Token::Quote, _) => self.open_quote = self.open_quote.take().xor(Some(span)),
            (Token::Arrow, Stage::Owner | Stage::Within | Stage::After) if innermost.is_none() => {
                self.stage = Stage::After;
            }
            (_, Stage::After) => return Err(self.out_of_place(text, span)),
            (Token::Entry(Entry::Owner(_)), _) => self.stage = Stage::Owner,
            (Token::Entry(_), _) => self.stage = Stage::Within,
            (Token::Open(kind), Stage::Before) => {
                self.outer = Some((kind, span.start));
                self.stage = Stage::Within;
            }
            (Token::Open(kind), Stage::Owner) if self.inner.is_none() => {
                self.inner = Some((kind, span.start));
                self.stage = Stage::Within;
            }
            (Token::Close(kind), _) if innermost.is_some_and(|(open, _)| open == kind) => {
                self.stage = Stage::Within;
                if self.inner.take().is_none() {
                    self.outer = None;
                    self.stage = Stage::After;
                }
            }
            _ => return Err(self.out_of_place(text, span)),
        }
        Ok(())
    }

    #[cold]
    fn out_of_place(&self, text: &str, span: Range<usize>) -> Error {
        if self.stage == Stage::After {
            return invalid("the list has already ended", text, span)
                .with_help("write one list a line for several boards");
        }
        let message = format!("{} is out of place", quote(&text[span.clone()]));
        let help = match self.inner.or(self.outer) {
            Some((kind, _)) => format!("close the open bracket with `{}`", &CLOSERS[kind..=kind]),
            None => "write a list like `[0, 20]`".into(),
        };
        invalid(&message, text, span).with_help(help)
    }

    #[inline]
    fn finish(self, text: &str) -> Result<Content> {
        if let Some((kind, at)) = self.inner.or(self.outer) {
            let help = format!("end the list with `{}`", &CLOSERS[kind..=kind]);
            let error = invalid("this bracket is never closed", text, at..at + 1);
            return Ok(Content::Unclosed(error.with_help(help)));
        }
        if let Some(span) = self.open_quote {
            return Err(invalid("this quote is never closed", text, span).with_help("remove it"));
        }
        Ok(if self.stage == Stage::Before { Content::Nothing } else { Content::List })
    }
}

/// The whole word around the bytes `span`: `1.5` where parsing stopped at `.5`.
pub(crate) fn word_around(text: &str, span: Range<usize>) -> &str {
    let edge = |c: char| {
        is_blank(c)
            || is_invisible(c)
            || [",;:", OPENERS, CLOSERS, QUOTES].iter().any(|set| set.contains(c))
    };
    let start = text[..span.start].trim_end_matches(|c| !edge(c)).len();
    let tail = text[span.end..].trim_start_matches(|c| !edge(c)).len();
    &text[start..text.len() - tail]
}

#[cold]
pub(crate) fn not_a_square(text: &str, at: usize) -> Error {
    let first = text[at..].chars().next().map_or(0, char::len_utf8);
    let word = word_around(text, at..at + first);
    let help = match word {
        "null" | "None" | "nil" => {
            "write `start` for a piece that is not in play, as in `red:start`"
        }
        _ => "write whole numbers like `0 20 60-64`, and a player like `red:35`",
    };
    invalid(&format!("{} is not a square", quote(word)), text, span_of(text, word)).with_help(help)
}

#[cold]
pub(crate) fn invalid(message: &str, text: &str, span: Range<usize>) -> Error {
    Error::new(ErrorKind::InvalidList, message).at(text, span)
}
