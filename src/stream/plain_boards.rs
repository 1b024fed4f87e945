//! A shortcut for many boards as plain text: it copies the blank board, and overwrites one byte for
//! each piece.

use crate::board::parts::{Spot, Square};
use crate::board::position::Position;
use crate::render::renderer::BoardRenderer;
use crate::scene::board::glyph;
use crate::style::format::Format;

pub(crate) struct PlainBoardWriter {
    blank: String,
    /// Each square's byte in `blank`.
    offsets: Vec<usize>,
}

impl PlainBoardWriter {
    /// `None` unless the style is plain, and every square and every piece is one byte.
    pub fn new(renderer: &BoardRenderer<'_>) -> Option<Self> {
        let (BoardRenderer { board, style, .. }, layout) = (renderer, renderer.layout());
        let mut players = board.player_ids().map(Some).chain([None]);
        let is_plain = renderer.format == Format::Text && style.options().next().is_none();
        if !is_plain || !players.all(|player| glyph(board, player).is_ascii()) {
            return None;
        }
        let mut blank = String::new();
        layout.print(&[], &mut blank);
        let line_starts: Vec<usize> =
            [0].into_iter().chain(blank.match_indices('\n').map(|(end, _)| end + 1)).collect();
        let offset = |square: Square| {
            let slot =
                layout.slots.partition_point(|slot| slot.cell < board.square_info(square).cell);
            let bytes = &layout.slots[slot].bytes;
            let line = layout.line_ends.partition_point(|&end| end <= bytes.start);
            let column =
                bytes.start - line.checked_sub(1).map_or(0, |above| layout.line_ends[above]);
            (bytes.len() == 1).then_some(line_starts[line] + column)
        };
        Some(Self { offsets: board.all_squares().map(offset).collect::<Option<_>>()?, blank })
    }

    /// Appends the diagram of a position in which every piece has a square to itself.
    #[inline]
    pub fn draw(&self, position: &Position<'_>, out: &mut Vec<u8>) {
        let start = out.len();
        out.extend_from_slice(self.blank.as_bytes());
        let (diagram, offsets) = (&mut out[start..], &self.offsets[..]);
        for piece in &position.pieces {
            if let Spot::Square(square) = piece.spot {
                diagram[offsets[square.index()]] = glyph(position.board, piece.player) as u8;
            }
        }
    }
}
