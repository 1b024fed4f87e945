//! What the signs of a text diagram mean, in English, for a full legend.

use super::background::{Background, Owner, Role, Tile};
use crate::board::artwork::Cue;
use crate::board::parts::SlideKind;
use crate::grid::cell::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meaning {
    Piece(Option<Owner>),
    Pieces(Option<Owner>, usize),
    Stack,
    /// Of any player's piece.
    Origin,
    OriginOf(Option<Owner>),
    Passed,
    Bumped,
    BumpedOf(Option<Owner>),
    Step,
    /// The ends of a step between squares that do not touch, by its letter.
    JumpFrom(char),
    JumpTo(char),
    FromStart,
    IntoArea,
    Mark,
    Target,
    Forbidden,
    /// That of the board's own text on this cell.
    Printed(Cell),
}

/// `None` for a text of the board's that means nothing more.
pub(crate) fn explain(background: &Background<'_>, meaning: Meaning) -> Option<String> {
    let piece = |owner: Option<Owner>| match owner {
        Some(owner) => format!("{}'s piece", background.players[&owner.letter]),
        None => "a piece".into(),
    };
    Some(match meaning {
        Meaning::Piece(owner) => piece(owner),
        Meaning::Pieces(Some(owner), count) => format!("{count} of {}s", piece(Some(owner))),
        Meaning::Pieces(None, count) => format!("{count} pieces"),
        Meaning::Stack => "several pieces".into(),
        Meaning::Origin => "where a move begins".into(),
        Meaning::OriginOf(owner) => format!("where {} stood", piece(owner)),
        Meaning::Passed => "a square that a move passes".into(),
        Meaning::Bumped => "where a piece was sent back to Start".into(),
        Meaning::BumpedOf(owner) => format!("{}, sent back to Start", piece(owner)),
        Meaning::Step => "in a wall, a step from one square to the next".into(),
        Meaning::JumpFrom(letter) => format!("where step {letter} begins"),
        Meaning::JumpTo(letter) => format!("where step {letter} ends"),
        Meaning::FromStart => "a step out of Start".into(),
        Meaning::IntoArea => "a move off the squares".into(),
        Meaning::Mark => "a marked square".into(),
        Meaning::Target => "where a move would end".into(),
        Meaning::Forbidden => "where a move may not end".into(),
        Meaning::Printed(cell) => printed(background, cell)?,
    })
}

fn printed(background: &Background<'_>, cell: Cell) -> Option<String> {
    if let Some(area) = background.areas.iter().find(|area| area.cell == cell) {
        return Some(area.label.clone());
    }
    let tile = background.tile(cell).filter(|tile| tile.role == Role::Square)?;
    let is_plain = tile.symbol == background.glyph_set.plain;
    let special =
        || on_link(background, cell).map(String::from).or_else(|| of_square(background, tile));
    if !is_plain && let Some(meaning) = special() {
        return Some(meaning);
    }
    let is_arrow = matches!(tile.symbol.trim_matches(['(', ')']), "<" | ">" | "^" | "v");
    if is_arrow && background.cues.contains(&Cue::Arrows) {
        return Some("a square, and the way that pieces go".into());
    }
    is_plain.then(|| "a square".into())
}

fn on_link(background: &Background<'_>, cell: Cell) -> Option<&'static str> {
    if let Some(link) = background.links.iter().find(|link| link.cells[0] == cell) {
        return Some(match link.kind {
            SlideKind::Slide => "where a slide begins",
            SlideKind::Ladder => "the foot of a ladder",
            SlideKind::Snake => "the head of a snake",
            SlideKind::Jump => "a square that sends a piece to another",
        });
    }
    let mut slides = background.links.iter().filter(|link| link.kind == SlideKind::Slide);
    let slide = slides.find(|slide| slide.cells.contains(&cell))?;
    Some(if slide.cells.last() == Some(&cell) { "where a slide ends" } else { "part of a slide" })
}

fn of_square(background: &Background<'_>, tile: &Tile) -> Option<String> {
    let face = tile.face.as_deref();
    let label = face.and_then(|face| face.label.as_deref());
    let label = label.filter(|label| !label.is_empty() && *label != tile.symbol);
    let is_sign_of_owner = || {
        let tiles = background.extent().cells().filter_map(|cell| background.tile(cell));
        let mut alike =
            tiles.filter(|other| other.role == Role::Square && other.symbol == tile.symbol);
        alike.all(|other| other.owner == tile.owner)
    };
    Some(match (tile.owner, label) {
        (_, Some(label)) => label.into(),
        (Some(owner), _) if tile.entry.is_some() => {
            format!("where {} comes into play", background.players[&owner.letter])
        }
        (Some(owner), _) if is_sign_of_owner() => {
            format!("a square only for {}", background.players[&owner.letter])
        }
        _ if tile.is_safe => "a safe square".into(),
        _ => face.filter(|face| face.symbol.is_some()).map(|_| "a special square")?.into(),
    })
}
