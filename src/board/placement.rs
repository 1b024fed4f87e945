//! Places listed pieces: resolves their slides, and finds the first that cannot stand where it ends.

use std::mem;

use super::definition::{Board, invalid_position};
use super::parts::{PlayerId, Spot};
use super::place::Place;
use super::position::{PieceState, Position};
use crate::error::{Error, Result};
use crate::setting::Setting;
use crate::words::{count, join};

/// Which of the listed pieces take a slide, as far as the board's rule for slides lets them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WhoSlides {
    All,
    /// The pieces without a player.
    Unowned,
    Nobody,
}

/// A piece that breaks a rule of the board.
pub(crate) struct Fault {
    pub error: Error,
    /// The index of the piece.
    pub piece: usize,
    /// The index of the piece that was on its square first.
    pub occupant: Option<usize>,
}

impl Board {
    /// Where a piece of `player` ends that is put on `spot`: at the end of the slide that begins
    /// there, if it may take one. A piece that moves takes its slide in `landing.rs`, since it may bump
    /// others on the way.
    pub(crate) fn resolve_slide(&self, player: Option<PlayerId>, spot: Spot) -> Spot {
        spot.map(|square| self.slide(player, square).map_or(square, |slide| slide.to))
    }

    /// The position of `pieces`, which may have a [fault](Position::first_fault).
    pub(crate) fn place_pieces(
        &self,
        pieces: impl Iterator<Item = (Option<PlayerId>, Spot)>,
        who_slides: WhoSlides,
    ) -> Position<'_> {
        let place = |(player, listed): (Option<PlayerId>, Spot)| {
            let end = match who_slides {
                WhoSlides::Nobody => listed,
                WhoSlides::Unowned if player.is_some() => listed,
                WhoSlides::All | WhoSlides::Unowned => self.resolve_slide(player, listed),
            };
            PieceState::new(player, listed, end)
        };
        Position { pieces: pieces.map(place).collect(), ..Position::empty(self) }
    }
}

impl Position<'_> {
    /// The first piece of a player that slid from where it was listed, as it stood before any move.
    pub(crate) fn first_owned_piece_that_slid(&self) -> Option<PieceState> {
        let mut placed = self.pieces.clone();
        self.turns.iter().rev().for_each(|turn| turn.undo(|piece, spot| placed[piece].spot = spot));
        placed.into_iter().find(|piece| piece.player.is_some() && piece.given != piece.spot)
    }
    /// The first of the pieces, in their order, that cannot stand where it does.
    pub(crate) fn first_fault(&self) -> Option<Fault> {
        let definition = &self.board.definition;
        let mut is_taken = vec![false; definition.squares.len()];
        let mut owned = vec![0; definition.players.len()];
        for (index, piece) in self.pieces.iter().enumerate() {
            let checked = match piece.player {
                Some(player) => {
                    owned[player.index()] += 1;
                    check_owned_piece(self.board, piece, player, owned[player.index()])
                }
                None if self.board.is_by_route() => Err(self.board.needs_player()),
                None => Ok(()),
            };
            if let Err(error) = checked {
                return Some(Fault { error, piece: index, occupant: None });
            }
            if let Spot::Square(square) = piece.spot
                && mem::replace(&mut is_taken[square.index()], true)
                && !definition.rules.stack
            {
                let occupant = self.pieces.iter().position(|other| other.spot == piece.spot)?;
                let error = shared_square(self.board, &self.pieces[occupant], piece);
                return Some(Fault { error, piece: index, occupant: Some(occupant) });
            }
        }
        None
    }
}

/// Fails if `piece` is in another player's lane, or if its player has fewer pieces than `number`.
fn check_owned_piece(board: &Board, piece: &PieceState, id: PlayerId, number: usize) -> Result<()> {
    if let (Spot::Square(listed), Spot::Square(end)) = (piece.given, piece.spot) {
        board.require_allowed_on(piece.player, listed)?;
        board.require_allowed_at_end(piece.player, listed, end)?;
    }
    let player = board.player(id);
    match player.pieces {
        Some(most) if number > most => {
            Err(invalid_position(format!("{} has only {}", player.name, count(most, "piece")))
                .with_help("remove a piece, or give it to another player"))
        }
        _ => Ok(()),
    }
}

/// The error for two pieces on one square.
fn shared_square(board: &Board, first: &PieceState, second: &PieceState) -> Error {
    if first.given == second.given {
        let [first, second] =
            [first, second].map(|piece| Place::on(board, piece.player, piece.given));
        let message = match first.spot == second.spot {
            true => format!("square {} is listed twice", second.spot),
            false => format!("`{first}` and `{second}` are the same square"),
        };
        return invalid_position(message).with_help("a square of this board holds one piece");
    }
    let slides =
        [first, second].map(|piece| board.explain_slide(piece.player, piece.given, piece.spot));
    let square = board.spot_name(second.player, second.spot);
    let why = join(slides.iter().flatten(), "and");
    invalid_position(format!("two pieces end on square {square}, because {why}"))
        .suggest(&[Setting::NO_SLIDES], "use {} to draw pieces where they stand")
}
