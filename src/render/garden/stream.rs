//! From the gardens of a file to their counts, streamed wherever the format allows.

use std::io::{BufWriter, Write};
use std::mem;

use super::formats::{default_format, render, render_all};
use super::writer::GardenWriter;
use crate::error::{Error, Result};
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;
use crate::garden::flowers::invalid;
use crate::garden::read::reader::GardenReader;
use crate::garden::read::row_reader::RowReader;
use crate::grid::neighbors::{CellBytes, NeighborCounter};
use crate::limits::{self, BLOCK};

impl GardenReader<'_> {
    /// The format of the answer unless the style names one: JSON for JSON, and otherwise text.
    pub(crate) fn format(&self) -> Format {
        default_format(self.container)
    }
    /// Writes the counts of every garden to `output`, which needs no buffer of its own.
    ///
    /// Text and JSON stream, in memory that follows the width of a row. Other formats, padding, a cover,
    /// rulers and a caption hold one garden whole. An input of up to 1 MiB writes nothing when it fails.
    ///
    /// # Errors
    /// At the first line that is not part of a garden, or if the style does not fit.
    pub fn annotate(&mut self, mut output: impl Write, style: &Style) -> Result<()> {
        let format = style.garden_format(self.format())?;
        if self.text.has_ended() || format == Format::Svg {
            let mut held = Vec::new();
            self.write_all(&mut held, format, style)?;
            return output.write_all(&held).and_then(|()| output.flush()).map_err(Error::writing);
        }
        // Blocks of counts are larger than this buffer, so they are written without being copied.
        let mut output = BufWriter::with_capacity(BLOCK / 4, output);
        self.write_all(&mut output, format, style)?;
        output.flush().map_err(Error::writing)
    }

    fn write_all(&mut self, output: &mut dyn Write, format: Format, style: &Style) -> Result<()> {
        let mut write = |bytes: &[u8]| output.write_all(bytes).map_err(Error::writing);
        let streams = matches!(format, Format::Text | Format::Json)
            && !self.rules.pad
            && self.spelling.rulers.is_none()
            && !style.changes_cells()
            && style.commentary.caption.is_none();
        let mut panels = Vec::new();
        let has_panels = format == Format::Svg || style.columns.is_some();
        let mut first = true;
        let mut held = 0;
        let mut writer = None;
        while let Some(rows) = self.begin()? {
            if !mem::take(&mut first) && !has_panels {
                write(format.divider().as_bytes())?;
            }
            if streams && !has_panels {
                let writer = writer.get_or_insert_with(|| {
                    GardenWriter::new(&self.spelling, self.container, format, style)
                });
                self.stream(rows, writer, &mut write)?;
                continue;
            }
            let limit = if format == Format::Svg { limits::PICTURE } else { limits::HELD };
            let garden = self.read_whole(rows, limit)?;
            // Panels add up. So do padded fields, since a few bytes can ask for any amount of output.
            held += if self.rules.pad || has_panels { garden.size().area() } else { 0 };
            limit.check(held)?;
            if has_panels {
                limits::HELD_COUNT.check(panels.len() + 1)?;
                panels.push(garden);
            } else {
                write(render(&garden, style)?.as_bytes())?;
            }
        }
        write(render_all(&panels, style)?.as_bytes())?;
        if first && format == Format::Svg {
            return Err(invalid("there is no field to draw").with_help("put one before `0 0`"));
        }
        Ok(())
    }

    /// Writes the counts of one garden while it is still being read.
    fn stream(
        &mut self,
        mut rows: RowReader,
        writer: &mut GardenWriter,
        write: &mut impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<()> {
        let mut cells = Vec::new();
        let mut spelled = Vec::new();
        let mut more = self.read(&mut rows, &mut cells)?;
        writer.begin(self.container, &mut spelled);
        write(&spelled)?;

        let direct = writer.bytes();
        let mut emit = |counts: &[u8]| {
            if direct.is_some() {
                return write(counts);
            }
            spelled.clear();
            writer.write(counts, &mut spelled);
            write(&spelled)
        };
        let mut counter = NeighborCounter::new(
            cells,
            rows.parser.size.columns,
            direct.unwrap_or(CellBytes::NEUTRAL),
        );
        while more {
            // Rows that are read one by one are collected, since counting is faster on a block.
            if counter.cells.len() >= BLOCK / 2 {
                counter.advance(&mut emit)?;
            }
            more = self.read(&mut rows, &mut counter.cells)?;
        }
        counter.finish(&mut emit)?;
        spelled.clear();
        writer.end(&mut spelled);
        write(&spelled)
    }
}
