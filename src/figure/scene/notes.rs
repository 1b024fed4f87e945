//! Annotations as the notes and trails of a scene.

use std::collections::BTreeSet;

use super::board::owner;
use super::elements::{Note, NoteKind, Scene, Trail, TrailKind, TrailLabel};
use super::{english, trails};
use crate::board::annotation::{Annotation, AnnotationKind};
use crate::board::definition::Board;
use crate::board::moves::Move;
use crate::board::parts::{PlayerId, Spot};
use crate::board::place::Place;
use crate::board::position::Position;
use crate::board::{play, walk};
use crate::error::{Error, ErrorKind, Result};
use crate::grid::cell::Cell;
use crate::limits;
use crate::setting::Setting;

/// The marked places that have one text and one player, and so make one note.
struct Marks<'a> {
    text: Option<&'a str>,
    player: Option<PlayerId>,
    spots: BTreeSet<Spot>,
}

/// A place that the board is known to have.
#[derive(Clone, Copy)]
pub(super) struct Location {
    pub player: Option<PlayerId>,
    pub spot: Spot,
    pub cell: Cell,
}

pub(super) fn locate(board: &Board, place: &Place) -> Result<Location> {
    let (player, spot) = place.check(board)?;
    Ok(Location { player, spot, cell: board.require_cell(player, spot)? })
}

/// Adds `annotations` to the `scene` of `position`. Marks and labels come before the arrows.
pub(crate) fn annotate<'a>(
    scene: &mut Scene<'_>,
    position: &Position<'_>,
    annotations: impl Iterator<Item = &'a Annotation>,
) -> Result<()> {
    let mut marks: Vec<Marks<'_>> = Vec::new();
    for annotation in annotations {
        add(scene, &mut marks, position, annotation).map_err(|error| {
            match &annotation.written {
                Some(written) => written.point_at(error),
                None => error,
            }
        })?;
        limits::NOTES.check(marks.len() + scene.notes.len())?;
    }
    scene.notes.splice(..0, marks.iter().map(|marks| marks.note(position.board)));
    Ok(())
}

fn add<'a>(
    scene: &mut Scene<'_>,
    marks: &mut Vec<Marks<'a>>,
    position: &Position<'_>,
    annotation: &'a Annotation,
) -> Result<()> {
    let board = position.board;
    let text = annotation.text.as_deref();
    limits::WORDS.check(text.map_or(0, |text| text.chars().count()))?;
    match &annotation.kind {
        AnnotationKind::Place(place) => {
            add_mark(marks, locate(board, place)?, text);
            Ok(())
        }
        AnnotationKind::Arrow(from, to) => {
            add_arrow(scene, board, locate(board, from)?, locate(board, to)?, text)
        }
        AnnotationKind::Moves(moves) => add_possible_turn(scene, position, moves, text),
        AnnotationKind::Forbidden(moves) => add_forbidden_turn(scene, position, moves, text),
        AnnotationKind::Route(player) => {
            add_route(scene, marks, board, board.require_player(player)?, text)
        }
    }
}

fn add_mark<'a>(
    all: &mut Vec<Marks<'a>>,
    Location { player, spot, .. }: Location,
    text: Option<&'a str>,
) {
    match all.iter_mut().rfind(|marks| (marks.text, marks.player) == (text, player)) {
        Some(marks) => _ = marks.spots.insert(spot),
        None => all.push(Marks { text, player, spots: [spot].into() }),
    }
}

impl Marks<'_> {
    fn note(&self, board: &Board) -> Note {
        let mut spots: Vec<Spot> = self.spots.iter().copied().collect();
        spots.sort_by_key(|&spot| board.list_order(self.player, spot));
        Note {
            kind: if self.text.is_some() { NoteKind::Label } else { NoteKind::Mark },
            cells: spots.iter().filter_map(|&spot| board.cell_of(self.player, spot)).collect(),
            owner: owner(board, self.player),
            text: self.text.map(str::to_owned),
            words: english::mark(board, self.player, &spots, self.text),
        }
    }
}

fn add_arrow(
    scene: &mut Scene<'_>,
    board: &Board,
    from: Location,
    to: Location,
    text: Option<&str>,
) -> Result<()> {
    let [from_name, to_name] = [from, to].map(|end| english::place(board, end.player, end.spot));
    if from.cell == to.cell {
        let message = format!("the arrow from {from_name} ends where it begins");
        return Err(Error::new(ErrorKind::InvalidOption, message)
            .with_help("name two places")
            .suggest(&[Setting::MARK], "use {} to highlight one"));
    }
    let owner = owner(board, from.player.or(to.player));
    let label = text.map(|text| TrailLabel { number: None, text: Some(text.to_owned()) });
    scene
        .trails
        .push(Trail { label, ..Trail::new(TrailKind::Arc, vec![from.cell, to.cell], owner) });
    scene.notes.push(Note {
        kind: NoteKind::Arrow,
        cells: vec![to.cell],
        owner,
        text: text.map(str::to_owned),
        words: english::arrow(&from_name, &to_name, text),
    });
    Ok(())
}

/// Shows where `moves` would lead, without making them.
fn add_possible_turn(
    scene: &mut Scene<'_>,
    position: &Position<'_>,
    moves: &[Move],
    text: Option<&str>,
) -> Result<()> {
    let board = position.board;
    let now = Position { pieces: position.pieces.clone(), ..Position::empty(board) };
    let Some(mut turn) = now.play_moves(moves.iter().cloned())?.turns.pop() else {
        return Ok(());
    };
    turn.label = text.map(str::to_owned);
    trails::add_possible(&mut scene.trails, board, &turn);
    limits::MOVES.check(scene.trails.iter().filter(|trail| trail.piece.is_none()).count())?;
    scene.notes.push(Note {
        kind: NoteKind::Arrow,
        cells: turn
            .moves
            .iter()
            .filter_map(|piece_move| board.cell_of(piece_move.player, piece_move.to))
            .collect(),
        owner: owner(board, turn.moves[0].player),
        words: english::possible_turn(board, &turn),
        text: turn.label,
    });
    Ok(())
}

fn add_forbidden_turn(
    scene: &mut Scene<'_>,
    position: &Position<'_>,
    moves: &[Move],
    mut text: Option<&str>,
) -> Result<()> {
    let board = position.board;
    let sketched = play::sketch(position, moves)
        .map_err(|error| error.replace_kind(ErrorKind::InvalidPosition, ErrorKind::InvalidMove))?;
    for piece_move in &sketched {
        if !piece_move.path.is_empty() {
            trails::add_forbidden(&mut scene.trails, board, piece_move, text);
        }
        scene.notes.push(Note {
            kind: NoteKind::Forbidden,
            cells: board.cell_of(piece_move.player, piece_move.to).into_iter().collect(),
            owner: owner(board, piece_move.player),
            words: english::forbidden(board, piece_move, text),
            text: text.take().map(str::to_owned),
        });
    }
    Ok(())
}

fn add_route<'a>(
    scene: &mut Scene<'_>,
    marks: &mut Vec<Marks<'a>>,
    board: &Board,
    id: PlayerId,
    text: Option<&'a str>,
) -> Result<()> {
    let player = Some(id);
    let way = walk::whole_way(board, id)?;
    if let Some(&spot) = way.iter().find(|spot| spot.square().is_some()).filter(|_| text.is_some())
    {
        add_mark(marks, Location { player, spot, cell: board.require_cell(player, spot)? }, text);
    }
    let owner = owner(board, player);
    if !scene.notes.iter().any(|note| note.kind == NoteKind::Route && note.owner == owner) {
        let cells = way.iter().filter_map(|&spot| board.cell_of(player, spot)).collect();
        let words = english::route(board, id, &way);
        scene.notes.push(Note { kind: NoteKind::Route, cells, owner, text: None, words });
    }
    Ok(())
}
