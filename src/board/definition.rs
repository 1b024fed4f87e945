//! A board, with look-ups of its squares and players.

use std::fmt;
use std::sync::Arc;

use super::artwork::Artwork;
use super::cache::Cache;
use super::numbering::Numbering;
use super::parts::{Path, Player, PlayerId, Route, Slide, Slides, Spot, Square, SquareInfo};
use super::rules::Rules;
use crate::color::Color;
use crate::error::{Error, ErrorKind, Result};
use crate::grid::cell::Cell;
use crate::setting::Setting;
use crate::words::{join, quote};

/// The board of a race game: its squares, slides and players. It is valid once it exists, and
/// cheap to clone.
///
/// ```
/// use boardwright::Board;
///
/// let board = Board::sorry();
/// let position = board.position("[0, 20]")?;
/// assert_eq!(position.list(), "[0, 24]"); // 20 begins a slide
///
/// let diagram = position.to_string();
/// assert!(diagram.ends_with("# # o - - - < # # # # * - - < #\n"));
/// assert_eq!(board.read(&diagram)?.list(), "[0, 24]");
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone)]
pub struct Board {
    pub(crate) definition: Arc<BoardDefinition>,
    /// The number of the first square.
    pub(super) first: u32,
    /// The rule for slides, if the user has chosen one.
    pub(crate) slides: Option<Slides>,
    /// If squares are counted by route, the squares that each player counts.
    pub(super) counted_routes: Option<Arc<[Route]>>,
    /// The count of the first square of a route: 1 or 0.
    pub(super) entry_count: u32,
    pub(crate) cache: Cache,
}

/// All that a board file says.
#[derive(Clone, Debug)]
pub(crate) struct BoardDefinition {
    pub name: String,
    pub description: String,
    pub source: String,
    /// The number that the file gives the first square.
    pub first: u32,
    pub numbering: Numbering,
    pub squares: Vec<SquareInfo>,
    pub paths: Vec<Path>,
    pub players: Vec<Player>,
    pub rules: Rules<Square>,
    pub artwork: Artwork,
}

impl BoardDefinition {
    /// The number that the file gives `square`. [`Board::number`] may count another way.
    pub fn number_in_file(&self, square: Square) -> u32 {
        self.first + self.numbering.rank(square)
    }

    pub fn find_player(&self, word: &str) -> Option<PlayerId> {
        let index = self.players.iter().position(|player| player.answers_to(word))?;
        Some(PlayerId(index as u8))
    }
}

impl Board {
    /// `definition` must have been checked.
    pub(crate) fn new(definition: BoardDefinition) -> Self {
        Self {
            first: definition.first,
            slides: None,
            counted_routes: None,
            entry_count: 1,
            cache: Cache::default(),
            definition: Arc::new(definition),
        }
    }

    /// The same board with its squares numbered from 1, in lists, drawings and messages.
    #[must_use]
    pub fn one_based(self) -> Self {
        Self { first: 1, cache: Cache::default(), ..self }
    }

    /// The same board with another rule for slides.
    #[must_use]
    pub fn with_slides(self, rule: Slides) -> Self {
        Self { slides: Some(rule), ..self }
    }

    /// The same board with its [former template](Artwork::former_template), if it has one.
    pub(crate) fn with_former_template(&self) -> Option<Self> {
        let template = self.definition.artwork.former_template.clone()?;
        let mut definition = BoardDefinition::clone(&self.definition);
        definition.artwork.template = template;
        definition.artwork.origin = Cell::new(0, 0);
        Some(Self { definition: Arc::new(definition), cache: Cache::default(), ..self.clone() })
    }

    /// The short name, such as `sorry`.
    pub fn name(&self) -> &str {
        &self.definition.name
    }

    /// A few words on the board's squares. It may be empty.
    pub fn description(&self) -> &str {
        &self.definition.description
    }

    /// The text of the file that this board was loaded from.
    pub fn source(&self) -> &str {
        &self.definition.source
    }

    /// Whether the two boards come from the same file and number their squares alike. Their rules
    /// for slides may differ.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.first == other.first
            && self.entry_count == other.entry_count
            && self.is_by_route() == other.is_by_route()
            && (Arc::ptr_eq(&self.definition, &other.definition) || self.source() == other.source())
    }

    pub(crate) fn all_squares(&self) -> impl ExactSizeIterator<Item = Square> + use<> {
        (0..self.definition.squares.len() as u32).map(Square)
    }

    /// The square with `number`.
    #[inline]
    pub(crate) fn square(&self, number: u32) -> Option<Square> {
        self.definition.numbering.square(number.checked_sub(self.first)?)
    }

    /// The error for a number, shown as `typed`, that is not on the board.
    #[cold]
    pub(crate) fn no_such_square(&self, typed: &str) -> Error {
        let last = self.first + (self.definition.squares.len() as u32 - 1);
        let squares = format!("the squares are {} to {last}", self.first);
        let error =
            Error::new(ErrorKind::NoSuchSquare, format!("{} is not on the board", quote(typed)));
        if self.first == 0 && typed.parse() == Ok(last + 1) {
            return error.suggest(&[Setting::ONE_BASED], squares + "; {} counts them from 1");
        }
        // Many programs write 0 for a piece that is not in play.
        if typed == "0" {
            self.suggest_counting(self.suggest_start(error.with_help(squares)), "0")
        } else {
            error.with_help(squares)
        }
    }

    /// Adds to `error` how to write a piece that is not in play, if the board has a Start.
    pub(crate) fn suggest_start(&self, error: Error) -> Error {
        match self.definition.players.iter().find(|player| player.start.is_some()) {
            Some(player) => error.with_help(format!(
                "write `start` for a piece that is not in play, as in `{}:start`",
                player.name
            )),
            None => error,
        }
    }

    /// Adds to an `error` about the `number` 0 or -1 how to count like the programs that write it.
    pub(crate) fn suggest_counting(&self, mut error: Error, number: &str) -> Error {
        if self.definition.players.iter().all(|player| player.start.is_none()) {
            return error;
        }
        if number == "0" && !self.is_by_route() {
            error = error
                .suggest(&[Setting::BY_ROUTE], "use {} if 0 is Start and 1 each player's entry");
        }
        error.suggest(&[Setting::FROM_ZERO], "use {} if -1 is Start and 0 each player's entry")
    }

    pub(crate) fn number(&self, square: Square) -> u32 {
        self.first + self.definition.numbering.rank(square)
    }

    #[inline]
    pub(crate) fn square_info(&self, square: Square) -> &SquareInfo {
        &self.definition.squares[square.index()]
    }

    pub(crate) fn path_of(&self, square: Square) -> &Path {
        &self.definition.paths[self.square_info(square).path]
    }

    /// The slide that a piece of `player` takes from `square`.
    pub(crate) fn slide(&self, player: Option<PlayerId>, square: Square) -> Option<Slide> {
        self.square_info(square).slide.filter(|slide| match self.slides.unwrap_or_default() {
            Slides::Always => true,
            Slides::Never => false,
            Slides::Others => player.is_none() || slide.owner != player,
        })
    }

    pub(crate) fn player(&self, id: PlayerId) -> &Player {
        &self.definition.players[id.index()]
    }

    pub(crate) fn player_name(&self, id: Option<PlayerId>) -> Option<&str> {
        id.map(|id| self.player(id).name.as_str())
    }

    pub(crate) fn player_ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.definition.players.len() as u8).map(PlayerId)
    }

    /// The colour that `word` names, unless it names a player.
    pub(crate) fn color_named(&self, word: &str) -> Option<Color> {
        Color::named(word).filter(|_| self.definition.find_player(word).is_none())
    }

    /// The player whose name or letter is `word`.
    pub(crate) fn require_player(&self, word: &str) -> Result<PlayerId> {
        self.definition.find_player(word).ok_or_else(|| {
            let help = match self.definition.players.as_slice() {
                [] => "this board has no players, so list bare squares".into(),
                all => format!("the players are {}", join(all.iter().map(|p| &p.name), "and")),
            };
            let message = format!("no player is called {}", quote(word));
            Error::new(ErrorKind::NoSuchPlayer, message).with_help(help)
        })
    }

    /// Maps a square, or a player's Start or Home, to its cell. The board's file gives each square a
    /// cell, in the `walk` of its path.
    pub(crate) fn cell_of(&self, player: Option<PlayerId>, spot: Spot) -> Option<Cell> {
        match spot {
            Spot::Square(square) => Some(self.square_info(square).cell),
            Spot::Start => self.player(player?).start,
            Spot::Home => self.player(player?).home,
        }
    }

    /// Fails for a Start or Home that `player` lacks.
    pub(crate) fn require_cell(&self, player: Option<PlayerId>, spot: Spot) -> Result<Cell> {
        self.cell_of(player, spot).ok_or_else(|| {
            let name = if spot == Spot::Start { "Start" } else { "Home" };
            let key = name.to_lowercase();
            if let Some(player) = self.player_name(player) {
                return invalid_position(format!("{player} has no {name} on this board"))
                    .with_help(format!(
                        "give a square instead, or add `{key} = [row, column]` to the board's file"
                    ));
            }
            let help = match self.definition.players.first() {
                Some(player) => format!("put the player first, as in `{}:{key}`", player.name),
                None => "this board has no players, so give a square instead".into(),
            };
            invalid_position(format!("{name} needs a player")).with_help(help)
        })
    }

    /// Fails if the slide `from` a square leads `to` one on another player's path.
    pub(crate) fn require_allowed_at_end(
        &self,
        player: Option<PlayerId>,
        from: Square,
        to: Square,
    ) -> Result<()> {
        self.require_allowed_on(player, to).map_err(|error| {
            let from = self.spot_name(player, Spot::Square(from));
            let to = self.spot_name(player, Spot::Square(to));
            invalid_position(format!(
                "the slide from {from} leads to {to}, but {}",
                error.message()
            ))
            .with_help("choose another square, or let the slide end elsewhere in the board's file")
            .suggest(&[Setting::NO_SLIDES], "use {} to leave the piece where it lands")
        })
    }

    /// Fails if `square` is on another player's path.
    pub(crate) fn require_allowed_on(
        &self,
        player: Option<PlayerId>,
        square: Square,
    ) -> Result<()> {
        let path = self.path_of(square);
        let Some((owner, player)) = path.owner.zip(player).filter(|(a, b)| a != b) else {
            return Ok(());
        };
        let owner = &self.player(owner).name;
        let name = &self.player(player).name;
        let error = invalid_position(format!(
            "square {} is in {owner}'s {}",
            self.number(square),
            path.name
        ))
        .with_help(format!("only {owner} may stand there, so give {name}'s piece another square"));
        Err(match self.is_by_route() {
            true => error,
            false => error
                .suggest(&[Setting::BY_ROUTE], "use {} if each player counts along its own route"),
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board").field("name", &self.name()).finish_non_exhaustive()
    }
}

pub(crate) fn invalid_position(message: String) -> Error {
    Error::new(ErrorKind::InvalidPosition, message)
}
