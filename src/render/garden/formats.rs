//! A garden in each format.

use std::collections::HashSet;
use std::fmt;

use smol_str::SmolStr;
use unicode_width::UnicodeWidthStr;

use super::writer::{CellWriter, GardenWriter, heading};
use crate::error::{Error, ErrorKind, Result};
use crate::figure::scene::elements::Scene;
use crate::figure::scene::english;
use crate::figure::scene::garden::{GardenGlyphs, background};
use crate::figure::scene::garden_view::GardenView;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;
use crate::garden::cells::FLOWER_GLYPH;
use crate::garden::flowers::Garden;
use crate::garden::hunt::Hunt;
use crate::garden::rulers::RuledLine;
use crate::garden::spelling::Container;
use crate::grid::cell::Cell;
use crate::input::blanks::strip_escapes;
use crate::input::span::span_of;
use crate::render::svg::picture;
use crate::render::text::figure;
use crate::render::text::layout::{TextLayout, TextOptions};
use crate::render::text::walls::Charset;
use crate::setting::{Message, Setting};
use crate::words::quote;

impl Garden {
    /// Draws the garden with its counts.
    ///
    /// ```
    /// use boardwright::{Format, Garden, Style};
    ///
    /// let garden: Garden = "*..".parse()?;
    /// assert_eq!(garden.render(&Style::new().zero('0'))?, "*10\n");
    /// assert_eq!(garden.render(&Style::new().format(Format::Json))?, "[\"*1.\"]\n");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the format cannot show one of the style's choices, or an SVG would pass 250,000 cells.
    pub fn render(&self, style: &Style) -> Result<String> {
        render(self, style)
    }
}

impl Hunt {
    /// Draws the garden as it stands: the cells that have been asked for are open, and the others covered.
    ///
    /// ```
    /// let mut hunt = boardwright::Hunt::new("..*".parse()?)?;
    /// hunt.ask(1, 2).unwrap();
    /// assert_eq!(hunt.render(&boardwright::Style::new())?, "#1#\n");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Garden::render`].
    pub fn render(&self, style: &Style) -> Result<String> {
        render(&self.garden, &self.shown_in(style.clone()))
    }

    pub(crate) fn shown_in(&self, style: Style) -> Style {
        style.open(self.cover.open_cells())
    }
}

impl fmt::Display for Garden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Style::new()).map_err(|_| fmt::Error)?)
    }
}

/// `gardens` one after another.
pub(crate) fn render_all(gardens: &[Garden], style: &Style) -> Result<String> {
    let Some((first, rest)) = gardens.split_first() else { return Ok(String::new()) };
    rest.iter().try_fold(render(first, style)?, |text, garden| {
        Ok(text + format(first.container, style)?.divider()? + &render(garden, style)?)
    })
}

pub(crate) fn render(garden: &Garden, style: &Style) -> Result<String> {
    let format = format(garden.container, style)?;
    let view = GardenView::new(garden, style)?;
    let zero = style.zero.as_deref();
    match format {
        Format::Text | Format::Json => {
            Ok(captioned(in_own_spelling(garden, &view, format, style), style))
        }
        Format::Unicode => {
            let zero = zero.unwrap_or("·");
            if zero.width() != 1 {
                let message = "the unicode format needs a {} that is one column wide";
                let message = Message::naming(&[Setting::ZERO], message);
                return Err(Error::new(ErrorKind::InvalidOption, message));
            }
            if let Some(label) = view.labels.values().find(|label| label.width() != 1) {
                let message =
                    format!("the unicode format has no room for the label {}", quote(label));
                return Err(Error::new(ErrorKind::InvalidOption, message).with_help("use a letter"));
            }
            let glyphs = with_spare_glyphs(FLOWER_GLYPH, zero, &view, "", ["▒░▓", "⚑⚐F"]);
            let options =
                TextOptions { charset: Charset::Unicode, numbers: false, color: style.color };
            let mut out = heading(garden.container);
            TextLayout::new(&background(&view, glyphs), options, None).print(&[], &mut out);
            Ok(captioned(out, style))
        }
        Format::Svg | Format::Html => {
            let glyphs =
                GardenGlyphs { flower: "", zero: zero.unwrap_or_default(), covered: "", flag: "" };
            let background = background(&view, glyphs);
            picture::render(&[Scene::new(&background)], style, &english::garden(&view), None)
        }
    }
}

/// Takes the glyphs of a cover and a flag each from its `choices`: the first that is no cell, no label,
/// and not among those `taken`.
fn with_spare_glyphs<'a>(
    flower: &'a str,
    zero: &'a str,
    view: &GardenView<'_>,
    taken: &str,
    choices: [&'static str; 2],
) -> GardenGlyphs<'a> {
    let labels: HashSet<&str> = view.labels.values().map(SmolStr::as_str).collect();
    let is_spare = |glyph: &&str| {
        ![flower, zero].contains(glyph) && !taken.contains(glyph) && !labels.contains(glyph)
    };
    let [covered, flag] = choices.map(|choices| {
        let mut glyphs = choices.split_inclusive(|_| true);
        glyphs.find(is_spare).unwrap_or("\u{fffd}")
    });
    GardenGlyphs { flower, zero, covered, flag }
}

/// The format of the answer unless the style names one.
pub(crate) fn default_format(container: Container) -> Format {
    if container.is_literal() { Format::Json } else { Format::Text }
}

pub(crate) fn format(container: Container, style: &Style) -> Result<Format> {
    style.garden_format(default_format(container))
}

/// `drawing` with the style's caption under it, as wide as its last line.
fn captioned(mut drawing: String, style: &Style) -> String {
    if let Some(caption) = &style.commentary.caption {
        let width = drawing.lines().next_back().map_or(0, |line| strip_escapes(line).width());
        figure::write_caption(caption, width, |_| false, &mut drawing);
    }
    drawing
}

fn in_own_spelling(
    garden: &Garden,
    view: &GardenView<'_>,
    format: Format,
    style: &Style,
) -> String {
    let Garden { spelling, container, .. } = garden;
    let cells = CellWriter::new(spelling, *container, format, style);
    let taken = format!("{}{}", spelling.empty, spelling.gap);
    let glyphs = with_spare_glyphs(cells.flower, cells.zero, view, &taken, ["#%&@?=", "FP!^fp"]);
    let tiles = background(view, glyphs).tiles;
    let cell_text = |row: usize, column: usize| cells.text(tiles.tile(Cell::new(row, column)));

    let mut writer = GardenWriter::new(spelling, *container, format, style);
    let mut text = Vec::new();
    writer.begin(*container, &mut text);
    if let Some(rulers) = &spelling.rulers {
        let mut row = 0;
        for RuledLine { text: line, is_row } in &rulers.lines {
            let mut parts = Vec::new();
            let mut start = 0;
            for (column, cell) in rulers.cells(line).into_iter().filter(|_| *is_row).enumerate() {
                let span = span_of(line, cell);
                parts.extend([
                    line[start.min(span.start)..span.start].to_owned(),
                    cell_text(row, column),
                ]);
                start = span.end;
            }
            writer.write_texts(parts.into_iter().chain([line[start..].to_owned()]), &mut text);
            row += usize::from(*is_row);
        }
    } else if style.changes_cells() {
        for row in 0..garden.rows() {
            writer
                .write_texts((0..garden.columns()).map(|column| cell_text(row, column)), &mut text);
        }
    } else {
        (0..garden.rows()).for_each(|row| writer.write_row(garden.counts.row(row), &mut text));
    }
    writer.end(&mut text);
    String::from_utf8(text).expect("only whole characters are written")
}
