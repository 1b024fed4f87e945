//! A shortcut for speed, for lines of bare numbers such as `[0, 20]` that are drawn as plain text.
//!
//! It copies the blank diagram, and overwrites one byte for each number. Which byte, it learns from
//! [`draw_list`]. Any other line, and any error, is left to the general code.

use super::draw_list::draw_list;
use crate::board::definition::Board;
use crate::input::reader::TextReader;
use crate::limits::BLOCK;

/// Learning a number costs one drawing, so this bounds the cost on a huge board.
const NUMBERS: usize = 1000;

pub(super) struct BareNumbers<'a> {
    board: &'a Board,
    blank: String,
    /// A cache of what each number does to the blank diagram.
    changes: Vec<Option<Change>>,
}

#[derive(Clone, Copy)]
enum Change {
    /// The byte at this offset becomes this glyph.
    Byte(usize, u8),
    /// Something else changes, or the number is an error.
    Unusual,
}

impl<'a> BareNumbers<'a> {
    pub fn new(board: &'a Board) -> Option<Self> {
        Some(Self { board, blank: draw_list(board, "").ok()?, changes: vec![None; NUMBERS] })
    }

    /// Takes the buffered lines of bare numbers, and appends an empty line and a diagram for each, until
    /// `out` holds a block. The last of those lines is left, since a move may follow it.
    pub fn draw(&mut self, lines: &mut TextReader<'_>, out: &mut Vec<u8>) {
        let mut start = out.len();
        let Some(mut length) = self.draw_line(lines.buffered(), out) else {
            return out.truncate(start);
        };
        while start < BLOCK {
            let next_start = out.len();
            let Some(next) = self.draw_line(&lines.buffered()[length..], out) else { break };
            lines.skip(length, 1);
            (start, length) = (next_start, next);
        }
        out.truncate(start);
    }

    /// Draws the first line of `text`, and returns its length with its line end.
    fn draw_line(&mut self, text: &[u8], out: &mut Vec<u8>) -> Option<usize> {
        let line = &text[..memchr::memchr(b'\n', text)?];
        let numbers = match line {
            [b'[', inside @ .., b']'] => inside,
            [b'0'..=b'9', ..] => line,
            _ => return None,
        };
        out.push(b'\n');
        let start = out.len();
        out.extend_from_slice(self.blank.as_bytes());
        let words = numbers.split(|&byte| byte == b' ' || byte == b',');
        for word in words.filter(|word| !word.is_empty()) {
            let Change::Byte(at, glyph) = self.change(number(word)?) else { return None };
            if out[start + at] == glyph {
                return None;
            }
            out[start + at] = glyph;
        }
        Some(line.len() + 1)
    }

    fn change(&mut self, number: usize) -> Change {
        *self.changes[number].get_or_insert_with(|| {
            let drawn = draw_list(self.board, &number.to_string()).unwrap_or_default();
            let pairs = drawn.bytes().zip(self.blank.bytes()).enumerate();
            match Vec::from_iter(pairs.filter(|(_, (new, old))| new != old))[..] {
                [(at, (glyph, _))] if drawn.len() == self.blank.len() => Change::Byte(at, glyph),
                _ => Change::Unusual,
            }
        })
    }
}

/// The number that `word` is, if it is less than [`NUMBERS`].
fn number(word: &[u8]) -> Option<usize> {
    word.iter().try_fold(0, |number, &byte| {
        let digit = char::from(byte).to_digit(10)?;
        Some(10 * number + digit as usize).filter(|&number| number < NUMBERS)
    })
}
