//! What happens where a piece lands: it slides, and other pieces are bumped, make way or block it.

use super::definition::invalid_position;
use super::moves::{Bump, MoveKind, PieceMove};
use super::parts::{Spot, Square};
use super::position::Position;
use super::walk;
use crate::error::{Error, Result};

/// Takes any slide from where the piece landed, and deals with the pieces in its way. Returns the
/// moves of those that it has changed places with.
pub(super) fn land(position: &mut Position<'_>, one: &mut PieceMove) -> Result<Vec<PieceMove>> {
    let board = position.board;
    let Spot::Square(square) = one.to else { return Ok(Vec::new()) };
    board.require_allowed_on(one.player, square)?;
    // The first piece of a swap may have swept this one away.
    if position.pieces[one.piece].spot != one.to {
        return Ok(Vec::new());
    }
    let Some(slide) = board.slide(board.slide_rule(), one.player, square) else {
        return resolve_collisions(position, one, square);
    };
    board.require_allowed_on(one.player, slide.to)?;
    one.to = Spot::Square(slide.to);
    position.pieces[one.piece].spot = one.to;
    if !board.definition.rules.sweeps {
        return resolve_collisions(position, one, slide.to);
    }
    for square in walk::slide_squares(&board.definition, square) {
        for other in others(position, one, square) {
            bump(position, one, other, square)?;
        }
    }
    Ok(Vec::new())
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
) -> Result<Vec<PieceMove>> {
    let board = position.board;
    let (rules, is_safe) = (board.definition.rules, board.square_info(square).is_safe);
    let mut displaced = Vec::new();
    for other in others(position, one, square) {
        let player = position.pieces[other].player;
        let is_exposed = !is_safe && player.is_some() && player != one.player;
        match one.from {
            Spot::Square(origin) if is_exposed && rules.swaps => {
                displaced.extend(
                    (origin != square)
                        .then(|| displace(position, one, other, origin))
                        .transpose()?,
                );
            }
            // A piece that came from its Start sends the other to that one's own.
            _ if is_exposed && (rules.bumps || rules.swaps) => bump(position, one, other, square)?,
            _ if rules.stacks => {}
            _ => return Err(taken(position, one, other, square)),
        }
    }
    Ok(displaced)
}

/// The error for `square`, which the piece `other` holds against the move `one`.
fn taken(position: &Position<'_>, one: &PieceMove, other: usize, square: Square) -> Error {
    let (board, player) = (position.board, position.pieces[other].player);
    let holder = match board.player_name(player) {
        Some(name) if player == one.player => format!("{name}'s own piece"),
        Some(name) if board.square_info(square).is_safe => format!("{name}, who is safe there"),
        name => name.unwrap_or("a piece without a player").to_owned(),
    };
    let name = |spot| board.spot_name(one.player, spot);
    let mut message = format!("square {} is taken by {holder}", name(Spot::Square(square)));
    if one.landing() != one.to && one.to == Spot::Square(square) {
        message += &format!(", and landing on {} leads there", name(one.landing()));
    }
    invalid_position(message)
        .with_help("a square of this board holds one piece, so end the move elsewhere")
}

/// Puts the piece `other` on `origin`, where the move `one` began. It takes no slide there.
fn displace(
    position: &mut Position<'_>,
    one: &PieceMove,
    other: usize,
    origin: Square,
) -> Result<PieceMove> {
    let board = position.board;
    board.require_allowed_on(position.pieces[other].player, origin).map_err(|error| {
        invalid_position(format!("the two pieces cannot change places, since {}", error.message()))
            .with_help("end the move elsewhere")
    })?;
    if !board.definition.rules.stacks
        && let Some(&third) = others(position, one, origin).first()
    {
        return Err(taken(position, one, third, origin));
    }
    let displaced = position.move_of(other, MoveKind::Put, vec![Spot::Square(origin)]);
    let piece = &mut position.pieces[other];
    (piece.spot, piece.has_moved) = (displaced.to, true);
    Ok(displaced)
}

fn bump(
    position: &mut Position<'_>,
    one: &mut PieceMove,
    other: usize,
    from: Square,
) -> Result<()> {
    let (board, piece) = (position.board, &mut position.pieces[other]);
    let Some(player) = piece.player.filter(|&id| board.player(id).start.is_some()) else {
        let message = format!(
            "the piece on {} has no Start to be sent to",
            board.spot_name(piece.player, piece.spot)
        );
        return Err(invalid_position(message).with_help(match board.player_name(piece.player) {
            Some(name) => format!("give {name} the key `start = [row, column]` in the board file"),
            None => "give it a player who has one".into(),
        }));
    };
    (piece.spot, piece.has_moved) = (Spot::Start, true);
    one.bumps.push(Bump { piece: other, player, from });
    Ok(())
}
