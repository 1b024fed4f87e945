//! The steps from a board file to a board.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::builder::BoardBuilder;
use super::keys::{BoardFile, CueName, PieceShape, RollShape, SquareShape, is, is_on};
use super::source::Source;
use super::{areas, faces, paths, players, routes, template};
use crate::board::artwork::{Artwork, Shapes};
use crate::board::definition::{Board, BoardDefinition};
use crate::board::parts::Rules;
use crate::error::Result;
use crate::grid::rows::Grid;
const CELL_WIDTHS: RangeInclusive<usize> = 1..=16;
const FIRST_NUMBERS: RangeInclusive<u32> = 0..=1_000_000;

/// The board in `file`. Whether its diagrams can be read back is checked in `diagram`.
pub(crate) fn build(source: Source<'_>, file: &BoardFile) -> Result<Board> {
    let is_format_1 = *file.format.get_ref() == 1;
    let definition = empty_definition(source, file)?;
    let grid = Grid::filled(definition.artwork.template.size(), None);
    let mut builder = BoardBuilder { source, is_format_1, definition, grid, named: 0.into() };
    players::add_players(&mut builder, &file.players)?;
    paths::add_paths(&mut builder, &file.paths)?;
    paths::add_slides(&mut builder, &file.slides)?;
    for square in file.safe.as_ref().map_or(Ok(Vec::new()), |safe| builder.squares(safe))? {
        builder.definition.squares[square.index()].is_safe = true;
    }
    areas::add_areas(&mut builder, file)?;
    routes::add_routes(&mut builder, &file.players)?;
    faces::add_faces(&mut builder, file)?;
    Ok(Board::new(builder.definition))
}

/// What the file says without reference to any square or player.
fn empty_definition(source: Source<'_>, file: &BoardFile) -> Result<BoardDefinition> {
    let cell_width = source.bounded(file.cell_width.as_ref(), CELL_WIDTHS)?;
    let cues = file.cues.iter().flat_map(|cues| cues.get_ref()).map(|&CueName(cue)| cue);
    let artwork = Artwork {
        title: source.words(file.title.as_ref().unwrap_or(&file.name))?,
        template: template::cut(source, &file.template, cell_width)?,
        cell_width,
        piece: file.piece.as_ref().map_or('*', |piece| *piece.get_ref()),
        stack: file.stack.as_ref().map(|stack| *stack.get_ref()),
        unicode: BTreeMap::from_iter(file.unicode.iter().map(|(&from, to)| (from, *to.get_ref()))),
        marks_slides: is_on(&file.slide_marks),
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
        source: source.0.to_owned(),
        first: source.bounded(file.first.as_ref(), FIRST_NUMBERS)?,
        squares: Vec::new(),
        paths: Vec::new(),
        players: Vec::new(),
        rules: Rules {
            stacks: file.stack.is_some(),
            bumps: is_on(&file.bump),
            sweeps: is_on(&file.sweep),
            bounces: is_on(&file.bounce),
        },
        artwork,
    })
}
