//! A shortcut for many boards as plain text: it copies the blank board, and overwrites one byte for
//! each piece.

use super::renderer::BoardRenderer;
use super::scene_builder::SceneBuilder;
use crate::board::parts::Square;
use crate::board::position::Position;
use crate::board::step::Step;
use crate::figure::scene::board::glyph;
use crate::figure::style::format::Format;

/// The number of boards that go the general way, since setting the shortcut up takes longer than
/// drawing one.
const BOARDS_BEFORE: usize = 2;

pub(super) struct PlainBoardWriter<'a> {
    renderer: &'a BoardRenderer<'a>,
    boards_seen: usize,
    template: Option<Template>,
}

struct Template {
    /// The empty line between two boards, and then the board without pieces.
    blank: String,
    /// Each square's byte in `blank`.
    offsets: Vec<usize>,
}

impl<'a> PlainBoardWriter<'a> {
    pub fn new(renderer: &'a BoardRenderer<'a>) -> Self {
        Self { renderer, boards_seen: 0, template: None }
    }

    /// Appends an empty line and the diagram of `step`, or returns false if that takes the general way.
    #[inline]
    pub fn draw(&mut self, step: &Step<'_>, out: &mut Vec<u8>) -> bool {
        if self.boards_seen == BOARDS_BEFORE {
            self.template = Template::new(self.renderer);
        }
        self.boards_seen += 1;
        let is_plain = step.commentary.is_empty() && step.position.turns.is_empty();
        is_plain
            && self.template.as_ref().is_some_and(|template| template.draw(&step.position, out))
    }
}

impl Template {
    /// `None` unless the style is plain, and every square and every piece is one byte.
    fn new(renderer: &BoardRenderer<'_>) -> Option<Self> {
        let SceneBuilder { board, style, .. } = renderer.scenes;
        let layout = renderer.layout();
        let mut players = board.player_ids().map(Some).chain([None]);
        let is_plain = renderer.format == Format::Text && style.options().next().is_none();
        if !is_plain || !players.all(|player| glyph(board, player).is_ascii()) {
            return None;
        }
        let mut blank = String::from("\n");
        layout.print(&[], &mut blank);
        let line_starts: Vec<usize> = blank.match_indices('\n').map(|(end, _)| end + 1).collect();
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

    /// Returns false, and appends nothing, unless every piece has a square to itself.
    #[inline]
    fn draw(&self, position: &Position<'_>, out: &mut Vec<u8>) -> bool {
        let start = out.len();
        let blank = self.blank.as_bytes();
        out.extend_from_slice(blank);
        let diagram = &mut out[start..];
        for piece in &position.pieces {
            match piece.spot.square().map(|square| self.offsets[square.index()]) {
                Some(at) if diagram[at] == blank[at] => {
                    diagram[at] = glyph(position.board, piece.player) as u8
                }
                _ => {
                    out.truncate(start);
                    return false;
                }
            }
        }
        true
    }
}
