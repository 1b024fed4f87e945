//! A position as a piece list, and a position or a turn in words.

use crate::board::definition::Board;
use crate::board::moves::{MoveKind, PieceMove, Turn};
use crate::board::parts::{PlayerId, Spot};
use crate::board::position::{PieceState, Position};

/// `[0, 24]`, or `yellow:0,24 red:39`. `pieces` must be sorted.
pub(crate) fn list(board: &Board, pieces: &[PieceState]) -> String {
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
    let alike = |a: &PieceState, b: &PieceState| {
        (a.player, a.spot, a.has_slid().then_some(a.given))
            == (b.player, b.spot, b.has_slid().then_some(b.given))
    };
    let phrases = sorted.chunk_by(alike).map(|run| {
        let PieceState { player, given, spot, .. } = run[0];
        let phrase = pieces(board, run.len(), player, spot);
        if !run[0].has_slid() {
            return phrase;
        }
        format!("{phrase}, having {} from {}", board.slide_verb(given).1, board.spot_name(given))
    });
    // A phrase may have a comma of its own.
    let phrases = phrases.collect::<Vec<_>>().join("; ");
    let pieces = if phrases.is_empty() { "no pieces" } else { &phrases };
    format!("{} board with {pieces}.", board.definition.artwork.title)
}

/// `a piece on 24`, or `2 red pieces in Start`.
pub(crate) fn pieces(board: &Board, count: usize, player: Option<PlayerId>, spot: Spot) -> String {
    let player = board.player_name(player).map_or(String::new(), |name| format!("{name} "));
    let vowel = player.starts_with(|c| "aeiouAEIOU".contains(c));
    let pieces = match count {
        1 => format!("{} {player}piece", if vowel { "an" } else { "a" }),
        _ => format!("{count} {player}pieces"),
    };
    format!("{pieces} {}", board.location_phrase(spot))
}

/// Appends a turn without its label: `yellow 31+4: 31 to 35, slides to 39, bumps green on 37`.
pub(crate) fn push_turn(out: &mut String, board: &Board, turn: &Turn) {
    for (index, piece_move) in turn.moves.iter().enumerate() {
        out.push_str(if index > 0 { "; " } else { "" });
        push_move(out, board, piece_move);
        if piece_move.landing() != piece_move.to {
            out.extend([
                ", ",
                board.slide_verb(piece_move.landing()).0,
                " to ",
                &board.spot_name(piece_move.to),
            ]);
        }
        for (index, bump) in piece_move.bumps.iter().enumerate() {
            let lead = match index {
                0 => ", bumps ",
                _ if index + 1 == piece_move.bumps.len() => " and ",
                _ => ", ",
            };
            out.extend([lead, &board.player(bump.player).name, " on "]);
            push_spot(out, board, Spot::Square(bump.from));
        }
    }
}

/// Appends the move as it is typed, and for a walk where it led.
fn push_move(out: &mut String, board: &Board, piece_move: &PieceMove) {
    out.extend(board.player_name(piece_move.player).iter().flat_map(|&name| [name, " "]));
    push_spot(out, board, piece_move.from);
    out.push_str(match piece_move.kind {
        MoveKind::Walk => "+",
        MoveKind::Back => " back ",
        MoveKind::Put => " to ",
        MoveKind::Swap => " swap ",
    });
    if matches!(piece_move.kind, MoveKind::Walk | MoveKind::Back) {
        let (from, landing) =
            (board.spot_name(piece_move.from), board.spot_name(piece_move.landing()));
        out.extend([
            itoa::Buffer::new().format(piece_move.path.len()),
            ": ",
            &from,
            " to ",
            &landing,
        ]);
    } else {
        push_spot(out, board, piece_move.landing());
    }
}
