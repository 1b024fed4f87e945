//! What is done with a stream of positions: each is drawn as it comes, or all are collected.

use std::io::Write;

use super::plain_boards::PlainBoardWriter;
use crate::board::definition::Board;
use crate::board::position::Position;
use crate::error::{Error, Result};
use crate::limits::{self, BLOCK};
use crate::notation::list::parser::{Arrangement, Sink};
use crate::render::renderer::BoardRenderer;
use crate::render::series;
use crate::style::builder::Style;

/// A move takes about as much memory as so many pieces, and each of its steps as much as one.
const PIECES_PER_MOVE: usize = 8;

/// Keeps every position, within the limits.
#[derive(Default)]
pub(crate) struct Collector<'b> {
    pub positions: Vec<Position<'b>>,
    /// Whether the input had no position, so that the one here only stands in.
    pub is_unwritten: bool,
    cells: usize,
    pieces: usize,
}

impl<'b> Sink<'b> for Collector<'b> {
    fn take(&mut self, position: &Position<'b>, arrangement: Arrangement) -> Result<()> {
        self.is_unwritten = arrangement == Arrangement::Unwritten;
        self.cells += position.board.definition.artwork.template.size().area();
        let moves = position.turns.iter().flat_map(|turn| &turn.moves);
        let steps: usize = moves.map(|one| PIECES_PER_MOVE + one.path.len()).sum();
        self.pieces += position.pieces.len() + steps;
        let count = self.positions.len();
        let sizes = [
            (limits::HELD, self.cells),
            (limits::HELD_PIECES, self.pieces),
            (limits::HELD_COUNT, count + 1),
        ];
        sizes.into_iter().try_for_each(|(limit, size)| limit.check(size)).map_err(|error| {
            error.with_help(format!("there are more than {count} states, so draw them in parts"))
        })?;
        self.positions.push(position.clone());
        Ok(())
    }
}

/// Draws each position as it comes, in constant memory. For a picture, it collects them all first.
pub(crate) struct DrawingSink<'a, 'b> {
    renderer: BoardRenderer<'a>,
    /// The shortcut for plain text. It is set up only after two boards, since that takes longer
    /// than drawing one.
    plain_writer: Option<PlainBoardWriter>,
    panels: Collector<'b>,
    output: &'a mut dyn Write,
    /// What is drawn and not yet written.
    boards: Vec<u8>,
    scratch: String,
    count: usize,
}

impl<'a, 'b> DrawingSink<'a, 'b> {
    /// Runs `stream` into `output`. What came before an error is still written, except a picture.
    pub fn run<E: From<Error>>(
        board: &'a Board,
        style: &'a Style,
        output: &'a mut dyn Write,
        stream: impl FnOnce(&mut Self) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let (plain_writer, panels, boards, scratch) = Default::default();
        let mut drawn = Self {
            renderer: BoardRenderer::new(board, style)?,
            plain_writer,
            panels,
            output,
            boards,
            scratch,
            count: 0,
        };
        let outcome = stream(&mut drawn);
        if outcome.is_ok() && drawn.renderer.format.holds_all_positions() {
            drawn.boards = series::render(&drawn.panels.positions, style)?.into();
        }
        drawn.pause()?;
        outcome
    }

    fn write(&mut self) -> Result<()> {
        let written = self.output.write_all(&self.boards);
        self.boards.clear();
        written.map_err(Error::writing)
    }
}

impl<'b> Sink<'b> for DrawingSink<'_, 'b> {
    #[inline]
    fn take(&mut self, position: &Position<'b>, arrangement: Arrangement) -> Result<()> {
        if let Some(plain_writer) =
            self.plain_writer.as_ref().filter(|_| arrangement == Arrangement::OnePerSquare)
        {
            self.boards.push(b'\n');
            plain_writer.draw(position, &mut self.boards);
        } else if self.renderer.format.holds_all_positions() {
            self.panels.take(position, arrangement)?;
        } else {
            self.scratch.replace_range(
                ..,
                if self.count == 0 { "" } else { self.renderer.format.divider()? },
            );
            self.renderer.draw(position, &mut self.scratch)?;
            self.boards.extend_from_slice(self.scratch.as_bytes());
            self.count += 1;
            if self.count == 2 {
                self.plain_writer = PlainBoardWriter::new(&self.renderer);
            }
        }
        if self.boards.len() >= BLOCK { self.write() } else { Ok(()) }
    }

    fn pause(&mut self) -> Result<()> {
        self.write()?;
        self.output.flush().map_err(Error::writing)
    }
}
