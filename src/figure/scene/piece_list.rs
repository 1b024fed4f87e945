//! Pieces written in the notation of a piece list.

use std::fmt;
use std::fmt::Write;

use crate::board::definition::Board;
use crate::board::names::SquareName;
use crate::board::parts::Spot;
use crate::board::position::PieceState;
use crate::board::position::Position;

impl Position<'_> {
    /// The piece list that says where the pieces stand: `[0, 24]`, or `yellow:0,24 red:39`.
    ///
    /// Players come in the board's order and squares rise, so equal positions have equal lists.
    pub fn list(&self) -> String {
        write(self.board, &self.sorted())
    }
}

impl fmt::Debug for Position<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.board.name()).field(&self.list()).finish()
    }
}

/// `[0, 24]`, or `yellow:0,24 red:39`. `pieces` must be sorted.
pub(crate) fn write(board: &Board, pieces: &[PieceState]) -> String {
    let has_no_player = pieces.iter().all(|piece| piece.player.is_none());
    let (open, comma, close) = if has_no_player { ("[", ", ", "]") } else { ("", ",", "") };
    let mut list = String::with_capacity(8 + 10 * pieces.len());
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
            push_spot(&mut list, board.name_of(piece.player, piece.spot));
        }
    }
    list + close
}

/// Appends `24`, `start` or `home`.
pub(super) fn push_spot(out: &mut String, name: Spot<SquareName>) {
    match name {
        Spot::Square(SquareName::Number(number)) => {
            out.push_str(itoa::Buffer::new().format(number))
        }
        _ => _ = write!(out, "{name}"),
    }
}
