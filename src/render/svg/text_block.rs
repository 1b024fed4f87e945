//! Fits text into a picture. No font is at hand, so widths are estimated, on the generous side.

use unicode_width::UnicodeWidthChar;

use super::canvas::{Canvas, Element};
use super::geometry::{Point, point};
use super::palette::Paint;
use crate::words::wrap;

const LINE_HEIGHT: f64 = 1.2;
/// Text shrinks until each word fits, unless that measures more than this. Such a word is a web
/// address or the like, or text in a script without spaces, which has the second bound.
const LONGEST_WORD: f64 = 16.0;
const LONGEST_IN_WIDE_SCRIPT: f64 = 4.5;
/// Text that is too high is tried again at this part of its size.
const SHRINK: f64 = 0.9;
/// Keeps the longest word from failing to fit by a rounding error.
const SLACK: f64 = 0.01;

/// The width of bold `text` at size 1.
pub(super) fn measure(text: &str) -> f64 {
    let width = |c: char| match c {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | ';' | '\'' | '!' | '|' => 0.32,
        'f' | 't' | 'r' | '(' | ')' | '-' => 0.42,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '→' | '—' => 0.97,
        _ if c.is_uppercase() || c == '&' => 0.76,
        _ if c.is_ascii() => 0.62,
        _ => [0.0, 0.72, 1.1][c.width().unwrap_or(1).min(2)],
    };
    text.chars().map(width).sum()
}

/// Whether the first letter of `text` is in one of Unicode's blocks for Hebrew, Arabic and their like.
fn is_right_to_left(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphabetic());
    matches!(
        first,
        Some(
            '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{feff}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}',
        )
    )
}

/// Centred lines of text.
pub(super) struct TextBlock {
    lines: Vec<String>,
    pub font_size: f64,
    is_right_to_left: bool,
}

impl TextBlock {
    /// Wrapped to `width`, however high that makes it.
    pub fn wrapped(text: &str, font_size: f64, width: f64) -> Self {
        let room = width / font_size;
        Self {
            lines: wrap(text, room, room, measure),
            font_size,
            is_right_to_left: is_right_to_left(text),
        }
    }

    /// As large as fits into `room`, up to `largest`. Lines break between words.
    pub fn fitted(text: &str, largest: f64, room: Point) -> Self {
        let unbroken = |word: &str| {
            let is_wide = word.chars().any(|c| c.width() == Some(2));
            measure(word).min(if is_wide { LONGEST_IN_WIDE_SCRIPT } else { LONGEST_WORD })
        };
        let longest = text.split_ascii_whitespace().map(unbroken).fold(0.0, f64::max);
        let mut font_size = (room.x / (longest + SLACK)).min(largest);
        loop {
            let block = Self::wrapped(text, font_size, room.x);
            if block.size().y <= room.y || font_size < 1.0 {
                return block;
            }
            font_size *= SHRINK;
        }
    }

    pub fn size(&self) -> Point {
        let width = self.lines.iter().map(|line| measure(line)).fold(0.0, f64::max);
        point(width, LINE_HEIGHT * self.lines.len() as f64) * self.font_size
    }

    pub fn draw(&self, canvas: &mut Canvas, center: Point, ink: Paint) {
        for (index, line) in self.lines.iter().enumerate() {
            let down =
                (index as f64 - (self.lines.len() - 1) as f64 / 2.0) * LINE_HEIGHT * self.font_size;
            let mut element = Element::label(center + point(0.0, down), self.font_size).fill(ink);
            if self.is_right_to_left {
                element = element.set("direction", "rtl");
            }
            canvas.add_text(element, line);
        }
    }
}
