//! From steps to their drawings: the way that `draw` takes.

use std::io::Write;

use super::plain_boards::PlainBoardWriter;
use super::step_reader::StepReader;
use crate::error::{Error, Result};
use crate::limits::BLOCK;
use crate::notation::caller::Caller;
use crate::render::renderer::BoardRenderer;
use crate::render::{series, value_warnings};
use crate::style::builder::Style;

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
    let mut shortcut = PlainBoardWriter::new(&renderer);
    let mut diagram = String::new();
    let mut divider = "";
    let mut has_values = false;
    while let Some(step) = next {
        if !shortcut.draw(step, &mut output.block) {
            diagram.replace_range(.., divider);
            renderer.draw(step, &mut diagram)?;
            output.block.extend_from_slice(diagram.as_bytes());
            divider = renderer.format.divider()?;
            has_values |= !step.commentary.values.is_empty();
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
