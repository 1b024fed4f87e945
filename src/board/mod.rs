//! Track games: a board, the pieces on it, and the way back from a diagram.

mod describe;
mod file;
mod list;
mod load;
mod pasted;
mod place;
mod position;
mod read;
mod record;
mod sheet;
mod stream;
mod template;
mod walk;

use std::fmt;
use std::io::Read;

pub(crate) use self::position::Spot;
pub use self::position::{Piece, Position};
use crate::error::{Error, ErrorKind, Result};
use crate::grid::{Cell, Grid};
use crate::limits;
use crate::scene::{Area, Color, Lettering, Link, LinkKind, Scene, Tile};
use crate::text::TextReader;
use crate::words::{closest, join, quote};

/// Each built-in board's name and file. The first is the default.
const BUILT_IN: [(&str, &str); 3] = [
    ("sorry", include_str!("../../boards/sorry.toml")),
    ("ludo", include_str!("../../boards/ludo.toml")),
    ("snakes-and-ladders", include_str!("../../boards/snakes-and-ladders.toml")),
];

/// The board of a track game: its squares, slides and players. It is valid once it exists.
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
    name: String,
    title: String,
    description: String,
    source: String,
    /// The number of the first square.
    first: u32,
    rule: Slides,
    squares: Vec<SquareFacts>,
    path_names: Vec<String>,
    players: Vec<Player>,
    /// The glyph for a piece of no player.
    piece: char,
    tiles: Grid<Tile>,
    lettering: Lettering,
    links: Vec<Link>,
    areas: Vec<Area>,
}

/// When a piece on the first square of a slide moves to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Slides {
    /// Every piece slides.
    #[default]
    Always,
    /// Pieces are drawn where they stand.
    Never,
    /// The classic rule: a piece does not slide on its own colour.
    Others,
}

/// A square as its index along the paths, which stays the same however squares are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Square(u32);

impl Square {
    fn index(self) -> usize {
        self.0 as usize
    }
}

/// A player as an index in the board's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PlayerId(u8);

impl PlayerId {
    fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug)]
struct SquareFacts {
    cell: Cell,
    path: usize,
    owner: Option<PlayerId>,
    slide: Option<Slide>,
}

#[derive(Clone, Copy, Debug)]
struct Slide {
    to: Square,
    owner: Option<PlayerId>,
    kind: LinkKind,
}

#[derive(Clone, Debug)]
struct Player {
    name: String,
    letter: char,
    color: Color,
    pieces: Option<usize>,
    start: Option<Cell>,
    home: Option<Cell>,
}

impl Player {
    fn answers_to(&self, word: &str) -> bool {
        let word = || word.chars().flat_map(char::to_lowercase);
        word().eq(self.name.chars().flat_map(char::to_lowercase))
            || word().eq(self.letter.to_lowercase())
    }
}

impl Board {
    /// The Sorry! board: the track is 0 to 59, and the safe zones are 60 to 79.
    pub fn sorry() -> Self {
        Self::embedded(BUILT_IN[0].1)
    }

    /// The built-in board called `name`, in any letter case.
    ///
    /// ```
    /// let ludo = boardwright::Board::built_in("ludo")?;
    /// assert_eq!(ludo.position("b:3 r:3")?.list(), "red:3 blue:3");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::NoSuchBoard`], with the name that was probably meant.
    pub fn built_in(name: &str) -> Result<Self> {
        let found = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, source)| Self::embedded(source)).ok_or_else(|| {
            let help = match closest(name, Self::built_in_names()) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("the built-in boards are {}", join(Self::built_in_names(), "and")),
            };
            Error::new(ErrorKind::NoSuchBoard, format!("no board is called {}", quote(name)))
                .help(help)
        })
    }

    /// The names of the built-in boards.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    fn embedded(source: &str) -> Self {
        load::load(source).expect("the tests load every built-in board")
    }

    /// Loads and checks a board file, whose keys `docs/boards.md` lists.
    ///
    /// ```
    /// let file = r#"
    ///     format = 1
    ///     name = "lane"
    ///     template = "o o o o"
    ///     paths = [{ walk = "0,0 R3" }]
    /// "#;
    /// let board = boardwright::Board::from_toml(file.as_bytes())?;
    /// assert_eq!(board.position("2")?.to_string(), "o o * o\n");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::InvalidBoard`] at the line that breaks a rule.
    pub fn from_toml(file: impl Read) -> Result<Self> {
        load::load(&TextReader::new(file).rest(limits::BOARD_FILE)?)
    }

    /// The same board with its squares numbered from 1, in lists, drawings and messages.
    #[must_use]
    pub fn one_based(mut self) -> Self {
        self.first = 1;
        for (number, square) in (1..).zip(&self.squares) {
            self.tiles[square.cell].number = Some(number);
        }
        self
    }

    /// The same board with another rule for slides.
    #[must_use]
    pub fn with_slides(mut self, rule: Slides) -> Self {
        self.rule = rule;
        self
    }

    /// The short name, such as `sorry`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A few words on the board's squares. It may be empty.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The board file that this board was loaded from.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The square with `number`.
    #[inline]
    fn square(&self, number: u32) -> Option<Square> {
        let square = Square(number.checked_sub(self.first)?);
        (square.index() < self.squares.len()).then_some(square)
    }

    /// The square on `cell`, which must be one.
    fn square_on(&self, cell: Cell) -> Square {
        let square = self.tiles[cell].number.and_then(|number| self.square(number));
        square.expect("only the cells of squares are laid out as slots")
    }

    fn number(&self, square: Square) -> u32 {
        self.first + square.0
    }

    /// The error for a number, shown as `typed`, that is not on the board.
    #[cold]
    fn no_such_square(&self, typed: &str) -> Error {
        let last = self.number(Square(self.squares.len() as u32 - 1));
        let mut help = format!("the squares are {} to {last}", self.first);
        if self.first == 0 && typed.parse() == Ok(last + 1) {
            help += "; pass `--one-based` to count them from 1";
        }
        let message = format!("{} is not on the board", quote(typed));
        Error::new(ErrorKind::NoSuchSquare, message).help(help)
    }

    fn player(&self, id: PlayerId) -> &Player {
        &self.players[id.index()]
    }

    fn player_ids(&self) -> impl Iterator<Item = PlayerId> {
        (0..).map(PlayerId).take(self.players.len())
    }

    fn find_player(&self, word: &str) -> Option<PlayerId> {
        self.player_ids().find(|&id| self.player(id).answers_to(word))
    }

    fn glyph(&self, player: Option<PlayerId>) -> char {
        player.map_or(self.piece, |id| self.player(id).letter)
    }

    /// The board without pieces.
    fn scene(&self) -> Scene<'_> {
        Scene { links: &self.links, areas: &self.areas, ..Scene::new(&self.tiles, &self.lettering) }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board").field("name", &self.name).finish_non_exhaustive()
    }
}
