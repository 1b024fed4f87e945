//! Marks, labels, arrows and crops as they are typed.

use super::label;
use super::turn::{WrittenTurn, begins_with_a_move};
use crate::board::annotation::Annotation;
use crate::board::definition::Board;
use crate::board::list::grammar::{self, Group, List};
use crate::board::list::pieces::ListedPieces;
use crate::board::list::syntax_error::invalid;
use crate::board::moves::Move;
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
        return Err(invalid("this label has no text", text, 0..text.len()).with_help(help));
    };
    let places = read_places(board, text, list.len(), help)?;
    if places.is_empty() {
        return Err(invalid("this label has no square", text, 0..text.len()).with_help(help));
    }
    let label = label::read(text, label, |_| false)?;
    Ok(places.into_iter().map(|place| Annotation::mark(place).text(&label)).collect())
}

/// `1,8`, `1->8`, `red:47,start=Sorry` or `10+10=A`.
pub(crate) fn arrow(board: &Board, text: &str) -> Result<Annotation> {
    let (subject, label) = text.split_once('=').unwrap_or((text, &text[text.len()..]));
    let label = label::read(text, label, begins_with_a_move)?;
    let as_list = read_places(board, &text.replace("->", ", "), subject.len(), ARROWS);
    let is_like_a_move = || {
        let words = subject.to_lowercase();
        words.contains('+')
            || words
                .split(|c: char| !c.is_alphabetic())
                .any(|word| ["back", "to", "swap", "via"].contains(&word))
    };
    let arrow = match (as_list.as_deref(), WrittenTurn::parse(text)) {
        (_, Ok(turn)) => Annotation::trail(moves_of(&turn, text)?),
        (Ok([from, to]), _) => Annotation::arrow(from.clone(), to.clone()),
        // `10-4` is a range that runs backwards, but more likely meant as a move.
        (_, Err(error))
            if is_like_a_move() || as_list.is_err() && error.message().contains("two moves") =>
        {
            return Err(error);
        }
        _ => {
            as_list?;
            return Err(invalid("an arrow has two ends", text, 0..subject.len()).with_help(ARROWS));
        }
    };
    Ok(arrow.text(label))
}

/// `6+2=The rosette is safe`.
pub(crate) fn forbidden(text: &str) -> Result<Annotation> {
    let turn = WrittenTurn::parse(text)?;
    Ok(Annotation::forbidden(moves_of(&turn, text)?).text(turn.label.clone().unwrap_or_default()))
}

/// The moves of `turn`, which is written as `text`.
fn moves_of(turn: &WrittenTurn<'_>, text: &str) -> Result<Vec<Move>> {
    if turn.moves().len() == 0 {
        let error = invalid("a pass has no trail to draw", text, 0..text.len());
        return Err(error.with_help("name a move, or say it in a caption"));
    }
    Ok(turn.moves().cloned().collect())
}

/// Reads the first `length` bytes of `text`. `help` is for text that is no list at all.
fn read_places(board: &Board, text: &str, length: usize, help: &str) -> Result<Vec<Place>> {
    let own_help = |error: Error| match error.kind() {
        ErrorKind::InvalidList => error.without_help().with_help(help),
        _ => error,
    };
    let list = grammar::parse(&text[..length]).map_err(own_help)?;
    let mut places = Vec::new();
    for Group { player, entries } in list.groups {
        // A colour's squares are looked up without a player, and keep the colour as their name.
        let color = player.filter(|name| board.color_named(name).is_some());
        let group = Group { player: player.filter(|_| color.is_none()), entries };
        let listed = ListedPieces::of(board, &List { text: list.text, groups: vec![group] });
        for piece in listed.map_err(own_help)?.pieces {
            let place = Place::on(board, piece.player, piece.spot);
            places.push(Place { player: color.map(Into::into).or(place.player), ..place });
        }
        limits::PIECES.check(places.len())?;
    }
    Ok(places)
}
