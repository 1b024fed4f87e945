//! A file of gardens: what stands above them, where each begins, and streaming them out again.

use std::io::{BufWriter, Cursor, Read, Write};
use std::{fmt, mem};

use super::options::GardenOptions;
use super::rows::Rows;
use super::{detect, json};
use crate::error::{Error, Result};
use crate::garden::flowers::{Garden, invalid};
use crate::garden::kernel::{Counter, EMPTY, Glyphs, ROW_END};
use crate::garden::spelling::{Container, Spelling};
use crate::grid::Size;
use crate::limits::{self, BLOCK, Limit, MIB};
use crate::render::garden::{default_format, heading, render};
use crate::render::pen::Pen;
use crate::render::style::{Format, Style};
use crate::setting::Setting::{Empty, Flower};
use crate::text::blanks::is_blank;
use crate::text::encoding::decode_lines;
use crate::text::reader::{Line, TextReader};
use crate::text::span::span_of;
use crate::words::quote;

/// How much text settles the spelling. 1 MiB of UTF-16 decodes to at most this.
const LOOK_AHEAD: usize = MIB + MIB / 2;

/// Reads a garden, or several counted fields, in any of the spellings in `docs/gardens.md`.
///
/// ```
/// use boardwright::{GardenOptions, GardenReader, Style};
///
/// let file = "Our garden\n- * -\n- - -\n";
/// let mut reader = GardenReader::new(file.as_bytes(), &GardenOptions::new())?;
/// let mut counts = Vec::new();
/// reader.annotate(&mut counts, &Style::new())?;
/// assert_eq!(counts, b"1 * 1\n1 1 1\n");
/// assert!(reader.notes()[0].contains("title"));
/// # Ok::<(), boardwright::Error>(())
/// ```
pub struct GardenReader<'r> {
    text: TextReader<'r>,
    /// The number of the input's first line in its file.
    first_line: usize,
    spelling: Spelling,
    /// What held the garden last begun.
    container: Container,
    /// The JSON that `text` was unpacked from, for errors to point into.
    json: Option<String>,
    pad: bool,
    /// Whether every line is a row, even an empty one.
    exact: bool,
    ended: bool,
    notes: Vec<String>,
}

impl<'r> GardenReader<'r> {
    /// Looks at the first 1.5 MiB of `source` to work out its spelling.
    ///
    /// # Errors
    /// If reading fails, the options contradict each other, or no garden begins there.
    pub fn new(source: impl Read + 'r, options: &GardenOptions) -> Result<Self> {
        Self::of_text(TextReader::new(source), options)
    }

    pub(crate) fn of_text(text: TextReader<'r>, options: &GardenOptions) -> Result<Self> {
        options.check()?;
        let mut reader = Self {
            first_line: text.next_number(),
            text,
            spelling: Spelling::compact(options.flower, ' '),
            container: Container::Rows,
            json: None,
            pad: options.pad,
            exact: false,
            ended: false,
            notes: Vec::new(),
        };
        if detect::is_json(&sample(&mut reader.text)?, options) {
            let json = reader.text.rest(limits::JSON)?;
            reader.text = TextReader::new(Cursor::new(
                json::lines(&json).map_err(|e| e.on_line(reader.first_line))?,
            ));
            (reader.container, reader.json, reader.exact) = (Container::Json, Some(json), true);
        } else {
            reader.skip_titles(options)?;
        }

        let sample = sample(&mut reader.text)?;
        reader.spelling = detect::spelling(&sample, options);
        if reader.json.is_none() && detect::is_counted(&sample, options) {
            reader.container = Container::Field(0);
        }
        // Empty lines are skipped as the space around a garden. If the input has nothing else, they
        // are the garden: rows of no cells, whose answer is as many empty lines.
        if sample.bytes().all(|byte| byte == b'\n') {
            reader.exact = true;
        }
        Ok(reader)
    }

    /// The format of the answer unless the style names one: JSON for JSON, and otherwise text.
    pub fn format(&self) -> Format {
        default_format(self.container)
    }

    /// Remarks for the user on what has been skipped so far, such as a title.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Writes the counts of every garden to `output`, which needs no buffer of its own.
    ///
    /// Text streams, in memory that follows the width of a row. Other formats, JSON input and
    /// padding hold one garden whole. An input of up to 1 MiB writes nothing when it fails.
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

    /// Every garden, held whole. Only counted fields give other than one.
    ///
    /// # Errors
    /// At the first line that is not part of a garden, or past 64 million cells.
    pub fn gardens(&mut self) -> Result<Vec<Garden>> {
        let mut gardens = Vec::new();
        let mut held = 0;
        while let Some(rows) = self.begin()? {
            let garden = self.hold(rows, limits::HELD)?;
            held += garden.size().area();
            limits::HELD_COUNT.check(gardens.len() + 1)?;
            limits::HELD.check(held)?;
            gardens.push(garden);
        }
        Ok(gardens)
    }

    /// The one garden, held whole.
    ///
    /// # Errors
    /// As for [`gardens`](Self::gardens), or if there is not exactly one.
    pub fn garden(&mut self) -> Result<Garden> {
        <[Garden; 1]>::try_from(self.gardens()?).map(|[garden]| garden).map_err(|gardens| {
            invalid(format!("expected one garden, but found {} fields", gardens.len()))
                .cure("keep one field in the file")
        })
    }

    fn skip_titles(&mut self, options: &GardenOptions) -> Result<()> {
        let ended = self.text.has_ended();
        let sample = sample(&mut self.text)?;
        let titles = detect::titles(&sample, options);
        let title = titles.trim_matches(is_blank).lines().next().unwrap_or_default();
        let rest = &sample[titles.len()..];
        if rest.bytes().all(|byte| byte == b'\n') && (!titles.is_empty() || !ended) {
            let error = if ended {
                invalid("there is no garden here, only a title")
            } else {
                invalid("no garden begins within the limit of the first 1.5 MiB")
            };
            return Err(error
                .at(&sample, if title.is_empty() { 0..0 } else { span_of(&sample, title) })
                .on_line(self.first_line)
                .suggest(&[Flower, Empty], "if letters stand for cells, name them with {}"));
        }
        for _ in 0..titles.lines().count() {
            let Some(line) = self.text.line(limits::ROW_BYTES)? else { break };
            let title = line.text.trim_matches(is_blank);
            if !title.is_empty() && self.notes.len() < 10 {
                self.notes.push(format!(
                    "skipped line {} as a title: {}",
                    line.number,
                    quote(title)
                ));
            }
        }
        Ok(())
    }

    /// Starts on the next garden, if there is one.
    fn begin(&mut self) -> Result<Option<Rows>> {
        if self.ended {
            return Ok(None);
        }
        let mut header = None;
        if let Container::Field(number) = self.container {
            header = self.header(number)?;
            self.container = Container::Field(number + 1);
        }
        self.ended = header.is_none();
        let fields_ended = self.ended && matches!(self.container, Container::Field(_));
        Ok((!fields_ended).then(|| Rows::new(self.spelling.clone(), self.pad, self.exact, header)))
    }

    /// The header after `fields` counted fields, unless it is `0 0` or the input ends.
    fn header(&mut self, fields: usize) -> Result<Option<(Line<'static>, Size)>> {
        let Some(line) = self.filled_line()? else { return Ok(None) };
        let blame = |error: Error| line.blame(error, 0..line.text.len());
        let digits = "if digits stand for cells, name them with {}";
        let Some(size) = detect::header(&line.text) else {
            return Err(blame(
                invalid("expected the next field's `ROWS COLUMNS`, or `0 0`")
                    .cure("the field above has more rows than its header says: correct the header"),
            ));
        };
        if size.rows > 0 && size.columns > 0 {
            limits::ROW.check(size.columns).map_err(blame)?;
            return Ok(Some((line, size)));
        }
        if size.rows != size.columns {
            return Err(blame(
                invalid("a counted field needs a row and a column")
                    .suggest(&[Flower, Empty], digits),
            ));
        }
        match self.filled_line()? {
            Some(_) if fields == 0 => Err(blame(
                invalid("`0 0` ends the input, but more follows").suggest(&[Flower, Empty], digits),
            )),
            Some(more) => {
                self.notes.push(format!("skipped what follows `0 0`, from line {}", more.number));
                Ok(None)
            }
            None => Ok(None),
        }
    }

    fn filled_line(&mut self) -> Result<Option<Line<'static>>> {
        while let Some(line) = self.text.line(limits::ROW_BYTES)? {
            if !line.text.chars().all(is_blank) {
                return Ok(Some(line.into_owned()));
            }
        }
        Ok(None)
    }

    fn write_all(&mut self, output: &mut impl Write, format: Format, style: &Style) -> Result<()> {
        let mut write = |bytes: &[u8]| output.write_all(bytes).map_err(Error::writing);
        let mut first = true;
        let mut padded = 0;
        while let Some(rows) = self.begin()? {
            if !mem::take(&mut first) {
                write(format.divider()?.as_bytes())?;
            }
            if format == Format::Text && !self.pad && self.json.is_none() && style.caption.is_none()
            {
                self.stream(rows, style, &mut write)?;
            } else {
                let limit = if format == Format::Svg { limits::PICTURE } else { limits::HELD };
                let garden = self.hold(rows, limit)?;
                // Padding lets a few bytes ask for any amount of output, so its fields add up.
                padded += if self.pad { garden.size().area() } else { 0 };
                limits::HELD.check(padded)?;
                write(render(&garden, style)?.as_bytes())?;
            }
        }
        if first && format == Format::Svg {
            return Err(invalid("there is no field to draw").cure("put one before `0 0`"));
        }
        Ok(())
    }

    fn stream(
        &mut self,
        mut rows: Rows,
        style: &Style,
        write: &mut impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<()> {
        let mut cells = Vec::new();
        let mut more = rows.read(&mut self.text, &mut cells)?;
        let mut pen = Pen::new(&self.spelling, self.container.is_field(), style);
        let border = pen.border.clone();
        write((heading(self.container) + &border).as_bytes())?;

        let direct = pen.bytes();
        let mut spelled = String::new();
        let mut emit = |counts: &[u8]| {
            if direct.is_some() {
                return write(counts);
            }
            spelled.clear();
            pen.write(counts, &mut spelled);
            write(spelled.as_bytes())
        };
        let mut counter = Counter::new(cells, rows.size.columns, direct.unwrap_or(Glyphs::NEUTRAL));
        while more {
            // Rows that are read one by one gather first, so that the kernel runs on a block.
            if counter.window.len() >= BLOCK / 2 {
                counter.advance(&mut emit)?;
            }
            more = rows.read(&mut self.text, &mut counter.window)?;
        }
        counter.finish(&mut emit)?;
        write(border.as_bytes())
    }

    fn hold(&mut self, mut rows: Rows, limit: Limit) -> Result<Garden> {
        let mut cells = Vec::new();
        let relocate = |error: Error| match &self.json {
            Some(json) => json::relocate(error, json).on_line(self.first_line),
            None => error,
        };
        while rows.read(&mut self.text, &mut cells).map_err(relocate)? {
            limit.check(rows.size.area().max(rows.size.rows))?;
        }
        if self.pad {
            cells = padded(&cells, rows.size);
            if rows.skipped_empty_lines && !rows.spelling.has_visible_empty() {
                let note = "skipped empty lines around the garden: a space on one makes it a row";
                self.notes.push(note.into());
            }
        }
        Ok(Garden::count(cells, rows.size, rows.spelling, self.container))
    }
}

impl fmt::Debug for GardenReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GardenReader").field("spelling", &self.spelling).finish_non_exhaustive()
    }
}

/// The look-ahead as text, without any character that its end cuts in two.
fn sample<'a>(text: &'a mut TextReader<'_>) -> Result<std::borrow::Cow<'a, str>> {
    let bytes = text.look_ahead(LOOK_AHEAD + 1)?;
    let begins_character = |&at: &usize| bytes.get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
    let end = bytes.len().min(LOOK_AHEAD);
    Ok(decode_lines(&bytes[..(end.saturating_sub(3)..=end).rfind(begins_character).unwrap_or(end)]))
}

fn padded(ragged: &[u8], size: Size) -> Vec<u8> {
    let mut cells = Vec::with_capacity(size.area() + size.rows);
    for row in ragged.split(|&cell| cell == ROW_END).take(size.rows) {
        cells.extend_from_slice(row);
        cells.resize(cells.len() + size.columns - row.len(), EMPTY);
        cells.push(ROW_END);
    }
    cells
}
