//! Pieces, and the ghosts that they leave where they stood.

use std::collections::BTreeMap;

use super::canvas::{Canvas, Element};
use super::geometry::{Point, Rect, point};
use super::palette::Paint;
use super::viewport::{Shape, Viewport};
use crate::grid::cell::Cell;
use crate::scene::background::Owner;
use crate::scene::elements::{Scene, ScenePiece};

/// A pawn's outline around the origin.
const PAWN: &str = "M-3.7,-3.9A6.3,6.3 0 1 1 3.7,-3.9C4.6,1.5 11,6.5 11,12.5Q11,15.5 0,15.5\
                    Q-11,15.5 -11,12.5C-11,6.5 -4.6,1.5 -3.7,-3.9Z";
const PAWN_SIZE: Point = point(25.0, 34.0);
const DISC_SIZE: Point = point(31.0, 31.0);
/// Pieces that would have to be smaller than this are counted and not drawn.
const SMALLEST: f64 = 0.4;
const LARGEST: f64 = 1.4;

/// A piece or a ghost, where it is drawn.
#[derive(Clone, Copy)]
pub(super) struct PlacedPiece {
    pub owner: Option<Owner>,
    /// The id of its pawn. A ghost has none.
    pub piece: Option<usize>,
    pub center: Point,
    scale: f64,
    /// How many pieces it stands for.
    count: usize,
}

/// All that stands in the picture, by its cell.
pub(super) struct PieceLayout(BTreeMap<Cell, Vec<PlacedPiece>>);

impl PieceLayout {
    pub fn new(scene: &Scene<'_>, viewport: &Viewport<'_>) -> Self {
        let slid =
            scene.pieces.iter().filter_map(|piece| Some((piece.slid_from?, piece.owner, None)));
        let left = scene.trails.iter().filter(|trail| trail.piece.is_some() && !trail.continues);
        let ghosts = slid.chain(left.map(|trail| (trail.cells[0], trail.owner, None)));
        let pieces = scene.pieces.iter().map(|piece| (piece.cell, piece.owner, Some(piece.id)));
        let mut groups: BTreeMap<Cell, Vec<PlacedPiece>> = BTreeMap::new();
        for (cell, owner, piece) in ghosts.chain(pieces).filter(|&(cell, ..)| viewport.shows(cell))
        {
            let group = groups.entry(cell).or_default();
            // One ghost of a player is enough for a cell.
            if piece.is_some() || group.iter().all(|ghost| ghost.owner != owner) {
                group.push(PlacedPiece {
                    owner,
                    piece,
                    center: point(0.0, 0.0),
                    scale: 1.0,
                    count: 1,
                });
            }
        }
        for (&cell, group) in &mut groups {
            let room = viewport.room(cell);
            arrange(group, room, size(viewport));
            match (viewport.areas.get(&cell).map(|area_layout| area_layout.shape), &mut group[..]) {
                (Some(Shape::Strip), group) => {
                    let spare = group[0].center.x
                        - size(viewport).x * group[0].scale / 2.0
                        - room.corner().x;
                    group.iter_mut().for_each(|piece| piece.center.x -= spare);
                }
                // A piece matters more than the ghost that it shares a square with.
                (
                    None,
                    [
                        ghost @ PlacedPiece { piece: None, .. },
                        piece @ PlacedPiece { piece: Some(_), .. },
                    ],
                ) => {
                    piece.scale = (room.size.y / size(viewport).y).min(0.88);
                    (piece.center.x, ghost.center.x) = (room.center.x + 6.5, room.center.x - 10.0);
                    ghost.scale = 0.85 * piece.scale;
                }
                _ => {}
            }
        }
        Self(groups)
    }

    pub fn pieces(&self) -> impl Iterator<Item = &PlacedPiece> {
        self.0.values().flatten()
    }

    pub fn ghost(&self, cell: Cell, owner: Option<Owner>) -> Option<Point> {
        self.0
            .get(&cell)?
            .iter()
            .find(|one| one.piece.is_none() && one.owner == owner)
            .map(|ghost| ghost.center)
    }

    pub fn is_on(&self, cell: Cell) -> bool {
        self.0.contains_key(&cell)
    }

    /// The rectangle around all that stands on `cell`.
    pub fn bounds(&self, viewport: &Viewport<'_>, cell: Cell) -> Option<Rect> {
        let (group, center) = (self.0.get(&cell)?, viewport.room(cell).center);
        let reach = |piece: &PlacedPiece| {
            let off = piece.center - center;
            point(off.x.abs(), off.y.abs()) * 2.0 + size(viewport) * piece.scale
        };
        let size = group.iter().map(reach).reduce(|a, b| point(a.x.max(b.x), a.y.max(b.y)))?;
        Some(Rect::new(center, size))
    }
}

fn size(viewport: &Viewport<'_>) -> Point {
    if viewport.background.shapes.discs { DISC_SIZE } else { PAWN_SIZE }
}

/// Sets `group` out in rows, as large as fits into `room`. Of too many, each player keeps one that
/// counts the others, and if that is still too many the last counts all the rest.
fn arrange(group: &mut Vec<PlacedPiece>, room: Rect, size: Point) {
    let fitting = |room: f64, size: f64| ((room / (size * SMALLEST)) as usize).clamp(1, 8);
    let most = fitting(room.size.x, size.x).min(fitting(room.size.y, size.y).pow(2).max(6))
        * fitting(room.size.y, size.y);
    let most = if room.size.x < 45.0 { most.min(4) } else { most };
    if group.len() > most {
        group.retain(|piece| piece.piece.is_some());
    }
    if group.len() > most {
        group.dedup_by(|next, kept| (next.owner == kept.owner).then(|| kept.count += 1).is_some());
    }
    if group.len() > most {
        let rest = group.drain(most..).map(|piece| piece.count).sum::<usize>();
        group[most - 1] =
            PlacedPiece { owner: None, count: group[most - 1].count + rest, ..group[most - 1] };
    }
    let count = group.len();
    let scale_with = |columns: usize| {
        let rows = count.div_ceil(columns) as f64;
        (room.size.x / (size.x * columns as f64)).min(room.size.y / (size.y * rows)).min(LARGEST)
    };
    let columns =
        (1..=count).rev().max_by(|&a, &b| scale_with(a).total_cmp(&scale_with(b))).unwrap_or(1);
    let (scale, rows) = (scale_with(columns), count.div_ceil(columns));
    for (row, pieces) in group.chunks_mut(columns).enumerate() {
        let from_middle = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
        let length = pieces.len();
        for (column, piece) in pieces.iter_mut().enumerate() {
            let off = point(from_middle(column, length) * size.x, from_middle(row, rows) * size.y);
            (piece.center, piece.scale) = (room.center + off * scale, scale);
        }
    }
}

impl PlacedPiece {
    /// A piece that is in no crowd.
    pub fn alone(piece: &ScenePiece, center: Point) -> Self {
        Self { owner: piece.owner, piece: Some(piece.id), center, scale: 1.0, count: 1 }
    }

    pub fn draw(&self, canvas: &mut Canvas, viewport: &Viewport<'_>) {
        let (palette, is_disc, origin) =
            (viewport.palette, viewport.background.shapes.discs, point(0.0, 0.0));
        let shape = || if is_disc { Element::circle(origin, 13.5) } else { Element::path(PAWN) };
        let letter = |canvas: &mut Canvas, ink: Paint| {
            let label = if is_disc {
                Element::label(origin, 15.0)
            } else {
                Element::label(point(0.0, 7.8), 13.0)
            };
            self.owner.inspect(|owner| canvas.add_text(label.fill(ink), &owner.letter.to_string()));
        };
        let body = self.owner.map_or(palette.fixed(0x4a4f5a), |owner| palette.solid(owner.color));
        let scale = if self.piece.is_some() { self.scale } else { 0.88 * self.scale };
        canvas.add_group(Element::new("g").placed(self.center, scale), |canvas| {
            if self.piece.is_none() {
                canvas.add(shape().fill(Paint::WHITE.faded(0.92)));
                let wash = if palette.is_grey { Paint::WHITE } else { body.faded(0.25) };
                canvas.add(
                    shape()
                        .fill(wash)
                        .stroke(palette.outline, 1.4)
                        .set("stroke-dasharray", "1.5 3.2"),
                );
                return letter(canvas, palette.outline.faded(0.6));
            }
            // The white rim sets the pawn off from dark pages and from tiles of its own colour.
            canvas.add(shape().stroke(Paint::WHITE, 4.5));
            canvas.add(shape().fill(body).stroke(palette.outline, 1.6));
            if !is_disc {
                canvas.add(Element::circle(point(-2.0, -11.0), 1.7).fill(Paint::WHITE.faded(0.6)));
            }
            letter(canvas, palette.ink_on(body));
            if self.count > 1 {
                let (count, at) = (self.count.to_string(), point(11.0, -10.0));
                let badge = Rect::new(at, point(8.0 + 7.5 * count.len() as f64, 15.5));
                canvas
                    .add(Element::rect(badge, 8.0).fill(Paint::WHITE).stroke(palette.outline, 1.2));
                canvas.add_text(Element::label(at, 12.5).fill(palette.outline), &count);
            }
        });
    }
}
