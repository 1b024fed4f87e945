//! The nom parser for walks, such as `15,11 L11 U15 UR`.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, multispace0, space0, usize};
use nom::combinator::{consumed, opt, value, verify};
use nom::multi::many0;
use nom::sequence::{preceded, separated_pair, terminated};
use nom::{IResult, Parser};

use crate::grid::Cell;
use crate::text::span::span_of;

/// A first cell and the legs that follow, each with its bytes in the text.
pub(super) struct Walk {
    pub start: (Range<usize>, Cell),
    pub legs: Vec<(Range<usize>, Leg)>,
}

/// So many steps in one direction.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub down: isize,
    pub right: isize,
    pub steps: usize,
}

/// Fails with the bytes of the first word that does not belong.
pub(super) fn parse(text: &str) -> Result<Walk, Range<usize>> {
    let word = |rest: &str| span_of(text, rest.split_whitespace().next().unwrap_or(rest));
    let start = preceded(multispace0, consumed(cell));
    let legs = many0(preceded(multispace0, consumed(leg)));
    match terminated((start, legs), multispace0).parse(text) {
        Ok(("", ((typed, cell), legs))) => Ok(Walk {
            start: (span_of(text, typed), cell),
            legs: legs.into_iter().map(|(typed, leg)| (span_of(text, typed), leg)).collect(),
        }),
        Ok((rest, _)) => Err(word(rest)),
        Err(_) => Err(word(text)),
    }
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
