//! The two fates of a stream of positions: drawn as they come, or held all at once.

use std::io::Write;
use std::mem;

use super::stream::Sink;
use crate::board::position::Position;
use crate::error::{Error, Result};
use crate::limits::{self, BLOCK};
use crate::render::painter::{Painter, Poker};
use crate::render::style::Format;

/// Keeps every position, within the limits.
#[derive(Default)]
pub(crate) struct Held<'b> {
    pub positions: Vec<Position<'b>>,
    cells: usize,
    pieces: usize,
}

impl<'b> Sink<'b> for Held<'b> {
    fn take(&mut self, position: &Position<'b>, _: bool) -> Result<()> {
        self.cells += position.board.game.artwork.template.size().area();
        self.pieces += position.pieces.len();
        limits::HELD.check(self.cells)?;
        limits::HELD_PIECES.check(self.pieces)?;
        limits::HELD_COUNT.check(self.positions.len() + 1)?;
        self.positions.push(position.clone());
        Ok(())
    }
}

/// Draws each position, in constant memory.
pub(crate) struct Drawn<'a> {
    painter: &'a Painter<'a>,
    poker: Option<Poker>,
    output: &'a mut dyn Write,
    /// What is drawn and not yet written.
    boards: Vec<u8>,
    scratch: String,
    first: bool,
}

impl<'a> Drawn<'a> {
    /// Runs `stream` into `output`. What came before an error is still written, except a picture.
    pub fn run<E: From<Error>>(
        painter: &'a Painter<'a>,
        output: &'a mut dyn Write,
        stream: impl FnOnce(&mut Self) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let (poker, boards, scratch) = (painter.poker(), Vec::new(), String::new());
        let mut drawn = Self { painter, poker, output, boards, scratch, first: true };
        let outcome = stream(&mut drawn);
        if outcome.is_ok() || painter.format != Format::Svg {
            drawn.write()?;
            drawn.output.flush().map_err(Error::writing)?;
        }
        outcome
    }

    fn write(&mut self) -> Result<()> {
        let written = self.output.write_all(&self.boards);
        self.boards.clear();
        written.map_err(Error::writing)
    }
}

impl<'b> Sink<'b> for Drawn<'_> {
    #[inline]
    fn take(&mut self, position: &Position<'b>, simple: bool) -> Result<()> {
        let divider =
            if mem::take(&mut self.first) { "" } else { self.painter.format.divider()? };
        if let Some(poker) = self.poker.as_ref().filter(|_| simple) {
            self.boards.extend_from_slice(divider.as_bytes());
            poker.draw(position, &mut self.boards);
        } else {
            self.scratch.replace_range(.., divider);
            self.painter.draw(position, &mut self.scratch)?;
            self.boards.extend_from_slice(self.scratch.as_bytes());
        }
        if self.boards.len() >= BLOCK && self.painter.format != Format::Svg {
            self.write()
        } else {
            Ok(())
        }
    }

    fn pause(&mut self) -> Result<()> {
        if self.painter.format == Format::Svg {
            return Ok(());
        }
        self.write()?;
        self.output.flush().map_err(Error::writing)
    }
}
