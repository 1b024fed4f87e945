//! Checks a board file's facts, and builds the board from them.

mod glyphs;
mod paths;
mod players;

use std::ops::RangeInclusive;

use toml::Spanned;

use super::file::Source;
use super::{Board, PlayerId, Slides, Square, template};
use crate::error::Result;
use crate::scene::{Lettering, Role};
use crate::words::{printable, quote};

const CELL_WIDTHS: RangeInclusive<usize> = 1..=8;
const FIRST_NUMBERS: RangeInclusive<u32> = 0..=1_000_000;
/// Names are repeated in messages and drawings.
const LONGEST_NAME: usize = 200;

/// A board under construction.
struct Loader<'a> {
    source: Source<'a>,
    board: Board,
}

pub(super) fn load(text: &str) -> Result<Board> {
    let source = Source(text);
    let file = source.parse()?;
    let cell_width = bounded(source, file.cell_width.as_ref(), CELL_WIDTHS)?;
    let board = Board {
        name: label(source, &file.name)?,
        title: label(source, file.title.as_ref().unwrap_or(&file.name))?,
        description: file.description.as_ref().map_or(Ok(String::new()), |d| label(source, d))?,
        source: text.to_owned(),
        first: bounded(source, file.first.as_ref(), FIRST_NUMBERS)?,
        rule: Slides::default(),
        squares: Vec::new(),
        path_names: Vec::new(),
        players: Vec::new(),
        piece: file.piece.as_ref().map_or('*', |piece| *piece.get_ref()),
        tiles: template::cut(source, &file.template, cell_width)?,
        lettering: Lettering { cell_width, ..Lettering::default() },
        links: Vec::new(),
        areas: Vec::new(),
    };

    let mut loader = Loader { source, board };
    loader.add_players(&file.players)?;
    loader.add_paths(&file.paths)?;
    loader.add_slides(&file.slides)?;
    for star in &file.stars {
        let cell = loader.board.squares[loader.square(star)?.index()].cell;
        loader.board.tiles[cell].role = Role::Star;
    }
    loader.add_places(&file.players)?;
    loader.add_glyphs(&file)?;
    Ok(loader.board)
}

impl Loader<'_> {
    fn square(&self, number: &Spanned<u32>) -> Result<Square> {
        self.board.square(*number.get_ref()).ok_or_else(|| {
            let (first, count) = (self.board.first as usize, self.board.squares.len());
            self.source
                .error(number.span(), format!("there is no square {}", number.get_ref()))
                .help(format!("the paths make the squares {first} to {}", first + count - 1))
        })
    }

    fn owner(&self, name: Option<&Spanned<String>>) -> Result<Option<PlayerId>> {
        let find = |name: &Spanned<String>| {
            self.board.find_player(name.get_ref()).ok_or_else(|| {
                self.source
                    .error(name.span(), format!("no player is called {}", quote(name.get_ref())))
                    .help("add the player to `players`")
            })
        };
        name.map(find).transpose()
    }
}

/// A number within `range`, whose start is the default.
fn bounded<T: Copy + PartialOrd + std::fmt::Display>(
    source: Source<'_>,
    value: Option<&Spanned<T>>,
    range: RangeInclusive<T>,
) -> Result<T> {
    match value {
        None => Ok(*range.start()),
        Some(value) if range.contains(value.get_ref()) => Ok(*value.get_ref()),
        Some(value) => Err(source
            .error(value.span(), format!("{} is out of range", value.get_ref()))
            .help(format!("give a number from {} to {}", range.start(), range.end()))),
    }
}

/// Text that is fit to show in a terminal or a picture.
fn label(source: Source<'_>, text: &Spanned<String>) -> Result<String> {
    let value = text.get_ref();
    if value.chars().count() > LONGEST_NAME || value.chars().any(|c| printable(c) != c) {
        return Err(source
            .error(text.span(), "this text is too long, or has a control character")
            .help(format!("write one line of at most {LONGEST_NAME} characters")));
    }
    Ok(value.clone())
}
