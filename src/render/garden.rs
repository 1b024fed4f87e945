//! A garden in each format.

use unicode_width::UnicodeWidthStr;

use super::garden_writer::{GardenWriter, heading};
use super::svg::picture;
use super::text::figure;
use super::text::layout::{TextLayout, TextOptions};
use super::text::walls::Charset;
use crate::error::{Error, ErrorKind, Result};
use crate::garden::flowers::Garden;
use crate::garden::spelling::Container;
use crate::scene::elements::Scene;
use crate::scene::english;
use crate::scene::garden::background;
use crate::setting::{Message, Setting};
use crate::style::builder::Style;
use crate::style::format::Format;
use crate::text::blanks::strip_escapes;

/// `gardens` one after another.
pub(crate) fn render_all(gardens: &[Garden], style: &Style) -> Result<String> {
    let Some((first, rest)) = gardens.split_first() else { return Ok(String::new()) };
    rest.iter().try_fold(render(first, style)?, |text, garden| {
        Ok(text + format(first.container, style)?.divider()? + &render(garden, style)?)
    })
}

pub(crate) fn render(garden: &Garden, style: &Style) -> Result<String> {
    let zero = style.zero.as_deref();
    match format(garden.container, style)? {
        format @ (Format::Text | Format::Json) => {
            Ok(captioned(in_own_spelling(garden, format, style), style))
        }
        Format::Unicode => {
            let zero = zero.unwrap_or("·");
            if zero.width() != 1 {
                let message = "the unicode format needs a {} that is one column wide";
                let message = Message::naming(&[Setting::ZERO], message);
                return Err(Error::new(ErrorKind::InvalidOption, message));
            }
            let options =
                TextOptions { charset: Charset::Unicode, numbers: false, color: style.color };
            let mut out = heading(garden.container);
            TextLayout::new(&background(garden, zero), options, None).print(&[], &mut out);
            Ok(captioned(out, style))
        }
        Format::Svg | Format::Html => {
            let background = background(garden, zero.unwrap_or_default());
            picture::render(&[Scene::new(&background)], style, &english::garden(garden), None)
        }
    }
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

fn in_own_spelling(garden: &Garden, format: Format, style: &Style) -> String {
    let mut writer = GardenWriter::new(&garden.spelling, garden.container, format, style);
    let mut text = Vec::new();
    writer.begin(garden.container, &mut text);
    (0..garden.rows()).for_each(|row| writer.write_row(garden.counts.row(row), &mut text));
    writer.end(&mut text);
    String::from_utf8(text).expect("only whole characters are written")
}
