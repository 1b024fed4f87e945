//! Draws the steps of a log as they arrive, and writes them.

use std::io::Read;
use std::io::Write;

use super::bare_numbers::BareNumbers;
use super::renderer::BoardRenderer;
use super::{series, value_warnings};
use crate::board::caller::Caller;
use crate::board::caller::Library;
use crate::board::definition::Board;
use crate::board::list::reader::ListReader;
use crate::error::{Error, Result};
use crate::figure::log::step_reader::StepReader;
use crate::figure::style::builder::Style;
use crate::input::reader::TextReader;
use crate::limits::BLOCK;

impl Board {
    /// Draws every list of a file as it arrives, in constant memory.
    ///
    /// It reads what [`steps`](Self::steps) reads. One empty line stands between boards,
    /// except in JSON. An SVG, a replay or a set of panels holds them all, and waits for the end. `output` needs no
    /// buffer of its own. In a replay, a player's piece stands where it is listed, unless the board has
    /// a rule from [`with_slides`](Self::with_slides).
    ///
    /// ```
    /// use boardwright::{Board, Style};
    ///
    /// let mut boards = Vec::new();
    /// Board::sorry().draw_all("0 20\n2 7 66\n".as_bytes(), &mut boards, &Style::new())?;
    /// assert_eq!(boards.iter().filter(|&&byte| byte == b'*').count(), 5);
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first bad list, after the boards before it are written, or if the style does not fit.
    pub fn draw_all(&self, lists: impl Read, mut output: impl Write, style: &Style) -> Result<()> {
        let mut reader = ListReader::new(self, &Library);
        if style.is_replay() {
            reader.expect_states();
        }
        let mut steps = StepReader::of_log(reader, TextReader::new(lists));
        draw(&mut steps, style, &Library, &mut output)
    }
}

/// Draws each of `steps` as it arrives, in constant memory, and writes it to `output`. What came
/// before an error is still written. A picture or a set of panels waits for the last step.
pub(crate) fn draw<'a>(
    steps: &mut StepReader<'a, '_>,
    style: &'a Style,
    caller: &dyn Caller,
    output: &mut dyn Write,
) -> Result<()> {
    style.board_format()?;
    let mut output = BlockWriter { output, block: Vec::new() };
    let outcome = if style.holds_all_steps() {
        let steps = steps.collect()?;
        value_warnings::give(&steps, style, caller)?;
        output.block = series::render(&steps, style)?.into();
        Ok(())
    } else {
        draw_each(steps, style, caller, &mut output)
    };
    output.flush()?;
    outcome
}

fn draw_each<'a>(
    steps: &mut StepReader<'a, '_>,
    style: &'a Style,
    caller: &dyn Caller,
    output: &mut BlockWriter<'_>,
) -> Result<()> {
    let mut next = steps.next()?;
    let Some(first) = next else { return Ok(()) };
    let renderer = BoardRenderer::beginning_with(first, style)?;
    let board = first.position.board;
    let mut shortcut = style.is_plain().then(|| BareNumbers::new(board)).flatten();
    let mut diagram = String::new();
    let mut divider = "";
    let mut has_values = false;
    while let Some(step) = next {
        diagram.replace_range(.., divider);
        renderer.draw(step, &mut diagram)?;
        output.block.extend_from_slice(diagram.as_bytes());
        divider = renderer.format.divider();
        has_values |= !step.commentary.values.is_empty();
        if let Some((shortcut, lines)) = shortcut.as_mut().zip(steps.unread_lines()) {
            shortcut.draw(lines, &mut output.block);
        }
        if steps.may_wait() {
            output.flush()?;
        } else if output.block.len() >= BLOCK {
            output.write_block()?;
        }
        next = steps.next()?;
    }
    value_warnings::of_unused_options(has_values, style, caller)
}

/// Like a `BufWriter`, but the shortcut can draw in its buffer.
struct BlockWriter<'a> {
    output: &'a mut dyn Write,
    block: Vec<u8>,
}

impl BlockWriter<'_> {
    fn write_block(&mut self) -> Result<()> {
        let written = self.output.write_all(&self.block);
        self.block.clear();
        written.map_err(Error::writing)
    }

    fn flush(&mut self) -> Result<()> {
        self.write_block()?;
        self.output.flush().map_err(Error::writing)
    }
}
