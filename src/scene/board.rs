//! A board's background.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::once;

use smol_str::SmolStr;

use super::background::{Area, Background, Link, Owner, Role, Tile};
use super::glyph_set::GlyphSet;
use super::{english, slides};
use crate::board::artwork::{Cue, Face};
use crate::board::definition::Board;
use crate::board::parts::{PlayerId, SlideKind, Spot, Square};
use crate::board::steps;
use crate::grid::cell::Cell;
use crate::grid::rows::Grid;

/// The characters of walls in text and in Unicode.
const WALLS: &str = "+-|━┃┏┓┗┛┣┫┳┻╋╸╹╺╻";

#[inline]
pub(crate) fn owner(board: &Board, player: Option<PlayerId>) -> Option<Owner> {
    player.map(|id| Owner {
        letter: board.player(id).letter,
        color: board.definition.artwork.colors[id.index()],
    })
}

/// The character of a piece of `player`.
#[inline]
pub(crate) fn glyph(board: &Board, player: Option<PlayerId>) -> char {
    player.map_or(board.definition.artwork.piece, |id| board.player(id).letter)
}

/// Every character of the blank board in text.
pub(crate) fn characters(board: &Board) -> BTreeSet<char> {
    let artwork = &board.definition.artwork;
    let mut characters = BTreeSet::new();
    let mut add = |text: &str| characters.extend(text.chars().filter(|&c| c != ' '));
    artwork.template.values().iter().for_each(|text| add(text));
    slide_marks(board).for_each(|(_, text)| add(&text));
    add(if artwork.cues.contains(&Cue::Walls) { WALLS } else { "" });
    characters
}

fn slide_marks(board: &Board) -> impl Iterator<Item = (Cell, SmolStr)> {
    let artwork = &board.definition.artwork;
    let cells = artwork
        .slides
        .iter()
        .filter(|_| artwork.marks_slides)
        .flat_map(|&from| slides::marked_cells(board, from));
    cells.filter_map(|(cell, text)| Some((cell, text?)))
}

pub(crate) fn background(board: &Board) -> Background<'_> {
    let artwork = &board.definition.artwork;
    let links: Vec<Link> = artwork.slides.iter().filter_map(|&from| link(board, from)).collect();
    let areas = artwork.areas.iter().map(|area| {
        let label = area.label.as_deref().unwrap_or(english::area_label(area.spot)).to_owned();
        Area { label, owner: owner(board, area.owner), cell: area.cell, window: area.window }
    });
    let areas: Vec<Area> = areas.collect();

    let mut tiles = squares(board);
    for area in areas.iter().filter(|area| artwork.template.size().contains(area.cell)) {
        let tile = &mut tiles[area.cell];
        (tile.role, tile.color) = (Role::Area, area.owner.map(|owner| owner.color));
    }
    let plain = commonest_symbol(&tiles);
    label_from_text(board, &mut tiles, &links, &plain);

    let mut taken = characters(board);
    taken.extend(board.player_ids().map(Some).chain([None]).map(|player| glyph(board, player)));
    let mut glyph_set = GlyphSet::new(taken, artwork.stack, artwork.unicode.clone());
    (glyph_set.cell_width, glyph_set.plain) = (artwork.cell_width, plain);
    let words =
        board.definition.players.iter().flat_map(|one| [one.name.clone(), one.letter.into()]);
    glyph_set.players = words.map(|word| word.to_lowercase()).collect();
    Background {
        title: &artwork.title,
        tiles: Box::new(tiles),
        glyph_set,
        shapes: artwork.shapes,
        links,
        areas,
        ornaments: &artwork.ornaments,
        cues: &artwork.cues,
        steps: if artwork.cues.is_empty() { BTreeSet::new() } else { steps(board) },
    }
}

/// The template's tiles, with all that the file says of each square.
fn squares(board: &Board) -> Grid<Tile> {
    let artwork = &board.definition.artwork;
    let mut tiles = artwork.template.map(|text| Tile::new(text.clone(), Role::Backdrop, None));
    slide_marks(board).for_each(|(cell, text)| tiles[cell].text = text);
    for square in board.all_squares() {
        let tile = &mut tiles[board.square_info(square).cell];
        let rest = without_number(&tile.text, board.definition.first + square.0);
        tile.symbol = rest.as_deref().unwrap_or(&tile.text).chars().filter(|&c| c != ' ').collect();
        (tile.role, tile.number, tile.is_numbered) =
            (Role::Square, Some(board.number(square)), rest.is_some());
        tile.owner = owner(board, board.path_of(square).owner);
        tile.color = tile.owner.map(|owner| owner.color);
    }
    // If most squares show their number, the rest have a word in its place for lack of room. A
    // picture has room for both.
    if 2 * tiles.values().iter().filter(|tile| tile.is_numbered).count()
        > board.definition.squares.len()
    {
        board
            .all_squares()
            .for_each(|square| tiles[board.square_info(square).cell].is_numbered = true);
    }
    for &(id, entry) in &artwork.entries {
        let next = steps::next(board, Some(id), Spot::Square(entry))
            .and_then(|next| board.cell_of(Some(id), next));
        let tile = &mut tiles[board.square_info(entry).cell];
        (tile.entry, tile.owner) = (Some(next), owner(board, Some(id)));
        tile.color = tile.owner.map(|owner| owner.color);
    }
    for (squares, Face { label, color, symbol }) in &artwork.faces {
        for &square in squares {
            let tile = &mut tiles[board.square_info(square).cell];
            let face = tile.face.get_or_insert_default();
            face.label = label.clone().or(face.label.take());
            face.symbol = symbol.clone().or(face.symbol.take());
            (face.color, tile.color) = (color.or(face.color), color.or(tile.color));
        }
    }
    tiles
}

/// `text` without the square's own `number`, if it holds that.
fn without_number(text: &str, number: u32) -> Option<String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let from_first = &text[text.find(is_digit)?..];
    let after = from_first.trim_start_matches(is_digit);
    if from_first[..from_first.len() - after.len()].parse() == Ok(number) {
        return Some([&text[..text.len() - from_first.len()], after].concat());
    }
    // The digits of a number may stand apart.
    (text.replace(|c| !is_digit(c), "").parse() == Ok(number)).then(|| text.replace(is_digit, ""))
}

/// Makes a square's text in the template its label in pictures, unless the picture already shows
/// what that text means.
fn label_from_text(board: &Board, tiles: &mut Grid<Tile>, links: &[Link], plain: &str) {
    let mut on_a_slide = BTreeSet::new();
    for link in links {
        let marked = if link.kind == SlideKind::Slide { &link.cells[..] } else { &link.cells[..1] };
        for &cell in marked {
            tiles[cell].color = tiles[cell].color.or(link.owner.map(|owner| owner.color));
            on_a_slide.insert(cell);
        }
    }
    for square in board.all_squares() {
        let cell = board.square_info(square).cell;
        let (tile, text) = (&mut tiles[cell], &board.definition.artwork.template[cell]);
        // The commonest text is taken for that of a plain square, unless it is a word: then every
        // square has a name of its own.
        if tile.symbol == plain && !is_word(plain)
            || tile.face.as_ref().is_some_and(|face| face.label.is_some())
        {
            continue;
        }
        let text =
            without_number(text, board.definition.first + square.0).unwrap_or(text.to_string());
        let is_explained = tile.has_meaning() || on_a_slide.contains(&cell);
        if is_word(&text) || !is_explained {
            tile.face.get_or_insert_default().label = Some(text.trim().into());
        }
    }
    // A jump is written on its square.
    for link in links.iter().filter(|link| link.kind == SlideKind::Jump) {
        let to = tiles[link.cells[link.cells.len() - 1]].number.unwrap_or_default();
        let label = &mut tiles[link.cells[0]].face.get_or_insert_default().label;
        *label = Some(format!("{} →{to}", label.as_deref().unwrap_or_default()).trim().into());
    }
}

/// Whether `text` has two different letters or digits. `oo` and `##` are only patterns.
fn is_word(text: &str) -> bool {
    let mut letters = text.chars().filter(|c| c.is_alphanumeric());
    letters.next().is_some_and(|first| letters.any(|c| c != first))
}

fn link(board: &Board, from: Square) -> Option<Link> {
    let slide = board.square_info(from).slide?;
    Some(Link {
        cells: slides::cells(board, from),
        kind: slide.kind,
        owner: owner(board, slide.owner),
    })
}

/// The steps of every player, and of a piece without one.
fn steps(board: &Board) -> BTreeSet<(Cell, Cell)> {
    let mut steps = BTreeSet::new();
    for player in board.player_ids().map(Some).chain([None]) {
        let own = board.all_squares().filter(|&square| {
            board.path_of(square).owner.is_none_or(|o| player.is_none_or(|p| p == o))
        });
        let step = |spot: Spot| {
            Some((
                board.cell_of(player, spot)?,
                board.cell_of(player, steps::next(board, player, spot)?)?,
            ))
        };
        steps.extend(own.map(Spot::Square).chain(once(Spot::Start)).filter_map(step));
    }
    steps
}

fn commonest_symbol(tiles: &Grid<Tile>) -> SmolStr {
    let mut counts: BTreeMap<&SmolStr, usize> = BTreeMap::new();
    for tile in tiles.values().iter().filter(|tile| tile.role == Role::Square) {
        *counts.entry(&tile.symbol).or_default() += 1;
    }
    counts
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map(|(symbol, _)| symbol.clone())
        .unwrap_or_default()
}
