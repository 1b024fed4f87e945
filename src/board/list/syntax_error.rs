//! Says why a text is no piece list, from the place at which the grammar stopped.

use std::ops::Range;

use crate::error::{Error, ErrorKind, Result};
use crate::input::blanks::{is_blank, is_invisible};
use crate::input::brackets::{self, closer_of, is_closer, is_opener};
use crate::input::span::span_of;
use crate::words::quote;

/// Also as word processors write them.
pub(super) const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '„'];

pub(crate) fn invalid(message: &str, text: &str, span: Range<usize>) -> Error {
    Error::new(ErrorKind::InvalidList, message).at(text, span)
}

/// Fails unless the quotes of `text` pair up.
pub(super) fn check_quotes(text: &str) -> Result<()> {
    match text.match_indices(QUOTES).enumerate().last() {
        Some((index, (at, last))) if index % 2 == 0 => {
            Err(invalid("this quote is never closed", text, at..at + last.len())
                .with_help("remove it"))
        }
        _ => Ok(()),
    }
}

pub(super) fn explain(text: &str, failure: nom::Err<nom::error::Error<&str>>) -> Error {
    let rest = match failure {
        nom::Err::Error(error) | nom::Err::Failure(error) => error.input,
        nom::Err::Incomplete(_) => "",
    };
    let at = text.len() - rest.len();
    let before = &text[..at];
    let open_bracket = last_open_bracket(before);
    let Some(first) = rest.chars().next() else {
        return brackets::never_closed(ErrorKind::InvalidList, text, open_bracket.unwrap_or(0));
    };
    let span = at..at + first.len_utf8();
    let has_ended = before.contains("->")
        || before.contains('→')
        || open_bracket.is_none()
            && before.trim_start_matches(is_edge_of_list).starts_with(is_opener);
    if is_invisible(first) {
        let message =
            format!("the invisible character U+{:04X} stands inside a number", u32::from(first));
        invalid(&message, text, span).with_help("type the number again")
    } else if has_ended && (first.is_alphanumeric() || is_opener(first) || is_closer(first)) {
        invalid("the list has already ended", text, span)
            .with_help("write one list a line for several boards")
    } else if is_opener(first) || is_closer(first) || rest.starts_with("->") {
        let help = match open_bracket.and_then(|at| closer_of(text[at..].chars().next()?)) {
            Some(closer) => format!("close the open bracket with `{closer}`"),
            None => "write a list like `[0, 20]`".into(),
        };
        invalid(&format!("{} is out of place", quote(&text[span.clone()])), text, span)
            .with_help(help)
    } else {
        not_a_square(text, word_around(text, span))
    }
}

/// The byte of the innermost bracket that `text` leaves open.
fn last_open_bracket(text: &str) -> Option<usize> {
    let mut closed = 0;
    text.rfind(|c| {
        closed += i32::from(is_closer(c)) - i32::from(is_opener(c));
        closed < 0
    })
}

fn is_edge_of_list(c: char) -> bool {
    is_blank(c) || is_invisible(c) || QUOTES.contains(&c) || c == ',' || c == ';'
}

/// The whole word around the bytes `span`: `1.5` where parsing stopped at `.5`.
fn word_around(text: &str, span: Range<usize>) -> &str {
    let is_edge = |c: char| is_edge_of_list(c) || c == ':' || is_opener(c) || is_closer(c);
    let start = text[..span.start].trim_end_matches(|c| !is_edge(c)).len();
    let tail = text[span.end..].trim_start_matches(|c| !is_edge(c)).len();
    &text[start..text.len() - tail]
}

/// The name and the square at the start of `red 5` or `red=5`.
fn player_without_colon(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = text.split_once(|c: char| is_blank(c) || c == '=')?;
    let mut words = rest.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_square = |word: &&str| word.parse::<u32>().is_ok() || ["start", "home"].contains(word);
    let is_name = name.chars().all(char::is_alphabetic) && !["null", "None", "nil"].contains(&name);
    Some((name, words.next().filter(is_square)?)).filter(|_| is_name)
}

/// The error for `word`, a part of `text`.
fn not_a_square(text: &str, word: &str) -> Error {
    let is_number = |digits: &&str| digits.parse::<u32>().is_ok();
    let before_point =
        word.split_once('.').filter(|(_, after)| !after.starts_with(char::is_numeric));
    let help = if let Some(number) = before_point.map(|(before, _)| before).filter(is_number) {
        format!(
            "write `{number}` for a piece on that square, or remove `{number}.` if it numbers the line"
        )
    } else if let Some(number) = word.strip_prefix('#').filter(is_number) {
        format!(
            "write `{number}` for a piece on that square, or `# {number}` for a comment in a file"
        )
    } else if let Some((name, square)) = player_without_colon(&text[span_of(text, word).start..]) {
        format!("put a colon after a player, as in `{name}:{square}`")
    } else if ["null", "None", "nil"].contains(&word) {
        "write `start` for a piece that is not in play, as in `red:start`".into()
    } else {
        "write whole numbers like `0 20 60-64`, and a player like `red:35`".into()
    };
    invalid(&format!("{} is not a square", quote(word)), text, span_of(text, word)).with_help(help)
}
