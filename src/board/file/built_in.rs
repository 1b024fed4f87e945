//! The boards that come with the crate.

use std::sync::OnceLock;

use super::load::build;
use super::source::Source;
use crate::board::definition::Board;
use crate::error::{Error, ErrorKind, Result};
use crate::words::{closest, join, quote};

/// Each built-in board's name and file. The first is the default.
pub(crate) const BUILT_IN: [(&str, &str); 8] = [
    ("sorry", include_str!("../../../boards/sorry.toml")),
    ("ludo", include_str!("../../../boards/ludo.toml")),
    ("snakes-and-ladders", include_str!("../../../boards/snakes-and-ladders.toml")),
    ("mensch", include_str!("../../../boards/mensch.toml")),
    ("trouble", include_str!("../../../boards/trouble.toml")),
    ("parcheesi", include_str!("../../../boards/parcheesi.toml")),
    ("ur", include_str!("../../../boards/ur.toml")),
    ("goose", include_str!("../../../boards/goose.toml")),
];

impl Board {
    /// The Sorry! board: the track is 0 to 59, and the safe zones are 60 to 79.
    pub fn sorry() -> Self {
        board(0).clone()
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
    /// [`NoSuchBoard`](crate::ErrorKind::NoSuchBoard), with the name that was probably meant.
    pub fn built_in(name: &str) -> Result<Self> {
        Self::shared(name).cloned()
    }

    /// Like [`built_in`](Self::built_in), but it lives for ever, so that a function can return a
    /// position on it.
    ///
    /// ```
    /// use boardwright::{Board, Error, Position};
    ///
    /// fn opening() -> Result<Position<'static>, Error> {
    ///     Board::shared("sorry")?.position("red:30")
    /// }
    /// assert_eq!(opening()?.list(), "red:30");
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`built_in`](Self::built_in).
    pub fn shared(name: &str) -> Result<&'static Self> {
        find(name).map(board)
    }

    /// The names of the built-in boards.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        names()
    }
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|&(name, _)| name)
}

/// The index of the board called `name`, in any letter case.
pub(crate) fn find(name: &str) -> Result<usize> {
    names().position(|known| known.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let help = match closest(name, names()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("the built-in boards are {}", join(names(), "and")),
        };
        Error::new(ErrorKind::NoSuchBoard, format!("no board is called {}", quote(name)))
            .with_help(help)
    })
}

/// The board with the title `title`, whatever its letter case, its punctuation or a leading "The". That
/// may also be the other name that its description gives.
#[cfg(feature = "cli")]
pub(crate) fn with_title(title: &str) -> Option<&'static Board> {
    let letters = |title: &str| {
        let title = title.to_lowercase();
        let title = title.strip_prefix("the ").unwrap_or(&title).replace('í', "i");
        title.replace(|c: char| !c.is_alphanumeric(), "")
    };
    (0..BUILT_IN.len()).map(board).find(|board| {
        let also = board.description().split_once("(also ").map(|(_, name)| name);
        also.into_iter()
            .chain([&*board.definition.artwork.title])
            .any(|name| letters(name) == letters(title))
    })
}

/// Each board is loaded when it is first asked for.
pub(crate) fn board(index: usize) -> &'static Board {
    static BOARDS: [OnceLock<Board>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];
    BOARDS[index].get_or_init(|| {
        let source = Source::new(BUILT_IN[index].1);
        let board = source.table().and_then(|table| build(source, &source.keys(table)?));
        board.expect("the tests check every built-in board")
    })
}
