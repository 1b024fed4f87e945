//! A place as users name it.

use std::fmt;

use smol_str::SmolStr;

use super::definition::Board;
use super::names::SquareName;
use super::parts::{PlayerId, Spot};
use crate::color::Color;
use crate::error::Result;

/// A square, a Start or a Home, and maybe a player: `red:35`, `red:start` or `35` as a value.
///
/// A number converts into a square without a player. It is checked once a board is given it.
///
/// ```
/// use boardwright::Place;
///
/// assert_eq!(Place::square("red", 35).to_string(), "red:35");
/// assert_eq!(Place::from(35).number(), Some(35));
/// assert!(Place::start("red").is_start());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub(crate) player: Option<SmolStr>,
    pub(crate) spot: Spot<SquareName>,
}

impl Place {
    /// The square with `number`, for `player`, which is a name or a letter.
    pub fn square(player: &str, number: u32) -> Self {
        Self { player: Some(player.into()), spot: Spot::Square(SquareName::Number(number)) }
    }

    /// The Start of `player`.
    pub fn start(player: &str) -> Self {
        Self { player: Some(player.into()), spot: Spot::Start }
    }

    /// The Home of `player`.
    pub fn home(player: &str) -> Self {
        Self { player: Some(player.into()), spot: Spot::Home }
    }

    /// The player, if it has one.
    pub fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    /// The number of its square, or `None` for a Start, a Home, or a square that is off the route
    /// on a board that counts [by route](Board::by_route).
    pub fn number(&self) -> Option<u32> {
        self.spot.square()?.number()
    }

    /// Whether it is a Start.
    pub fn is_start(&self) -> bool {
        self.spot == Spot::Start
    }

    /// Whether it is a Home.
    pub fn is_home(&self) -> bool {
        self.spot == Spot::Home
    }

    /// The public form of `spot`, with the numbers and names that `board` uses.
    pub(crate) fn on(board: &Board, player: Option<PlayerId>, spot: Spot) -> Self {
        Self {
            player: board.player_name(player).map(Into::into),
            spot: board.name_of(player, spot),
        }
    }

    /// Removes its player's name and returns the colour, if the name is that of a colour and of none of
    /// the players of `board`.
    pub(crate) fn take_color(&mut self, board: &Board) -> Option<Color> {
        let color = board.color_named(self.player()?)?;
        self.player = None;
        Some(color)
    }

    /// Its player and its spot, if `board` has that player and that square.
    pub(crate) fn check(&self, board: &Board) -> Result<(Option<PlayerId>, Spot)> {
        let player = self.check_player(board)?;
        Ok((player, board.require_spot(player, self.spot)?))
    }

    pub(crate) fn check_player(&self, board: &Board) -> Result<Option<PlayerId>> {
        self.player().map(|name| board.require_player(name)).transpose()
    }
}

impl From<u32> for Place {
    fn from(number: u32) -> Self {
        Self { player: None, spot: Spot::Square(SquareName::Number(number)) }
    }
}

/// As in a piece list.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.player().map_or(Ok(()), |player| write!(f, "{player}:"))?;
        self.spot.fmt(f)
    }
}
