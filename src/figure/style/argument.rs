//! The value of an option as it was typed, and the ways to read one.

use std::ops::Range;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use super::builder::Style;
use super::cells::{CellAction, CellChoice};
use super::format::{Legend, Theme};
use crate::board::annotation::Annotation;
use crate::board::caller::Caller;
use crate::board::commentary::{Amount, Scale};
use crate::board::definition::Board;
use crate::board::notation::{annotations, roll};
use crate::board::written::Written;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::values::parser as values;
use crate::figure::values::value_format::ValueFormat;
use crate::garden::read::ranges;
use crate::input::number::{self, DecimalMark, Number};
use crate::words::{one_line, quote};

pub(super) const THEMES: [&str; 4] = ["light", "dark", "page", "print"];

pub(super) const LEGENDS: [&str; 3] = ["auto", "none", "full"];

pub(crate) struct Argument<'a> {
    pub written: &'a Written,
    /// `None` for a garden.
    pub board: Option<&'a Board>,
    pub caller: &'a dyn Caller,
}

impl Argument<'_> {
    pub fn text(&self) -> &str {
        self.written.value()
    }

    fn board(&self) -> Result<&Board> {
        self.board.ok_or_else(|| Error::new(ErrorKind::InvalidOption, "a garden has no squares"))
    }

    fn invalid(&self, help: &str) -> Error {
        Error::new(ErrorKind::InvalidOption, format!("invalid value {}", quote(self.text())))
            .at(self.text(), 0..self.text().len())
            .with_help(help)
    }

    /// The text as a number. `help` says which are allowed.
    pub(super) fn number<T: FromStr>(&self, help: &str) -> Result<T> {
        self.text().parse().map_err(|_| self.invalid(help))
    }

    /// `style` with an annotation that can fail later, when it is drawn on a position.
    fn annotated(&self, style: Style, annotation: Annotation) -> Result<Style> {
        let written = Box::new(self.written.clone());
        Ok(style.annotate(Annotation { written: Some(written), ..annotation }))
    }

    /// `style` with `action` on the cells that the bytes `span` name.
    fn choosing(&self, mut style: Style, span: Range<usize>, action: CellAction) -> Result<Style> {
        if self.text().trim().eq_ignore_ascii_case("none") {
            return Ok(style);
        }
        let cells = ranges::cells(self.text(), span)?;
        style.cells.push(CellChoice {
            cells,
            action,
            written: Some(Box::new(self.written.clone())),
        });
        Ok(style)
    }
}

pub(super) fn mark(style: Style, argument: &Argument<'_>) -> Result<Style> {
    let places = annotations::places(argument.board()?, argument.text())?;
    Ok(places.into_iter().map(Annotation::mark).fold(style, Style::annotate))
}

pub(super) fn label(style: Style, argument: &Argument<'_>) -> Result<Style> {
    let labels = annotations::labels(argument.board()?, argument.text())?;
    Ok(labels.into_iter().fold(style, Style::annotate))
}

pub(super) fn arrow(style: Style, argument: &Argument<'_>) -> Result<Style> {
    argument.annotated(style, annotations::arrow(argument.board()?, argument.text())?)
}

pub(super) fn forbid(style: Style, argument: &Argument<'_>) -> Result<Style> {
    argument.annotated(style, annotations::forbidden(argument.text())?)
}

pub(super) fn route(style: Style, argument: &Argument<'_>) -> Result<Style> {
    argument.annotated(style, Annotation::route(argument.text().trim()))
}

/// The values in the file that the argument names, or in the argument itself.
pub(super) fn values(mut style: Style, argument: &Argument<'_>) -> Result<Style> {
    let board = argument.board()?;
    style.commentary.values = match argument.caller.values_in_file(argument.text(), board)? {
        Some(values) => values,
        None => values::parse_typed(board, argument.text())?,
    };
    Ok(style)
}

/// `0..0.2`. Its ends are written like values.
pub(super) fn value_range(style: Style, argument: &Argument<'_>) -> Result<Style> {
    let Some((least, greatest)) = argument.text().split_once("..") else {
        return Err(argument.invalid("write the least value and the greatest, as in `0..0.2`"));
    };
    let mark = DecimalMark::shown_by([least, greatest].into_iter()).unwrap_or(DecimalMark::Point);
    let amount = |text: &str| match number::read(text, mark).filter(Number::has_room) {
        Some(number) if !text.starts_with(['.', '=']) || least.starts_with('.') => {
            Ok(Amount { size: number.size, text: one_line(text) })
        }
        _ => Err(argument.invalid("write two numbers with two points between, as in `0..0.2`")),
    };
    let range = Scale { least: amount(least)?, greatest: amount(greatest)? };
    Ok(Style { value_range: Some(range), ..style })
}

pub(super) fn value_format(style: Style, argument: &Argument<'_>) -> Result<Style> {
    ValueFormat::parse(argument.text())?;
    Ok(style.value_format(argument.text()))
}

pub(super) fn roll(mut style: Style, argument: &Argument<'_>) -> Result<Style> {
    style.commentary.roll.extend(roll::split(&roll::unescaped(argument.text())));
    roll::check(&style.commentary.roll)?;
    Ok(style)
}

/// In a log, each `caption` adds a line.
pub(super) fn caption(mut style: Style, argument: &Argument<'_>) -> Result<Style> {
    let above = style.commentary.caption.take().map_or(String::new(), |above| above + "\n");
    let style = style.caption(above + argument.text());
    style.commentary.check_caption()?;
    Ok(style)
}

pub(super) fn crop(style: Style, argument: &Argument<'_>) -> Result<Style> {
    if argument.text().trim().eq_ignore_ascii_case("auto") {
        return Ok(style.crop_auto());
    }
    Ok(style.crop(annotations::places(argument.board()?, argument.text())?))
}

pub(super) fn theme(style: Style, argument: &Argument<'_>) -> Result<Style> {
    let themes = [Theme::Light, Theme::Dark, Theme::Page, Theme::Print];
    match THEMES.iter().position(|name| *name == argument.text()) {
        Some(index) => Ok(style.theme(themes[index])),
        None => Err(argument.invalid("write light, dark, page or print")),
    }
}

pub(super) fn legend(style: Style, argument: &Argument<'_>) -> Result<Style> {
    match LEGENDS.iter().position(|name| *name == argument.text()) {
        Some(index) => Ok(style.legend([Legend::Auto, Legend::None, Legend::Full][index])),
        None => Err(argument.invalid("write auto, none or full")),
    }
}

pub(super) fn open(style: Style, argument: &Argument<'_>) -> Result<Style> {
    argument.choosing(
        Style { is_covered: true, ..style },
        0..argument.text().len(),
        CellAction::Open,
    )
}

pub(super) fn flag(style: Style, argument: &Argument<'_>) -> Result<Style> {
    argument.choosing(
        Style { is_covered: true, ..style },
        0..argument.text().len(),
        CellAction::Flag,
    )
}

/// `1,3` or `green:1,3`.
pub(super) fn cell_mark(style: Style, argument: &Argument<'_>) -> Result<Style> {
    let text = argument.text();
    let color = text.split_once(':').map(|(color, _)| color);
    let start = color.map_or(0, |color| color.len() + 1);
    argument.choosing(
        style,
        start..text.len(),
        CellAction::Mark(color.map(|color| color.trim().to_lowercase().into())),
    )
}

pub(super) fn cell_label(style: Style, argument: &Argument<'_>) -> Result<Style> {
    match argument.text().split_once('=') {
        Some((cells, label)) if label.trim().graphemes(true).count() == 1 => {
            argument.choosing(style, 0..cells.len(), CellAction::Label(label.trim().into()))
        }
        _ => Err(argument.invalid("write a cell and one character, as in `3,1=A`")),
    }
}

/// One character as a reader sees it, which may be several code points.
pub(super) fn zero(style: Style, argument: &Argument<'_>) -> Result<Style> {
    match argument.text().graphemes(true).count() {
        1 => Ok(Style { zero: Some(argument.text().into()), ..style }),
        _ => Err(argument.invalid("write one character")),
    }
}
