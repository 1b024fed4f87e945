//! The nom parsers for walks, such as `15,11 L11 U15 UR`, and for ranges, such as `0-58, 60`.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while};
use nom::character::complete::{char, multispace0, one_of, space0, u32, usize};
use nom::combinator::{consumed, opt, value, verify};
use nom::multi::many0;
use nom::sequence::{preceded, separated_pair, terminated};
use nom::{IResult, Parser};

use crate::grid::cell::Cell;
use crate::input::span::span_of;

/// A first cell and the legs that follow, each with its bytes in the text.
pub(super) struct Walk {
    pub start: (Range<usize>, Cell),
    pub legs: Vec<(Range<usize>, Leg)>,
}

impl Walk {
    /// Its first cell and the end of each leg. A leg that leaves the grid is taken to stop at its edge.
    pub fn corners(&self) -> Vec<Cell> {
        let mut corners = vec![self.start.1];
        for (_, leg) in &self.legs {
            let Cell { row, column } = corners[corners.len() - 1];
            let steps = isize::try_from(leg.steps).unwrap_or(isize::MAX);
            corners.push(Cell::new(
                row.saturating_add_signed(leg.down * steps),
                column.saturating_add_signed(leg.right * steps),
            ));
        }
        corners
    }
}

/// A number of steps in one direction.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub down: isize,
    pub right: isize,
    pub steps: usize,
}

/// Fails with the bytes of the first word that does not belong.
pub(super) fn parse(text: &str) -> Result<Walk, Range<usize>> {
    let start = preceded(multispace0, consumed(cell));
    let legs = many0(preceded(multispace0, consumed(leg)));
    match terminated((start, legs), multispace0).parse(text) {
        Ok(("", ((typed, cell), legs))) => Ok(Walk {
            start: (span_of(text, typed), cell),
            legs: legs.into_iter().map(|(typed, leg)| (span_of(text, typed), leg)).collect(),
        }),
        Ok((rest, _)) => Err(first_word(text, rest)),
        Err(_) => Err(first_word(text, text)),
    }
}

/// A range's bytes in the text, and its two ends.
type Span = (Range<usize>, [u32; 2]);

/// Fails with the bytes of the first word that does not belong.
pub(super) fn ranges(text: &str) -> Result<Vec<Span>, Range<usize>> {
    let gap = || take_while(|c: char| c.is_whitespace() || c == ',');
    let ends =
        (u32, opt(preceded((space0, one_of("-–"), space0), u32))).map(|(a, b)| [a, b.unwrap_or(a)]);
    let parsed: IResult<&str, _> =
        preceded(gap(), many0(terminated(consumed(ends), gap()))).parse(text);
    match parsed.unwrap_or((text, Vec::new())) {
        ("", all) if !all.is_empty() => {
            Ok(all.into_iter().map(|(typed, ends)| (span_of(text, typed), ends)).collect())
        }
        (rest, _) => Err(first_word(text, rest)),
    }
}

fn first_word(text: &str, rest: &str) -> Range<usize> {
    span_of(text, rest.split_whitespace().next().unwrap_or(rest))
}

fn cell(input: &str) -> IResult<&str, Cell> {
    separated_pair(usize, (space0, char(','), space0), usize)
        .map(|(row, column)| Cell::new(row, column))
        .parse(input)
}

fn leg(input: &str) -> IResult<&str, Leg> {
    let axis = |back, on| opt(alt((value(-1, tag_no_case(back)), value(1, tag_no_case(on)))));
    let leg = (axis("U", "D"), axis("L", "R"), opt(usize)).map(|(down, right, steps)| Leg {
        down: down.unwrap_or(0),
        right: right.unwrap_or(0),
        steps: steps.unwrap_or(1),
    });
    verify(leg, |leg: &Leg| (leg.down, leg.right) != (0, 0) && leg.steps > 0).parse(input)
}
