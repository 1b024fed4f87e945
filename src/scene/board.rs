//! A board's scenery.

use std::collections::BTreeMap;
use std::iter::successors;

use smol_str::SmolStr;

use super::scenery::{Area, Lettering, Link, Role, Scenery, Tile};
use crate::board::game::Board;
use crate::board::parts::{PlayerId, SlideKind, Spot, Square};
use crate::color::Color;
use crate::grid::{Cell, Grid};

/// Only so many squares of a slide take its colour, which keeps the work linear.
const LONGEST_SLIDE: usize = 64;

pub(crate) fn color(board: &Board, player: Option<PlayerId>) -> Option<Color> {
    player.map(|id| board.game.artwork.colors[id.index()])
}

/// The character of a piece of `player`.
#[inline]
pub(crate) fn glyph(board: &Board, player: Option<PlayerId>) -> char {
    player.map_or(board.game.artwork.piece, |id| board.player(id).letter)
}

pub(crate) fn scenery(board: &Board) -> Scenery<'_> {
    let artwork = &board.game.artwork;
    let mut tiles = artwork.template.map(|text| Tile::new(text.clone(), Role::Backdrop, None));
    for square in board.all_squares() {
        let owner = board.path_of(square).owner;
        let tile = &mut tiles[board.facts(square).cell];
        tile.number = Some(board.number(square));
        tile.color = color(board, owner);
        tile.role = if owner.is_some() { Role::Lane } else { Role::Square };
    }
    let links: Vec<Link> = artwork.slides.iter().filter_map(|&from| link(board, from)).collect();
    links.iter().for_each(|link| color_slide(&mut tiles, link));
    for &star in &artwork.stars {
        tiles[board.facts(star).cell].role = Role::Star;
    }
    for id in board.player_ids() {
        let Some(entry) = board.player(id).entry else { continue };
        let next = board.game.squares.get(entry.index() + 1).map(|square| square.cell);
        let tile = &mut tiles[board.facts(entry).cell];
        (tile.role, tile.color) = (Role::Entry { next }, color(board, Some(id)));
    }
    let areas = artwork.areas.iter().map(|area| {
        let color = artwork.colors[area.owner.index()];
        tiles[area.cell].color = Some(color);
        let label = if area.spot == Spot::Start { "START" } else { "HOME" };
        Area { label, color, cell: area.cell, window: area.window }
    });
    let areas = areas.collect();
    let lettering = Lettering {
        cell_width: artwork.cell_width,
        plain: commonest_symbol(&tiles),
        stack: artwork.stack,
        unicode: artwork.unicode.clone(),
    };
    Scenery { title: &artwork.title, tiles: Box::new(tiles), lettering, links, areas }
}

fn link(board: &Board, from: Square) -> Option<Link> {
    let facts = board.facts(from);
    let slide = facts.slide?;
    let to = board.facts(slide.to).cell;
    Some(Link { from: facts.cell, to, kind: slide.kind, color: color(board, slide.owner) })
}

fn color_slide(tiles: &mut Grid<Tile>, &Link { from, to, kind, color }: &Link) {
    if kind == SlideKind::Slide && (from.row == to.row || from.column == to.column) {
        let (down, right) = (to.row.cmp(&from.row) as isize, to.column.cmp(&from.column) as isize);
        let next = |&cell: &Cell| cell.offset(down, right).filter(|_| cell != to);
        for cell in successors(Some(from), next).take(LONGEST_SLIDE) {
            tiles[cell].color = tiles[cell].color.or(color);
        }
    }
}

fn commonest_symbol(tiles: &Grid<Tile>) -> SmolStr {
    let mut counts: BTreeMap<SmolStr, usize> = BTreeMap::new();
    for tile in tiles.values().iter().filter(|tile| tile.number.is_some()) {
        *counts.entry(tile.symbol().collect()).or_default() += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default().0
}
