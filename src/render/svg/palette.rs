//! Every colour in a picture.

use super::canvas::{Paint, paint};
use crate::color::Color;
use crate::render::style::Theme;

pub(super) const WHITE: Paint = paint("#ffffff");
pub(super) const CHARCOAL: Paint = paint("#2a2d34");
pub(super) const SLATE: Paint = paint("#7b8494");
pub(super) const WOOD: Paint = paint("#b9803f");
pub(super) const DARK_WOOD: Paint = paint("#7c5222");
/// For marks and arrows. No built-in board has a player of this colour.
pub(super) const ACCENT: Paint = paint("#a545e0");

/// The colours that differ between themes.
pub(super) struct Palette {
    pub card: Paint,
    pub tile: Paint,
    pub ink: Paint,
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        let page = paint("currentColor");
        match theme {
            Theme::Light => Self { card: paint("#f3eee2"), tile: WHITE, ink: CHARCOAL },
            Theme::Dark => {
                Self { card: paint("#1d2128"), tile: paint("#323844"), ink: paint("#e9ebef") }
            }
            Theme::Page => Self { card: page.faded(0.04), tile: page.faded(0.07), ink: page },
        }
    }

    /// The colour of outlines that should not draw the eye.
    pub fn hairline(&self) -> Paint {
        self.ink.faded(0.18)
    }
}

/// Middle tones, which stand out on light and dark alike.
pub(super) fn solid(color: Color) -> Paint {
    paint(match color {
        Color::Red => "#dc453f",
        Color::Green => "#2e9a58",
        Color::Yellow => "#f0b820",
        Color::Blue => "#3680e0",
        Color::Purple => "#8a63d2",
        Color::Orange => "#ec8428",
        Color::Teal => "#18999e",
        Color::Pink => "#e2609f",
        Color::Black => "#4a4f5a",
        Color::White => "#cfd3da",
    })
}

/// The colour for writing on [`solid`].
pub(super) fn ink_on(color: Color) -> Paint {
    if matches!(color, Color::Yellow | Color::Orange | Color::White) { CHARCOAL } else { WHITE }
}
