//! The one parser for JSON and Python literals, which lists and gardens both come as.
//!
//! It hands out one token at a time and builds no tree, so a literal may be of any size.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memchr3;
use nom::branch::alt;
use nom::bytes::complete::{tag, take, take_while1};
use nom::character::complete::{anychar, char};
use nom::combinator::{map_opt, value, verify};
use nom::number::complete::recognize_float;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use super::blanks::is_invisible;
use super::brackets::{self, closer_of, is_closer};
use super::span::span_of;
use crate::error::{Error, ErrorKind, Result};
use crate::words::quote;

/// No list or garden is nested nearly so deep, but other JSON that is compared may be.
const DEEPEST: usize = 128;

type Parsed<'a, T> = IResult<&'a str, T, ()>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Token<'a> {
    /// A list, tuple, set or dictionary, with its bracket.
    Open(char),
    Close,
    /// A string or a number, and the colon after it.
    Key(Cow<'a, str>),
    Text(Cow<'a, str>),
    /// Also a word for a missing number, such as `NaN`.
    Number(&'a str),
    Bool(bool),
    Null,
}

pub(crate) type Spanned<'a> = (Token<'a>, Range<usize>);

/// A tokeniser's position in a text. Every call must pass it the same text.
#[derive(Clone)]
pub(crate) struct Cursor {
    kind: ErrorKind,
    at: usize,
    open: Vec<Bracket>,
    /// What came last, which says whether a comma may or must follow.
    last: Last,
}

#[derive(Clone, Copy)]
struct Bracket {
    at: usize,
    closer: char,
    /// Whether it is that of a call such as `np.int64(`, which only wraps its value.
    is_call: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Last {
    Punctuation,
    Key,
    Text,
    OtherValue,
}

impl Cursor {
    /// Errors will be of `kind`.
    pub fn new(kind: ErrorKind) -> Self {
        Self { kind, at: 0, open: Vec::new(), last: Last::Punctuation }
    }

    /// The same cursor at `byte` of its text.
    pub fn starting_at(self, byte: usize) -> Self {
        Self { at: byte, ..self }
    }

    /// How many bytes of its text it has passed.
    pub fn byte(&self) -> usize {
        self.at
    }

    /// The next token, or `None` at the end of `text`.
    pub fn next<'a>(&mut self, text: &'a str) -> Result<Option<Spanned<'a>>> {
        loop {
            let rest = skip_blanks(&text[self.at..]);
            let start = text.len() - rest.len();
            let Some(first) = rest.chars().next() else {
                return self.check_end(text).map(|()| None);
            };
            let span = start..start + first.len_utf8();
            self.at = span.end;
            let token = match (first, self.last) {
                (',', Last::Text | Last::OtherValue) if !self.open.is_empty() => {
                    self.last = Last::Punctuation;
                    if self.open.last().is_some_and(|bracket| bracket.is_call) {
                        self.skip_dtype(text)?;
                    }
                    None
                }
                (_, last) if is_closer(first) && last != Last::Key => {
                    self.close(first, text, span)?
                }
                // Two strings need a comma between them, or Python would join them. NumPy prints
                // other values without commas.
                (_, Last::Text) if !self.open.is_empty() && !self.is_numpy_string(rest) => {
                    return Err(self.error("a comma is missing before this", text, span));
                }
                _ => match closer_of(first) {
                    Some(closer) => {
                        self.open(Bracket { at: start, closer, is_call: false }, text)?;
                        Some(Token::Open(first))
                    }
                    None => self.value(text, rest)?,
                },
            };
            if let Some(token) = token {
                return Ok(Some((token, start..self.at)));
            }
        }
    }

    /// The next token inside a bracket, where the text cannot end.
    pub fn inner<'a>(&mut self, text: &'a str) -> Result<Spanned<'a>> {
        Ok(self.next(text)?.unwrap_or((Token::Close, text.len()..text.len())))
    }

    /// Reads past the value that begins with `first`.
    pub fn skip(&mut self, text: &str, first: &Token<'_>) -> Result<()> {
        let mut depth = usize::from(matches!(first, Token::Open(_)));
        while depth > 0 {
            match self.inner(text)?.0 {
                Token::Open(_) => depth += 1,
                Token::Close => depth -= 1,
                _ => {}
            }
        }
        Ok(())
    }

    /// Reads past the one further argument that a wrapper may have, which says nothing of its value.
    fn skip_dtype(&mut self, text: &str) -> Result<()> {
        let rest = skip_blanks(&text[self.at..]);
        let argument = &rest[..rest.find(')').unwrap_or(0)];
        if !argument.is_empty() && !argument.starts_with("dtype") {
            return Err(self.error(
                "only `dtype` may follow the value",
                text,
                span_of(text, argument),
            ));
        }
        self.at = span_of(text, argument).end;
        Ok(())
    }

    /// NumPy prints a grid of characters as `[['.' '*']]`.
    fn is_numpy_string(&self, rest: &str) -> bool {
        self.open.len() > 1 && rest.starts_with('\'')
    }

    fn open(&mut self, bracket: Bracket, text: &str) -> Result<()> {
        if self.open.len() == DEEPEST {
            return Err(self.error(
                "the brackets are nested too deep",
                text,
                bracket.at..bracket.at + 1,
            ));
        }
        self.open.push(bracket);
        self.last = Last::Punctuation;
        Ok(())
    }

    fn close(
        &mut self,
        closer: char,
        text: &str,
        span: Range<usize>,
    ) -> Result<Option<Token<'static>>> {
        let bracket = self.open.pop_if(|bracket| bracket.closer == closer);
        let bracket = bracket.ok_or_else(|| self.error("this closes no bracket", text, span))?;
        self.last = Last::OtherValue;
        Ok((!bracket.is_call).then_some(Token::Close))
    }

    /// Reads the string, number, word or call that `rest` begins with.
    fn value<'a>(&mut self, text: &'a str, rest: &'a str) -> Result<Option<Token<'a>>> {
        let name = || take_while1(|c: char| c.is_ascii_alphanumeric() || c == '.' || c == '_');
        let word =
            |words: &'static [&'static str]| verify(name(), move |word| words.contains(&word));
        let mut scalar = alt((
            string.map(Token::Text),
            recognize_float.map(Token::Number),
            word(&["NaN", "nan", "np.nan", "NA", "pd.NA"]).map(Token::Number),
            tag("<NA>").map(Token::Number),
            value(Token::Bool(true), word(&["true", "True", "np.True_"])),
            value(Token::Bool(false), word(&["false", "False", "np.False_"])),
            value(Token::Null, word(&["null", "None"])),
        ));
        let offset = |rest: &str| text.len() - rest.len();
        let is_whole = |after: &str| {
            !after
                .trim_start_matches(is_invisible)
                .starts_with(|c: char| c.is_alphanumeric() || "-+.".contains(c))
        };
        let Some((after, token)) = scalar.parse(rest).ok().filter(|(after, _)| is_whole(after))
        else {
            if let Ok((after, function)) = terminated(name(), char('(')).parse(rest) {
                if !is_numpy_wrapper(function) || skip_blanks(after).starts_with(')') {
                    let message = format!("{} is a call, and cannot be run here", quote(function));
                    return Err(Error::new(self.kind, message)
                        .at(text, span_of(text, function))
                        .with_help(
                            "print plain lists, dictionaries and numbers, as `json.dumps` does",
                        ));
                }
                self.at = offset(after);
                self.open(Bracket { at: self.at - 1, closer: ')', is_call: true }, text)?;
                return Ok(None);
            }
            return Err(self.unexpected(text, rest));
        };
        self.at = offset(after);
        let (token, last) = match token {
            Token::Text(key) if self.skip_colon(text) => (Token::Key(key), Last::Key),
            Token::Number(key) if self.skip_colon(text) => (Token::Key(key.into()), Last::Key),
            Token::Text(_) => (token, Last::Text),
            _ => (token, Last::OtherValue),
        };
        self.last = last;
        Ok(Some(token))
    }

    /// Reads past the colon that makes the last value a key, if there is one. The key may be in a
    /// wrapper, as in `{np.int64(9): 25}`.
    fn skip_colon(&mut self, text: &str) -> bool {
        let rest = skip_blanks(&text[self.at..]);
        let (depth, after) = match self.open[..] {
            [.., Bracket { closer: '}', .. }] if self.last != Last::Key => {
                (self.open.len(), rest.strip_prefix(':'))
            }
            [.., Bracket { closer: '}', .. }, Bracket { is_call: true, .. }] => {
                (self.open.len() - 1, rest.strip_prefix("):"))
            }
            _ => return false,
        };
        let Some(after) = after else { return false };
        self.open.truncate(depth);
        self.at = text.len() - after.len();
        true
    }

    fn check_end(&self, text: &str) -> Result<()> {
        self.open
            .last()
            .map_or(Ok(()), |open| Err(brackets::never_closed(self.kind, text, open.at)))
    }

    #[cold]
    fn unexpected(&self, text: &str, rest: &str) -> Error {
        let first = rest.chars().next().map_or(0, char::len_utf8);
        if rest.starts_with(['"', '\'']) {
            let cause = "this string is never closed, or has an unknown escape";
            return self.error(cause, text, span_of(text, &rest[..first]));
        }
        let end = rest[first..].find(|c: char| c.is_whitespace() || ",:])}".contains(c));
        let word = &rest[..end.map_or(rest.len(), |end| first + end)];
        let cause = match word.chars().find(|&c| is_invisible(c)) {
            Some(c) => format!("the invisible U+{:04X} stands inside a value", u32::from(c)),
            None => format!("{} is out of place", quote(word)),
        };
        self.error(&cause, text, span_of(text, word))
    }

    #[cold]
    fn error(&self, cause: &str, text: &str, span: Range<usize>) -> Error {
        Error::new(self.kind, format!("this is not valid JSON or Python: {cause}"))
            .at(text, span)
            .with_help("write it as `json.dumps` or Python's `print` would")
    }
}

/// Whether NumPy prints `function` around a value that it leaves as it is.
fn is_numpy_wrapper(function: &str) -> bool {
    const TYPES: [&str; 13] = [
        "array", "bool", "byte", "double", "float", "int", "intc", "intp", "long", "longlong",
        "short", "single", "str",
    ];
    let Some(name) = function.strip_prefix("np.").or(function.strip_prefix("numpy.")) else {
        return function == "array";
    };
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    TYPES.contains(&name.strip_prefix('u').unwrap_or(name))
}

/// A number that has no fraction, such as `20`, `20.0` or `2e1`. One too large reads as the largest.
pub(crate) fn whole(number: &str) -> Option<i64> {
    number.parse::<f64>().ok().filter(|n| n.fract() == 0.0 || n.is_infinite()).map(|n| n as i64)
}

/// Skips white space, invisible characters and Python's comments.
#[inline]
fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_ascii_start();
        if text.as_bytes().first().is_some_and(|&byte| byte.is_ascii_graphic() && byte != b'#') {
            return text;
        }
        text = text.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
        let Some(comment) = text.strip_prefix('#') else { return text };
        text = comment.trim_start_matches(|c| c != '\n');
    }
}

fn string(input: &str) -> Parsed<'_, Cow<'_, str>> {
    let (mut rest, quote) = alt((char('"'), char('\''))).parse(input)?;
    let mut unescaped = String::new();
    loop {
        let end = memchr3(quote as u8, b'\\', b'\n', rest.as_bytes()).unwrap_or(rest.len());
        let (plain, after) = rest.split_at(end);
        match after.strip_prefix(quote) {
            Some(after) if unescaped.is_empty() => return Ok((after, plain.into())),
            Some(after) => return Ok((after, (unescaped + plain).into())),
            None => unescaped.push_str(plain),
        }
        let (after, c) = preceded(char('\\'), escape).parse(after)?;
        unescaped.push(c);
        rest = after;
    }
}

/// What follows a backslash.
fn escape(input: &str) -> Parsed<'_, char> {
    let hex = |digits: usize| map_opt(take(digits), |digits| u32::from_str_radix(digits, 16).ok());
    let pair = map_opt((char('u'), hex(4), tag("\\u"), hex(4)), |(_, high, _, low)| {
        let decoded = char::decode_utf16([high as u16, low as u16]).next()?.ok();
        decoded.filter(|c| c.len_utf16() == 2)
    });
    let code = alt((
        preceded(char('x'), hex(2)),
        preceded(char('u'), hex(4)),
        preceded(char('U'), hex(8)),
    ));
    let single = map_opt(anychar, |c| match c {
        'b' => Some('\x08'),
        'f' => Some('\x0c'),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        _ => "\\/'\"".contains(c).then_some(c),
    });
    alt((pair, map_opt(code, char::from_u32), single)).parse(input)
}
