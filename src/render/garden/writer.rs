//! Writes a garden's counts in the spelling that it came in, as text or as JSON.

use memchr::memchr_iter;

use crate::figure::scene::background::{Role, Tile};
use crate::figure::scene::garden::tile;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;
use crate::garden::cell_table::CellTable;
use crate::garden::cells::FLOWER_KIND;
use crate::garden::spelling::{Container, Spelling};
use crate::grid::neighbors::CellBytes;
use crate::grid::overlay::BlankGrid;
use crate::input::blanks::is_blank;
use crate::render::ansi;

pub(crate) struct GardenWriter {
    /// Each cell with the gap before it.
    table: CellTable,
    gap: String,
    escaped_gap_length: usize,
    /// Makes a row's text fit between its sides.
    escape: fn(&str) -> String,
    /// What stands before and after the cells of a row.
    sides: (String, String),
    /// The row above and below the cells, if there is a frame.
    border: Option<String>,
    is_json: bool,
    in_row: bool,
    has_rows: bool,
}

/// Spells one cell.
pub(super) struct CellWriter<'a> {
    pub flower: &'a str,
    pub zero: &'a str,
    /// Whether each cell is a value of JSON by itself.
    is_nested: bool,
    color: bool,
}

impl<'a> CellWriter<'a> {
    pub fn new(
        spelling: &'a Spelling,
        container: Container,
        format: Format,
        style: &'a Style,
    ) -> Self {
        let is_json = format == Format::Json;
        let is_nested = is_json && container == Container::Lists;
        Self {
            flower: if is_nested { "*" } else { &spelling.flower },
            zero: zero_text(spelling, container, format, style),
            is_nested,
            color: style.color,
        }
    }

    /// The cell as it stands in its row, before that becomes a string of JSON.
    pub fn text(&self, tile: &Tile) -> String {
        let is_number = matches!(tile.role, Role::Count(_)) && tile.text.parse::<u8>().is_ok();
        if self.is_nested && !is_number {
            return serde_json::Value::from(tile.text.as_str()).to_string();
        }
        if !self.color {
            return tile.text.to_string();
        }
        let mut painted = String::new();
        ansi::paint(&mut painted, &tile.text, ansi::tile_style(tile));
        painted
    }
}

impl GardenWriter {
    /// `format` is text or JSON.
    pub fn new(spelling: &Spelling, container: Container, format: Format, style: &Style) -> Self {
        let cells = CellWriter::new(spelling, container, format, style);
        let (json, nested) = (format == Format::Json, cells.is_nested);
        let gap = if nested { ",".into() } else { spelling.gap.clone() };
        let escape: fn(&str) -> String = if json && !nested { json_escaped } else { str::to_owned };
        let symbol = |bits: u8| {
            let kind = usize::from(bits).min(FLOWER_KIND);
            escape(&(gap.clone() + &cells.text(&tile(kind, cells.flower, cells.zero))))
        };

        let (open, close) = match (json, nested) {
            (true, true) => ("[", "]"),
            (true, false) => ("\"", "\""),
            (false, _) => ("", "\n"),
        };
        let [left, right] = spelling.frame.map_or(Default::default(), |frame| {
            [
                format!("|{}", " ".repeat(frame.margins.0)),
                format!("{}|", " ".repeat(frame.margins.1)),
            ]
        });
        Self {
            table: CellTable::new(symbol),
            escaped_gap_length: escape(&gap).len(),
            gap,
            escape,
            sides: (format!("{open}{left}"), format!("{right}{close}")),
            border: spelling
                .frame
                .map(|frame| format!("{open}+{}+{close}", "-".repeat(frame.width))),
            is_json: json,
            in_row: false,
            has_rows: false,
        }
    }

    /// If every cell is one byte and a row has nothing else, those bytes. The counter can then
    /// write the output directly.
    pub fn bytes(&self) -> Option<CellBytes> {
        let bare = self.sides.0.is_empty() && self.gap.is_empty();
        match (
            self.table.text(CellBytes::NEUTRAL.marked),
            self.table.text(CellBytes::NEUTRAL.empty),
        ) {
            (&[flower], &[empty]) if bare => Some(CellBytes { marked: flower, empty }),
            _ => None,
        }
    }

    /// Writes what comes before a garden's rows. One writer serves all the fields of a file.
    pub fn begin(&mut self, container: Container, out: &mut Vec<u8>) {
        self.has_rows = false;
        out.extend(if self.is_json { "[".into() } else { heading(container) }.bytes());
        self.write_border(out);
    }

    /// Writes counts that are in [`CellBytes::NEUTRAL`]. They may begin and end anywhere in a row.
    pub fn write(&mut self, counts: &[u8], out: &mut Vec<u8>) {
        let mut start = 0;
        for end in memchr_iter(b'\n', counts) {
            self.write_row(&counts[start..end], out);
            start = end + 1;
        }
        if start < counts.len() {
            self.write_part_of_row(&counts[start..], out);
        }
    }

    /// Writes the counts of one row, or the rest of one that has begun.
    pub fn write_row(&mut self, counts: &[u8], out: &mut Vec<u8>) {
        self.write_part_of_row(counts, out);
        out.extend_from_slice(self.sides.1.as_bytes());
        self.in_row = false;
    }

    /// A row of so many covered cells, without its sides.
    pub fn blank_row(&self, columns: usize) -> BlankGrid {
        let starts = (0..columns).map(|column| column * (1 + self.gap.len()));
        BlankGrid::of_row(vec!["#"; columns].join(&self.gap), starts.map(|start| start..start + 1))
    }

    /// Writes a whole row that is spelled already, and ends in a line end.
    pub fn write_line(&mut self, line: &str, out: &mut Vec<u8>) {
        self.begin_row(out);
        let row = (self.escape)(line.trim_end_matches('\n'));
        out.extend([&self.sides.0, &row, &self.sides.1].into_iter().flat_map(|text| text.bytes()));
    }

    fn write_part_of_row(&mut self, mut counts: &[u8], out: &mut Vec<u8>) {
        if !self.in_row {
            self.begin_row(out);
            out.extend_from_slice(self.sides.0.as_bytes());
            if let Some((&first, rest)) = counts.split_first() {
                out.extend_from_slice(&self.table.text(first)[self.escaped_gap_length..]);
                counts = rest;
            }
        }
        self.table.write_cells(counts, out);
        self.in_row = true;
    }

    pub fn end(&mut self, out: &mut Vec<u8>) {
        self.write_border(out);
        out.extend(if self.is_json { "]\n" } else { "" }.bytes());
    }

    fn write_border(&mut self, out: &mut Vec<u8>) {
        if self.border.is_some() {
            self.begin_row(out);
        }
        out.extend(self.border.iter().flat_map(|border| border.bytes()));
    }

    fn begin_row(&mut self, out: &mut Vec<u8>) {
        if std::mem::replace(&mut self.has_rows, true) && self.is_json {
            out.push(b',');
        }
    }
}

/// What a cell with no flower near it shows.
fn zero_text<'a>(
    spelling: &'a Spelling,
    container: Container,
    format: Format,
    style: &'a Style,
) -> &'a str {
    let is_json = format == Format::Json;
    // Counted fields and lists of numbers show 0, where other gardens leave the cell as it is.
    let shows_digit = container.is_field() || is_json && container == Container::Lists;
    let zero = style.zero.as_deref().unwrap_or(if shows_digit { "0" } else { &spelling.empty });
    let may_end_in_a_space =
        if zero.is_empty() { spelling.gap.ends_with(is_blank) } else { zero.chars().all(is_blank) };
    if style.visible_spaces && !is_json && may_end_in_a_space { "·" } else { zero }
}

/// `text` as it stands between the quotes of a JSON string.
fn json_escaped(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

/// The line above a counted field.
pub(crate) fn heading(container: Container) -> String {
    let Container::Field(number) = container else { return String::new() };
    format!("Field #{number}:\n")
}
