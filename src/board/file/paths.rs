//! Squares and slides.

use std::ops::Range;

use toml::Spanned;

use super::builder::{BoardBuilder, Counting};
use super::keys::{PathEntry, SlideEntry, Squares, is_on};
use super::walk;
use crate::board::numbering::Numbering;
use crate::board::parts::{Path, Slide, Square, SquareInfo};
use crate::error::Result;
use crate::grid::cell::Cell;
use crate::words::count;

pub(super) fn add_paths(
    builder: &mut BoardBuilder<'_>,
    paths: &Spanned<Vec<PathEntry>>,
) -> Result<()> {
    if paths.get_ref().is_empty() {
        let error = builder.source.error(paths.span(), "the board has no squares");
        return Err(error.with_help(r#"add a path, such as `{ walk = "0,0 R3" }`"#));
    }
    paths.get_ref().iter().try_for_each(|path| add_path(builder, path))
}

fn add_path(builder: &mut BoardBuilder<'_>, entry: &PathEntry) -> Result<()> {
    let source = builder.source;
    let owner = builder.owner(entry.owner.as_ref())?;
    let name = entry.name.as_ref().map_or(Ok("path".into()), |name| source.words(name))?;
    let walk = walk::parse(entry.walk.get_ref()).map_err(|span| {
        source.error(source.within(&entry.walk, span), "this is not part of a walk").with_help(
            "a walk is a cell (row,column from 0), then steps U, D, L, R, UL, UR, DL or DR with a \
             count, as in `0,0 R3 D2`",
        )
    })?;

    let first = Square(builder.definition.squares.len() as u32);
    let (span, start) = walk.start;
    let mut cell = add_square(builder, Some(start), &entry.walk, span)?;
    for (span, leg) in walk.legs {
        for _ in 0..leg.steps {
            cell =
                add_square(builder, cell.offset(leg.down, leg.right), &entry.walk, span.clone())?;
        }
    }
    let last = Square(builder.definition.squares.len() as u32 - 1);
    builder.definition.paths.push(Path { name, owner, first, last, loops: is_on(&entry.loops) });
    Ok(())
}

/// Makes `cell` the next square, as the bytes `span` of `walk` ask.
fn add_square(
    builder: &mut BoardBuilder<'_>,
    cell: Option<Cell>,
    walk: &Spanned<String>,
    span: Range<usize>,
) -> Result<Cell> {
    let BoardBuilder { source, definition, grid, has_template, .. } = builder;
    let square = Square(definition.squares.len() as u32);
    let number = definition.first + square.0;
    let refuse = |fault: String, help: &str| {
        let span = source.within(walk, span.clone());
        Err(source.error(span, format!("square {number} {fault}")).with_help(help))
    };
    let size = grid.size();
    let Some(cell) = cell.filter(|&cell| size.contains(cell)) else {
        let rows = count(size.rows, "row");
        let columns = count(size.columns, "column");
        let fault = match has_template {
            true => format!("leaves the template, which has {rows} and {columns}"),
            false => "lies above row 0 or left of column 0".into(),
        };
        return refuse(fault, "take fewer steps; rows and columns count cells from 0");
    };
    let Cell { row, column } = cell;
    if let Some(other) = grid[cell] {
        let fault =
            format!("overlaps square {} on cell {row},{column}", definition.first + other.0);
        return refuse(
            fault,
            "walk each cell once: `loop = true` closes a ring, and a player's `route` joins paths",
        );
    }
    let text = &definition.artwork.template[cell];
    if *has_template && text.trim().is_empty() {
        let fault = format!("is on cell {row},{column}, which is blank");
        return refuse(fault, "draw the square in the template, where indentation counts");
    }
    grid[cell] = Some(square);
    definition.squares.push(SquareInfo {
        cell,
        path: definition.paths.len(),
        slide: None,
        is_safe: false,
    });
    Ok(cell)
}

/// Numbers the squares, beginning with any that `renumber` names.
pub(super) fn add_numbers(
    builder: &mut BoardBuilder<'_>,
    renumber: Option<&Spanned<Squares>>,
) -> Result<()> {
    let leading =
        renumber.map_or(Ok(Vec::new()), |key| builder.squares_by(Counting::AlongPaths, key))?;
    builder.definition.numbering = Numbering::new(builder.definition.squares.len(), leading)
        .map_err(|twice| {
            let message =
                format!("`renumber` names square {} twice", builder.first_along_paths() + twice.0);
            builder.source.error(renumber.map_or(0..0, Spanned::span), message).with_help(
                "name each square once; those that you leave out follow in their old order",
            )
        })?;
    Ok(())
}

pub(super) fn add_slides(builder: &mut BoardBuilder<'_>, slides: &[SlideEntry]) -> Result<()> {
    let source = builder.source;
    for entry in slides {
        let from = builder.square(&entry.from)?;
        let to = builder.square(&entry.to)?;
        let number = entry.from.get_ref();
        if from == to {
            let message = format!("the slide from {number} leads nowhere");
            return Err(source.error(entry.to.span(), message).with_help("end it elsewhere"));
        }
        let slide = Slide { to, owner: builder.owner(entry.owner.as_ref())?, kind: entry.kind };
        if builder.definition.squares[from.index()].slide.replace(slide).is_some() {
            let message = format!("a second slide begins on {number}");
            return Err(source.error(entry.from.span(), message).with_help("keep one of them"));
        }
        builder.definition.artwork.slides.push(from);
    }
    for entry in slides {
        if builder.definition.squares[builder.square(&entry.to)?.index()].slide.is_some() {
            let message = format!("slides chain: another begins on {}", entry.to.get_ref());
            let help = "end this slide where the other one ends";
            return Err(source.error(entry.to.span(), message).with_help(help));
        }
    }
    Ok(())
}
