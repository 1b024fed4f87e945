//! What happens where a piece lands: it slides, and other pieces are bumped, make way or block it.

use super::definition::invalid_position;
use super::moves::{Bump, MoveKind, PieceMove};
use super::parts::{Spot, Square};
use super::position::Position;
use super::walk;
use crate::error::{Error, Result};
use crate::setting::Setting;
use crate::words::join;

/// Takes any slide from where the piece landed, and deals with the pieces in its way. Returns the
/// moves of those that it has changed places with.
pub(super) fn land(
    position: &mut Position<'_>,
    piece_move: &mut PieceMove,
) -> Result<Vec<PieceMove>> {
    let board = position.board;
    let Spot::Square(square) = piece_move.to else { return Ok(Vec::new()) };
    board.require_allowed_on(piece_move.player, square)?;
    // The first piece of a swap may have swept this one away.
    if position.pieces[piece_move.piece].spot != piece_move.to {
        return Ok(Vec::new());
    }
    let Some(slide) = board.slide(piece_move.player, square) else {
        return resolve_collisions(position, piece_move, square);
    };
    board.require_allowed_at_end(piece_move.player, square, slide.to)?;
    piece_move.to = Spot::Square(slide.to);
    position.pieces[piece_move.piece].spot = piece_move.to;
    if !board.definition.rules.sweep {
        return resolve_collisions(position, piece_move, slide.to);
    }
    for square in walk::slide_squares(&board.definition, square) {
        for other in others(position, piece_move, square) {
            bump(position, piece_move, other, square)?;
        }
    }
    Ok(Vec::new())
}

/// The other pieces on `square`.
fn others(position: &Position<'_>, piece_move: &PieceMove, square: Square) -> Vec<usize> {
    let is_there = |&index: &usize| {
        index != piece_move.piece && position.pieces[index].spot == Spot::Square(square)
    };
    (0..position.pieces.len()).filter(is_there).collect()
}

fn resolve_collisions(
    position: &mut Position<'_>,
    piece_move: &mut PieceMove,
    square: Square,
) -> Result<Vec<PieceMove>> {
    let board = position.board;
    let rules = &board.definition.rules;
    let entry = piece_move.player.and_then(|id| board.player(id).entry);
    let is_entering = piece_move.from == Spot::Start && entry == Some(square);
    let is_safe = board.square_info(square).is_safe && !(is_entering && rules.bump_on_entry);
    let standing = others(position, piece_move, square);
    let is_exposed = |&other: &usize| {
        let player = position.pieces[other].player;
        !is_safe && player.is_some() && player != piece_move.player
    };
    let exposed = Vec::from_iter(standing.iter().copied().filter(is_exposed));
    if let [first, second, ..] = exposed[..]
        && rules.blockade
        && (rules.bump || rules.swap)
    {
        return Err(blockade(position, piece_move, [first, second], square));
    }
    let mut displaced = Vec::new();
    for other in standing {
        let is_exposed = exposed.binary_search(&other).is_ok();
        match piece_move.from {
            Spot::Square(origin) if is_exposed && rules.swap => {
                displaced.extend(
                    (origin != square)
                        .then(|| displace(position, piece_move, other, origin))
                        .transpose()?,
                );
            }
            // A piece that came from its Start sends the other to that one's own.
            _ if is_exposed && (rules.bump || rules.swap) => {
                bump(position, piece_move, other, square)?
            }
            _ if rules.stack => {}
            _ => return Err(taken(position, piece_move, other, square)),
        }
    }
    Ok(displaced)
}

/// The error for a move onto `square`, where a `pair` of opponents stands.
fn blockade(
    position: &Position<'_>,
    piece_move: &PieceMove,
    pair: [usize; 2],
    square: Square,
) -> Error {
    let board = position.board;
    let mut names = Vec::from_iter(
        pair.iter().filter_map(|&piece| board.player_name(position.pieces[piece].player)),
    );
    names.dedup();
    let square = board.spot_name(piece_move.player, Spot::Square(square));
    invalid_position(format!(
        "the pair of {} on {square} is a blockade, and cannot be captured",
        join(names, "and")
    ))
    .with_help("end the move elsewhere")
    .suggest(&[Setting::FORBID], "use {} to show a move that is not allowed")
}

/// The error for a move onto `square`, which the piece `other` holds.
fn taken(position: &Position<'_>, piece_move: &PieceMove, other: usize, square: Square) -> Error {
    let board = position.board;
    let player = position.pieces[other].player;
    let holder = match board.player_name(player) {
        Some(name) if player == piece_move.player => format!("{name}'s own piece"),
        Some(name) if board.square_info(square).is_safe => format!("{name}, who is safe there"),
        name => name.unwrap_or("a piece without a player").to_owned(),
    };
    let name = |spot| board.spot_name(piece_move.player, spot);
    let mut message = format!("square {} is taken by {holder}", name(Spot::Square(square)));
    if piece_move.landing() != piece_move.to && piece_move.to == Spot::Square(square) {
        message += &format!(", and landing on {} leads there", name(piece_move.landing()));
    }
    invalid_position(message)
        .with_help("a square of this board holds one piece, so end the move elsewhere")
}

/// Puts the piece `other` on `origin`, where `piece_move` began. It takes no slide there.
fn displace(
    position: &mut Position<'_>,
    piece_move: &PieceMove,
    other: usize,
    origin: Square,
) -> Result<PieceMove> {
    let board = position.board;
    board.require_allowed_on(position.pieces[other].player, origin).map_err(|error| {
        invalid_position(format!("the two pieces cannot change places, since {}", error.message()))
            .with_help("end the move elsewhere")
    })?;
    if !board.definition.rules.stack
        && let Some(&third) = others(position, piece_move, origin).first()
    {
        return Err(taken(position, piece_move, third, origin));
    }
    let displaced = position.move_of(other, MoveKind::Put, vec![Spot::Square(origin)]);
    let piece = &mut position.pieces[other];
    piece.spot = displaced.to;
    piece.has_moved = true;
    Ok(displaced)
}

fn bump(
    position: &mut Position<'_>,
    piece_move: &mut PieceMove,
    other: usize,
    from: Square,
) -> Result<()> {
    let board = position.board;
    let piece = &mut position.pieces[other];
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
    piece.spot = Spot::Start;
    piece.has_moved = true;
    piece_move.bumps.push(Bump { piece: other, player, from });
    Ok(())
}
