//! Annotations as the notes and trails of a scene.

use std::collections::BTreeSet;

use super::background::Owner;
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
use crate::color::Color;
use crate::error::{Error, ErrorKind, Result};
use crate::grid::cell::Cell;
use crate::limits;
use crate::setting::Setting;

/// The marked places that have one text, and one player or colour, and so make one note.
struct Marks<'a> {
    text: Option<&'a str>,
    player: Option<PlayerId>,
    color: Option<Color>,
    spots: BTreeSet<Spot>,
}

/// A place that the board is known to have.
#[derive(Clone, Copy)]
pub(super) struct Location {
    pub player: Option<PlayerId>,
    pub spot: Spot,
    pub cell: Cell,
    /// The colour that was named in place of a player.
    color: Option<Color>,
}

pub(super) fn locate(board: &Board, place: &Place) -> Result<Location> {
    let (player, spot) = place.check(board)?;
    Ok(Location { player, spot, cell: board.require_cell(player, spot)?, color: None })
}

/// Like [`locate`], but a colour may stand in for the player.
fn locate_colored(board: &Board, place: &Place) -> Result<Location> {
    let mut place = place.clone();
    let color = place.take_color(board);
    Ok(Location { color, ..locate(board, &place)? })
}

/// `moves` without the colours that stand in for players, and the first of those colours.
fn without_colors(board: &Board, moves: &[Move]) -> (Vec<Move>, Option<Owner>) {
    let mut moves = moves.to_vec();
    let colors = Vec::from_iter(moves.iter_mut().filter_map(|asked| asked.piece.take_color(board)));
    (moves, colors.first().copied().map(Owner::of_color))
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
        AnnotationKind::Place(place) => add_mark(marks, board, locate_colored(board, place)?, text),
        AnnotationKind::Arrow(from, to) => {
            add_arrow(scene, board, locate_colored(board, from)?, locate_colored(board, to)?, text)
        }
        AnnotationKind::Moves(moves) | AnnotationKind::Forbidden(moves) => {
            let (moves, color) = without_colors(board, moves);
            let (first_trail, first_note) = (scene.trails.len(), scene.notes.len());
            match annotation.kind {
                AnnotationKind::Moves(_) => add_possible_turn(scene, position, &moves, text)?,
                _ => add_forbidden_turn(scene, position, &moves, text)?,
            }
            let of_trails = scene.trails[first_trail..].iter_mut().map(|trail| &mut trail.owner);
            let of_notes = scene.notes[first_note..].iter_mut().map(|note| &mut note.owner);
            of_trails.chain(of_notes).for_each(|owner| *owner = color.or(*owner));
            Ok(())
        }
        AnnotationKind::Route(player) => {
            add_route(scene, marks, board, board.require_player(player)?, text)
        }
    }
}

/// Fails if another mark is on the same square, since only one of the two would show.
fn add_mark<'a>(
    all: &mut Vec<Marks<'a>>,
    board: &Board,
    Location { player, spot, color, .. }: Location,
    text: Option<&'a str>,
) -> Result<()> {
    let is_alike =
        |marks: &Marks<'_>| (marks.text, marks.player, marks.color) == (text, player, color);
    let hides =
        |marks: &Marks<'_>| marks.text.is_none() && !is_alike(marks) && marks.spots.contains(&spot);
    if text.is_none() && spot.square().is_some() && all.iter().any(hides) {
        let message = format!("square {} has two marks", board.spot_name(player, spot));
        return Err(Error::new(ErrorKind::InvalidOption, message)
            .with_help("leave it out of one, and maybe give it a colour or a label of its own"));
    }
    match all.iter_mut().rfind(|marks| is_alike(marks)) {
        Some(marks) => _ = marks.spots.insert(spot),
        None => all.push(Marks { text, player, color, spots: [spot].into() }),
    }
    Ok(())
}

impl Marks<'_> {
    fn note(&self, board: &Board) -> Note {
        let mut spots: Vec<Spot> = self.spots.iter().copied().collect();
        spots.sort_by_key(|&spot| board.list_order(self.player, spot));
        Note {
            kind: if self.text.is_some() { NoteKind::Label } else { NoteKind::Mark },
            cells: spots.iter().filter_map(|&spot| board.cell_of(self.player, spot)).collect(),
            owner: self.color.map(Owner::of_color).or(owner(board, self.player)),
            text: self.text.map(str::to_owned),
            words: english::mark(board, self.player, self.color, &spots, self.text),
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
    let color = from.color.or(to.color).map(Owner::of_color);
    let owner = color.or(owner(board, from.player.or(to.player)));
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
        add_mark(marks, board, locate(board, &Place::on(board, player, spot))?, text)?;
    }
    let owner = owner(board, player);
    if !scene.notes.iter().any(|note| note.kind == NoteKind::Route && note.owner == owner) {
        let cells = way.iter().filter_map(|&spot| board.cell_of(player, spot)).collect();
        let words = english::route(board, id, &way);
        scene.notes.push(Note { kind: NoteKind::Route, cells, owner, text: None, words });
    }
    Ok(())
}
