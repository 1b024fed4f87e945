//! The grammar of piece lists, in nom. Each parser is a row of the table in `docs/drawing.md`.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while};
use nom::character::complete::{anychar, char, digit1, one_of, satisfy, space0};
use nom::combinator::{consumed, cut, eof, not, opt, recognize, value, verify};
use nom::multi::{many0, many0_count};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use super::syntax_error::{self, QUOTES};
use crate::error::Result;
use crate::input::blanks::{is_blank, is_invisible};
use crate::input::brackets::closer_of;
use crate::input::literal::whole;
use crate::limits;

type Parsed<'a, T> = IResult<&'a str, T>;

/// What a list says, without its punctuation. Its names and entries are slices of `text`.
pub(crate) struct List<'a> {
    pub text: &'a str,
    pub groups: Vec<Group<'a>>,
}

/// A player's name, and the entries up to the next name. Only the first group has no name.
pub(crate) struct Group<'a> {
    pub player: Option<&'a str>,
    pub entries: Vec<Entry<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub place: WrittenPlace,
    /// How many pieces stand there.
    pub count: u32,
    /// The entry as it is written.
    pub text: &'a str,
}

/// A number that is too large reads as `u32::MAX`.
#[derive(Clone, Copy)]
pub(crate) enum WrittenPlace {
    /// `20`.
    Square(u32),
    /// `60-64`.
    Range(u32, u32),
    /// `@59`, a number of the board's own where squares are counted by route.
    OnBoard(u32),
    /// `-1`, without its sign.
    Negative(u32),
    Start,
    /// `start+5`.
    FromStart(u32),
    Home,
}

/// Parses a list such as `0 20`, `[0, 20]` or `yellow:0,20 red:start`.
pub(crate) fn parse(text: &str) -> Result<List<'_>> {
    limits::LIST.check(text.len())?;
    let (_, groups) = list(text).map_err(|failure| syntax_error::explain(text, failure))?;
    syntax_error::check_quotes(text)?;
    Ok(List { text, groups })
}

/// Groups, maybe in brackets, and maybe an arrow after them, as in a pasted example: `[0, 20] ->`.
fn list(input: &str) -> Parsed<'_, Vec<Group<'_>>> {
    let groups = alt((in_brackets(groups(numpy_number)), groups(number)));
    let arrows = many0_count((alt((tag("->"), tag("→"))), separators));
    delimited(separators, groups, (arrows, eof)).parse(input)
}

/// `0 20 red:35 blue:[4, 7]`, with squares that `square` parses.
fn groups<'a>(
    square: impl Fn(&'a str) -> Parsed<'a, u32> + Copy,
) -> impl Parser<&'a str, Output = Vec<Group<'a>>, Error = nom::error::Error<&'a str>> {
    let unowned = entries(square).map(|entries| Group { player: None, entries });
    let owned = (player, opt(in_brackets(entries(numpy_number))), entries(square)).map(
        |(name, bracketed, bare)| Group {
            player: Some(name),
            entries: bracketed.into_iter().flatten().chain(bare).collect(),
        },
    );
    (unowned, many0(owned)).map(|(first, mut groups)| {
        groups.insert(0, first);
        groups
    })
}

/// `red:` or `R:`.
fn player(input: &str) -> Parsed<'_, &str> {
    terminated(name, (space0, char(':'), separators)).parse(input)
}

/// `0, 20 60-64 start*2`.
fn entries<'a>(
    square: impl Fn(&'a str) -> Parsed<'a, u32> + Copy,
) -> impl Parser<&'a str, Output = Vec<Entry<'a>>, Error = nom::error::Error<&'a str>> {
    let entry = consumed((place(square), opt(repetition))).map(|(text, (place, count))| Entry {
        place,
        count: count.unwrap_or(1),
        text,
    });
    many0(terminated(entry, (not((dash, digit1)), separators)))
}

fn place<'a>(
    square: impl Fn(&'a str) -> Parsed<'a, u32> + Copy,
) -> impl Parser<&'a str, Output = WrittenPlace, Error = nom::error::Error<&'a str>> {
    let range_end = preceded(dash, digits);
    let steps = preceded((space0, char('+'), space0), digits);
    alt((
        (square, opt(range_end)).map(|(first, last)| match last {
            Some(last) => WrittenPlace::Range(first, last),
            None => WrittenPlace::Square(first),
        }),
        preceded(keyword("start"), opt(steps))
            .map(|steps| steps.map_or(WrittenPlace::Start, WrittenPlace::FromStart)),
        value(WrittenPlace::Home, keyword("home")),
        preceded(char('@'), digits).map(WrittenPlace::OnBoard),
        preceded(one_of("-−"), square).map(WrittenPlace::Negative),
    ))
}

/// Word processors turn a hyphen into an en dash.
fn dash(input: &str) -> Parsed<'_, char> {
    satisfy(|c| matches!(c, '-' | '–')).parse(input)
}

/// The `*4` of `start*4`.
fn repetition(input: &str) -> Parsed<'_, u32> {
    let more = satisfy(|c| c.is_alphanumeric() || ".+-*".contains(c));
    delimited(satisfy(|c| matches!(c, '*' | '×')), digits, not(more)).parse(input)
}

/// A whole number, also as pandas and NumPy save one: `20`, `20.0` or `2.0e+01`.
fn number(input: &str) -> Parsed<'_, u32> {
    let decimal = recognize((digit1, opt((char('.'), digit1)), opt(exponent)));
    let fraction = satisfy(|c| matches!(c, '.' | 'e' | 'E'));
    alt((terminated(digits, not(fraction)), decimal.map_opt(whole_number))).parse(input)
}

/// In brackets, NumPy also prints `20.` and `2.e+01`. Elsewhere `1.` could number a line.
fn numpy_number(input: &str) -> Parsed<'_, u32> {
    let with_point = recognize((digit1, char('.'), not(digit1), opt(exponent)));
    alt((terminated(number, not(char('.'))), with_point.map_opt(whole_number))).parse(input)
}

fn exponent(input: &str) -> Parsed<'_, &str> {
    recognize((one_of("eE"), opt(one_of("+-")), digit1)).parse(input)
}

fn whole_number(text: &str) -> Option<u32> {
    whole(text).map(|number| u32::try_from(number).unwrap_or(u32::MAX))
}

/// An invisible character between digits would make two numbers look like one.
fn digits(input: &str) -> Parsed<'_, u32> {
    let hidden_digit = (satisfy(is_invisible), take_while(is_invisible), digit1);
    let number = digit1.map(|digits: &str| digits.parse().unwrap_or(u32::MAX));
    terminated(number, cut(not(hidden_digit))).parse(input)
}

/// `word` in any letter case, unless a colon makes it a player's name.
fn keyword<'a>(
    word: &'static str,
) -> impl Parser<&'a str, Output = &'a str, Error = nom::error::Error<&'a str>> {
    let is_word = move |name: &str| name.eq_ignore_ascii_case(word);
    terminated(verify(name, is_word), not((space0, char(':'))))
}

/// A player's name or letter.
pub(crate) fn name(input: &str) -> Parsed<'_, &str> {
    let inner = take_while(|c: char| c.is_alphanumeric() || c == '-' || c == '_');
    recognize((satisfy(char::is_alphabetic), inner)).parse(input)
}

/// Any number of spaces, commas, semicolons and quotes.
fn separators(input: &str) -> Parsed<'_, &str> {
    take_while(is_separator).parse(input)
}

/// `inner` in round, square or curly brackets.
fn in_brackets<'a, T>(
    mut inner: impl Parser<&'a str, Output = T, Error = nom::error::Error<&'a str>>,
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    move |input| {
        let (rest, closer) = terminated(anychar.map_opt(closer_of), separators).parse(input)?;
        let (rest, content) = inner.parse(rest)?;
        let (rest, _) = (cut(char(closer)), separators).parse(rest)?;
        Ok((rest, content))
    }
}

fn is_separator(c: char) -> bool {
    match c {
        ' ' | ',' | ';' => true,
        '0'..='9' => false,
        _ => is_blank(c) || is_invisible(c) || QUOTES.contains(&c),
    }
}

/// Whether `text` has nothing but separators. `[]` is a list without pieces.
pub(crate) fn is_nothing(text: &str) -> bool {
    text.chars().all(|c| is_separator(c) && !QUOTES.contains(&c))
}

/// Whether a list could name a player called `word`.
pub(crate) fn is_name(word: &str) -> bool {
    matches!(name(word), Ok(("", _)))
}
