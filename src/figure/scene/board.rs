//! A board's background.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::once;

use smol_str::SmolStr;

use super::background::{Area, Background, EntryArrow, Link, Owner, Role, Tile};
use super::glyph_set::GlyphSet;
use super::{english, slides};
use crate::board::artwork::{Cue, Face};
use crate::board::definition::Board;
use crate::board::parts::{PlayerId, Slide, SlideKind, Spot, Square};
use crate::board::walk;
use crate::grid::cell::{Cell, Window};
use crate::grid::rotation::Rotation;
use crate::grid::rows::Grid;

/// The characters of walls in text and in Unicode.
const WALLS: &str = "+-|━┃┏┓┗┛┣┫┳┻╋╸╹╺╻";

#[inline]
pub(crate) fn owner(board: &Board, player: Option<PlayerId>) -> Option<Owner> {
    player.map(|id| Owner {
        letter: board.player(id).letter,
        color: board.definition.artwork.colors[id.index()],
        is_player: true,
    })
}

/// The character of a piece of `player`.
#[inline]
pub(crate) fn glyph(board: &Board, player: Option<PlayerId>) -> char {
    player.map_or(board.definition.artwork.piece, |id| board.player(id).letter)
}

/// Every character of the blank board in text.
pub(crate) fn characters(board: &Board) -> BTreeSet<char> {
    characters_with(board, &slide_marks(board))
}

fn characters_with(board: &Board, slide_marks: &[(Cell, SmolStr)]) -> BTreeSet<char> {
    let artwork = &board.definition.artwork;
    let mut characters = BTreeSet::new();
    let mut add = |text: &str| characters.extend(text.chars().filter(|&c| c != ' '));
    artwork.template.values().iter().for_each(|text| add(text));
    slide_marks.iter().for_each(|(_, text)| add(text));
    add(if artwork.cues.contains(&Cue::Walls) { WALLS } else { "" });
    characters
}

/// The beginnings come last, so that a slide which passes over another's beginning does not hide it.
fn slide_marks(board: &Board) -> Vec<(Cell, SmolStr)> {
    let artwork = &board.definition.artwork;
    let mut rests = Vec::new();
    let mut beginnings = Vec::new();
    for &from in artwork.slides.iter().filter(|_| artwork.marks_slides) {
        let mut marks = slides::marked_cells(board, from);
        beginnings.extend(marks.next());
        rests.extend(marks);
    }
    rests.into_iter().chain(beginnings).filter_map(|(cell, text)| Some((cell, text?))).collect()
}

/// The count of each square, if the board counts by route and all `players` who pass a square count
/// it alike.
pub(crate) fn agreed_counts(board: &Board, players: &[PlayerId]) -> Option<Vec<Option<u32>>> {
    let agreed = |square: Square| {
        let mut counts = players.iter().filter_map(|&id| board.count_of(Some(id), square));
        let first = counts.next();
        counts.all(|count| Some(count) == first).then_some(first)
    };
    board.is_by_route().then(|| board.all_squares().map(agreed).collect())?
}

pub(crate) fn background(board: &Board) -> Background<'static> {
    numbered_background(board, agreed_counts(board, &Vec::from_iter(board.player_ids())))
}

/// The background with `numbers` on its squares, or with the board's own.
pub(crate) fn numbered_background(
    board: &Board,
    numbers: Option<Vec<Option<u32>>>,
) -> Background<'static> {
    let artwork = &board.definition.artwork;
    let links = links(board);
    let areas = artwork.areas.iter().map(|area| {
        let label = area.label.as_deref().unwrap_or(english::area_label(area.spot)).to_owned();
        Area { label, owner: owner(board, area.owner), cell: area.cell, window: area.window }
    });
    let areas: Vec<Area> = areas.collect();

    let slide_marks = slide_marks(board);
    let (mut tiles, plain_symbol) = labelled_tiles(board, &slide_marks, &links, numbers);
    for area in areas.iter().filter(|area| artwork.template.size().contains(area.cell)) {
        let tile = &mut tiles[area.cell];
        tile.role = Role::Area;
        tile.color = area.owner.map(|owner| owner.color);
    }
    label_jumps(&mut tiles, &links);
    Background {
        title: artwork.title.clone(),
        template: Window::whole(artwork.template.size())
            .map(|whole| Window { first: artwork.origin, ..whole }),
        rotation: Rotation::NONE,
        tiles: Box::new(tiles),
        glyph_set: glyph_set(board, &slide_marks, plain_symbol),
        shapes: artwork.shapes,
        is_in_play: false,
        has_grass: false,
        players: board
            .definition
            .players
            .iter()
            .map(|player| (player.letter, player.name.clone()))
            .collect(),
        links,
        areas,
        ornaments: artwork.ornaments.clone(),
        cues: artwork.cues.clone(),
        steps: if artwork.cues.is_empty() { BTreeSet::new() } else { step_edges(board) },
        arrows: if artwork.cues.contains(&Cue::Arrows) {
            route_edges(board)
        } else {
            BTreeSet::new()
        },
    }
}

impl Board {
    /// Each square that has a label, such as `Prison`, and that label.
    ///
    /// ```
    /// assert_eq!(boardwright::Board::built_in("goose")?.labels().next(), Some((6, "Bridge".into())));
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    pub fn labels(&self) -> impl Iterator<Item = (u32, String)> {
        let (tiles, _) = labelled_tiles(self, &slide_marks(self), &links(self), None);
        self.squares().filter_map(move |number| {
            let face = tiles[self.square_info(self.square(number)?).cell].face.as_ref()?;
            Some((number, face.label.as_deref().filter(|label| !label.is_empty())?.into()))
        })
    }
}

/// The tiles with the colours of slides and the labels from the template, and the text of a plain square.
fn labelled_tiles(
    board: &Board,
    slide_marks: &[(Cell, SmolStr)],
    links: &[Link],
    numbers: Option<Vec<Option<u32>>>,
) -> (Grid<Tile>, SmolStr) {
    let mut tiles = build_tiles(board, slide_marks, numbers);
    let plain = board.definition.artwork.plain.clone().unwrap_or_else(|| commonest_symbol(&tiles));
    let slide_cells = color_slides(&mut tiles, links);
    label_from_text(board, &mut tiles, &slide_cells, &plain);
    (tiles, plain)
}

fn glyph_set(board: &Board, slide_marks: &[(Cell, SmolStr)], plain_symbol: SmolStr) -> GlyphSet {
    let artwork = &board.definition.artwork;
    let mut used = characters_with(board, slide_marks);
    let pieces: Vec<char> =
        board.player_ids().map(Some).chain([None]).map(|player| glyph(board, player)).collect();
    used.extend(&pieces);
    let mut glyph_set = GlyphSet::new(used, artwork.stack, artwork.unicode.clone());
    glyph_set.cell_width = artwork.cell_width;
    glyph_set.plain = plain_symbol;
    glyph_set.pieces = pieces;
    let words = board
        .definition
        .players
        .iter()
        .flat_map(|player| [player.name.clone(), player.letter.into()]);
    glyph_set.players = words.map(|word| word.to_lowercase()).collect();
    glyph_set
}

/// The template's tiles, with all that the file says of each square.
fn build_tiles(
    board: &Board,
    slide_marks: &[(Cell, SmolStr)],
    numbers: Option<Vec<Option<u32>>>,
) -> Grid<Tile> {
    let artwork = &board.definition.artwork;
    let mut tiles = artwork.template.map(|text| Tile::new(text.clone(), Role::Backdrop, None));
    for (cell, text) in slide_marks {
        tiles[*cell].text = text.clone();
    }
    for square in board.all_squares() {
        let tile = &mut tiles[board.square_info(square).cell];
        let unnumbered = without_number(&tile.text, board.definition.number_in_file(square));
        tile.role = Role::Square;
        tile.begins_path = board.path_of(square).first == square;
        tile.square = Some(square);
        tile.is_safe = board.square_info(square).is_safe;
        tile.number =
            numbers.as_ref().map_or(Some(board.number(square)), |counts| counts[square.index()]);
        tile.is_numbered = unnumbered.is_some();
        tile.symbol =
            unnumbered.as_deref().unwrap_or(&tile.text).chars().filter(|&c| c != ' ').collect();
        tile.owner = owner(board, board.path_of(square).owner);
        tile.color = tile.owner.map(|owner| owner.color);
    }
    number_all_if_most_are(board, &mut tiles);
    for &(id, entry) in &artwork.entries {
        let next = walk::next(board, Some(id), Spot::Square(entry))
            .and_then(|next| board.cell_of(Some(id), next));
        let tile = &mut tiles[board.square_info(entry).cell];
        tile.entry = Some(EntryArrow { next });
        tile.owner = owner(board, Some(id));
        tile.color = tile.owner.map(|owner| owner.color);
    }
    for (squares, Face { label, color, symbol }) in &artwork.faces {
        for &square in squares {
            let cell = board.square_info(square).cell;
            let tile = &mut tiles[cell];
            let face = tile.face.get_or_insert_default();
            face.label = label.clone().or(face.label.take());
            face.symbol = symbol.clone().or(face.symbol.take());
            face.color = color.or(face.color);
            tile.color = color.or(tile.color);
            let plain = artwork.plain.as_deref();
            let is_left_out = plain.is_some_and(|plain| artwork.template[cell].trim() == plain);
            tile.long_name =
                face.label.clone().filter(|label| is_left_out && !label.trim().is_empty());
        }
    }
    tiles
}

/// If most squares show their number, the rest have a word in its place for lack of room. A picture
/// has room for both, so it numbers them all.
fn number_all_if_most_are(board: &Board, tiles: &mut Grid<Tile>) {
    let numbered = tiles.values().iter().filter(|tile| tile.is_numbered).count();
    if 2 * numbered > board.definition.squares.len() {
        for square in board.all_squares() {
            tiles[board.square_info(square).cell].is_numbered = true;
        }
    }
}

/// `text` without the square's own `number`, if it holds that. For 19, `19 Inn` gives ` Inn`.
fn without_number(text: &str, number: u32) -> Option<String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (before, rest) = text.split_at(text.find(is_digit)?);
    let (digits, after) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
    if digits.parse() == Ok(number) {
        return Some([before, after].concat());
    }
    // The digits of a number may stand apart, as in `1 9`.
    let all_digits = text.replace(|c| !is_digit(c), "");
    (all_digits.parse() == Ok(number)).then(|| text.replace(is_digit, ""))
}

/// Gives the cells that slides mark their owners' colours, and returns those cells.
fn color_slides(tiles: &mut Grid<Tile>, links: &[Link]) -> BTreeSet<Cell> {
    let mut slide_cells = BTreeSet::new();
    for link in links {
        let marked = if link.kind == SlideKind::Slide { &link.cells[..] } else { &link.cells[..1] };
        for &cell in marked {
            tiles[cell].color = tiles[cell].color.or(link.owner.map(|owner| owner.color));
            slide_cells.insert(cell);
        }
    }
    slide_cells
}

/// Makes a square's text in the template its label in pictures, unless the picture already shows
/// what that text means.
fn label_from_text(
    board: &Board,
    tiles: &mut Grid<Tile>,
    slide_cells: &BTreeSet<Cell>,
    plain_symbol: &str,
) {
    for square in board.all_squares() {
        let cell = board.square_info(square).cell;
        let tile = &mut tiles[cell];
        let text = &board.definition.artwork.template[cell];
        // If the commonest text is a word, there are no plain squares: each has a name of its own.
        let is_plain = tile.symbol == plain_symbol && !is_word(plain_symbol);
        let has_label = tile.face.as_ref().is_some_and(|face| face.label.is_some());
        if is_plain || has_label {
            continue;
        }
        let text = without_number(text, board.definition.number_in_file(square))
            .unwrap_or(text.to_string());
        let is_explained = tile.has_meaning() || slide_cells.contains(&cell);
        if is_word(&text) || !is_explained {
            tile.face.get_or_insert_default().label = Some(text.trim().into());
        }
    }
}

/// A jump is not drawn, so its square says where it leads.
fn label_jumps(tiles: &mut Grid<Tile>, links: &[Link]) {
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

fn links(board: &Board) -> Vec<Link> {
    let link = |&from: &Square| {
        let Slide { kind, owner: player, .. } = board.square_info(from).slide?;
        Some(Link { cells: slides::cells(board, from), kind, owner: owner(board, player) })
    };
    board.definition.artwork.slides.iter().filter_map(link).collect()
}

/// The two cells of each step that any player, or a piece without one, can take.
fn step_edges(board: &Board) -> BTreeSet<(Cell, Cell)> {
    let mut edges = BTreeSet::new();
    for player in board.player_ids().map(Some).chain([None]) {
        let squares = board.all_squares().filter(|&square| board.path_of(square).admits(player));
        for from in squares.map(Spot::Square).chain(once(Spot::Start)) {
            let to = walk::next(board, player, from).and_then(|to| board.cell_of(player, to));
            edges.extend(board.cell_of(player, from).zip(to));
        }
    }
    edges
}

/// The two cells of each step on a player's way from Start to Home. If no player has one, pieces
/// follow the paths.
fn route_edges(board: &Board) -> BTreeSet<(Cell, Cell)> {
    let mut edges = BTreeSet::new();
    for player in board.player_ids() {
        let way = walk::whole_way(board, player).unwrap_or_default();
        let cells =
            Vec::from_iter(way.iter().filter_map(|&spot| board.cell_of(Some(player), spot)));
        edges.extend(cells.windows(2).map(|step| (step[0], step[1])));
    }
    if edges.is_empty() { step_edges(board) } else { edges }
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
