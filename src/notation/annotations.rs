//! Marks, labels, arrows and crops as they are typed.

use super::doubts;
use super::list::grammar::{self, Origin};
use super::list::squares::spots;
use super::turn::{WrittenTurn, begins_with_a_move};
use crate::board::annotation::Annotation;
use crate::board::definition::Board;
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;

const PLACES: &str = "write squares like `8,60-64`, and a Start or Home like `red:start`";
const ARROWS: &str =
    "write FROM,TO like `1,8` or `47,red:start`, or a move like `10+10`; `=TEXT` may follow";

/// The places in a list, in its order and with no slide taken.
pub(crate) fn places(board: &Board, list: &str) -> Result<Vec<Place>> {
    read_places(board, list, list.len(), PLACES)
}

/// `59=B`.
pub(crate) fn labels(board: &Board, text: &str) -> Result<Vec<Annotation>> {
    let help = "write SQUARE=TEXT, as in `59=B`";
    let Some((list, label)) = text.split_once('=').filter(|(_, label)| !label.trim().is_empty())
    else {
        return Err(grammar::invalid("this label has no text", text, 0..text.len()).with_help(help));
    };
    let places = read_places(board, text, list.len(), help)?;
    if places.is_empty() {
        return Err(
            grammar::invalid("this label has no square", text, 0..text.len()).with_help(help)
        );
    }
    Ok(places.into_iter().map(|place| Annotation::mark(place).text(label.trim())).collect())
}

/// `1,8`, `1->8`, `red:47,start=Sorry` or `10+10=A`.
pub(crate) fn arrow(board: &Board, text: &str) -> Result<Annotation> {
    let (subject, label) = text.split_once('=').unwrap_or((text, ""));
    let as_list = read_places(board, &text.replace("->", ", "), subject.len(), ARROWS);
    let is_like_a_move = || {
        let words = subject.to_lowercase();
        words.contains('+')
            || words
                .split(|c: char| !c.is_alphabetic())
                .any(|word| ["back", "to", "swap", "via"].contains(&word))
    };
    let arrow = match (as_list.as_deref(), WrittenTurn::parse(text)) {
        (_, Ok(turn)) => Annotation::trail(turn.moves().cloned()),
        (Ok([from, to]), _) => Annotation::arrow(from.clone(), to.clone()),
        // `10-4` is a range that runs backwards, but more likely meant as a move.
        (_, Err(error))
            if is_like_a_move() || as_list.is_err() && error.message().contains("two moves") =>
        {
            return Err(error);
        }
        _ => {
            as_list?;
            return Err(
                grammar::invalid("an arrow has two ends", text, 0..subject.len()).with_help(ARROWS)
            );
        }
    };
    Ok(arrow.text(label.trim()))
}

/// `6+2=The rosette is safe`.
pub(crate) fn forbidden(text: &str) -> Result<Annotation> {
    let turn = WrittenTurn::parse(text)?;
    Ok(Annotation::forbidden(turn.moves().cloned()).text(turn.label.unwrap_or_default()))
}

/// A warning if the label in the `text` of an annotation seems to hold a further annotation.
pub(crate) fn doubt(text: &str) -> Option<Error> {
    let (_, label) = text.split_once('=')?;
    doubts::about_label(text, label.trim(), begins_with_a_move)
}

/// Reads the first `length` bytes of `text`. `help` is for text that is no list at all.
fn read_places(board: &Board, text: &str, length: usize, help: &str) -> Result<Vec<Place>> {
    let mut places = Vec::new();
    let mut player = None;
    let content = grammar::parse(&text[..length], Origin::Argument, |entry, span| {
        spots(board, &mut player, entry, text, span, |player, spot| {
            places.push(Place::on(board, player, spot));
            limits::PIECES.check(places.len())
        })
    });
    let own_help = |error: Error| match error.kind() {
        ErrorKind::InvalidList => error.without_help().with_help(help),
        _ => error,
    };
    content.and_then(grammar::Content::complete).map_err(own_help)?;
    Ok(places)
}
