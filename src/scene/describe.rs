//! A position as a piece list, and in words.

use crate::board::game::Board;
use crate::board::parts::{PlayerId, Spot};
use crate::board::position::{Placed, Position};

/// `[0, 24]`, or `yellow:0,24 red:39`. `pieces` must be sorted.
pub(crate) fn list(board: &Board, pieces: &[Placed]) -> String {
    let bare = pieces.iter().all(|piece| piece.player.is_none());
    let mut list = String::with_capacity(8 + 4 * pieces.len());
    list.extend(bare.then_some('['));
    for (index, run) in pieces.chunk_by(|a, b| a.player == b.player).enumerate() {
        list.extend((index > 0).then_some(' '));
        if let Some(name) = board.player_name(run[0].player) {
            list.extend([name, ":"]);
        }
        for (index, piece) in run.iter().enumerate() {
            if index > 0 {
                list.push_str(if bare { ", " } else { "," });
            }
            push_spot(&mut list, board, piece.spot);
        }
    }
    list.extend(bare.then_some(']'));
    list
}

/// Appends `24`, `start` or `home`.
pub(crate) fn push_spot(out: &mut String, board: &Board, spot: Spot) {
    match spot {
        Spot::Square(square) => out.push_str(itoa::Buffer::new().format(board.number(square))),
        Spot::Start => out.push_str("start"),
        Spot::Home => out.push_str("home"),
    }
}

/// A sentence for those who cannot see the picture.
pub(crate) fn position(position: &Position<'_>) -> String {
    let board = position.board;
    let sorted = position.sorted();
    let alike = |a: &Placed, b: &Placed| (a.player, a.given, a.spot) == (b.player, b.given, b.spot);
    let phrases = sorted.chunk_by(alike).map(|run| {
        let Placed { player, given, spot } = run[0];
        let phrase = pieces(board, run.len(), player, spot);
        if board.slide_story(given, spot).is_none() {
            return phrase;
        }
        format!("{phrase}, having {} from {}", board.slide_verb(given).1, board.spot_name(given))
    });
    // A phrase may have a comma of its own.
    let phrases = phrases.collect::<Vec<_>>().join("; ");
    let pieces = if phrases.is_empty() { "no pieces" } else { &phrases };
    format!("{} board with {pieces}.", board.game.artwork.title)
}

/// `a piece on 24`, or `2 red pieces in Start`.
pub(crate) fn pieces(board: &Board, count: usize, player: Option<PlayerId>, spot: Spot) -> String {
    let player = board.player_name(player).map_or(String::new(), |name| format!("{name} "));
    let vowel = player.starts_with(|c| "aeiouAEIOU".contains(c));
    let pieces = match count {
        1 => format!("{} {player}piece", if vowel { "an" } else { "a" }),
        _ => format!("{count} {player}pieces"),
    };
    format!("{pieces} {}", board.whereabouts(spot))
}
