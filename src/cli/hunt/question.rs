//! The nom parser for the child's questions.

use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while, take_while1};
use nom::character::complete::{char, digit1};
use nom::combinator::{all_consuming, opt, recognize, value};
use nom::sequence::{delimited, preceded, separated_pair};
use nom::{IResult, Parser};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// A row and a column.
    Place(i64, i64),
    Quit,
}

pub fn parse(line: &str) -> Option<Question> {
    let quit = value(Question::Quit, alt((tag_no_case("quit"), tag_no_case("q"))));
    let between = || take_while1(|c| is_filler(c) || c == 'x');
    let labelled = |label| preceded((label, take_while(is_filler)), number);
    let maybe_labelled = |label| preceded((opt(label), take_while(is_filler)), number);
    let place = alt((
        separated_pair(maybe_labelled(row as Label), between(), maybe_labelled(column)),
        separated_pair(labelled(column as Label), between(), labelled(row)).map(|(c, r)| (r, c)),
    ));
    let question = alt((quit, place.map(|(row, column)| Question::Place(row, column))));
    let end = take_while(|c| is_filler(c) || "?!.".contains(c));
    let mut whole = all_consuming(delimited(take_while(is_filler), question, end));
    whole.parse(line).ok().map(|(_, question)| question)
}

type Label = fn(&str) -> IResult<&str, &str>;

fn row(input: &str) -> IResult<&str, &str> {
    alt((tag_no_case("zeile"), tag_no_case("reihe"), tag_no_case("row"))).parse(input)
}

fn column(input: &str) -> IResult<&str, &str> {
    alt((tag_no_case("spalte"), tag_no_case("column"), tag_no_case("col"))).parse(input)
}

/// A number too large to hold is just as far outside the garden as the largest that fits.
fn number(input: &str) -> IResult<&str, i64> {
    recognize((opt(char('-')), digit1)).map(|n: &str| n.parse().unwrap_or(i64::MAX)).parse(input)
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || ",;/:=()[]\"".contains(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_ways_to_ask() {
        for line in [
            "2 3",
            " 2,3 ",
            "2/3",
            "2;3;",
            "2x3",
            "(2, 3)",
            "\"2\",\"3\"",
            "02\u{a0}03",
            "Zeile 2 / Spalte 3",
            "zeile: 2, spalte: 3?",
            "ROW 2 COLUMN 3",
            "Spalte 3 Zeile 2",
        ] {
            assert_eq!(parse(line), Some(Question::Place(2, 3)), "{line}");
        }
        assert_eq!(parse("-1 99999999999999999999"), Some(Question::Place(-1, i64::MAX)));
        assert_eq!(parse("Q"), Some(Question::Quit));
    }

    #[test]
    fn does_not_guess() {
        for line in ["", "23", "2 3 4", "2.3", "2-3", "1.5 2", "Spalte 3 2", "row 2 row 3", "quiz"]
        {
            assert_eq!(parse(line), None, "{line}");
        }
    }
}
