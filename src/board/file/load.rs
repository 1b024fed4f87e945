//! The steps from a board file to a board.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::builder::BoardBuilder;
use super::keys::{BoardFile, CueName, PieceShape, RollShape, SquareShape, is};
use super::source::Source;
use super::{areas, faces, paths, players, routes, rules, template, text_board};
use crate::board::artwork::{Artwork, Shapes};
use crate::board::definition::{Board, BoardDefinition};
use crate::board::numbering::Numbering;
use crate::error::Result;
use crate::grid::cell::Cell;
use crate::grid::rows::Grid;

const CELL_WIDTHS: RangeInclusive<usize> = 1..=16;
const FIRST_NUMBERS: RangeInclusive<u32> = 0..=1_000_000;

/// The board in `file`. Whether its diagrams can be read back is checked in `diagram`.
pub(crate) fn build(source: Source<'_>, file: &BoardFile) -> Result<Board> {
    let definition = empty_definition(source, file)?;
    let grid = Grid::filled(definition.artwork.template.size(), None);
    let has_template = file.template.is_some();
    let mut builder = BoardBuilder {
        source,
        has_template,
        definition,
        former_players: Vec::new(),
        grid,
        named: 0.into(),
    };
    players::add_players(&mut builder, &file.players)?;
    paths::add_paths(&mut builder, &file.paths)?;
    paths::add_numbers(&mut builder, file.renumber.as_ref())?;
    paths::add_slides(&mut builder, &file.slides)?;
    rules::add_squares(&mut builder, file)?;
    areas::add_areas(&mut builder, file)?;
    routes::add_routes(&mut builder, &file.players)?;
    faces::add_faces(&mut builder, file)?;
    text_board::complete(&mut builder, file)?;
    Ok(Board::new(builder.definition))
}

/// What the file says without reference to any square or player.
fn empty_definition(source: Source<'_>, file: &BoardFile) -> Result<BoardDefinition> {
    let cell_width = source.bounded(file.cell_width.as_ref(), CELL_WIDTHS)?;
    let cues = file.cues.iter().flat_map(|cues| cues.get_ref()).map(|&CueName(cue)| cue);
    let has_own_template = file
        .template
        .as_ref()
        .is_some_and(|template| source.inherited_from(template.span()).is_none());
    let artwork = Artwork {
        title: source.words(file.title.as_ref().unwrap_or(&file.name))?,
        template: match &file.template {
            Some(template) => template::cut(source, template, cell_width)?,
            None => template::blank(source, file, cell_width)?,
        },
        origin: Cell::new(0, 0),
        former_template: None,
        cell_width,
        plain: None,
        piece: file.piece.as_ref().map_or('*', |piece| *piece.get_ref()),
        stack: file.stack.as_ref().map(|stack| *stack.get_ref()),
        unicode: BTreeMap::from_iter(file.unicode.iter().map(|(&from, to)| (from, *to.get_ref()))),
        marks_slides: file.slide_marks.as_ref().map_or(!has_own_template, |marks| *marks.get_ref()),
        shapes: Shapes {
            round_squares: is(&file.square_shape, SquareShape::Round),
            discs: is(&file.piece_shape, PieceShape::Disc),
            cards: is(&file.roll, RollShape::Card),
        },
        cues: cues.collect(),
        colors: Vec::new(),
        entries: Vec::new(),
        slides: Vec::new(),
        areas: Vec::new(),
        faces: Vec::new(),
        ornaments: Vec::new(),
    };
    Ok(BoardDefinition {
        name: source.words(&file.name)?,
        description: file.description.as_ref().map_or(Ok(String::new()), |d| source.words(d))?,
        source: source.text[..source.own_length].to_owned(),
        first: source.bounded(file.first.as_ref(), FIRST_NUMBERS)?,
        numbering: Numbering::default(),
        squares: Vec::new(),
        paths: Vec::new(),
        players: Vec::new(),
        rules: rules::without_squares(source, file)?,
        artwork,
    })
}
