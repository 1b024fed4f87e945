//! Colour for terminals. It only ever wraps text in escapes.

use anstyle::{Ansi256Color, AnsiColor, RgbColor, Style};

use crate::color::Color;
use crate::figure::scene::background::{Owner, Role, Tile};

pub(crate) fn tile_style(tile: &Tile) -> Style {
    match (tile.role, tile.color) {
        (Role::Flower | Role::Flag | Role::Label { .. }, Some(color)) => foreground(color).bold(),
        (_, Some(color)) => foreground(color),
        (Role::Backdrop | Role::Area, None) => Style::new(),
        (_, None) => Style::new().dimmed(),
    }
}

/// Reversed, so that a piece stands out on a path of its own colour.
pub(crate) fn piece_style(owner: Option<Owner>) -> Style {
    trail_style(owner).invert()
}

pub(crate) fn trail_style(owner: Option<Owner>) -> Style {
    owner.map_or(Style::new(), |owner| foreground(owner.color)).bold()
}

/// Appends `text` in `style`, leaving its padding bare so that a row's end can still be trimmed.
pub(crate) fn paint(out: &mut String, text: &str, style: Style) {
    let visible = text.trim();
    if visible.is_empty() || style.is_plain() {
        out.push_str(text);
    } else {
        out.push_str(&text.replacen(visible, &format!("{style}{visible}{style:#}"), 1));
    }
}

/// The terminal's own colours where it has them, since those suit its background.
fn foreground(color: Color) -> Style {
    match color {
        Color::Red => AnsiColor::Red.on_default(),
        Color::Green => AnsiColor::Green.on_default(),
        Color::Yellow => AnsiColor::Yellow.on_default(),
        Color::Blue => AnsiColor::BrightBlue.on_default(),
        Color::Purple => AnsiColor::Magenta.on_default(),
        Color::Teal => AnsiColor::Cyan.on_default(),
        Color::Pink => AnsiColor::BrightMagenta.on_default(),
        Color::Black => AnsiColor::BrightBlack.on_default(),
        Color::White => AnsiColor::White.on_default(),
        Color::Orange => Ansi256Color(208).on_default(),
        Color::Rgb(rgb) => RgbColor((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8).on_default(),
    }
}
