//! What a board's diagram looks like with its white space taken out, for matching pasted lines.

use std::ops::Range;

use crate::board::game::Board;
use crate::board::parts::{PlayerId, Square};
use crate::render::stencil::{Look, Stencil, shown};
use crate::scene::board::{glyph, scenery};
use crate::scene::scenery::Scenery;
use crate::text::blanks::is_blank;
use crate::text::span::span_of;

/// So many characters of a row are enough to tell whether a line resembles it.
const SAMPLE: usize = 200;

/// One way to draw a board: text or Unicode, with or without numbers.
pub(super) struct Pattern {
    /// The rows that are not blank.
    pub rows: Vec<Vec<Part>>,
    pieces: Vec<(String, Occupant)>,
}

/// A square, or a stretch of scenery.
pub(super) struct Part {
    text: String,
    square: Option<Square>,
}

#[derive(Clone, Copy)]
pub(super) enum Occupant {
    Piece(Option<PlayerId>),
    Stack,
}

pub(super) struct Sighting {
    pub square: Square,
    pub occupant: Occupant,
    pub span: Range<usize>,
}

/// The first place where a line is not its row.
pub(super) struct Flaw {
    /// Empty at the end of the line.
    pub span: Range<usize>,
    pub expected: Option<char>,
    pub square: Option<Square>,
}

impl Pattern {
    pub fn all(board: &Board) -> [Self; 4] {
        let scenery = scenery(board);
        [(false, false), (true, false), (false, true), (true, true)].map(|(unicode, numbers)| {
            Self::new(board, &scenery, Look { unicode, numbers, color: false })
        })
    }

    fn new(board: &Board, scenery: &Scenery<'_>, look: Look) -> Self {
        let stencil = Stencil::new(scenery, look);
        let part =
            |bytes: Range<usize>, square| Part { text: squeeze(&stencil.text[bytes]), square };
        let mut slots = stencil.slots.iter().peekable();
        let (mut rows, mut at) = (Vec::new(), 0);
        for &end in &stencil.line_ends {
            let mut parts = Vec::new();
            while let Some(slot) = slots.next_if(|slot| slot.bytes.start < end) {
                let square = scenery.tiles.tile(slot.cell).number.and_then(|n| board.square(n));
                parts.extend([part(at..slot.bytes.start, None), part(slot.bytes.clone(), square)]);
                at = slot.bytes.end;
            }
            parts.push(part(at..end, None));
            at = end;
            parts.retain(|part| part.square.is_some() || !part.text.is_empty());
            if !parts.is_empty() {
                rows.push(parts);
            }
        }

        let text = |glyph: char| match (shown(scenery, look, glyph), stencil.has_brackets()) {
            (glyph, true) => format!("[{glyph}]"),
            (glyph, false) => glyph.into(),
        };
        let players = board.player_ids().map(Some).chain([None]);
        let pieces = players
            .map(|player| (text(glyph(board, player)), Occupant::Piece(player)))
            .chain(scenery.lettering.stack.map(|glyph| (text(glyph), Occupant::Stack)));
        Self { rows, pieces: pieces.collect() }
    }

    /// The pieces on `line`, if it is row `row`.
    pub fn read_row(&self, row: usize, line: &str) -> Result<Vec<Sighting>, Flaw> {
        let mut sightings = Vec::new();
        let mut rest = line.trim_start_matches(is_blank);
        let flaw = |rest: &str, expected: Option<char>, square: Option<Square>| {
            let first = rest.chars().next().map_or(0, char::len_utf8);
            Flaw { span: span_of(line, &rest[..first]), expected, square }
        };
        for part in &self.rows[row] {
            if let Some(square) = part.square
                && let Some((piece, occupant)) =
                    self.pieces.iter().find(|(piece, _)| rest.starts_with(piece))
            {
                let span = span_of(line, &rest[..piece.len()]);
                sightings.push(Sighting { square, occupant: *occupant, span });
                rest = rest[piece.len()..].trim_start_matches(is_blank);
                continue;
            }
            for c in part.text.chars() {
                let after = rest.strip_prefix(c).ok_or_else(|| flaw(rest, Some(c), part.square))?;
                rest = after.trim_start_matches(is_blank);
            }
        }
        if rest.is_empty() { Ok(sightings) } else { Err(flaw(rest, None, None)) }
    }

    /// The characters of row `row` without pieces, up to a sample's worth.
    pub fn sample(&self, row: usize) -> impl Iterator<Item = char> {
        self.rows[row].iter().flat_map(|part| part.text.chars()).take(SAMPLE)
    }

    /// How many characters `line` is from being row `row`, if it is at most a quarter wrong.
    pub fn distance(&self, row: usize, line: &str) -> Option<usize> {
        if self.read_row(row, line).is_ok() {
            return Some(0);
        }
        let is_piece = |c: char| self.pieces.iter().any(|(piece, _)| piece.contains(c));
        let seen = line.chars().filter(|&c| !is_blank(c)).take(SAMPLE);
        let seen: Vec<Seen> = seen.map(|c| Seen((!is_piece(c)).then_some(c))).collect();
        let wanted: Vec<char> = self.sample(row).collect();
        let allowed = (wanted.len() / 4).max(1);
        // A line of nothing but stars is a rule under a heading.
        if seen.len().abs_diff(wanted.len()) > allowed || seen.iter().all(|c| c.0.is_none()) {
            return None;
        }
        let distance = strsim::generic_levenshtein(&seen, &wanted);
        (distance <= allowed && distance < wanted.len()).then_some(distance.max(1))
    }
}

/// A character of a line, or `None` for a piece, which may stand on anything.
struct Seen(Option<char>);

impl PartialEq<char> for Seen {
    fn eq(&self, wanted: &char) -> bool {
        self.0.is_none_or(|c| c == *wanted)
    }
}

fn squeeze(text: &str) -> String {
    text.replace(' ', "")
}
