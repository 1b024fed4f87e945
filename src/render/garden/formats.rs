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
use crate::grid::overlay::{BlankGrid, Glyph};
use crate::input::blanks::strip_escapes;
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
            let grid = TextLayout::new(&background(&view, glyphs), options, None).grid.overlay([]);
            Ok(captioned(heading(garden.container) + &grid, style))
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
    let overlaid = |blank: &BlankGrid, row: usize| {
        let glyph = |column: usize| {
            let text = cells.text(tiles.tile(Cell::new(row, column))).into();
            Glyph { cell: Cell::new(0, column), text, width: 0 }
        };
        blank.overlay((0..garden.columns()).map(glyph))
    };

    let mut writer = GardenWriter::new(spelling, *container, format, style);
    let mut text = Vec::new();
    writer.begin(*container, &mut text);
    if let Some(rulers) = &spelling.rulers {
        let mut row = 0;
        for RuledLine { text: line, is_row } in &rulers.lines {
            let spans = if *is_row { rulers.spans(line) } else { Vec::new() };
            let blank = BlankGrid::of_row(line.clone(), spans);
            let drawn = if *is_row { overlaid(&blank, row) } else { blank.overlay([]) };
            writer.write_line(&drawn, &mut text);
            row += usize::from(*is_row);
        }
    } else if style.changes_cells() {
        let blank = writer.blank_row(garden.columns());
        (0..garden.rows()).for_each(|row| writer.write_line(&overlaid(&blank, row), &mut text));
    } else {
        (0..garden.rows()).for_each(|row| writer.write_row(garden.counts.row(row), &mut text));
    }
    writer.end(&mut text);
    String::from_utf8(text).expect("only whole characters are written")
}
