//! A garden in each format.

use std::collections::HashSet;
use std::{fmt, slice};

use smol_str::SmolStr;
use unicode_width::UnicodeWidthStr;

use super::panels;
use super::writer::{CellWriter, GardenWriter, heading};
use crate::error::{Error, ErrorKind, Result};
use crate::figure::scene::english;
use crate::figure::scene::garden::{GardenGlyphs, background};
use crate::figure::scene::garden_view::GardenView;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;
use crate::garden::cells::FLOWER_GLYPH;
use crate::garden::flowers::Garden;
use crate::garden::hunt::Hunt;
use crate::garden::rulers::RuledLine;
use crate::garden::spelling::{Container, Spelling};
use crate::grid::cell::Cell;
use crate::grid::overlay::{BlankGrid, Glyph};
use crate::input::blanks::strip_escapes;
use crate::render::text::figure;
use crate::render::text::layout::{TextLayout, TextOptions};
use crate::render::text::walls::Charset;
use crate::setting::{Message, Setting};
use crate::words::quote;

/// The signs of marks in text: one for each colour and one without, with spares for those that a garden
/// uses itself. None is a cell of a garden in play.
const SIGNS: &str = "+%$=:!~^&@<>/\\()";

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

/// `gardens` one after another, or as panels.
pub(crate) fn render_all(gardens: &[Garden], style: &Style) -> Result<String> {
    let Some(first) = gardens.first() else { return Ok(String::new()) };
    let format = format(first.container, style)?;
    let views = gardens.iter().map(|garden| GardenView::new(garden, style));
    let views = views.collect::<Result<Vec<_>>>()?;
    if format == Format::Svg {
        return panels::picture(&views, style);
    }
    if format == Format::Json && views.iter().any(|view| view.caption().is_some()) {
        return Err(Error::new(
            ErrorKind::InvalidOption,
            "the json format cannot show a `caption`",
        )
        .with_help("leave it out, or draw as text, unicode or svg"));
    }
    let grids =
        gardens.iter().zip(&views).map(|(garden, view)| as_text(garden, view, format, style));
    let grids = grids.collect::<Result<Vec<_>>>()?;
    if style.columns.is_some() && gardens.len() > 1 {
        return Ok(panels::text(&views, grids, style));
    }
    let mut drawings =
        grids.into_iter().zip(&views).map(|(grid, view)| captioned(grid, view, style));
    let (first, divider) = (drawings.next().unwrap_or_default(), format.divider());
    Ok(drawings.fold(first, |text, drawing| text + divider + &drawing))
}

pub(crate) fn render(garden: &Garden, style: &Style) -> Result<String> {
    render_all(slice::from_ref(garden), style)
}

/// The garden in text, Unicode or JSON, with a legend line for each colour of marks.
fn as_text(
    garden: &Garden,
    view: &GardenView<'_>,
    format: Format,
    style: &Style,
) -> Result<String> {
    let Spelling { flower, empty, gap, .. } = &garden.spelling;
    let zero = style.zero.as_deref();
    let labels = view.labels.values().map(SmolStr::as_str);
    let taken = String::from_iter(
        [flower, empty, gap.as_str(), zero.unwrap_or_default()].into_iter().chain(labels),
    );
    let signs =
        Vec::from_iter(SIGNS.chars().filter(|&sign| !taken.contains(sign)).take(view.marks.len()));
    let mut text = match format {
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
            let glyphs = with_spare_glyphs(FLOWER_GLYPH, zero, view, "", ["▒░▓", "⚑⚐F"]);
            let glyphs = GardenGlyphs { signs: &signs, ..glyphs };
            let options =
                TextOptions { charset: Charset::Unicode, numbers: false, color: style.color };
            let grid = TextLayout::new(&background(view, glyphs), options, None).grid.overlay([]);
            heading(garden.container) + &grid
        }
        _ => in_own_spelling(garden, view, &signs, format, style),
    };
    for (sign, marks) in signs.iter().zip(&view.marks) {
        text += &format!("{sign} = {}\n", english::garden_marks(marks).subject);
    }
    Ok(text)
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
    GardenGlyphs { flower, zero, covered, flag, signs: &[] }
}

/// The format of the answer unless the style names one.
pub(crate) fn default_format(container: Container) -> Format {
    if container.is_literal() { Format::Json } else { Format::Text }
}

pub(crate) fn format(container: Container, style: &Style) -> Result<Format> {
    style.garden_format(default_format(container))
}

/// `drawing` with its own caption and the style's under it, as wide as its last line. Gardens in play
/// are often tiny, and get the width of a narrow crop.
fn captioned(mut drawing: String, view: &GardenView<'_>, style: &Style) -> String {
    let least = if view.is_typed_in_play() { figure::LEAST_TEXT_WIDTH } else { 0 };
    let width = drawing.lines().next_back().map_or(0, |line| strip_escapes(line).width());
    for caption in view.caption().into_iter().chain(style.commentary.caption.as_deref()) {
        figure::write_caption(caption, width.max(least), |_| false, &mut drawing);
    }
    drawing
}

fn in_own_spelling(
    garden: &Garden,
    view: &GardenView<'_>,
    signs: &[char],
    format: Format,
    style: &Style,
) -> String {
    let Garden { spelling, container, .. } = garden;
    let cells = CellWriter::new(spelling, *container, format, style);
    let taken = format!("{}{}", spelling.empty, spelling.gap);
    let glyphs = with_spare_glyphs(cells.flower, cells.zero, view, &taken, ["#%&@?=", "FP!^fp"]);
    let tiles = background(view, GardenGlyphs { signs, ..glyphs }).tiles;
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
    } else if style.changes_cells() || garden.is_in_play() {
        let blank = writer.blank_row(garden.columns());
        (0..garden.rows()).for_each(|row| writer.write_line(&overlaid(&blank, row), &mut text));
    } else {
        (0..garden.rows()).for_each(|row| writer.write_row(garden.counts.row(row), &mut text));
    }
    writer.end(&mut text);
    String::from_utf8(text).expect("only whole characters are written")
}
