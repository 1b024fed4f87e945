//! Values as a plain list of numbers, such as the vector of a Markov chain.

use std::collections::HashSet;

use super::pair::{Pair, invalid, most_rows, too_many};
use crate::board::definition::Board;
use crate::board::parts::Spot;
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::input::blanks::is_blank;
use crate::input::literal::{Cursor, Token};
use crate::words::count;

/// The places that each of `length` numbers is for: every square in order, maybe after Start.
pub(super) fn places(board: &Board, length: usize) -> Result<Vec<Vec<Place>>> {
    let mut cells = HashSet::new();
    let starts = board
        .player_ids()
        .filter(|&id| board.player(id).start.is_some_and(|cell| cells.insert(cell)));
    let starts: Vec<Place> = starts.map(|id| Place::on(board, Some(id), Spot::Start)).collect();
    let squares = board.squares().filter_map(|number| board.square(number));
    let mut places: Vec<Vec<Place>> =
        squares.map(|square| vec![Place::on(board, None, Spot::Square(square))]).collect();
    let squares = places.len();
    if length == squares + 1 && !starts.is_empty() {
        places.insert(0, starts);
    } else if length != squares {
        let message = format!(
            "this list has {}, and the board has {}",
            count(length, "number"),
            count(squares, "square")
        );
        let help = match starts.is_empty() {
            _ if board.is_by_route() => {
                "a list is never counted by route, so give one for each of the board's own squares, \
                 or name the squares as in `red:9=25%`"
            }
            true => "give one for each square in order, or name the squares as in `9=25%`",
            false => {
                "give one for each square in order, with one more in front for Start if you like"
            }
        };
        return Err(Error::new(ErrorKind::InvalidOption, message).with_help(help));
    }
    Ok(places)
}

pub(super) fn is_list(text: &str) -> bool {
    let text = text.trim_matches(is_blank);
    text.starts_with('[') && text.ends_with(']') && !text.contains('=')
}

/// The numbers of a list in JSON or Python. `null` or `None` leaves a square without a value.
pub(super) fn in_list(board: &Board, text: &str) -> Result<Vec<Pair>> {
    let mut cursor = Cursor::new(ErrorKind::InvalidOption);
    let unexpected = |span| {
        invalid("expected a number", text, span).with_help("write one list, like `[0, 0.25, 0.75]`")
    };
    cursor.inner(text)?;
    let mut numbers = Vec::new();
    loop {
        let (token, span) = cursor.inner(text)?;
        let value = match &token {
            _ if numbers.len() > most_rows(board) => return Err(too_many(text, span)),
            Token::Number(number) => number,
            Token::Text(word) => &**word,
            Token::Null => "",
            Token::Close => break,
            _ => return Err(unexpected(span)),
        };
        numbers.push(Pair::new("", value, span));
    }
    cursor.next(text)?.map_or(Ok(numbers), |(_, span)| Err(unexpected(span)))
}
