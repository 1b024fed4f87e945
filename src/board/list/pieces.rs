//! From the entries of a list to pieces on the board's squares.

use std::iter::repeat_n;
use std::ops::Range;

use super::grammar::{Entry, List, WrittenPlace};
use super::syntax_error::invalid;
use crate::board::definition::Board;
use crate::board::names::SquareName;
use crate::board::parts::{PlayerId, Spot};
use crate::board::placement::{Fault, WhoSlides};
use crate::board::position::Position;
use crate::board::walk;
use crate::error::{Bookmark, Error, Result};
use crate::input::brackets::is_opener;
use crate::input::span::span_of;
use crate::limits;
use crate::words::quote;

impl Board {
    /// Looks up the square of each entry, and resolves its slide.
    pub(crate) fn place_list(&self, list: &List<'_>) -> Result<Position<'_>> {
        let (position, fault) = self.place_list_leniently(list, WhoSlides::All)?;
        fault.map_or(Ok(position), Err)
    }

    /// The position of `list`, and the error for the first rule that it breaks.
    pub(super) fn place_list_leniently(
        &self,
        list: &List<'_>,
        who_slides: WhoSlides,
    ) -> Result<(Position<'_>, Option<Error>)> {
        refuse_lone_name(list)?;
        let pieces = ListedPieces::of(self, list)?;
        let position = pieces.place(who_slides);
        let fault = pieces.fault_in(&position, Bookmark::default());
        Ok((position, fault))
    }
}

/// YAML writes a name alone above that player's squares, which would then be another position.
fn refuse_lone_name(list: &List<'_>) -> Result<()> {
    match &list.groups[..] {
        [first, only] if first.entries.is_empty() && only.entries.is_empty() => {
            let name = only.player.unwrap_or_default();
            if list.text.contains(is_opener) {
                return Ok(());
            }
            let message = format!("no square follows {}", quote(&format!("{name}:")));
            Err(invalid(&message, list.text, span_of(list.text, name))
                .with_help(format!("put its squares on this line, as in `{name}:3,7`"))
                .with_help("write `[]` for a board without pieces"))
        }
        _ => Ok(()),
    }
}

/// Pieces as a text lists them, before any slide.
pub(crate) struct ListedPieces<'b, 't> {
    pub board: &'b Board,
    text: &'t str,
    pub pieces: Vec<ListedPiece>,
}

#[derive(Clone)]
pub(crate) struct ListedPiece {
    pub player: Option<PlayerId>,
    pub spot: Spot,
    /// The bytes of the text that name it.
    pub span: Range<usize>,
}

impl<'b, 't> ListedPieces<'b, 't> {
    /// No pieces yet, of those that are written in `text`.
    pub fn new(board: &'b Board, text: &'t str) -> Self {
        Self { board, text, pieces: Vec::new() }
    }

    /// Looks up each entry of `list` on `board`.
    pub fn of(board: &'b Board, list: &List<'t>) -> Result<Self> {
        let mut listed = Self::new(board, list.text);
        listed.add_list(list, None)?;
        Ok(listed)
    }

    /// Adds the pieces of `list`, which belong to `player` until it names another. Returns the last
    /// player.
    pub fn add_list(
        &mut self,
        list: &List<'_>,
        mut player: Option<PlayerId>,
    ) -> Result<Option<PlayerId>> {
        for group in &list.groups {
            if let Some(name) = group.player {
                let found = self.board.require_player(name);
                player =
                    Some(found.map_err(|error| error.at(list.text, span_of(list.text, name)))?);
            }
            self.pieces.reserve(group.entries.len());
            for entry in &group.entries {
                let span = span_of(list.text, entry.text);
                self.add(player, entry, span.clone()).map_err(|error| error.at(list.text, span))?;
            }
        }
        Ok(player)
    }

    /// Adds the pieces of one entry, which is written at `span`.
    pub fn add(
        &mut self,
        player: Option<PlayerId>,
        entry: &Entry<'_>,
        span: Range<usize>,
    ) -> Result<()> {
        let board = self.board;
        let mut push = |spot: Spot| {
            limits::PIECES.check(self.pieces.len().saturating_add(entry.count as usize))?;
            let piece = ListedPiece { player, spot, span: span.clone() };
            self.pieces.extend(repeat_n(piece, entry.count as usize));
            board.require_cell(player, spot).map(drop)
        };
        let named = |name| board.require_spot(player, Spot::Square(name));
        let numbered = |number| {
            let spot = board.spot(player, Spot::Square(SquareName::Number(number)));
            spot.ok_or_else(|| board.no_such_number(player, entry.text))
        };
        match (entry.place, player) {
            (WrittenPlace::Square(number), _) => push(numbered(number)?),
            (WrittenPlace::Range(first, last), _) => {
                numbered(first).and(numbered(last))?;
                if first > last {
                    let message = format!("the range {} runs backwards", quote(entry.text));
                    return Err(
                        invalid(&message, "", 0..0).with_help(format!("write `{last}-{first}`"))
                    );
                }
                (first..=last).try_for_each(|number| push(numbered(number)?))
            }
            (WrittenPlace::OnBoard(number), _) => push(named(SquareName::OnBoard(number))?),
            (WrittenPlace::Negative(1), _) => push(named(SquareName::MinusOne)?),
            (WrittenPlace::Negative(_), _) => {
                Err(board.suggest_start(board.no_such_number(player, entry.text)))
            }
            (WrittenPlace::FromStart(steps), Some(id)) => push(walk::from_start(board, id, steps)?),
            (WrittenPlace::Start | WrittenPlace::FromStart(_), _) => push(Spot::Start),
            (WrittenPlace::Home, _) => push(Spot::Home),
        }
    }

    /// Their position, which may break a rule of the board.
    pub fn place(&self, who_slides: WhoSlides) -> Position<'b> {
        self.board
            .place_pieces(self.pieces.iter().map(|piece| (piece.player, piece.spot)), who_slides)
    }

    /// The error for the first rule that their `position` breaks. It points at the piece, and at the
    /// one that this ran into. Lines are counted on from `bookmark`.
    pub fn fault_in(&self, position: &Position<'_>, bookmark: Bookmark) -> Option<Error> {
        let Fault { error, piece, occupant } = position.first_fault()?;
        let Self { board, text, pieces } = self;
        let span = |index: usize| pieces[index].span.clone();
        let error = error.at_after(bookmark, text, span(piece));
        let Some(occupant) = occupant else { return Some(error) };
        if pieces[occupant].spot == pieces[piece].spot {
            // Many programs write 0 for each piece that is not in play.
            let is_zero =
                !board.is_by_route() && &text[span(piece)] == "0" && pieces[piece].player.is_some();
            let error = if is_zero { board.suggest_counting(error, "0") } else { error };
            return Some(error.with_secondary_label(text, span(occupant), "first here".into()));
        }
        let label = |index: usize| {
            let placed = position.pieces[index];
            board
                .explain_slide(placed.player, placed.given, placed.spot)
                .unwrap_or("already taken".into())
        };
        Some(error.with_label(label(piece)).with_secondary_label(
            text,
            span(occupant),
            label(occupant),
        ))
    }
}
