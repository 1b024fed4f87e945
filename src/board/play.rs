//! Makes a move, by the rules in the board's file. It does not referee: there is no turn order, and
//! no card or die.

use super::definition::{Board, invalid_position};
use super::moves::{Action, Bump, Move, MoveKind, PieceMove, Turn};
use super::parts::{PlayerId, Spot, Square};
use super::place::Place;
use super::position::{PieceState, Position};
use super::steps::{self, Direction};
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
        after.turns.extend((!turn.moves.is_empty()).then_some(turn));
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
        move |error: Error| {
            (part, error.replace_kind(ErrorKind::InvalidPosition, ErrorKind::InvalidMove))
        }
    };
    let piece = find(position, &one.piece).map_err(blame(Part::Piece))?;
    let first = turn.moves.len();
    plan_move(position, piece, &one.action, &mut turn.moves).map_err(blame(Part::Action))?;
    // Both pieces of a swap move before either takes a slide, so one may sweep the other away.
    for one in &turn.moves[first..] {
        let piece = &mut position.pieces[one.piece];
        (piece.spot, piece.has_moved) = (one.to, true);
    }
    turn.moves[first..]
        .iter_mut()
        .try_for_each(|one| land(position, one))
        .map_err(blame(Part::Action))
}

/// The way that `moves` would take if no rule stood in it, with no slide or bump. A walk ends where
/// the board does, so its path may be empty.
pub(crate) fn sketch(position: &Position<'_>, moves: &[Move]) -> Result<Vec<PieceMove>> {
    let (mut position, mut sketched) = (position.clone(), Vec::new());
    for one in moves {
        let (piece, first) = (find(&position, &one.piece)?, sketched.len());
        let PieceState { player, spot: from, .. } = position.pieces[piece];
        let mut add_walk = |kind, steps, direction| {
            let (path, _) =
                steps::walk_until_blocked(position.board, player, from, steps, direction)?;
            sketched.push(PieceMove::new(&position, piece, kind, path));
            Ok(())
        };
        match one.action {
            Action::Walk(steps) => add_walk(MoveKind::Walk, steps, Direction::Forward),
            Action::Back(steps) => add_walk(MoveKind::Back, steps, Direction::Backward),
            _ => plan_move(&position, piece, &one.action, &mut sketched),
        }?;
        for one in &sketched[first..] {
            position.pieces[one.piece].spot = one.to;
        }
    }
    Ok(sketched)
}

impl PieceMove {
    /// The move of `piece` along `path`, without any slide or bump yet.
    fn new(position: &Position<'_>, piece: usize, kind: MoveKind, path: Vec<Spot>) -> Self {
        let PieceState { player, spot: from, .. } = position.pieces[piece];
        let to = path.last().copied().unwrap_or(from);
        Self { piece, player, kind, from, path, to, bumps: Vec::new() }
    }
}

/// The index of the piece on `place`.
fn find(position: &Position<'_>, place: &Place) -> Result<usize> {
    let (board, pieces) = (position.board, &position.pieces);
    let (player, spot) = place.check(board)?;
    // An exact match comes first, since a bare square is the only way to name a piece without a
    // player.
    if let Some(index) =
        pieces.iter().position(|piece| (piece.player, piece.spot) == (player, spot))
    {
        return Ok(index);
    }
    let mut there =
        pieces.iter().enumerate().filter(|(_, piece)| piece.spot == spot && player.is_none());
    let Some((index, first)) = there.next() else {
        return Err(no_such_piece(position, player, spot));
    };
    let Some((_, other)) = there.find(|(_, other)| other.player != first.player) else {
        return Ok(index);
    };
    let names = [first, other].map(|piece| board.player_name(piece.player).unwrap_or_default());
    Err(invalid_position(format!(
        "{} both have a piece {}",
        join(names, "and"),
        board.location_phrase(spot)
    ))
    .with_help(format!("put the player first, as in `{}`", Place::on(board, first.player, spot))))
}

#[cold]
fn no_such_piece(position: &Position<'_>, player: Option<PlayerId>, spot: Spot) -> Error {
    let board = position.board;
    let whose = board.player_name(player).map_or(String::new(), |name| format!("{name} "));
    let error =
        invalid_position(format!("there is no {whose}piece {}", board.location_phrase(spot)));
    match position.pieces.iter().find(|piece| piece.given == spot && piece.spot != spot) {
        Some(gone) => error.with_help(format!(
            "the one that was listed there is now {}",
            board.location_phrase(gone.spot)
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
    let (player, from) = (position.pieces[piece].player, position.pieces[piece].spot);
    let mut add = |piece, kind, path| moves.push(PieceMove::new(position, piece, kind, path));
    match action {
        Action::Walk(_) | Action::Back(_) if from == Spot::Home => {
            return Err(invalid_position("a piece in Home cannot walk".into())
                .with_help("put it somewhere with `to`"));
        }
        Action::Walk(steps) => add(
            piece,
            MoveKind::Walk,
            steps::walk(board, player, from, *steps, Direction::Forward)?,
        ),
        Action::Back(steps) => add(
            piece,
            MoveKind::Back,
            steps::walk(board, player, from, *steps, Direction::Backward)?,
        ),
        Action::Put(goal) => {
            add(piece, MoveKind::Put, vec![check_goal(board, player, from, goal)?])
        }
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

fn check_goal(board: &Board, player: Option<PlayerId>, from: Spot, goal: &Place) -> Result<Spot> {
    let (named, spot) = goal.check(board)?;
    if named.is_some() && named != player {
        let whose = board.player_name(named).unwrap_or_default();
        return Err(invalid_position(format!("this piece is not {whose}'s"))
            .with_help("leave the player out"));
    }
    if spot == from {
        let message = format!("the piece is {} already", board.location_phrase(spot));
        return Err(invalid_position(message).with_help("name another place"));
    }
    board.require_cell(player, spot).map(|_| spot)
}

/// Takes any slide from where the piece landed, and bumps the pieces in its way or fails because of
/// them.
fn land(position: &mut Position<'_>, one: &mut PieceMove) -> Result<()> {
    let board = position.board;
    let Spot::Square(square) = one.to else { return Ok(()) };
    board.admit(one.player, square)?;
    if position.pieces[one.piece].spot != one.to {
        return Ok(());
    }
    let Some(slide) = board.slide(board.slide_rule(), one.player, square) else {
        return resolve_collisions(position, one, square);
    };
    board.admit(one.player, slide.to)?;
    one.to = Spot::Square(slide.to);
    position.pieces[one.piece].spot = one.to;
    if !board.definition.rules.sweeps {
        return resolve_collisions(position, one, slide.to);
    }
    for square in steps::slide_squares(board, square) {
        for other in others(position, one, square) {
            bump(position, one, other, square)?;
        }
    }
    Ok(())
}

/// The other pieces on `square`.
fn others(position: &Position<'_>, one: &PieceMove, square: Square) -> Vec<usize> {
    let is_there =
        |&index: &usize| index != one.piece && position.pieces[index].spot == Spot::Square(square);
    (0..position.pieces.len()).filter(is_there).collect()
}

fn resolve_collisions(
    position: &mut Position<'_>,
    one: &mut PieceMove,
    square: Square,
) -> Result<()> {
    let board = position.board;
    let (rules, is_safe) = (board.definition.rules, board.square_info(square).is_safe);
    for other in others(position, one, square) {
        let player = position.pieces[other].player;
        if rules.bumps && !is_safe && player.is_some() && player != one.player {
            bump(position, one, other, square)?;
        } else if !rules.stacks {
            let holder = match board.player_name(player) {
                Some(name) if player == one.player => format!("{name}'s own piece"),
                Some(name) if is_safe => format!("{name}, who is safe there"),
                name => name.unwrap_or("a piece without a player").to_owned(),
            };
            return Err(invalid_position(format!(
                "square {} is taken by {holder}",
                board.number(square)
            ))
            .with_help("a square of this board holds one piece, so end the move elsewhere"));
        }
    }
    Ok(())
}

fn bump(
    position: &mut Position<'_>,
    one: &mut PieceMove,
    other: usize,
    from: Square,
) -> Result<()> {
    let (board, piece) = (position.board, &mut position.pieces[other]);
    let Some(player) = piece.player.filter(|&id| board.player(id).start.is_some()) else {
        let message = format!("the piece on {} has no Start to be sent to", board.number(from));
        return Err(invalid_position(message).with_help(match board.player_name(piece.player) {
            Some(name) => format!("give {name} the key `start = [row, column]` in the board file"),
            None => "give it a player who has one".into(),
        }));
    };
    (piece.spot, piece.has_moved) = (Spot::Start, true);
    one.bumps.push(Bump { piece: other, player, from });
    Ok(())
}
