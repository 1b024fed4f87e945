//! A garden in each format.

use unicode_width::UnicodeWidthStr;

use super::pen::Pen;
use super::stencil::{Look, Stencil};
use super::style::{Format, Style};
use super::svg::picture;
use super::{json, text};
use crate::error::{Error, ErrorKind, Result};
use crate::garden::flowers::Garden;
use crate::garden::spelling::Container;
use crate::scene::garden::{describe, scenery};
use crate::scene::stage::Scene;
use crate::setting::{Phrase, Setting};
use crate::text::blanks::strip_escapes;

/// `gardens` one after another.
pub(crate) fn render_all(gardens: &[Garden], style: &Style) -> Result<String> {
    let Some((first, rest)) = gardens.split_first() else { return Ok(String::new()) };
    rest.iter().try_fold(render(first, style)?, |text, garden| {
        Ok(text + format(first.container, style)?.divider()? + &render(garden, style)?)
    })
}

pub(crate) fn render(garden: &Garden, style: &Style) -> Result<String> {
    let zero = style.zero.map(String::from);
    match format(garden.container, style)? {
        Format::Text => Ok(captioned(spell(garden, style, heading(garden.container)), style)),
        Format::Json => {
            let rows = spell(garden, &style.clone().visible_spaces(false), String::new());
            Ok(json::strings(rows.lines()))
        }
        Format::Unicode => {
            let zero = zero.as_deref().unwrap_or("·");
            if zero.width() != 1 {
                let message = "the unicode format needs a {} that is one column wide";
                let message = Phrase::naming(&[Setting::Zero], message);
                return Err(Error::new(ErrorKind::InvalidOption, message));
            }
            let look = Look { unicode: true, numbers: false, color: style.color };
            let mut out = heading(garden.container);
            Stencil::new(&scenery(garden, zero), look, None).print(&[], &mut out);
            Ok(captioned(out, style))
        }
        Format::Svg => {
            let scenery = scenery(garden, zero.as_deref().unwrap_or_default());
            picture::render(&[Scene::new(&scenery)], style, &describe(garden))
        }
    }
}

/// The format of the answer unless the style names one.
pub(crate) fn default_format(container: Container) -> Format {
    if container == Container::Json { Format::Json } else { Format::Text }
}

pub(crate) fn format(container: Container, style: &Style) -> Result<Format> {
    style.garden_format(default_format(container))
}

pub(crate) fn heading(container: Container) -> String {
    let Container::Field(number) = container else { return String::new() };
    format!("Field #{number}:\n")
}

/// `drawing` with the style's caption under it, as wide as its last line.
fn captioned(mut drawing: String, style: &Style) -> String {
    if let Some(caption) = &style.caption {
        let width = drawing.lines().next_back().map_or(0, |line| strip_escapes(line).width());
        text::write_caption(caption, width, |_| false, &mut drawing);
    }
    drawing
}

/// Appends the garden in its own spelling to `text`.
fn spell(garden: &Garden, style: &Style, mut text: String) -> String {
    let mut pen = Pen::new(&garden.spelling, garden.container.is_field(), style);
    text += &pen.border;
    for row in 0..garden.rows() {
        pen.write(garden.counts.row(row), &mut text);
        pen.write(b"\n", &mut text);
    }
    text + &pen.border
}
