//! The text of a board whose file has no template of its own.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::{BTreeMap, HashSet};

use smol_str::SmolStr;

use super::builder::BoardBuilder;
use super::keys::BoardFile;
use crate::board::artwork::Symbol;
use crate::board::definition::BoardDefinition;
use crate::board::parts::{SlideKind, Spot, Square};
use crate::board::walk::slide_squares;
use crate::error::Result;
use crate::grid::cell::{Cell, Size, Window};
use crate::grid::rows::Grid;
use crate::input::glyphs::is_glyph;
use crate::limits;

const SQUARE: &str = "#";
const STAR: &str = "+";
/// What Unicode shows on a board that is drawn from its paths, unless its file says otherwise.
const UNICODE: [(char, char); 2] = [('#', '□'), ('*', '●')];

/// Draws the text from the paths if there is no template, and makes an inherited one follow the keys
/// that have changed.
pub(super) fn complete(builder: &mut BoardBuilder<'_>, file: &BoardFile) -> Result<()> {
    let Some(template) = &file.template else {
        draw(&mut builder.definition);
        return Ok(());
    };
    let Some(base) = builder.source.inherited_from(template.span()) else { return Ok(()) };
    move_symbols(builder, &base.definition);
    renumber(builder, &base.definition).map_err(|number| {
        let error = builder
            .source
            .error(template.span(), format!("the number {number} has no room in its cell"));
        error.with_help("use lower numbers")
    })?;
    let former = builder.definition.artwork.template.clone();
    reletter_lanes(&mut builder.definition, &base.definition);
    erase_lost_squares(builder, &base.definition);
    let artwork = &mut builder.definition.artwork;
    if former != artwork.template {
        artwork.former_template = Some(former);
    }
    Ok(())
}

fn draw(definition: &mut BoardDefinition) {
    let artwork = &definition.artwork;
    let width = definition.artwork.cell_width;
    let mut labels: Vec<Option<&SmolStr>> = vec![None; definition.squares.len()];
    for (squares, face) in artwork.faces.iter().filter(|(_, face)| face.label.is_some()) {
        squares.iter().for_each(|square| labels[square.index()] = face.label.as_ref());
    }
    let marked = marked_squares(definition);

    let of_square = |square: Square| {
        let room = width - usize::from(marked.contains(&square));
        let label =
            labels[square.index()].and_then(|label| apart_from_pieces(definition, label.trim()));
        let label = label.filter(|label| (1..=room).contains(&label.chars().count()));
        // A mark follows the label, so that stands at the left.
        let text = label.map(|label| if room < width { format!("{label:width$}") } else { label });
        (definition.squares[square.index()].cell, text.unwrap_or(SQUARE.into()))
    };
    let areas = area_symbols(definition)
        .filter_map(|(cell, symbol)| Some((cell, apart_from_pieces(definition, symbol)?)));
    let texts: Vec<(Cell, String)> =
        (0..labels.len() as u32).map(Square).map(of_square).chain(areas).collect();

    let artwork = &mut definition.artwork;
    for (cell, text) in texts {
        artwork.template[cell] = format!("{text:^width$}").into();
    }
    artwork.plain = Some(SQUARE.into());
    if artwork.unicode.is_empty() {
        artwork.unicode.extend(UNICODE);
    }
}

/// The squares whose text gets the mark of a slide.
fn marked_squares(definition: &BoardDefinition) -> HashSet<Square> {
    let marked = |&from: &Square| {
        let is_plain = definition.squares[from.index()]
            .slide
            .is_some_and(|slide| slide.kind == SlideKind::Slide);
        slide_squares(definition, from).take(if is_plain { limits::DRAWN_SLIDE } else { 1 })
    };
    definition
        .artwork
        .slides
        .iter()
        .filter(|_| definition.artwork.marks_slides)
        .flat_map(marked)
        .collect()
}

/// `text` with any player's letter in lower case. `None` if it could still be taken for a piece, or
/// cannot stand in a grid.
fn apart_from_pieces(definition: &BoardDefinition, text: &str) -> Option<String> {
    let artwork = &definition.artwork;
    let is_piece = |c: char| {
        c == artwork.piece
            || Some(c) == artwork.stack
            || definition.players.iter().any(|player| player.letter == c)
    };
    let apart = |c: char| if is_piece(c) { c.to_lowercase().next().unwrap_or(c) } else { c };
    text.chars()
        .map(apart)
        .map(|c| (c == ' ' || is_glyph(c) && !is_piece(c)).then_some(c))
        .collect()
}

fn area_symbols(definition: &BoardDefinition) -> impl Iterator<Item = (Cell, &'static str)> {
    definition
        .artwork
        .areas
        .iter()
        .map(|area| (area.cell, if area.spot == Spot::Start { "S" } else { "H" }))
}

/// The symbols by which the built-in boards show stars, entries, Starts and Homes.
fn symbols(definition: &BoardDefinition) -> BTreeMap<Cell, &'static str> {
    let artwork = &definition.artwork;
    let cell = |square: &Square| definition.squares[square.index()].cell;
    let stars = artwork.faces.iter().filter(|(_, face)| matches!(face.symbol, Some(Symbol::Star)));
    let stars = stars.flat_map(|(squares, _)| squares).map(|square| (cell(square), STAR));
    let entries = artwork.entries.iter().filter_map(|(id, entry)| {
        let from = cell(entry);
        let to = cell(definition.players[id.index()].route.squares.get(1)?);
        let arrow = match (to.column.cmp(&from.column), to.row.cmp(&from.row)) {
            (Less, _) => "<",
            (Greater, _) => ">",
            (Equal, Less) => "^",
            (Equal, _) => "v",
        };
        Some((from, arrow))
    });
    stars.chain(entries).chain(area_symbols(definition)).collect()
}

/// Takes away the symbols that only `base` has, and adds those that it lacks. A cell with more than
/// one character stays as it is.
fn move_symbols(builder: &mut BoardBuilder<'_>, base: &BoardDefinition) {
    let old = symbols(base);
    let new = symbols(&builder.definition);
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    base.squares.iter().for_each(|square| {
        *counts.entry(base.artwork.template[square.cell].trim()).or_default() += 1
    });
    let plain = counts.into_iter().max_by_key(|&(_, count)| count).map_or(SQUARE, |(text, _)| text);

    let width = builder.definition.artwork.cell_width;
    for &cell in old.keys().chain(new.keys()).filter(|cell| old.get(cell) != new.get(cell)) {
        let (Some(square), template) =
            (builder.grid.get(cell), &mut builder.definition.artwork.template)
        else {
            continue;
        };
        let text = template[cell].trim();
        if text.chars().count() <= 1 && !text.starts_with(|c: char| c.is_ascii_digit()) {
            let symbol =
                new.get(&cell).copied().unwrap_or(if square.is_some() { plain } else { "" });
            template[cell] = format!("{symbol:^width$}").into();
        }
    }
}

/// Gives a lane that shows its owner's letter in `base` the letter that this owner has now.
fn reletter_lanes(definition: &mut BoardDefinition, base: &BoardDefinition) {
    let width = definition.artwork.cell_width;
    for index in 0..definition.squares.len() {
        let square = &definition.squares[index];
        let cell = square.cell;
        let Some(owner) = definition.paths[square.path].owner else { continue };
        let Some(former) = base.players.get(owner.index()) else { continue };
        let letter = definition.players[owner.index()].letter;
        if let Some(text) = apart_from_pieces(definition, &letter.to_string())
            && definition.artwork.template[cell].trim().chars().eq(former.letter.to_lowercase())
        {
            definition.artwork.template[cell] = format!("{text:^width$}").into();
        }
    }
}

/// Erases the squares of `base` that the board's own paths leave out, and then the empty rows and
/// columns at the end. Those at the beginning are only hidden, since cells are counted from there.
fn erase_lost_squares(builder: &mut BoardBuilder<'_>, base: &BoardDefinition) {
    let areas: HashSet<Cell> = area_symbols(&builder.definition).map(|(cell, _)| cell).collect();
    let is_lost = |cell: &Cell| builder.grid.get(*cell) == Some(&None) && !areas.contains(cell);
    let lost: Vec<Cell> = base.squares.iter().map(|square| square.cell).filter(is_lost).collect();
    if lost.is_empty() {
        return;
    }
    let artwork = &mut builder.definition.artwork;
    for cell in lost {
        artwork.template[cell] = " ".repeat(artwork.cell_width).into();
    }
    let template = &artwork.template;
    let written = template.size().cells().filter(|&cell| !template[cell].trim().is_empty());
    let ornaments = artwork.ornaments.iter().flat_map(|(window, _)| window.cells());
    let used = written.chain(ornaments).filter(|&cell| template.size().contains(cell));
    let Some(Window { first, last }) = used.map(Window::of).reduce(Window::union) else { return };
    let size = Size { rows: last.row + 1, columns: last.column + 1 };
    artwork.origin = first;
    artwork.template = Grid::new(size, size.cells().map(|cell| template[cell].clone()).collect());
}

/// Writes each square's new number where the text of `base` begins with its old one. Fails with a
/// number that has no room.
fn renumber(
    builder: &mut BoardBuilder<'_>,
    base: &BoardDefinition,
) -> std::result::Result<(), u32> {
    let width = builder.definition.artwork.cell_width;
    for (old, info) in (0..).map(Square).zip(&base.squares) {
        let Some(&Some(square)) = builder.grid.get(info.cell) else { continue };
        let old = base.number_in_file(old).to_string();
        let new = builder.number(square);
        let text = &mut builder.definition.artwork.template[info.cell];
        if let Some(rest) = text.trim_start().strip_prefix(&old) {
            let room = text.len() - rest.len();
            let changed = format!("{new:>room$}{}", rest.trim_end());
            *text = Some(format!("{changed:width$}"))
                .filter(|text| text.chars().count() == width)
                .ok_or(new)?
                .into();
        }
    }
    Ok(())
}
