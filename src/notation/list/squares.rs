//! From the numbers in a list to the board's squares.

use std::ops::{Range, RangeInclusive};

use super::grammar::{self, Entry, Origin};
use crate::board::game::Board;
use crate::board::parts::Square;
use crate::error::{Error, Result};
use crate::limits;
use crate::text::span::span_of;
use crate::words::quote;

/// The numbers in a list of nothing but squares, in its order.
pub(crate) fn numbers(board: &Board, list: &str) -> Result<Vec<u32>> {
    let mut numbers = Vec::new();
    grammar::parse(list, Origin::Argument, |entry, span| match entry {
        Entry::Squares(first, last) => {
            numbers.extend(range(board, first..=last, list, span)?.map(|s| board.number(s)));
            limits::PIECES.check(numbers.len())
        }
        Entry::Negative => Err(negative(board, list, span)),
        _ => Err(grammar::invalid("only squares belong here", list, span)),
    })?
    .complete()?;
    Ok(numbers)
}

/// The squares with `numbers`, which are written at `span` of `text`.
pub(super) fn range(
    board: &Board,
    numbers: RangeInclusive<u32>,
    text: &str,
    span: Range<usize>,
) -> Result<impl Iterator<Item = Square> + use<>> {
    let (first, last) = numbers.into_inner();
    match (board.square(first), board.square(last)) {
        (Some(from), Some(to)) if from <= to => Ok((from.0..=to.0).map(Square)),
        (Some(_), Some(_)) => {
            let message = format!("the range {} runs backwards", quote(&text[span.clone()]));
            Err(grammar::invalid(&message, text, span).cure(format!("write `{last}-{first}`")))
        }
        _ => Err(board.no_such_square(&text[span.clone()]).at(text, span)),
    }
}

/// The error for a minus sign and digits at `span` of `text`.
#[cold]
pub(super) fn negative(board: &Board, text: &str, span: Range<usize>) -> Error {
    let word = grammar::word_around(text, span.clone());
    if word.len() > span.len() {
        return grammar::not_a_square(text, span.start);
    }
    board.no_such_square(word).at(text, span_of(text, word))
}
