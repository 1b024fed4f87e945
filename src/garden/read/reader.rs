//! A file of gardens: how they are spelled, and where each begins.

use std::fmt;
use std::io::{Cursor, Read};
use std::str::FromStr;
use std::sync::Arc;

use super::options::GardenOptions;
use super::row_reader::RowReader;
use super::rows::{Header, RowParser, RowRules};
use super::wrapping::{self, Fence, sample};
use super::{boxes, detect, literals, lookalikes, rulers};
use crate::error::{Error, Result};
use crate::garden::cells::EMPTY;
use crate::garden::flowers::{Garden, invalid};
use crate::garden::rulers::Rulers;
use crate::garden::spelling::{Container, Spelling};
use crate::grid::cell::Size;
use crate::grid::neighbors::ROW_END;
use crate::grid::rows::Grid;
use crate::input::blanks::is_blank;
use crate::input::reader::{Line, TextReader};
use crate::input::span::span_of;
use crate::limits::{self, Limit};
use crate::setting::Setting;

impl Garden {
    /// Reads one garden. [`GardenReader`] reads several, and streams large ones.
    ///
    /// # Errors
    /// At the first line that is not part of a garden, or if there is not exactly one.
    pub fn read(source: impl Read, options: &GardenOptions) -> Result<Self> {
        GardenReader::new(source, options)?.garden()
    }
}

impl FromStr for Garden {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text.as_bytes(), &GardenOptions::new())
    }
}

/// Reads a garden, or several counted fields, in any [spelling](crate#garden-spellings).
///
/// ```
/// use boardwright::{GardenOptions, GardenReader, Style};
///
/// let file = "Our garden\n- * -\n- - -\n";
/// let mut reader = GardenReader::new(file.as_bytes(), &GardenOptions::new())?;
/// let mut counts = Vec::new();
/// reader.annotate(&mut counts, &Style::new())?;
/// assert_eq!(counts, b"1 * 1\n1 1 1\n");
/// # Ok::<(), boardwright::Error>(())
/// ```
pub struct GardenReader<'r> {
    pub(crate) text: TextReader<'r>,
    pub(crate) spelling: Spelling,
    /// What held the garden last begun.
    pub(crate) container: Container,
    origin: Origin,
    pub(crate) rules: RowRules,
    ended: bool,
    /// Whether words around the garden were skipped, such as a title.
    pub(super) has_words: bool,
}

/// What the reader's text was made from, for errors to point into.
enum Origin {
    Itself,
    /// With the number of its first line.
    Literal(String, usize),
    /// With the number of each row's line.
    Ruled(Arc<Rulers>, Vec<usize>),
}

impl<'r> GardenReader<'r> {
    /// Looks at the first 1.5 MiB of `source` to work out its spelling.
    ///
    /// # Errors
    /// If reading fails, the options contradict each other, or no garden begins there.
    pub fn new(source: impl Read + 'r, options: &GardenOptions) -> Result<Self> {
        Self::of_text(TextReader::new(source), options)
    }

    pub(crate) fn of_text(mut text: TextReader<'r>, options: &GardenOptions) -> Result<Self> {
        options.check()?;
        let mut options = options.clone();
        let mut has_words = false;
        if let Some(fence) = Fence::find(sample(&mut text)?, &options) {
            has_words = wrapping::enter_fence(&mut text, fence, &options)?;
        }
        let mut container = Container::Rows;
        let mut origin = Origin::Itself;
        let mut has_title = false;
        if detect::is_literal(sample(&mut text)?, &options) {
            let first = text.next_number();
            let source = text.rest(limits::WHOLE_GARDEN)?;
            let unpacked =
                literals::unpack(&source, &options).map_err(|error| error.on_line(first))?;
            text = TextReader::new(Cursor::new(unpacked.lines));
            container = unpacked.container;
            options = unpacked.options;
            origin = Origin::Literal(source, first);
        } else {
            has_title = wrapping::skip_titles(&mut text, &options)?;
            let is_ruled = rulers::is_ruled(sample(&mut text)?, &options);
            if is_ruled || boxes::is_boxed(sample(&mut text)?, &options) {
                let first = text.next_number();
                let whole = text.rest(limits::WHOLE_GARDEN)?;
                limits::RULED_LINES.check(whole.lines().count())?;
                let unruled =
                    if is_ruled { rulers::take_off } else { boxes::take_off }(&whole, first)?;
                text = TextReader::new(Cursor::new(unruled.rows));
                options = options.separator(None);
                origin = Origin::Ruled(Arc::new(unruled.rulers), unruled.line_numbers);
            }
        }

        let first = text.next_number();
        let sample = sample(&mut text)?;
        let spelling = match (&origin, container, &options.empty) {
            (Origin::Ruled(rulers, _), ..) => {
                Spelling { rulers: Some(Arc::clone(rulers)), ..detect::of_rows(sample, &options) }
            }
            (_, Container::Lists, Some(empty)) => Spelling::compact(&options.flower, empty),
            _ => detect::spelling(sample, &options),
        };
        let is_itself = matches!(origin, Origin::Itself);
        if is_itself {
            lookalikes::refuse(sample, &options).map_err(|error| error.on_line(first))?;
            container =
                if detect::is_counted(sample, &options) { Container::Field(0) } else { container };
        }
        if has_title {
            refuse_empty_first_row(sample, &spelling).map_err(|error| error.on_line(first))?;
        }
        // Empty lines are skipped as the space around a garden. If the input has nothing else, they
        // are the garden: rows of no cells, whose answer is as many empty lines.
        let every_line_is_a_row = !is_itself || sample.bytes().all(|byte| byte == b'\n');
        // An answer has often lost the spaces at the ends of its rows.
        let pad = options.pad || options.has_counts && spelling.empty == " " && is_itself;
        let rules = RowRules { pad, every_line_is_a_row, has_counts: options.has_counts };
        Ok(Self {
            text,
            spelling,
            container,
            origin,
            rules,
            ended: false,
            has_words: has_words || has_title,
        })
    }

    /// Every garden, held whole. Only counted fields give other than one.
    ///
    /// # Errors
    /// At the first line that is not part of a garden, or past 64 million cells.
    pub fn gardens(&mut self) -> Result<Vec<Garden>> {
        let mut gardens = Vec::new();
        let mut held = 0;
        while let Some(rows) = self.begin()? {
            let garden = self.read_whole(rows, limits::HELD)?;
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
                .with_help("keep one field in the file")
        })
    }

    /// Starts on the next garden, if there is one.
    pub(crate) fn begin(&mut self) -> Result<Option<RowReader>> {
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
        let parser = RowParser::new(self.spelling.clone(), self.rules, header);
        Ok((!fields_ended).then(|| RowReader::new(parser)))
    }

    /// The header after `fields` counted fields, unless it is `0 0` or the input ends.
    fn header(&mut self, fields: usize) -> Result<Option<Header>> {
        let Some(line) = self.filled_line()? else { return Ok(None) };
        let locate_error = |error: Error| line.locate_error(error, 0..line.text.len());
        let digits = "if digits stand for cells, name them with {}";
        let Some(size) = detect::header(&line.text) else {
            return Err(locate_error(
                invalid("expected the next field's `ROWS COLUMNS`, or `0 0`").with_help(
                    "the field above has more rows than its header says: correct the header",
                ),
            ));
        };
        if size.rows > 0 && size.columns > 0 {
            limits::ROW.check(size.columns).map_err(locate_error)?;
            return Ok(Some((line, size)));
        }
        if size.rows != size.columns {
            return Err(locate_error(
                invalid("a counted field needs a row and a column")
                    .with_help("correct the header")
                    .suggest(&[Setting::FLOWER, Setting::EMPTY], digits),
            ));
        }
        match self.filled_line()? {
            Some(_) if fields == 0 => Err(locate_error(
                invalid("`0 0` ends the input, but more follows")
                    .with_help("correct the header")
                    .suggest(&[Setting::FLOWER, Setting::EMPTY], digits),
            )),
            Some(more) => {
                let error = invalid("this stands after the `0 0` that ends the input");
                Err(more
                    .locate_error(error, 0..more.text.len())
                    .with_help("move `0 0` to the end, or remove this"))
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

    /// Appends one row or more to `cells`, or returns false at the garden's end.
    pub(crate) fn read(&mut self, rows: &mut RowReader, cells: &mut Vec<u8>) -> Result<bool> {
        rows.read(&mut self.text, cells).map_err(|error| match &self.origin {
            Origin::Itself => error,
            Origin::Literal(source, first) => literals::relocate(error, source).on_line(*first),
            Origin::Ruled(rulers, lines) => rulers::relocate(error, rulers, lines),
        })
    }

    /// Reads all of a garden that has begun, up to `limit` cells.
    pub(crate) fn read_whole(&mut self, mut reader: RowReader, limit: Limit) -> Result<Garden> {
        let cells = self.read_rows(&mut reader, limit)?;
        let RowParser { size, spelling, .. } = reader.parser;
        Ok(Garden::count(cells, size, spelling, self.container))
    }

    /// The cells of an answer: each `EMPTY`, `FLOWER`, or the digit that it is written as.
    pub(super) fn written_cells(&mut self) -> Result<Grid<u8>> {
        let mut reader = RowReader::new(RowParser::new(self.spelling.clone(), self.rules, None));
        let mut cells = self.read_rows(&mut reader, limits::HELD)?;
        cells.retain(|&cell| cell != ROW_END);
        Ok(Grid::new(reader.parser.size, cells))
    }

    /// All the rows of `reader`, each of the same length and ended by [`ROW_END`].
    fn read_rows(&mut self, reader: &mut RowReader, limit: Limit) -> Result<Vec<u8>> {
        let mut cells = Vec::new();
        while self.read(reader, &mut cells)? {
            limit.check(reader.parser.size.area().max(reader.parser.size.rows))?;
        }
        let rows = &reader.parser;
        if self.rules.pad {
            cells = padded(&cells, rows.size);
            if !self.rules.has_counts && !rows.spelling.has_visible_empty() {
                rows.refuse_outer_empty_line()?;
            }
        }
        Ok(cells)
    }
}

impl fmt::Debug for GardenReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GardenReader").field("spelling", &self.spelling).finish_non_exhaustive()
    }
}

/// A spreadsheet has a row of empty cells below a title, where a writer would leave an empty line.
/// `sample` is what follows the title.
fn refuse_empty_first_row(sample: &str, spelling: &Spelling) -> Result<()> {
    let separator = spelling.separator.filter(|_| !spelling.has_visible_empty());
    let is_empty = |&(separator, line): &(char, &str)| {
        line.contains(separator) && line.chars().all(|c| [separator, '"', ' '].contains(&c))
    };
    match separator.zip(sample.lines().find(|line| !line.is_empty())).filter(is_empty) {
        Some((_, line)) => {
            Err(invalid("these empty cells could be row 1, or a gap under the title")
                .at(sample, span_of(sample, line))
                .with_help("remove the title if they are a row, and otherwise remove them"))
        }
        None => Ok(()),
    }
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
