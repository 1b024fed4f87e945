//! Makes a move, by the rules in the board's file. It does not referee: there is no turn order, and
//! no card or die.

use super::definition::{Board, invalid_position};
use super::landing;
use super::moves::{Action, Move, MoveKind, PieceMove, Turn};
use super::names::SquareName;
use super::parts::{PlayerId, Spot};
use super::place::Place;
use super::position::{PieceState, Position};
use super::walk::{self, Direction};
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::words::join;

/// The part of a move that is wrong.
#[derive(Clone, Copy)]
pub(crate) enum MovePart {
    Piece,
    Action,
}

impl<'b> Position<'b> {
    /// The position after one turn of `moves`. It draws their trails, after those that this one draws.
    ///
    /// # Errors
    /// At the first move that is impossible.
    pub fn play_moves(&self, moves: impl IntoIterator<Item = Move>) -> Result<Self> {
        let mut after = self.clone();
        let mut turn = Turn::default();
        for asked in moves {
            make(&mut after, &asked, &mut turn).map_err(|failure| failure.error)?;
        }
        if !turn.moves.is_empty() {
            after.turns.push(turn);
        }
        Ok(after)
    }
}

/// Why a move is impossible, and which of its parts is to blame.
pub(crate) struct MoveError {
    pub part: MovePart,
    pub error: Error,
}

/// Makes the move that is `asked`, and records it in `turn`. After an error, `position` is of no further use.
pub(crate) fn make(
    position: &mut Position<'_>,
    asked: &Move,
    turn: &mut Turn,
) -> std::result::Result<(), MoveError> {
    let blame = |part| move |error: Error| MoveError { part, error: error.of_illegal_move() };
    let piece = find(position, &asked.piece).map_err(blame(MovePart::Piece))?;
    let first = turn.moves.len();
    plan_move(position, piece, &asked.action, &mut turn.moves).map_err(blame(MovePart::Action))?;
    // Both pieces of a swap move before either takes a slide, so one may sweep the other away.
    for piece_move in &turn.moves[first..] {
        let piece = &mut position.pieces[piece_move.piece];
        piece.spot = piece_move.to;
        piece.has_moved = true;
    }
    let mut displaced = Vec::new();
    for piece_move in &mut turn.moves[first..] {
        displaced.extend(landing::land(position, piece_move).map_err(blame(MovePart::Action))?);
    }
    turn.moves.extend(displaced);
    Ok(())
}

/// The way that `moves` would take if no rule stood in it, with no slide or bump. A walk ends where
/// the board does, so its path may be empty.
pub(crate) fn sketch(position: &Position<'_>, moves: &[Move]) -> Result<Vec<PieceMove>> {
    let mut position = position.clone();
    let mut sketched = Vec::new();
    for asked in moves {
        let piece = find(&position, &asked.piece)?;
        let first = sketched.len();
        let PieceState { player, spot: from, .. } = position.pieces[piece];
        let mut add_walk = |kind, steps, direction| {
            let path =
                walk::walk_until_blocked(position.board, player, from, steps, direction)?.path;
            sketched.push(position.move_of(piece, kind, path));
            Ok(())
        };
        match asked.action {
            Action::Walk(steps) => add_walk(MoveKind::Walk(steps), steps, Direction::Forward),
            Action::Back(steps) => add_walk(MoveKind::Back(steps), steps, Direction::Backward),
            _ => plan_move(&position, piece, &asked.action, &mut sketched),
        }?;
        for piece_move in &sketched[first..] {
            position.pieces[piece_move.piece].spot = piece_move.to;
        }
    }
    Ok(sketched)
}

/// The index of the piece on `place`.
fn find(position: &Position<'_>, place: &Place) -> Result<usize> {
    let board = position.board;
    let pieces = &position.pieces;
    let player = place.check_player(board)?;
    // By route, a number names another square for each player.
    let is_there = |piece: &PieceState| board.spot(piece.player, place.spot) == Some(piece.spot);
    // An exact match comes first, since a bare square is the only way to name a piece without a
    // player.
    if let Some(index) = pieces.iter().position(|piece| piece.player == player && is_there(piece)) {
        return Ok(index);
    }
    let mut there =
        pieces.iter().enumerate().filter(|(_, piece)| player.is_none() && is_there(piece));
    let Some((index, first)) = there.next() else {
        if player.is_some() || !board.is_by_route() {
            place.check(board)?;
        }
        return Err(no_such_piece(position, player, place.spot));
    };
    let Some((_, other)) = there.find(|(_, other)| other.player != first.player) else {
        return Ok(index);
    };
    let names = [first, other].map(|piece| board.player_name(piece.player).unwrap_or_default());
    Err(invalid_position(format!(
        "{} both have a piece {}",
        join(names, "and"),
        place.spot.location_phrase()
    ))
    .with_help(format!(
        "put the player first, as in `{}`",
        Place::on(board, first.player, first.spot)
    )))
}

#[cold]
fn no_such_piece(
    position: &Position<'_>,
    player: Option<PlayerId>,
    name: Spot<SquareName>,
) -> Error {
    let board = position.board;
    let whose = board.player_name(player).map_or(String::new(), |name| format!("{name} "));
    let error = invalid_position(format!("there is no {whose}piece {}", name.location_phrase()));
    let has_left = |piece: &&PieceState| {
        board.spot(piece.player, name) == Some(piece.given) && piece.spot != piece.given
    };
    match position.pieces.iter().find(has_left) {
        Some(gone) => error.with_help(format!(
            "the one that was listed there is now {}",
            board.name_of(gone.player, gone.spot).location_phrase()
        )),
        None => error.with_help("name where a piece stands, or add one to the list"),
    }
}

/// Appends the move of `piece`, and for a swap that of the other piece, without any slide or bump
/// yet.
fn plan_move(
    position: &Position<'_>,
    piece: usize,
    action: &Action,
    moves: &mut Vec<PieceMove>,
) -> Result<()> {
    let board = position.board;
    let player = position.pieces[piece].player;
    let from = position.pieces[piece].spot;
    let mut add = |piece, kind, path| moves.push(position.move_of(piece, kind, path));
    match action {
        Action::Walk(_) | Action::Back(_) if from == Spot::Home => {
            return Err(invalid_position("a piece in Home cannot walk".into())
                .with_help("put it somewhere with `to`"));
        }
        Action::Walk(steps)
            if from == Spot::Start && board.definition.rules.from_start.contains_key(steps) =>
        {
            add(piece, MoveKind::Put, vec![goal_from_start(board, player, *steps)?])
        }
        Action::Walk(steps) => add(
            piece,
            MoveKind::Walk(*steps),
            walk::walk(board, player, from, *steps, Direction::Forward)?,
        ),
        Action::Back(steps) => add(
            piece,
            MoveKind::Back(*steps),
            walk::walk(board, player, from, *steps, Direction::Backward)?,
        ),
        Action::Put(goal) => {
            add(piece, MoveKind::Put, vec![check_goal(board, player, from, goal)?])
        }
        Action::Via(way) => add(piece, MoveKind::Via, check_way(board, player, from, way)?),
        Action::Swap(other) => {
            let other = find(position, other)?;
            let goal = position.pieces[other].spot;
            if goal == from || from.square().and(goal.square()).is_none() {
                return Err(invalid_position("a swap needs pieces on two squares".into())
                    .with_help("for Start and Home, move each piece with `to`"));
            }
            add(piece, MoveKind::Swap, vec![goal]);
            add(other, MoveKind::Put, vec![from]);
        }
    }
    Ok(())
}

/// Where the rule `from_start` puts a piece that would walk `steps`.
fn goal_from_start(board: &Board, player: Option<PlayerId>, steps: u32) -> Result<Spot> {
    /// More would make the message too long.
    const MOST_OFFERED: usize = 8;

    let goals = &board.definition.rules.from_start[&steps];
    if let [only] = goals[..] {
        return Ok(Spot::Square(only));
    }
    let offer = |&goal| format!("`start to {}`", board.spot_name(player, Spot::Square(goal)));
    let offers = join(goals.iter().take(MOST_OFFERED).map(offer), "or");
    let message = format!("the dice decide where a roll of {steps} leads from Start");
    Err(Error::new(ErrorKind::InvalidMove, message).with_help(format!("write {offers}")))
}

fn check_goal(board: &Board, player: Option<PlayerId>, from: Spot, goal: &Place) -> Result<Spot> {
    let named = goal.check_player(board)?;
    let spot = board.require_spot(named.or(player), goal.spot)?;
    if named.is_some() && named != player {
        let whose = board.player_name(named).unwrap_or_default();
        return Err(invalid_position(format!("this piece is not {whose}'s"))
            .with_help("leave the player out"));
    }
    if spot == from {
        let message =
            format!("the piece is {} already", board.name_of(player, spot).location_phrase());
        return Err(invalid_position(message).with_help("name another place"));
    }
    board.require_cell(player, spot).map(|_| spot)
}

/// The spots of `way`, which a piece steps on after `from`.
fn check_way(
    board: &Board,
    player: Option<PlayerId>,
    from: Spot,
    way: &[Place],
) -> Result<Vec<Spot>> {
    limits::STEPS.check(way.len())?;
    let mut path: Vec<Spot> = Vec::new();
    for place in way {
        let last = path.last().copied();
        match last {
            Some(Spot::Square(square)) => board.require_allowed_on(player, square)?,
            Some(_) => {
                return Err(invalid_position("a way leads only over squares".into())
                    .with_help("end the move in Start or Home with `to`"));
            }
            None => {}
        }
        path.push(check_goal(board, player, last.unwrap_or(from), place)?);
    }
    Ok(path)
}
