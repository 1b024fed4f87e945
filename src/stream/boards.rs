//! From steps to their drawings: the way that `draw` takes.

use std::io::Write;

use super::plain_boards::PlainBoardWriter;
use super::step_reader::StepReader;
use crate::error::{Error, Result};
use crate::limits::BLOCK;
use crate::render::renderer::BoardRenderer;
use crate::render::series;
use crate::style::builder::Style;

/// Draws each of `steps` as it arrives, in constant memory, and writes it to `output`. What came
/// before an error is still written. A picture holds all steps, so it waits for the last.
pub(crate) fn draw(
    steps: &mut StepReader<'_, '_>,
    style: &Style,
    output: &mut dyn Write,
) -> Result<()> {
    let renderer = BoardRenderer::new(steps.board(), style)?;
    let mut output = BlockWriter { output, block: Vec::new() };
    let outcome = if renderer.format.holds_all_positions() {
        output.block = series::render(&steps.collect()?, style)?.into();
        Ok(())
    } else {
        draw_each(steps, &renderer, &mut output)
    };
    output.flush()?;
    outcome
}

fn draw_each(
    steps: &mut StepReader<'_, '_>,
    renderer: &BoardRenderer<'_>,
    output: &mut BlockWriter<'_>,
) -> Result<()> {
    let divider = renderer.format.divider()?;
    let mut shortcut = PlainBoardWriter::new(renderer);
    let mut diagram = String::new();
    let mut is_first = true;
    while let Some(step) = steps.next()? {
        if !shortcut.draw(step, &mut output.block) {
            diagram.replace_range(.., if is_first { "" } else { divider });
            renderer.draw(step, &mut diagram)?;
            output.block.extend_from_slice(diagram.as_bytes());
        }
        is_first = false;
        if steps.may_wait() {
            output.flush()?;
        } else if output.block.len() >= BLOCK {
            output.write_block()?;
        }
    }
    Ok(())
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
