//! From the numbers in a list to the board's squares.

use std::ops::{Range, RangeInclusive};

use super::grammar::{self, Entry, Origin};
use crate::board::definition::Board;
use crate::board::names::SquareName;
use crate::board::parts::{PlayerId, Spot};
use crate::board::walk;
use crate::error::{Error, Result};
use crate::limits;
use crate::notation::literal::whole;
use crate::text::span::span_of;
use crate::words::quote;

/// The numbers in a list of nothing but squares, in its order.
pub(crate) fn numbers(board: &Board, list: &str) -> Result<Vec<u32>> {
    let mut numbers = Vec::new();
    grammar::parse(list, Origin::Argument, |entry, span| match entry {
        Entry::Squares(first, last) => {
            check_range(board, None, first..=last, list, span)?;
            numbers.extend(first..=last);
            limits::PIECES.check(numbers.len())
        }
        Entry::Negative(_) => Err(negative(board, None, list, span)),
        _ => Err(grammar::invalid("only squares belong here", list, span)),
    })?
    .complete()?;
    Ok(numbers)
}

/// Hands `visit` each spot that `entry` names, which is written at `span` of `text`. `player` owns
/// the spots until an entry names another.
pub(crate) fn spots(
    board: &Board,
    player: &mut Option<PlayerId>,
    entry: Entry<'_>,
    text: &str,
    span: Range<usize>,
    mut visit: impl FnMut(Option<PlayerId>, Spot) -> Result<()>,
) -> Result<()> {
    let here = |error: Error| error.at(text, span.clone());
    let spot = match (entry, *player) {
        (Entry::Squares(first, last), player) => {
            check_range(board, player, first..=last, text, span.clone())?;
            for number in first..=last {
                let spot = board
                    .require_spot(player, Spot::Square(SquareName::Number(number)))
                    .map_err(here)?;
                board.require_cell(player, spot).map_err(here)?;
                visit(player, spot)?;
            }
            return Ok(());
        }
        (Entry::OnBoard(number), player) => {
            board.require_spot(player, Spot::Square(SquareName::OnBoard(number))).map_err(here)?
        }
        (Entry::Negative(1), player) if whole(number_around(text, span.clone())).is_some() => {
            board.require_spot(player, Spot::Square(SquareName::MinusOne)).map_err(here)?
        }
        (Entry::Negative(_), player) => return Err(negative(board, player, text, span)),
        (Entry::Owner(name), _) => {
            let found = board.require_player(name);
            *player = Some(found.map_err(|error| error.at(text, span_of(text, name)))?);
            return Ok(());
        }
        (Entry::FromStart(steps), Some(id)) => walk::from_start(board, id, steps).map_err(here)?,
        (Entry::Start | Entry::FromStart(_), _) => Spot::Start,
        (Entry::Home, _) => Spot::Home,
    };
    board.require_cell(*player, spot).map_err(here)?;
    visit(*player, spot)
}

/// Fails unless `numbers`, which are written at `span` of `text`, rise from one place to another.
fn check_range(
    board: &Board,
    player: Option<PlayerId>,
    numbers: RangeInclusive<u32>,
    text: &str,
    span: Range<usize>,
) -> Result<()> {
    let (first, last) = numbers.into_inner();
    match [first, last].map(|end| board.spot(player, Spot::Square(SquareName::Number(end)))) {
        [Some(_), Some(_)] if first <= last => Ok(()),
        [Some(_), Some(_)] => {
            let message = format!("the range {} runs backwards", quote(&text[span.clone()]));
            Err(grammar::invalid(&message, text, span).with_help(format!("write `{last}-{first}`")))
        }
        _ => Err(board.no_such_number(player, &text[span.clone()]).at(text, span)),
    }
}

/// The word at `span` of `text`, without a count such as the `*2` of `-1*2`.
fn number_around(text: &str, span: Range<usize>) -> &str {
    let word = grammar::word_around(text, span);
    match word.split_once(['*', '×']) {
        Some((number, count)) if count.parse::<u32>().is_ok() => number,
        _ => word,
    }
}

/// The error for a minus sign and digits at `span` of `text`.
#[cold]
fn negative(board: &Board, player: Option<PlayerId>, text: &str, span: Range<usize>) -> Error {
    let word = number_around(text, span.clone());
    if whole(word).is_none() {
        return grammar::not_a_square(text, span.start);
    }
    board.suggest_start(board.no_such_number(player, word).at(text, span_of(text, word)))
}
