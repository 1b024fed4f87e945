//! How users name squares: by the board's numbers, or by counting along each player's route. This is
//! the only place that knows the difference.

use std::fmt;
use std::sync::Arc;

use super::cache::Cache;
use super::definition::{Board, invalid_position};
use super::parts::{PlayerId, Route, SlideKind, Spot, Square};
use crate::error::{Error, ErrorKind, Result};
use crate::setting::Setting;
use crate::words::quote;

/// A square as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum SquareName {
    /// `59`: the board's number or, on a board that counts by route, the count.
    Number(u32),
    /// `@59`: the board's number, however it counts. It is for a square that has no count.
    OnBoard(u32),
    /// `-1`: Start, on a board whose routes are counted from 0.
    MinusOne,
}

impl SquareName {
    pub fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// As in a piece list.
impl fmt::Display for Spot<SquareName> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(SquareName::Number(number)) => write!(f, "{number}"),
            Self::Square(SquareName::OnBoard(number)) => write!(f, "@{number}"),
            Self::Square(SquareName::MinusOne) => f.write_str("-1"),
            Self::Start => f.write_str("start"),
            Self::Home => f.write_str("home"),
        }
    }
}

impl Spot<SquareName> {
    /// `24`, `Start` or `Home`.
    pub fn in_sentence(self) -> String {
        match self {
            Self::Square(_) => self.to_string(),
            Self::Start => "Start".into(),
            Self::Home => "Home".into(),
        }
    }

    /// `on 24` or `in Start`.
    pub fn location_phrase(self) -> String {
        let preposition = if matches!(self, Self::Square(_)) { "on" } else { "in" };
        format!("{preposition} {}", self.in_sentence())
    }
}

impl Board {
    /// The same board, counted as most Ludo and Ur programs do: along each player's own route, with 0
    /// for Start, 1 for the entry, and one past the last square for Home.
    ///
    /// Every piece then needs a player, and a list of lists is one position with a row for each
    /// player. A square that is off a player's route is written with `@` and its number on the board.
    /// [`squares`](Self::squares) and [`route`](Self::route) keep to the board's own numbers.
    ///
    /// ```
    /// let board = boardwright::Board::built_in("ur")?.by_route();
    /// let after = board.position("[[0, 2], [12, 0]]")?.play("black:12+3")?;
    /// assert_eq!(after.list(), "white:2,start black:start,home");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    #[must_use]
    pub fn by_route(mut self) -> Self {
        let route = |id: PlayerId| {
            Route::new(self.walked_squares(id), self.definition.squares.len()).unwrap_or_default()
        };
        self.counted_routes = Some(self.player_ids().map(route).collect::<Arc<[Route]>>());
        self.entry_count = 1;
        self.cache = Cache::default();
        self
    }

    /// Like [`by_route`](Self::by_route), with -1 for Start and 0 for the entry.
    ///
    /// ```
    /// let board = boardwright::Board::built_in("ludo")?.by_route_from_zero();
    /// assert_eq!(board.position("red:-1,0,56")?.list(), "red:0,start,home");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    #[must_use]
    pub fn by_route_from_zero(self) -> Self {
        let mut board = self.by_route();
        board.entry_count = 0;
        board
    }

    /// The route of a player. Without one, a piece follows the path that it enters on, at most once round.
    pub(crate) fn walked_squares(&self, id: PlayerId) -> Vec<Square> {
        let player = self.player(id);
        let Some(entry) = player.entry.filter(|_| player.route.squares.is_empty()) else {
            return player.route.squares.clone();
        };
        let path = self.path_of(entry);
        std::iter::successors(Some(entry), |&at| path.after(at).filter(|&next| next != entry))
            .collect()
    }

    pub(crate) fn is_by_route(&self) -> bool {
        self.counted_routes.is_some()
    }

    /// What `spot` is called for `player`.
    #[inline]
    pub(crate) fn name_of(&self, player: Option<PlayerId>, spot: Spot) -> Spot<SquareName> {
        spot.map(|square| match self.counted_routes {
            None => SquareName::Number(self.number(square)),
            Some(_) => self
                .count_of(player, square)
                .map_or(SquareName::OnBoard(self.number(square)), SquareName::Number),
        })
    }

    /// The count of `square` along the route of `player`. Without a player, it has to be the same for all.
    pub(crate) fn count_of(&self, player: Option<PlayerId>, square: Square) -> Option<u32> {
        self.agreed(player, |route| Some(route.index_of(square)? as u32 + self.entry_count))
    }

    /// What `look_up` finds in the route of `player`, or without a player in every route alike.
    fn agreed<T: PartialEq>(
        &self,
        player: Option<PlayerId>,
        look_up: impl Fn(&Route) -> Option<T>,
    ) -> Option<T> {
        let routes = self.counted_routes.as_deref()?;
        let mut found =
            player.map_or(routes, |id| &routes[id.index()..=id.index()]).iter().map(look_up);
        let first = found.next()?;
        if found.all(|other| other == first) { first } else { None }
    }

    /// The spot that `player` calls `name`, if there is one.
    pub(crate) fn spot(&self, player: Option<PlayerId>, name: Spot<SquareName>) -> Option<Spot> {
        match name {
            Spot::Square(SquareName::MinusOne) => {
                player.filter(|_| self.entry_count == 0).map(|_| Spot::Start)
            }
            Spot::Square(SquareName::Number(count)) if self.is_by_route() => {
                let Some(index) = count.checked_sub(self.entry_count) else {
                    return player.map(|_| Spot::Start);
                };
                let index = index as usize;
                let has_home = player.is_some_and(|id| self.player(id).home.is_some());
                let home = |route: &Route| {
                    (has_home && index > 0 && index == route.squares.len()).then_some(Spot::Home)
                };
                self.agreed(player, |route| {
                    route.squares.get(index).copied().map(Spot::Square).or(home(route))
                })
            }
            Spot::Square(SquareName::Number(number) | SquareName::OnBoard(number)) => {
                self.square(number).map(Spot::Square)
            }
            Spot::Start => Some(Spot::Start),
            Spot::Home => Some(Spot::Home),
        }
    }

    pub(crate) fn require_spot(
        &self,
        player: Option<PlayerId>,
        name: Spot<SquareName>,
    ) -> Result<Spot> {
        self.spot(player, name).ok_or_else(|| match name {
            // The parsers read a number that is too large as the largest.
            Spot::Square(SquareName::Number(u32::MAX)) => {
                self.no_such_number(player, "so large a number")
            }
            Spot::Square(SquareName::OnBoard(number)) => self.no_such_square(&number.to_string()),
            Spot::Square(SquareName::MinusOne) if self.entry_count > 0 => {
                let error = self.suggest_start(self.no_such_number(player, "-1"));
                self.suggest_counting(error, "-1")
            }
            _ => self.no_such_number(player, &name.to_string()),
        })
    }

    /// The error for a number, shown as `typed`, that names no place for `player`.
    #[cold]
    pub(crate) fn no_such_number(&self, player: Option<PlayerId>, typed: &str) -> Error {
        let Some(routes) = &self.counted_routes else { return self.no_such_square(typed) };
        let Some(id) = player else { return self.needs_player() };
        let player = self.player(id);
        let length = routes[id.index()].squares.len();
        let error = Error::new(
            ErrorKind::NoSuchSquare,
            format!("{} is not on {}'s route", quote(typed), player.name),
        );
        if length == 0 {
            return error.with_help("give the player a `route` or an `entry` in the board file");
        }
        let first = i64::from(self.entry_count);
        let [start, last, home] = [first - 1, first + length as i64 - 1, first + length as i64];
        error.with_help(match player.home {
            None => format!("{start} is Start, and the squares are {first} to {last}"),
            Some(_) => {
                format!("{start} is Start, the squares are {first} to {last}, and {home} is Home")
            }
        })
    }

    /// The error for a count that no player owns.
    #[cold]
    pub(crate) fn needs_player(&self) -> Error {
        let error = invalid_position("counting by route needs a player".into());
        match self.players().next() {
            Some(name) => error.with_help(format!("put the player first, as in `{name}:3`")),
            None => {
                error.suggest(&[Setting::BY_ROUTE], "this board has no players, so leave out {}")
            }
        }
    }

    /// What pieces are sorted by in a list: their players, and then their numbers.
    pub(crate) fn list_order(&self, player: Option<PlayerId>, spot: Spot) -> impl Ord + use<> {
        (player, self.name_of(player, spot))
    }

    /// `24`, `Start` or `Home`.
    pub(crate) fn spot_name(&self, player: Option<PlayerId>, spot: Spot) -> String {
        self.name_of(player, spot).in_sentence()
    }

    /// `20 slides to 24`, if a piece that was listed on `given` took a slide to `spot`.
    pub(crate) fn explain_slide(
        &self,
        player: Option<PlayerId>,
        given: Spot,
        spot: Spot,
    ) -> Option<String> {
        let slide = self.square_info(given.square()?).slide?;
        let verb = match slide.kind {
            SlideKind::Slide | SlideKind::Snake => "slides",
            SlideKind::Ladder => "climbs",
            SlideKind::Jump => "jumps",
        };
        let [from, to] = [given, spot].map(|end| self.spot_name(player, end));
        (spot == Spot::Square(slide.to)).then(|| format!("{from} {verb} to {to}"))
    }
}
