//! Values as a plain list of numbers, such as the vector of a Markov chain.

use std::collections::HashSet;

use super::pair::{Pair, invalid};
use crate::board::definition::Board;
use crate::board::parts::Spot;
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::notation::literal::{Cursor, Token};
use crate::text::blanks::is_blank;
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
pub(super) fn in_list(text: &str) -> Result<Vec<Pair>> {
    let mut cursor = Cursor::new(ErrorKind::InvalidOption);
    let unexpected = |span| {
        invalid("expected a number", text, span).with_help("write one list, like `[0, 0.25, 0.75]`")
    };
    cursor.inner(text)?;
    let mut numbers = Vec::new();
    loop {
        let (token, span) = cursor.inner(text)?;
        let value = match token {
            Token::Number(number) => Some(number.to_owned()),
            Token::Text(word) => Some(word.trim().to_owned()),
            Token::Close => break,
            _ if matches!(&text[span.clone()], "null" | "None") => None,
            _ => return Err(unexpected(span)),
        };
        numbers.push(Pair { squares: String::new(), value, span });
    }
    cursor.next(text)?.map_or(Ok(numbers), |(_, span)| Err(unexpected(span)))
}

/// Whether `pairs` are a list whose rows pandas or R has numbered, with a number that is no square.
#[cfg(feature = "cli")]
pub(super) fn is_indexed(board: &Board, pairs: &[Pair]) -> bool {
    let numbers: Option<Vec<u32>> = pairs.iter().map(|pair| pair.squares.parse().ok()).collect();
    let Some(numbers @ [0 | 1, ..]) = numbers.as_deref() else { return false };
    numbers.windows(2).all(|two| two[0] + 1 == two[1])
        && numbers.iter().any(|&number| board.square(number).is_none())
        && places(board, pairs.len()).is_ok()
}

#[cfg(feature = "cli")]
pub(super) struct Column {
    pub values: Vec<Pair>,
    pub warnings: Vec<Error>,
}

/// The numbers of a file that has one on each line, maybe under a header.
#[cfg(feature = "cli")]
pub(super) fn in_column(board: &Board, text: &str) -> Option<Column> {
    use crate::text::span::span_of;

    // An empty line among the numbers is an empty cell, which keeps the later ones on their squares.
    let is_spare = |c: char| is_blank(c) || c == ',' || c == ';';
    let lines = text.trim_matches(is_blank).lines();
    let mut lines = Vec::from_iter(
        lines.map(|line| line.trim_start_matches(is_blank).trim_end_matches(is_spare)),
    );
    let is_header = |line: &str| {
        let word = line.trim_matches(['"', '#', ' ']);
        let is_missing_value = word.parse::<f64>().is_ok() || ["NA", "N/A"].contains(&word);
        word.starts_with(char::is_alphabetic) && !is_missing_value
    };
    if lines.first().is_some_and(|first| is_header(first) && !first.contains([',', ';', '\t'])) {
        lines.remove(0);
    }
    // A comma stands between a square and its value, unless it is quoted, or there is a line for each
    // square and the parts before the commas repeat.
    let is_quoted =
        |line: &str| line.starts_with('"') && line.matches('"').count() == 2 && line.ends_with('"');
    let wholes: HashSet<&str> = lines.iter().filter_map(|line| line.split(',').next()).collect();
    let squares = board.squares().count();
    let has_decimal_commas =
        wholes.len() < lines.len() && (squares..=squares + 1).contains(&lines.len());
    let is_one_field = |line: &&str| {
        is_quoted(line)
            || !line.contains([';', '\t']) && (has_decimal_commas || !line.contains(','))
    };
    if lines.len() < 2 || !lines.iter().all(is_one_field) {
        return None;
    }
    let mut warnings = Vec::new();
    let mut warn = |line: &str, message: &str, help: &str| {
        warnings.push(invalid(message, text, span_of(text, line)).with_help(help));
    };
    if lines[0] == "0" && lines[1..].iter().all(|line| line.contains('.')) {
        let help = "from pandas, save with `header=False`; to mean a value, write `0.0`";
        warn(lines[0], "this `0` is read as a value, and not as a header", help);
    }
    let filled = lines.iter().filter(|line| !line.is_empty()).count();
    if let Some(empty) = lines.iter().find(|line| line.is_empty())
        && places(board, filled).is_ok()
    {
        let help = r#"remove it, or write `""` to mean that"#;
        warn(empty, "this empty line is read as a square without a value", help);
    }
    let pair = |line: &str| Pair {
        squares: String::new(),
        value: Some(line.trim_matches('"').to_owned()).filter(|value| !value.is_empty()),
        span: span_of(text, line),
    };
    Some(Column { values: lines.into_iter().map(pair).collect(), warnings })
}
