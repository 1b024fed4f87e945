//! The steps from a board file to a board.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::draft::Draft;
use super::keys::Source;
use super::{glyphs, paths, players, template};
use crate::board::artwork::Artwork;
use crate::board::game::{Board, Game};
use crate::board::parts::Rules;
use crate::error::Result;
use crate::grid::Grid;
use crate::limits;
use crate::text::reader::TextReader;

const CELL_WIDTHS: RangeInclusive<usize> = 1..=8;
const FIRST_NUMBERS: RangeInclusive<u32> = 0..=1_000_000;

pub(crate) fn read(mut file: TextReader<'_>) -> Result<Board> {
    load(&file.rest(limits::BOARD_FILE)?)
}

pub(crate) fn load(text: &str) -> Result<Board> {
    let source = Source(text);
    let file = source.parse()?;
    let cell_width = source.bounded(file.cell_width.as_ref(), CELL_WIDTHS)?;
    let game = Game {
        name: source.words(&file.name)?,
        description: file.description.as_ref().map_or(Ok(String::new()), |d| source.words(d))?,
        source: text.to_owned(),
        first: source.bounded(file.first.as_ref(), FIRST_NUMBERS)?,
        squares: Vec::new(),
        paths: Vec::new(),
        players: Vec::new(),
        rules: Rules { stacks: file.stack.is_some() },
        artwork: Artwork {
            title: source.words(file.title.as_ref().unwrap_or(&file.name))?,
            template: template::cut(source, &file.template, cell_width)?,
            cell_width,
            piece: file.piece.as_ref().map_or('*', |piece| *piece.get_ref()),
            stack: file.stack.as_ref().map(|stack| *stack.get_ref()),
            unicode: BTreeMap::new(),
            colors: Vec::new(),
            stars: Vec::new(),
            slides: Vec::new(),
            areas: Vec::new(),
        },
    };

    let squares = Grid::filled(game.artwork.template.size(), None);
    let mut draft = Draft { source, game, squares };
    players::add_players(&mut draft, &file.players)?;
    paths::add_paths(&mut draft, &file.paths)?;
    paths::add_slides(&mut draft, &file.slides)?;
    draft.game.artwork.stars =
        file.stars.iter().map(|star| draft.square(star)).collect::<Result<_>>()?;
    players::add_places(&mut draft, &file.players)?;
    glyphs::add_glyphs(&mut draft, &file)?;
    Ok(Board::new(draft.game))
}
