//! Every colour in a picture. No theme relies on them alone: an owner always has its letter too.

use std::fmt::{self, Display};

use crate::color::Color;
use crate::figure::scene::background::Owner;
use crate::figure::style::format::Theme;

/// In grey, the strongest tint is this many per cent of black.
const GREY_TINT_PERCENT: f64 = 25.0;
/// A ground with a greater [`lightness`] takes dark writing.
const LIGHT: u32 = 140;

/// A colour and how much of it covers what lies below.
#[derive(Clone, Copy, Debug)]
pub(super) struct Paint {
    /// As `0xrrggbb`, or `None` for the page's text colour.
    rgb: Option<u32>,
    pub opacity: f64,
}

const fn paint(rgb: u32) -> Paint {
    Paint { rgb: Some(rgb), opacity: 1.0 }
}

impl Paint {
    pub const WHITE: Self = paint(0xffffff);

    pub const fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }
}

impl Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rgb {
            Some(rgb) => write!(f, "#{rgb:06x}"),
            None => f.write_str("currentColor"),
        }
    }
}

/// The colours that differ between themes.
pub(super) struct Palette {
    pub is_grey: bool,
    pub card: Paint,
    pub tile: Paint,
    pub ink: Paint,
    /// For the edges of tiles, which should not draw the eye.
    pub hairline: Paint,
    /// For the edges of pieces and trails, and for writing on white. It is dark in every theme.
    pub outline: Paint,
    /// For background that is nobody's.
    pub slate: Paint,
    /// For marks and arrows that are nobody's. No built-in board has a player of this colour.
    pub accent: Paint,
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        const PAGE: Paint = Paint { rgb: None, opacity: 1.0 };
        const CHARCOAL: Paint = paint(0x2a2d34);
        const BLACK: Paint = paint(0);
        const fn colored(card: Paint, tile: Paint, ink: Paint) -> Palette {
            Palette {
                is_grey: false,
                card,
                tile,
                ink,
                hairline: ink.faded(0.22),
                outline: CHARCOAL,
                slate: paint(0x7b8494),
                accent: paint(0xa545e0),
            }
        }
        match theme {
            Theme::Light => &const { colored(paint(0xf3eee2), Paint::WHITE, CHARCOAL) },
            Theme::Dark => &const { colored(paint(0x1d2128), paint(0x323844), paint(0xe9ebef)) },
            Theme::Page => &const { colored(PAGE.faded(0.04), PAGE.faded(0.07), PAGE) },
            Theme::Print => {
                &const {
                    Self {
                        is_grey: true,
                        hairline: BLACK,
                        outline: BLACK,
                        slate: paint(0x888888),
                        accent: BLACK,
                        ..colored(Paint::WHITE, Paint::WHITE, BLACK)
                    }
                }
            }
        }
    }

    /// For pieces and trails. Colours are middle tones, which stand out on light and dark alike, and
    /// red is darker than green for those who see the two alike.
    pub fn solid(&self, color: Color) -> Paint {
        let (rgb, grey) = match color {
            Color::Red => (0xd2352f, 0x555555),
            Color::Green => (0x3db37c, 0xb4b4b4),
            Color::Yellow => (0xf6c428, 0xffffff),
            Color::Blue => (0x3377dd, 0x111111),
            Color::Purple => (0x8a63d2, 0x333333),
            Color::Orange => (0xec8428, 0xdddddd),
            Color::Teal => (0x18999e, 0x777777),
            Color::Pink => (0xe2609f, 0x999999),
            Color::Black => (0x3a3f49, 0x000000),
            Color::White => (0xf1f2f5, 0xffffff),
            Color::Rgb(rgb) => return self.fixed(rgb),
        };
        paint(if self.is_grey { grey } else { rgb })
    }

    /// For writing on a tile. It is `color` moved towards the ink, far enough for a contrast of 4.5.
    pub fn writing(&self, color: Color) -> Paint {
        const PERCENT_OF_INK: u32 = 50;
        let (Some(own), Some(ink)) = (self.solid(color).rgb, self.ink.rgb) else {
            return self.solid(color);
        };
        let mix = |shift: u32| {
            (((own >> shift & 0xff) * (100 - PERCENT_OF_INK)
                + (ink >> shift & 0xff) * PERCENT_OF_INK)
                / 100)
                << shift
        };
        if self.is_grey { self.ink } else { paint(mix(16) | mix(8) | mix(0)) }
    }

    /// The shade of a value whose `level` is from 0 to 1. It darkens steadily, so it also reads in grey
    /// and without red and green, and it stays light enough for dark writing.
    pub fn heat(&self, level: f64) -> Paint {
        const COLOR_RANGE: (f64, f64) = (0.02, 0.48);
        const GREY_RANGE: (f64, f64) = (0.08, 0.47);
        let (scale, (from, to)) = match self.is_grey {
            true => (colorous::GREYS, GREY_RANGE),
            false => (colorous::YELLOW_GREEN_BLUE, COLOR_RANGE),
        };
        let [red, green, blue] = scale.eval_continuous(from + (to - from) * level).as_array();
        paint(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The same palette for writing on a heat map's shades, which are light in every theme.
    pub fn on_heat(&self) -> Self {
        Self { ink: self.outline, ..*self }
    }

    pub fn of_owner(&self, owner: Option<Owner>) -> Paint {
        owner.map_or(self.accent, |owner| self.solid(owner.color))
    }

    /// For lines and shapes of the board, which must show without an outline.
    pub fn artwork(&self, color: Color) -> Paint {
        match color {
            _ if self.is_grey => self.slate,
            Color::White => paint(0xaab0bb),
            Color::Black => paint(0x646b78),
            _ => self.solid(color),
        }
    }

    /// For a surface that text has to read on, however `strong` its colour is meant to be.
    pub fn tint(&self, color: Color, strong: f64) -> Paint {
        match color {
            _ if self.is_grey => self.ink.faded((strong * GREY_TINT_PERCENT).round() / 100.0),
            _ => self.artwork(color).faded(strong),
        }
    }

    /// A colour of its own, or its grey.
    pub fn fixed(&self, rgb: u32) -> Paint {
        paint(if self.is_grey { lightness(rgb) * 0x010101 } else { rgb })
    }

    /// The colour for writing on `ground`.
    pub fn ink_on(&self, ground: Paint) -> Paint {
        if ground.rgb.is_some_and(|rgb| lightness(rgb) > LIGHT) {
            self.outline
        } else {
            Paint::WHITE
        }
    }
}

/// From 0 to 255, with the weights of Rec. 709.
fn lightness(rgb: u32) -> u32 {
    (21 * (rgb >> 16) + 72 * (rgb >> 8 & 0xff) + 7 * (rgb & 0xff)) / 100
}
