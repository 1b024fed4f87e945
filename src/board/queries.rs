//! The public look-ups on a board, and positions that a program builds from its own data.

use std::ops::RangeInclusive;

use super::definition::Board;
use super::place::Place;
use super::placement::WhoSlides;
use super::position::Position;
use super::rules::Rules;
use crate::error::{Error, Result};
use crate::grid::cell::Cell;
use crate::limits;

impl Board {
    /// Puts a piece on each of `places`. They stand exactly there, with no slide taken, so an engine
    /// that forgot a slide does not pass for one that took it. [`position`](Self::position) and
    /// [`place`](Self::place) do take slides.
    ///
    /// ```
    /// use boardwright::{Board, Place};
    ///
    /// let board = Board::sorry();
    /// let position = board.arrange([Place::square("red", 20), Place::start("blue")])?;
    /// assert_eq!(position.list(), "red:20 blue:start");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first place that the board lacks, or whose piece cannot stand there.
    pub fn arrange(
        &self,
        places: impl IntoIterator<Item = impl Into<Place>>,
    ) -> Result<Position<'_>> {
        self.place_strictly(&Vec::from_iter(places.into_iter().map(Into::into)), WhoSlides::Nobody)
    }

    /// Like [`arrange`](Self::arrange), but the pieces may break a rule of the board, so that you can
    /// see what an engine has done. [`Position::fault`] names the first such rule, and a replay flags it.
    ///
    /// ```
    /// let board = boardwright::Board::sorry();
    /// assert_eq!(board.arrange_leniently([9, 9])?.fault(), Some("square 9 is listed twice"));
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first place that the board lacks.
    pub fn arrange_leniently(
        &self,
        places: impl IntoIterator<Item = impl Into<Place>>,
    ) -> Result<Position<'_>> {
        let places = Vec::from_iter(places.into_iter().map(Into::into));
        let position = self.place_leniently(&places, WhoSlides::Nobody)?;
        Ok(Position {
            fault: position.first_fault().map(|fault| fault.error.message()),
            ..position
        })
    }

    /// Places a piece of no player on each of `squares`, and takes their slides. For pieces with
    /// players, see [`position`](Self::position) and [`arrange`](Self::arrange).
    ///
    /// ```
    /// assert_eq!(boardwright::Board::sorry().place(&[0, 20])?.list(), "[0, 24]");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first number that is not a square, or whose piece cannot stand there.
    pub fn place(&self, squares: &[u32]) -> Result<Position<'_>> {
        self.place_strictly(
            &Vec::from_iter(squares.iter().copied().map(Place::from)),
            WhoSlides::All,
        )
    }

    fn place_strictly(&self, places: &[Place], who_slides: WhoSlides) -> Result<Position<'_>> {
        let position = self.place_leniently(places, who_slides)?;
        match position.first_fault() {
            Some(fault) => Err(at_last(&places[..=fault.piece], fault.error)),
            None => Ok(position),
        }
    }

    fn place_leniently(&self, places: &[Place], who_slides: WhoSlides) -> Result<Position<'_>> {
        limits::PIECES.check(places.len())?;
        let mut pieces = Vec::with_capacity(places.len());
        for (index, place) in places.iter().enumerate() {
            let checked = place
                .check(self)
                .and_then(|(player, spot)| self.require_cell(player, spot).map(|_| (player, spot)));
            pieces.push(checked.map_err(|error| at_last(&places[..=index], error))?);
        }
        Ok(self.place_pieces(pieces.into_iter(), who_slides))
    }

    /// The numbers of the squares.
    pub fn squares(&self) -> RangeInclusive<u32> {
        self.first..=self.first + (self.definition.squares.len() as u32 - 1)
    }

    /// The cell of a square, a Start or a Home, if the board has that. A Start or Home may lie below
    /// or to the right of the text.
    pub fn cell(&self, place: impl Into<Place>) -> Option<Cell> {
        let (player, spot) = place.into().check(self).ok()?;
        self.cell_of(player, spot)
    }

    /// The squares on which each slide, ladder, snake or jump begins and ends, by its beginning.
    ///
    /// ```
    /// assert_eq!(boardwright::Board::sorry().slides().next(), Some((5, 9)));
    /// ```
    pub fn slides(&self) -> impl Iterator<Item = (u32, u32)> {
        self.squares().filter_map(|number| {
            let slide = self.square_info(self.square(number)?).slide?;
            Some((number, self.number(slide.to)))
        })
    }

    /// The squares on which a piece cannot be bumped.
    pub fn safe_squares(&self) -> impl Iterator<Item = u32> {
        let is_safe = |square| self.square_info(square).is_safe;
        self.squares().filter(move |&number| self.square(number).is_some_and(is_safe))
    }

    /// What a move does on this board.
    pub fn rules(&self) -> Rules {
        self.definition.rules.numbered(|square| self.number(square))
    }

    /// The players' names, in the board's order.
    pub fn players(&self) -> impl Iterator<Item = &str> {
        self.definition.players.iter().map(|player| player.name.as_str())
    }

    /// The squares that a player's pieces walk from Start to Home. It is empty if they only follow
    /// the paths.
    ///
    /// ```
    /// let route = boardwright::Board::sorry().route("red")?;
    /// assert_eq!((route[0], route.last()), (30, Some(&74)));
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the board has no such player.
    pub fn route(&self, player: &str) -> Result<Vec<u32>> {
        let route = &self.player(self.require_player(player)?).route;
        Ok(route.squares.iter().map(|&square| self.number(square)).collect())
    }
}

/// Shows `places` as a list, and points `error` at the last.
fn at_last(places: &[Place], error: Error) -> Error {
    let list = format!("[{}]", Vec::from_iter(places.iter().map(Place::to_string)).join(", "));
    error.at(&list, list.rfind([' ', '[']).map_or(0, |before| before + 1)..list.len() - 1)
}
