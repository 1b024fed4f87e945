//! Cells of a garden as they are typed: `2,3` or `1-2,4-6`, counted from 1.

use std::ops::Range;

use nom::character::complete::{char, one_of, space0, usize};
use nom::combinator::{all_consuming, opt};
use nom::sequence::{delimited, preceded, separated_pair};
use nom::{IResult, Parser};

use crate::error::{Error, ErrorKind, Result};
use crate::grid::cell::{Cell, Window};
use crate::words::quote;

/// The cells that the bytes `span` of `text` name.
pub(crate) fn cells(text: &str, span: Range<usize>) -> Result<Window> {
    let typed = &text[span.clone()];
    let invalid = |problem: &str, help: &str| {
        let error = Error::new(ErrorKind::InvalidOption, format!("{} {problem}", quote(typed)));
        Err(error.at(text, span.clone()).with_help(help))
    };
    let Ok((_, ([top, bottom], [left, right]))) =
        all_consuming(separated_pair(range, char(','), range)).parse(typed)
    else {
        return invalid(
            "is not a row and a column",
            "write them like `2,3`, or with ranges like `1-2,4-6`",
        );
    };
    if top > bottom || left > right {
        return invalid("has a range that runs backwards", "put the lower number first");
    }
    if top == 0 || left == 0 {
        return invalid("is outside the garden", "count rows and columns from 1");
    }
    Ok(Window { first: Cell::new(top - 1, left - 1), last: Cell::new(bottom - 1, right - 1) })
}

fn range(input: &str) -> IResult<&str, [usize; 2]> {
    let number = || delimited(space0, usize, space0);
    let ends = (number(), opt(preceded(one_of("-–"), number())));
    ends.map(|(first, last)| [first, last.unwrap_or(first)]).parse(input)
}
