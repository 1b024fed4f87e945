//! Writes counts back in the garden's own spelling.

use std::array;

use super::ansi;
use super::style::Style;
use crate::garden::kernel::{FLOWER_KIND, Glyphs, kind_of};
use crate::garden::spelling::Spelling;
use crate::scene::garden::tile;
use crate::text::blanks::is_blank;

pub(crate) struct Pen {
    /// The text of each kind of cell: the counts 0 to 8, then a flower.
    symbols: [String; 10],
    gap: String,
    /// What stands before and after each row.
    sides: (String, String),
    /// What stands above and below the rows.
    pub border: String,
    in_row: bool,
}

impl Pen {
    /// `counted` fields show 0 where other gardens leave a cell as it is.
    pub fn new(spelling: &Spelling, counted: bool, style: &Style) -> Self {
        let mut zero = style.zero.or(if counted { Some('0') } else { spelling.empty });
        if style.visible_spaces && zero.map_or(spelling.gap.ends_with(is_blank), is_blank) {
            zero = Some('·');
        }
        let symbols = array::from_fn(|kind| {
            let tile = tile(kind, &spelling.flower.to_string(), &String::from_iter(zero));
            let mut symbol = String::new();
            if style.color {
                ansi::paint(&mut symbol, &tile.text, ansi::tile_style(&tile));
                return symbol;
            }
            tile.text.to_string()
        });
        let (border, sides) = match spelling.frame {
            Some(frame) => {
                let (left, right) = (" ".repeat(frame.margins.0), " ".repeat(frame.margins.1));
                (
                    format!("+{}+\n", "-".repeat(frame.width)),
                    (format!("|{left}"), format!("{right}|\n")),
                )
            }
            None => (String::new(), (String::new(), "\n".into())),
        };
        Self { symbols, gap: spelling.gap.clone(), sides, border, in_row: false }
    }

    /// The bytes with which the kernel's answer needs no more spelling, if there are any.
    pub fn bytes(&self) -> Option<Glyphs> {
        let bare = self.gap.is_empty() && self.border.is_empty();
        match (self.symbols[FLOWER_KIND].as_bytes(), self.symbols[0].as_bytes()) {
            (&[flower], &[empty]) if bare => Some(Glyphs { flower, empty }),
            _ => None,
        }
    }

    /// Spells counts in [`Glyphs::NEUTRAL`], which may begin and end anywhere in a row.
    pub fn write(&mut self, counts: &[u8], out: &mut String) {
        for &count in counts {
            let ends = count == b'\n';
            if !self.in_row {
                out.push_str(&self.sides.0);
            } else if !ends {
                out.push_str(&self.gap);
            }
            out.push_str(if ends { &self.sides.1 } else { &self.symbols[kind_of(count)] });
            self.in_row = !ends;
        }
    }
}
