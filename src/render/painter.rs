//! Draws the positions of one board in one style, with all that they share worked out once.

use std::collections::BTreeSet;

use super::stencil::{Look, Stencil};
use super::style::{Format, Style};
use super::svg::picture;
use super::{json, text};
use crate::board::game::Board;
use crate::board::parts::Spot;
use crate::board::position::Position;
use crate::error::{Error, ErrorKind, Result};
use crate::scene::board::{glyph, scenery};
use crate::scene::describe;
use crate::scene::position::scene;
use crate::scene::scenery::Scenery;
use crate::scene::stage::Scene;
use crate::setting::Setting;
use crate::words::join;

pub(crate) struct Painter<'a> {
    pub format: Format,
    board: &'a Board,
    style: &'a Style,
    scenery: Scenery<'a>,
    stencil: Stencil,
}

impl<'a> Painter<'a> {
    pub fn new(board: &'a Board, style: &'a Style) -> Result<Self> {
        let format = style.board_format()?;
        let scenery = scenery(board);
        let unicode = format == Format::Unicode;
        let stencil =
            Stencil::new(&scenery, Look { unicode, numbers: style.numbers, color: style.color });
        Ok(Self { format, board, style, scenery, stencil })
    }

    /// Appends the drawing of `position`, which is on this painter's board.
    pub fn draw(&self, position: &Position<'_>, out: &mut String) -> Result<()> {
        let mut scene = scene(&self.scenery, position);
        match self.format {
            Format::Text | Format::Unicode => text::write(&scene, &self.stencil, out),
            Format::Json => {
                let mut grid = String::with_capacity(2 * self.stencil.text.len());
                self.stencil.print(&text::pawn_stamps(&scene, &self.stencil), &mut grid);
                json::write(position, &grid, out);
            }
            Format::Svg => {
                self.annotate(&mut scene)?;
                *out += &picture::render(&scene, self.style, &description(position, self.style))?;
            }
        }
        Ok(())
    }

    /// Adds the style's marks and arrows.
    fn annotate(&self, scene: &mut Scene<'_>) -> Result<()> {
        let cell = |number: u32| Ok(self.board.facts(self.board.require_square(number)?).cell);
        scene.marks = self.style.marks.iter().copied().map(cell).collect::<Result<_>>()?;
        scene.marks.sort_unstable();
        scene.marks.dedup();
        for &(from, to) in &self.style.arrows {
            if from == to {
                let message = format!("the arrow from {from} ends where it begins");
                return Err(Error::new(ErrorKind::InvalidOption, message)
                    .suggest(&[Setting::Mark], "use {} to highlight one square"));
            }
            scene.arrows.push((cell(from)?, cell(to)?));
        }
        Ok(())
    }

    /// The shortcut for plain text, if every square and every piece is one byte.
    pub fn poker(&self) -> Option<Poker> {
        let Self { board, stencil, .. } = self;
        let mut players = board.player_ids().map(Some).chain([None]);
        let plain = self.format == Format::Text && stencil.look == Look::default();
        if !plain
            || !players.all(|player| glyph(board, player).is_ascii())
            || stencil.slots.iter().any(|slot| slot.bytes.len() != 1)
        {
            return None;
        }
        let mut blank = String::new();
        stencil.print(&[], &mut blank);
        let line_starts: Vec<usize> =
            [0].into_iter().chain(blank.match_indices('\n').map(|(end, _)| end + 1)).collect();
        let offset = |square| {
            let slot = stencil.slots.partition_point(|slot| slot.cell < board.facts(square).cell);
            let start = stencil.slots[slot].bytes.start;
            let line = stencil.line_ends.partition_point(|&end| end <= start);
            line_starts[line] + start - line.checked_sub(1).map_or(0, |at| stencil.line_ends[at])
        };
        Some(Poker { offsets: board.all_squares().map(offset).collect(), blank })
    }
}

/// `positions` one after another.
pub(crate) fn render(positions: &[Position<'_>], style: &Style) -> Result<String> {
    let mut out = String::new();
    for run in positions.chunk_by(|a, b| std::ptr::eq(a.board, b.board)) {
        let painter = Painter::new(run[0].board, style)?;
        for position in run {
            out += if out.is_empty() { "" } else { painter.format.divider()? };
            painter.draw(position, &mut out)?;
        }
    }
    Ok(out)
}

/// What a picture of `position` shows, in words.
pub(crate) fn description(position: &Position<'_>, style: &Style) -> String {
    let mut words = describe::position(position);
    if !style.marks.is_empty() {
        words += &format!(" Marked: {}.", join(BTreeSet::from_iter(&style.marks), "and"));
    }
    for (from, to) in &style.arrows {
        words += &format!(" An arrow points from {from} to {to}.");
    }
    words
}

/// The blank board as plain text, ready to be copied and have a byte poked in for each piece.
pub(crate) struct Poker {
    blank: String,
    /// Each square's byte in `blank`.
    offsets: Vec<usize>,
}

impl Poker {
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
