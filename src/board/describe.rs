//! A position as a piece list, and in words.

use std::collections::BTreeSet;

use super::Board;
use super::position::{Placed, Position, Spot};
use crate::render::Style;
use crate::scene::LinkKind;
use crate::words::join;

impl Position<'_> {
    /// The piece list that says where the pieces stand: `[0, 24]`, or `yellow:0,24 red:39`.
    ///
    /// Players come in the board's order and squares rise, so equal positions have equal lists.
    pub fn list(&self) -> String {
        self.board.write_list(&self.sorted())
    }

    /// A sentence for those who cannot see the picture.
    pub(crate) fn describe(&self, style: &Style) -> String {
        let board = self.board;
        let pieces = self.sorted();
        let alike = |a: &Placed, b: &Placed| (a.player, a.given) == (b.player, b.given);
        let phrases: Vec<String> = pieces.chunk_by(alike).map(|run| board.phrase(run)).collect();
        // A phrase may have a comma of its own.
        let pieces = if phrases.is_empty() { "no pieces".into() } else { phrases.join("; ") };
        let mut words = format!("{} board with {pieces}.", board.title);
        if !style.marks.is_empty() {
            words += &format!(" Marked: {}.", join(BTreeSet::from_iter(&style.marks), "and"));
        }
        for (from, to) in &style.arrows {
            words += &format!(" An arrow points from {from} to {to}.");
        }
        words
    }
}

impl Board {
    /// `pieces` must be sorted.
    pub(super) fn write_list(&self, pieces: &[Placed]) -> String {
        let spots = |run: &[Placed], separator: &str| -> String {
            let names = run.iter().map(|piece| self.spot_name(piece.spot).to_lowercase());
            names.collect::<Vec<_>>().join(separator)
        };
        if pieces.iter().all(|piece| piece.player.is_none()) {
            return format!("[{}]", spots(pieces, ", "));
        }
        let runs = pieces.chunk_by(|a, b| a.player == b.player).map(|run| match run[0].player {
            Some(id) => format!("{}:{}", self.player(id).name, spots(run, ",")),
            None => spots(run, ","),
        });
        runs.collect::<Vec<_>>().join(" ")
    }

    /// `24`, `Start` or `Home`.
    pub(crate) fn spot_name(&self, spot: Spot) -> String {
        match spot {
            Spot::Square(square) => self.number(square).to_string(),
            Spot::Start => "Start".into(),
            Spot::Home => "Home".into(),
        }
    }

    /// `a piece on 24`, or `2 red pieces in Start`.
    pub(crate) fn pieces_phrase(&self, count: usize, player: Option<&str>, spot: Spot) -> String {
        let player = player.map_or(String::new(), |name| format!("{name} "));
        let vowel = player.starts_with(|c| "aeiouAEIOU".contains(c));
        let pieces = match count {
            1 => format!("{} {player}piece", if vowel { "an" } else { "a" }),
            _ => format!("{count} {player}pieces"),
        };
        let preposition = if matches!(spot, Spot::Square(_)) { "on" } else { "in" };
        format!("{pieces} {preposition} {}", self.spot_name(spot))
    }

    /// `20 slides to 24`, if a piece moved.
    pub(crate) fn slide_story(&self, given: Spot, spot: Spot) -> Option<String> {
        let verb = if self.is_ladder(given) { "climbs" } else { "slides" };
        (given != spot)
            .then(|| format!("{} {verb} to {}", self.spot_name(given), self.spot_name(spot)))
    }

    /// Words for pieces that are all alike.
    fn phrase(&self, run: &[Placed]) -> String {
        let Placed { player, given, spot, .. } = run[0];
        let name = player.map(|id| self.player(id).name.as_str());
        let phrase = self.pieces_phrase(run.len(), name, spot);
        if given == spot {
            return phrase;
        }
        let verb = if self.is_ladder(given) { "climbed" } else { "slid" };
        format!("{phrase}, having {verb} from {}", self.spot_name(given))
    }

    fn is_ladder(&self, spot: Spot) -> bool {
        let Spot::Square(square) = spot else { return false };
        self.squares[square.index()].slide.is_some_and(|slide| slide.kind == LinkKind::Ladder)
    }
}
