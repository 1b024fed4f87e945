//! Puts pieces on a board: slides them, and refuses what cannot be.

use std::mem;

use super::definition::{Board, invalid_position};
use super::parts::{PlayerId, Slides, Spot, Square};
use super::place::Place;
use super::position::{PieceState, Position};
use crate::error::Error;
use crate::limits;
use crate::setting::Setting;
use crate::words::{count, join};

/// Builds one position after another, and reuses its memory for the next.
pub(crate) struct Placer<'b> {
    pub position: Position<'b>,
    rule: Slides,
    /// What becomes of a piece of no player on each number, from the board's first. It is empty where
    /// squares are counted by route.
    landings: Vec<Placement>,
    first_number: u32,
    /// Counts the positions. A square is taken if its entry in `taken` equals this, so adding 1
    /// frees every square at once.
    generation: u64,
    taken: Vec<u64>,
    /// How many pieces each player has.
    owned: Vec<usize>,
}

/// The square that a piece is put on, and the one that it ends on.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    given: Square,
    end: Square,
}

/// Why the last piece cannot stand where it was put. The piece has been added all the same, so that
/// a lenient caller can go on.
pub(crate) struct PlacementError {
    pub error: Error,
    /// The index of the piece that was there first.
    pub occupant: Option<usize>,
}

impl From<Error> for Box<PlacementError> {
    fn from(error: Error) -> Self {
        Box::new(PlacementError { error, occupant: None })
    }
}

type PlacementResult = Result<(), Box<PlacementError>>;

impl<'b> Placer<'b> {
    pub fn new(board: &'b Board, rule: Slides) -> Self {
        Self {
            position: Position::empty(board),
            rule,
            landings: Vec::new(),
            first_number: board.first,
            generation: 1,
            taken: vec![0; board.definition.squares.len()],
            owned: vec![0; board.definition.players.len()],
        }
    }

    /// Fills the table of [`landing_of_number`](Self::landing_of_number), unless that has been done.
    #[inline]
    pub fn resolve_slides(&mut self) {
        let board = self.position.board;
        if self.landings.is_empty() && !board.is_by_route() {
            let squares = board.squares().filter_map(|number| board.square(number));
            self.landings = squares.map(|square| self.landing(None, square)).collect();
        }
    }

    /// Sets the rule for [`add`](Self::add).
    pub fn set_rule(&mut self, rule: Slides) {
        self.rule = rule;
    }

    #[inline]
    pub fn clear(&mut self) {
        self.position.pieces.clear();
        self.generation += 1;
        self.owned.fill(0);
    }

    /// Resolves the slide from `given`, if one begins there and the rule lets `player` take it.
    fn landing(&self, player: Option<PlayerId>, given: Square) -> Placement {
        let slide = self.position.board.slide(self.rule, player, given);
        Placement { given, end: slide.map_or(given, |slide| slide.to) }
    }

    /// A shortcut to [`landing`](Self::landing) for a piece of no player, once the slides are resolved.
    #[inline(always)]
    pub fn landing_of_number(&self, number: u32) -> Option<Placement> {
        self.landings.get(number.wrapping_sub(self.first_number) as usize).copied()
    }

    /// Adds a piece on `given`, which is a square or a Start or Home that `player` has.
    pub fn add(&mut self, player: Option<PlayerId>, given: Spot) -> PlacementResult {
        let board = self.position.board;
        let counted = match player {
            Some(id) => self.count(id),
            None if board.is_by_route() => Err(board.needs_player().into()),
            None => Ok(()),
        };
        let Spot::Square(square) = given else {
            self.position.pieces.push(PieceState::new(player, given, given));
            return counted;
        };
        let landing = self.landing(player, square);
        let occupied = self.occupy(player, landing);
        // The limit is checked first, since a lenient caller carries on after any other error.
        limits::PIECES.check(self.position.pieces.len())?;
        board.require_allowed_on(player, square)?;
        board.require_allowed_on(player, landing.end)?;
        counted.and(occupied)
    }

    /// Adds a piece, and checks only that it may share its square.
    #[inline(always)]
    pub fn occupy(
        &mut self,
        player: Option<PlayerId>,
        Placement { given, end }: Placement,
    ) -> PlacementResult {
        let given = Spot::Square(given);
        let spot = Spot::Square(end);
        self.position.pieces.push(PieceState::new(player, given, spot));
        if mem::replace(&mut self.taken[end.index()], self.generation) == self.generation {
            return self.share_square();
        }
        Ok(())
    }

    fn count(&mut self, id: PlayerId) -> PlacementResult {
        let player = self.position.board.player(id);
        self.owned[id.index()] += 1;
        match player.pieces {
            Some(most) if self.owned[id.index()] > most => {
                let error =
                    invalid_position(format!("{} has only {}", player.name, count(most, "piece")));
                Err(error.with_help("remove a piece, or give it to another player").into())
            }
            _ => Ok(()),
        }
    }

    /// Handles the last piece, which landed on a square that was taken. That is an error unless the
    /// board allows stacks.
    #[cold]
    fn share_square(&mut self) -> PlacementResult {
        let Position { board, pieces, .. } = &self.position;
        // A short list such as `0-71 0-71 ...` can ask for any number of pieces, but only by
        // sharing squares, so pieces without a player need be counted only here.
        limits::PIECES.check(pieces.len())?;
        if board.definition.rules.stacks {
            return Ok(());
        }
        let piece = pieces[pieces.len() - 1];
        let occupant = pieces.iter().position(|other| other.spot == piece.spot).unwrap_or(0);
        let [first, second] =
            [pieces[occupant], piece].map(|piece| Place::on(board, piece.player, piece.given));
        let error = if pieces[occupant].given == piece.given {
            let message = match first.spot == second.spot {
                true => format!("square {} is listed twice", second.spot),
                false => format!("`{first}` and `{second}` are the same square"),
            };
            invalid_position(message).with_help("a square of this board holds one piece")
        } else {
            let explanations =
                [pieces[occupant], piece].map(|p| board.explain_slide(p.player, p.given, p.spot));
            let square = board.spot_name(piece.player, piece.spot);
            let why = join(explanations.iter().flatten(), "and");
            invalid_position(format!("two pieces end on square {square}, because {why}"))
                .suggest(&[Setting::NO_SLIDES], "use {} to draw pieces where they stand")
        };
        Err(Box::new(PlacementError { error, occupant: Some(occupant) }))
    }
}
