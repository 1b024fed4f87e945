//! Cuts a board file's template into cells.

use std::iter::repeat;

use smol_str::SmolStr;
use toml::Spanned;

use super::keys::BoardFile;
use super::source::Source;
use super::walk;
use crate::error::Result;
use crate::grid::cell::{Cell, Size};
use crate::grid::rows::Grid;
use crate::input::glyphs::is_glyph;
use crate::input::span::span_of;
use crate::limits;
use crate::words::{count, quote_char};

/// The text of each cell.
pub(super) fn cut(
    source: Source<'_>,
    template: &Spanned<String>,
    cell_width: usize,
) -> Result<Grid<SmolStr>> {
    let text = template.get_ref().as_str();
    let rows: Vec<&str> = text.trim_end().lines().map(|row| row.trim_end_matches(' ')).collect();
    let pitch = cell_width + 1;
    let longest = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let size = Size { rows: rows.len(), columns: longest.div_ceil(pitch) };
    limits::TEMPLATE.check(size.area()).map_err(|error| error.at(source.text, template.span()))?;

    let mut tiles = Vec::with_capacity(size.area());
    for row in rows {
        for (column, (at, c)) in row.char_indices().enumerate().filter(|&(_, (_, c))| c != ' ') {
            let (problem, help) = if !is_glyph(c) {
                ("cannot stand in a template", "use spaces and characters one column wide".into())
            } else if column % pitch == cell_width {
                let width = count(cell_width, "character");
                let help = format!(
                    "a cell is {width} wide, then comes one space: line the row up, or raise `cell_width`"
                );
                ("stands between two cells", help)
            } else {
                continue;
            };
            let span = source.within(template, span_of(text, &row[at..at + c.len_utf8()]));
            return Err(source.error(span, format!("{} {problem}", quote_char(c))).with_help(help));
        }
        let mut chars = row.chars().chain(repeat(' '));
        for _ in 0..size.columns {
            tiles.push(chars.by_ref().take(cell_width).collect());
            chars.next();
        }
    }
    Ok(Grid::new(size, tiles))
}

/// Blank cells for a file without a template: enough for its paths, Starts and Homes.
pub(super) fn blank(
    source: Source<'_>,
    file: &BoardFile,
    cell_width: usize,
) -> Result<Grid<SmolStr>> {
    // A faulty walk or cell is left out here, and reported by the step that uses it.
    let walks = file
        .paths
        .get_ref()
        .iter()
        .filter_map(|path| Some((walk::parse(path.walk.get_ref()).ok()?, path.walk.span())));
    let corners = walks
        .flat_map(|(walk, span)| walk.corners().into_iter().map(move |cell| (cell, span.clone())));
    let areas = file
        .players
        .iter()
        .flat_map(|player| [&player.start, &player.home])
        .chain([&file.start, &file.home]);
    let areas = areas.flatten().filter_map(|numbers| match numbers.get_ref()[..] {
        [row, column] => Some((Cell::new(row, column), numbers.span())),
        _ => None,
    });

    let mut size = Size { rows: 1, columns: 1 };
    for (cell, span) in corners.chain(areas) {
        size.rows = size.rows.max(cell.row.saturating_add(1));
        size.columns = size.columns.max(cell.column.saturating_add(1));
        limits::TEMPLATE.check(size.area()).map_err(|error| error.at(source.text, span))?;
    }
    Ok(Grid::filled(size, " ".repeat(cell_width).into()))
}
