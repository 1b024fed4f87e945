//! Pieces written in the notation of a piece list.

use crate::board::definition::Board;
use crate::board::parts::Spot;
use crate::board::position::PieceState;

/// `[0, 24]`, or `yellow:0,24 red:39`. `pieces` must be sorted.
pub(crate) fn write(board: &Board, pieces: &[PieceState]) -> String {
    let has_no_player = pieces.iter().all(|piece| piece.player.is_none());
    let (open, comma, close) = if has_no_player { ("[", ", ", "]") } else { ("", ",", "") };
    let mut list = String::with_capacity(8 + 4 * pieces.len());
    list.push_str(open);
    for (index, run) in pieces.chunk_by(|a, b| a.player == b.player).enumerate() {
        if index > 0 {
            list.push(' ');
        }
        if let Some(name) = board.player_name(run[0].player) {
            list.extend([name, ":"]);
        }
        for (index, piece) in run.iter().enumerate() {
            if index > 0 {
                list.push_str(comma);
            }
            push_spot(&mut list, board, piece.spot);
        }
    }
    list + close
}

/// Appends `24`, `start` or `home`.
pub(super) fn push_spot(out: &mut String, board: &Board, spot: Spot) {
    match spot {
        Spot::Square(square) => out.push_str(itoa::Buffer::new().format(board.number(square))),
        Spot::Start => out.push_str("start"),
        Spot::Home => out.push_str("home"),
    }
}
