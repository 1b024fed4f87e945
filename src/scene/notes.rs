//! Annotations as the notes and trails of a scene.

use std::collections::BTreeSet;

use super::annotation::{Annotation, Subject};
use super::board::owner;
use super::stage::{Note, NoteKind, Scene, Tag, Trail, TrailKind};
use super::{describe, trails};
use crate::board::definition::Board;
use crate::board::moves::Move;
use crate::board::parts::{PlayerId, Spot};
use crate::board::place::Place;
use crate::board::position::Position;
use crate::error::{Error, ErrorKind, Result};
use crate::grid::Cell;
use crate::limits;
use crate::setting::Setting;
use crate::words::join;

/// The places with one text and one player, which make one note.
struct Group<'a> {
    text: Option<&'a str>,
    player: Option<PlayerId>,
    spots: BTreeSet<Spot>,
}

pub(crate) fn annotate(
    scene: &mut Scene<'_>,
    position: &Position<'_>,
    annotations: &[Annotation],
) -> Result<()> {
    let board = position.board;
    let mut groups: Vec<Group<'_>> = Vec::new();
    for annotation in annotations {
        let text = annotation.text.as_deref();
        let added =
            limits::WORDS.check(text.map_or(0, |text| text.chars().count())).and_then(|()| {
                match &annotation.subject {
                    Subject::Place(place) => add_place(&mut groups, board, place, text),
                    Subject::Arrow(from, to) => add_arrow(scene, board, [from, to], text),
                    Subject::Moves(moves) => add_moves(scene, position, moves, text),
                }
            });
        added.map_err(|error| match &annotation.written {
            Some((option, text)) => error.at(text, 0..text.len()).in_file(option, 1),
            None => error,
        })?;
        limits::NOTES.check(groups.len() + scene.notes.len())?;
    }
    scene.notes.splice(..0, groups.iter().map(|group| group.note(board)));
    Ok(())
}

/// The player, the spot and the cell of `place`.
pub(super) fn locate(board: &Board, place: &Place) -> Result<(Option<PlayerId>, Spot, Cell)> {
    let (player, spot) = place.check(board)?;
    Ok((player, spot, board.require_cell(player, spot)?))
}

fn add_place<'a>(
    groups: &mut Vec<Group<'a>>,
    board: &Board,
    place: &Place,
    text: Option<&'a str>,
) -> Result<()> {
    let (player, spot, _) = locate(board, place)?;
    match groups.iter_mut().rfind(|group| (group.text, group.player) == (text, player)) {
        Some(group) => _ = group.spots.insert(spot),
        None => groups.push(Group { text, player, spots: [spot].into() }),
    }
    Ok(())
}

impl Group<'_> {
    fn note(&self, board: &Board) -> Note {
        let name = board.player_name(self.player);
        let places = join(self.spots.iter().map(|&spot| board.spot_name(spot)), "and");
        let whose = name.map_or(String::new(), |name| format!(" for {name}"));
        let sentence = match self.text {
            Some(text) => format!("Labelled “{text}”{whose}: {places}."),
            None => format!("Marked{whose}: {places}."),
        };
        let spots: Vec<Spot> = self.spots.iter().copied().collect();
        let follows =
            |a: &Spot, b: &Spot| a.square().zip(b.square()).is_some_and(|(a, b)| a.0 + 1 == b.0);
        let runs = spots.chunk_by(follows).map(|run| match run {
            [first, .., last] => format!("{}-{}", board.spot_name(*first), board.spot_name(*last)),
            _ => board.spot_name(run[0]),
        });
        let runs = runs.collect::<Vec<_>>().join(", ");
        Note {
            kind: if self.text.is_some() { NoteKind::Label } else { NoteKind::Mark },
            cells: spots.iter().filter_map(|&spot| board.cell_of(self.player, spot)).collect(),
            owner: owner(board, self.player),
            text: self.text.map(str::to_owned),
            subject: name.map_or(runs.clone(), |name| format!("{name} {runs}")),
            sentence,
        }
    }
}

fn add_arrow(
    scene: &mut Scene<'_>,
    board: &Board,
    [from, to]: [&Place; 2],
    text: Option<&str>,
) -> Result<()> {
    let (from, to) = (locate(board, from)?, locate(board, to)?);
    let name =
        |(player, spot, _): (Option<PlayerId>, Spot, Cell)| match (board.player_name(player), spot)
        {
            (Some(player), Spot::Start | Spot::Home) => {
                format!("{player}'s {}", board.spot_name(spot))
            }
            _ => board.spot_name(spot),
        };
    if from.2 == to.2 {
        let message = format!("the arrow from {} ends where it begins", name(from));
        return Err(Error::new(ErrorKind::InvalidOption, message)
            .with_help("name two places")
            .suggest(&[Setting::Mark], "use {} to highlight one"));
    }
    let (owner, text) = (owner(board, from.0.or(to.0)), text.map(str::to_owned));
    let subject = format!("from {} to {}", name(from), name(to));
    let called = text.as_ref().map_or(String::new(), |text| format!(", “{text}”,"));
    let sentence = format!("An arrow{called} points {subject}.");
    let tag = text.clone().map(|text| Tag { number: None, text: Some(text) });
    let (kind, cells) = (TrailKind::Arc, vec![from.2, to.2]);
    scene.trails.push(Trail { kind, cells, steps: 0, owner, piece: None, continues: false, tag });
    scene.notes.push(Note {
        kind: NoteKind::Arrow,
        cells: vec![to.2],
        owner,
        text,
        subject,
        sentence,
    });
    Ok(())
}

fn add_moves(
    scene: &mut Scene<'_>,
    position: &Position<'_>,
    moves: &[Move],
    text: Option<&str>,
) -> Result<()> {
    let board = position.board;
    let now = Position { board, pieces: position.pieces.clone(), turns: Vec::new() };
    let Some(mut turn) = now.play_moves(moves.iter().cloned())?.turns.pop() else { return Ok(()) };
    turn.label = text.map(str::to_owned);
    trails::add(&mut scene.trails, board, &turn, None, false);
    limits::MOVES.check(scene.trails.iter().filter(|trail| trail.piece.is_none()).count())?;

    let mut subject = String::new();
    describe::push_turn(&mut subject, board, &turn);
    let called = text.map_or(String::new(), |text| format!(", “{text}”,"));
    scene.notes.push(Note {
        kind: NoteKind::Arrow,
        cells: turn
            .moves
            .iter()
            .filter_map(|piece_move| board.cell_of(piece_move.player, piece_move.to))
            .collect(),
        owner: owner(board, turn.moves[0].player),
        text: turn.label,
        sentence: format!("An arrow{called} shows {subject}."),
        subject,
    });
    Ok(())
}
