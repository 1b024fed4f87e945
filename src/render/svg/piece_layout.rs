//! Where pieces stand and how large they are, with the ghosts that they leave where they stood.

use std::collections::BTreeMap;

use super::geometry::{Point, Rect, point};
use super::pieces::{PlacedPiece, piece_size};
use super::viewport::{Shape, Viewport};
use crate::figure::scene::background::Owner;
use crate::figure::scene::elements::Scene;
use crate::grid::cell::Cell;

/// Pieces that would have to be scaled down further are counted and not drawn.
const SMALLEST_SCALE: f64 = 0.4;
const LARGEST_SCALE: f64 = 1.4;
/// The most pieces side by side, and the most rows of them.
const MOST_IN_LINE: usize = 8;
/// The most pieces in a room of only one row.
const MOST_IN_SINGLE_ROW: usize = 6;
/// A room that is narrower is a square's, which shows at most this number of pieces.
const SQUARE_WIDTH: f64 = 45.0;
const MOST_ON_SQUARE: usize = 4;

/// All that stands in the picture, by its cell.
pub(super) struct PieceLayout(BTreeMap<Cell, Vec<PlacedPiece>>);

impl PieceLayout {
    pub fn new(scene: &Scene<'_>, viewport: &Viewport<'_>) -> Self {
        let slid =
            scene.pieces.iter().filter_map(|piece| Some((piece.slid_from?, piece.owner, None)));
        let moved = scene.trails.iter().filter(|trail| trail.piece.is_some() && !trail.continues);
        let ghosts = slid.chain(moved.map(|trail| (trail.first(), trail.owner, None)));
        let ghosts = ghosts.chain(scene.ghosts.iter().map(|ghost| (ghost.cell, ghost.owner, None)));
        let pieces = scene.pieces.iter().map(|piece| (piece.cell, piece.owner, Some(piece.id)));
        let mut groups: BTreeMap<Cell, Vec<PlacedPiece>> = BTreeMap::new();
        for (cell, owner, id) in ghosts.chain(pieces).filter(|&(cell, ..)| viewport.shows(cell)) {
            let group = groups.entry(cell).or_default();
            // One ghost of a player is enough for a cell.
            if id.is_some() || group.iter().all(|ghost| ghost.owner != owner) {
                group.push(PlacedPiece::new(owner, id, point(0.0, 0.0)));
            }
        }
        let size = piece_size(viewport);
        for (&cell, group) in &mut groups {
            let room = viewport.room(cell);
            let is_pile = viewport.areas.get(&cell).is_some_and(|layout| {
                matches!(layout.shape, Shape::Small) && layout.area.owner.is_some()
            });
            reduce(group, if is_pile { 1 } else { capacity(room, size) });
            arrange(group, room, size);
            match (viewport.shape(cell), &mut group[..]) {
                (Some(Shape::Strip), group) => align_left(group, room, size),
                (None, [ghost, piece]) if ghost.is_ghost() && !piece.is_ghost() => {
                    put_in_front(piece, ghost, room, size);
                }
                _ => {}
            }
        }
        Self(groups)
    }

    pub fn all(&self) -> impl Iterator<Item = &PlacedPiece> {
        self.0.values().flatten()
    }

    /// Where the ghost of `owner` stands on `cell`.
    pub fn ghost(&self, cell: Cell, owner: Option<Owner>) -> Option<Point> {
        let ghost =
            self.0.get(&cell)?.iter().find(|piece| piece.is_ghost() && piece.owner == owner)?;
        Some(ghost.center)
    }

    pub fn is_on(&self, cell: Cell) -> bool {
        self.0.contains_key(&cell)
    }

    /// The rectangle around all that stands on `cell`.
    pub fn bounds(&self, viewport: &Viewport<'_>, cell: Cell) -> Option<Rect> {
        let group = self.0.get(&cell)?;
        let center = viewport.room(cell).center;
        let size_to_cover = |piece: &PlacedPiece| {
            let off = piece.center - center;
            point(off.x.abs(), off.y.abs()) * 2.0 + piece_size(viewport) * piece.scale
        };
        let size =
            group.iter().map(size_to_cover).reduce(|a, b| point(a.x.max(b.x), a.y.max(b.y)))?;
        Some(Rect::new(center, size))
    }
}

/// How many pieces of `size` are drawn in `room`.
fn capacity(room: Rect, size: Point) -> usize {
    let fitting =
        |room: f64, size: f64| ((room / (size * SMALLEST_SCALE)) as usize).clamp(1, MOST_IN_LINE);
    let rows = fitting(room.size.y, size.y);
    let columns = fitting(room.size.x, size.x).min(rows.pow(2).max(MOST_IN_SINGLE_ROW));
    if room.size.x < SQUARE_WIDTH { (rows * columns).min(MOST_ON_SQUARE) } else { rows * columns }
}

/// Brings `group` down to the `most` that fit. First the ghosts go. Then each player keeps one piece
/// that counts the others, and if that is still too many the last counts all the rest.
fn reduce(group: &mut Vec<PlacedPiece>, most: usize) {
    if group.len() > most && !group.iter().all(PlacedPiece::is_ghost) {
        group.retain(|piece| !piece.is_ghost());
    }
    if group.len() > most && group[0].is_ghost() {
        group.truncate(most);
    }
    if group.len() > most {
        let players = group.chunk_by(|a, b| a.owner == b.owner);
        *group = players.map(|own| PlacedPiece { count: own.len(), ..own[0] }).collect();
    }
    if group.len() > most {
        let rest: usize = group.drain(most..).map(|piece| piece.count).sum();
        let last = &mut group[most - 1];
        last.owner = None;
        last.count += rest;
    }
}

/// Sets `group` out in centred rows, as large as fits into `room`.
fn arrange(group: &mut [PlacedPiece], room: Rect, size: Point) {
    let count = group.len();
    let scale_with = |columns: usize| {
        let rows = count.div_ceil(columns) as f64;
        (room.size.x / (size.x * columns as f64))
            .min(room.size.y / (size.y * rows))
            .min(LARGEST_SCALE)
    };
    let columns =
        (1..=count).rev().max_by(|&a, &b| scale_with(a).total_cmp(&scale_with(b))).unwrap_or(1);
    let scale = scale_with(columns);
    let rows = count.div_ceil(columns);
    let from_middle = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
    for (row, pieces) in group.chunks_mut(columns).enumerate() {
        let length = pieces.len();
        for (column, piece) in pieces.iter_mut().enumerate() {
            let off = point(from_middle(column, length) * size.x, from_middle(row, rows) * size.y);
            piece.center = room.center + off * scale;
            piece.scale = scale;
        }
    }
}

fn align_left(group: &mut [PlacedPiece], room: Rect, size: Point) {
    let spare = group[0].center.x - size.x * group[0].scale / 2.0 - room.corner().x;
    for piece in group {
        piece.center.x -= spare;
    }
}

/// Makes `piece` larger than the `ghost` that it shares a square with, since it matters more.
fn put_in_front(piece: &mut PlacedPiece, ghost: &mut PlacedPiece, room: Rect, size: Point) {
    const PIECE_SCALE: f64 = 0.88;
    const PIECE_SHIFT: f64 = 6.5;
    /// Against the piece's.
    const GHOST_SCALE: f64 = 0.85;
    const GHOST_SHIFT: f64 = -10.0;

    piece.scale = (room.size.y / size.y).min(PIECE_SCALE);
    ghost.scale = GHOST_SCALE * piece.scale;
    piece.center.x = room.center.x + PIECE_SHIFT;
    ghost.center.x = room.center.x + GHOST_SHIFT;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::color::Color;

    const SIZE: Point = point(25.0, 34.0);

    fn packed(letters: &str, room: Rect) -> Vec<PlacedPiece> {
        let piece = |(id, letter)| {
            PlacedPiece::new(
                Some(Owner { letter, color: Color::Red, is_player: true }),
                Some(id),
                room.center,
            )
        };
        let mut group = letters.chars().enumerate().map(piece).collect();
        reduce(&mut group, capacity(room, SIZE));
        arrange(&mut group, room, SIZE);
        group
    }

    #[test]
    fn pieces_stay_in_their_room_and_off_each_other_and_all_are_counted() {
        for size in [point(38.0, 32.0), point(130.0, 130.0), point(140.0, 31.0)] {
            let room = Rect::new(point(100.0, 100.0), size);
            for count in 1..=30 {
                let group = packed(&"AAAABBBCDEFGHIJKLMNOPQRSTUVWXY"[..count], room);
                let boxes: Vec<Rect> = group
                    .iter()
                    .map(|piece| Rect::new(piece.center, SIZE * piece.scale).grown(-0.01))
                    .collect();
                assert_eq!(group.iter().map(|piece| piece.count).sum::<usize>(), count);
                for (index, piece) in boxes.iter().enumerate() {
                    assert!(
                        room.contains(piece.corner()) && room.contains(piece.corner() + piece.size)
                    );
                    assert!(boxes[..index].iter().all(|other| other.overlap(*piece) == 0.0));
                    assert!(group[index].scale >= SMALLEST_SCALE);
                }
            }
        }
    }

    #[test]
    fn a_full_square_shows_one_piece_for_each_player() {
        let group = packed("AAABB", Rect::new(point(0.0, 0.0), point(38.0, 32.0)));
        let counts = group.iter().map(|piece| (piece.owner.unwrap().letter, piece.count));
        assert!(counts.eq([('A', 3), ('B', 2)]));
    }
}
