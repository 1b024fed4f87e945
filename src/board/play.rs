//! Makes a move, by the rules in the board's file. It does not referee: there is no turn order, and
//! no card or die.

use super::game::{Board, impossible};
use super::moves::{Action, Bump, Gait, Move, Trip, Turn};
use super::parts::{PlayerId, Spot, Square};
use super::place::Place;
use super::position::Position;
use super::ways;
use crate::error::{Error, ErrorKind, Result};
use crate::words::join;

/// The part of a move that is wrong.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Piece,
    Action,
}

impl<'b> Position<'b> {
    /// The position after one turn of `moves`. It draws their trails, after those that this one draws.
    ///
    /// # Errors
    /// At the first move that is impossible.
    pub fn play_moves(&self, moves: impl IntoIterator<Item = Move>) -> Result<Self> {
        let (mut after, mut turn) = (self.clone(), Turn::default());
        for one in moves {
            make(&mut after, &one, &mut turn).map_err(|(_, error)| error)?;
        }
        after.turns.extend((!turn.trips.is_empty()).then_some(turn));
        Ok(after)
    }
}

/// Makes `one` move, and records it in `turn`. After an error, `position` is of no further use.
pub(crate) fn make(
    position: &mut Position<'_>,
    one: &Move,
    turn: &mut Turn,
) -> std::result::Result<(), (Part, Error)> {
    let blame = |part| {
        move |error: Error| (part, error.rekind(ErrorKind::InvalidPosition, ErrorKind::InvalidMove))
    };
    let piece = find(position, &one.piece).map_err(blame(Part::Piece))?;
    let first = turn.trips.len();
    set_out(position, piece, &one.action, &mut turn.trips).map_err(blame(Part::Action))?;
    // Both pieces of a swap are down before either slides, so one may sweep the other away.
    for trip in &turn.trips[first..] {
        let piece = &mut position.pieces[trip.piece];
        (piece.spot, piece.has_moved) = (trip.to, true);
    }
    turn.trips[first..]
        .iter_mut()
        .try_for_each(|trip| land(position, trip))
        .map_err(blame(Part::Action))
}

/// The index of the piece on `place`.
fn find(position: &Position<'_>, place: &Place) -> Result<usize> {
    let (board, pieces) = (position.board, &position.pieces);
    let (player, spot) = place.check(board)?;
    // A piece without a player has no other name, so it comes first.
    if let Some(index) =
        pieces.iter().position(|piece| (piece.player, piece.spot) == (player, spot))
    {
        return Ok(index);
    }
    let mut there =
        pieces.iter().enumerate().filter(|(_, piece)| piece.spot == spot && player.is_none());
    let Some((index, first)) = there.next() else { return Err(nobody(position, player, spot)) };
    let Some((_, other)) = there.find(|(_, other)| other.player != first.player) else {
        return Ok(index);
    };
    let names = [first, other].map(|piece| board.player_name(piece.player).unwrap_or_default());
    Err(impossible(format!("{} both have a piece {}", join(names, "and"), board.whereabouts(spot)))
        .cure(format!("put the player first, as in `{}`", Place::on(board, first.player, spot))))
}

#[cold]
fn nobody(position: &Position<'_>, player: Option<PlayerId>, spot: Spot) -> Error {
    let board = position.board;
    let whose = board.player_name(player).map_or(String::new(), |name| format!("{name} "));
    let error = impossible(format!("there is no {whose}piece {}", board.whereabouts(spot)));
    match position.pieces.iter().find(|piece| piece.given == spot && piece.spot != spot) {
        Some(gone) => error
            .cure(format!("the one that was listed there is now {}", board.whereabouts(gone.spot))),
        None => error.cure("name where a piece stands, or add one to the list"),
    }
}

/// Adds the trip of `piece`, and for a swap that of the other piece, up to where they come down.
fn set_out(
    position: &Position<'_>,
    piece: usize,
    action: &Action,
    trips: &mut Vec<Trip>,
) -> Result<()> {
    let board = position.board;
    let (player, from) = (position.pieces[piece].player, position.pieces[piece].spot);
    let mut add = |piece: usize, gait: Gait, path: Vec<Spot>| {
        let (player, from) = (position.pieces[piece].player, position.pieces[piece].spot);
        let to = path.last().copied().unwrap_or(from);
        trips.push(Trip { piece, player, gait, from, path, to, bumps: Vec::new() });
    };
    match action {
        Action::Walk(_) | Action::Back(_) if from == Spot::Home => {
            return Err(
                impossible("a piece in Home cannot walk".into()).cure("put it somewhere with `to`")
            );
        }
        Action::Walk(steps) => {
            add(piece, Gait::Walk, ways::walk(board, player, from, *steps, false)?)
        }
        Action::Back(steps) => {
            add(piece, Gait::Back, ways::walk(board, player, from, *steps, true)?)
        }
        Action::Put(goal) => add(piece, Gait::Put, vec![check_goal(board, player, from, goal)?]),
        Action::Swap(other) => {
            let other = find(position, other)?;
            let goal = position.pieces[other].spot;
            if goal == from || from.square().and(goal.square()).is_none() {
                return Err(impossible("a swap needs pieces on two squares".into())
                    .cure("for Start and Home, move each piece with `to`"));
            }
            add(piece, Gait::Swap, vec![goal]);
            add(other, Gait::Put, vec![from]);
        }
    }
    Ok(())
}

fn check_goal(board: &Board, player: Option<PlayerId>, from: Spot, goal: &Place) -> Result<Spot> {
    let (named, spot) = goal.check(board)?;
    if named.is_some() && named != player {
        let whose = board.player_name(named).unwrap_or_default();
        return Err(impossible(format!("this piece is not {whose}'s")).cure("leave the player out"));
    }
    if spot == from {
        let message = format!("the piece is {} already", board.whereabouts(spot));
        return Err(impossible(message).cure("name another place"));
    }
    board.require_cell(player, spot).map(|_| spot)
}

/// Takes any slide, and deals with the pieces that are in the way.
fn land(position: &mut Position<'_>, trip: &mut Trip) -> Result<()> {
    let board = position.board;
    let Spot::Square(square) = trip.to else { return Ok(()) };
    board.admit(trip.player, square)?;
    if position.pieces[trip.piece].spot != trip.to {
        return Ok(());
    }
    let Some(slide) = board.slide(board.slide_rule(), trip.player, square) else {
        return meet(position, trip, square);
    };
    board.admit(trip.player, slide.to)?;
    trip.to = Spot::Square(slide.to);
    position.pieces[trip.piece].spot = trip.to;
    if !board.game.rules.sweeps {
        return meet(position, trip, slide.to);
    }
    for square in ways::slide_squares(board, square) {
        for other in others(position, trip, square) {
            bump(position, trip, other, square)?;
        }
    }
    Ok(())
}

/// The other pieces on `square`.
fn others(position: &Position<'_>, trip: &Trip, square: Square) -> Vec<usize> {
    let is_there =
        |&index: &usize| index != trip.piece && position.pieces[index].spot == Spot::Square(square);
    (0..position.pieces.len()).filter(is_there).collect()
}

fn meet(position: &mut Position<'_>, trip: &mut Trip, square: Square) -> Result<()> {
    let board = position.board;
    let (rules, is_safe) = (board.game.rules, board.facts(square).is_safe);
    for other in others(position, trip, square) {
        let player = position.pieces[other].player;
        if rules.bumps && !is_safe && player.is_some() && player != trip.player {
            bump(position, trip, other, square)?;
        } else if !rules.stacks {
            let holder = match board.player_name(player) {
                Some(name) if player == trip.player => format!("{name}'s own piece"),
                Some(name) if is_safe => format!("{name}, who is safe there"),
                name => name.unwrap_or("a piece without a player").to_owned(),
            };
            return Err(impossible(format!(
                "square {} is taken by {holder}",
                board.number(square)
            ))
            .cure("a square of this board holds one piece, so end the move elsewhere"));
        }
    }
    Ok(())
}

fn bump(position: &mut Position<'_>, trip: &mut Trip, other: usize, from: Square) -> Result<()> {
    let (board, piece) = (position.board, &mut position.pieces[other]);
    let Some(player) = piece.player.filter(|&id| board.player(id).start.is_some()) else {
        let message = format!("the piece on {} has no Start to be sent to", board.number(from));
        return Err(impossible(message).cure(match board.player_name(piece.player) {
            Some(name) => format!("give {name} the key `start = [row, column]` in the board file"),
            None => "give it a player who has one".into(),
        }));
    };
    (piece.spot, piece.has_moved) = (Spot::Start, true);
    trip.bumps.push(Bump { piece: other, player, from });
    Ok(())
}
