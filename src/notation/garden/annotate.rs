//! From the gardens of a file to their counts, streamed wherever the format allows.

use std::io::{BufWriter, Write};
use std::mem;

use super::reader::GardenReader;
use super::rows::Rows;
use crate::error::{Error, Result};
use crate::garden::flowers::invalid;
use crate::garden::kernel::{CellBytes, Counter};
use crate::limits::{self, BLOCK};
use crate::render::garden::render;
use crate::render::style::{Format, Style};
use crate::render::writer::GardenWriter;

impl GardenReader<'_> {
    /// Writes the counts of every garden to `output`, which needs no buffer of its own.
    ///
    /// Text and JSON stream, in memory that follows the width of a row. Other formats, padding and a
    /// caption hold one garden whole. An input of up to 1 MiB writes nothing when it fails.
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
        // The kernel's blocks are larger than this buffer, and so pass it by.
        let mut output = BufWriter::with_capacity(BLOCK / 4, output);
        self.write_all(&mut output, format, style)?;
        output.flush().map_err(Error::writing)
    }

    fn write_all(&mut self, output: &mut dyn Write, format: Format, style: &Style) -> Result<()> {
        let mut write = |bytes: &[u8]| output.write_all(bytes).map_err(Error::writing);
        let streams =
            matches!(format, Format::Text | Format::Json) && !self.pad && style.caption.is_none();
        let (mut first, mut padded, mut writer) = (true, 0, None);
        while let Some(rows) = self.begin()? {
            if !mem::take(&mut first) {
                write(format.divider()?.as_bytes())?;
            }
            if streams {
                let writer = writer.get_or_insert_with(|| {
                    GardenWriter::new(&self.spelling, self.container, format, style)
                });
                self.stream(rows, writer, &mut write)?;
                continue;
            }
            let garden = self
                .hold(rows, if format == Format::Svg { limits::PICTURE } else { limits::HELD })?;
            // Padding lets a few bytes ask for any amount of output, so its fields add up.
            padded += if self.pad { garden.size().area() } else { 0 };
            limits::HELD.check(padded)?;
            write(render(&garden, style)?.as_bytes())?;
        }
        if first && format == Format::Svg {
            return Err(invalid("there is no field to draw").with_help("put one before `0 0`"));
        }
        Ok(())
    }

    fn stream(
        &mut self,
        mut rows: Rows,
        writer: &mut GardenWriter,
        write: &mut impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<()> {
        let (mut cells, mut spelled) = (Vec::new(), Vec::new());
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
        let mut counter =
            Counter::new(cells, rows.size.columns, direct.unwrap_or(CellBytes::NEUTRAL));
        while more {
            // Rows that are read one by one gather first, so that the kernel runs on a block.
            if counter.window.len() >= BLOCK / 2 {
                counter.advance(&mut emit)?;
            }
            more = self.read(&mut rows, &mut counter.window)?;
        }
        counter.finish(&mut emit)?;
        spelled.clear();
        writer.end(&mut spelled);
        write(&spelled)
    }
}
