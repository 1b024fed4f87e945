//! A board's blank diagram without its white space, which pasted lines are matched against.

use std::ops::Range;

use super::roll::may_be_a_roll;
use crate::board::definition::Board;
use crate::board::parts::{PlayerId, Square};
use crate::figure::scene::background::Background;
use crate::figure::scene::board::glyph;
use crate::figure::scene::glyph_set::{GlyphSet, SIGNS};
use crate::grid::rotation::Rotation;
use crate::input::blanks::{is_blank, skip_blanks};
use crate::input::span::span_of;
use crate::render::text::layout::{TextLayout, TextOptions, shown};
use crate::render::text::walls::Charset;

/// The number of a row's characters that is enough to tell whether a line resembles it.
const SAMPLE: usize = 200;

/// One way to draw a board: text or Unicode, with or without numbers, and turned or not.
pub(super) struct Pattern {
    pub rotation: Rotation,
    /// The rows that are not blank.
    pub rows: Vec<Vec<Part>>,
    pieces: Vec<(String, SlotContent)>,
    pub glyph_set: GlyphSet,
    /// The first characters of the first two rows, to tell whether a line resembles them.
    samples: Vec<Vec<char>>,
}

/// A part of a row: a slot that a glyph can replace, or the fixed text between two slots.
pub(super) struct Part {
    text: Box<[u8]>,
    is_slot: bool,
    square: Option<Square>,
    /// Whether its own text can be told from a piece by its first character, so that a match with
    /// it settles the part.
    is_distinct: bool,
}

#[derive(Clone, Copy)]
pub(super) enum SlotContent {
    Piece(Option<PlayerId>),
    Stack,
    /// A glyph that a legend has to explain, and the character that it hides.
    Note(char, Option<char>),
}

pub(super) struct FoundGlyph {
    pub square: Option<Square>,
    pub content: SlotContent,
    /// The index of its line, and its bytes in the text of that.
    pub line: usize,
    pub span: Range<usize>,
}

/// The first place where a line is not its row.
pub(super) struct RowMismatch {
    /// Empty at the end of the line.
    pub span: Range<usize>,
    pub expected: Option<char>,
    pub square: Option<Square>,
}

impl RowMismatch {
    /// The rest of `line`, if the whole row has matched and more text follows it.
    pub fn trailing_text<'a>(&self, line: &'a str) -> Option<&'a str> {
        self.expected.is_none().then(|| &line[self.span.start..])
    }
}

impl Pattern {
    pub fn all(board: &Board, background: &Background<'_>) -> [Self; 4] {
        let plain = TextOptions::default();
        let unicode = TextOptions { charset: Charset::Unicode, ..plain };
        let numbered = |options| TextOptions { numbers: true, ..options };
        [plain, unicode, numbered(plain), numbered(unicode)]
            .map(|options| Self::new(board, background, options))
    }

    fn new(board: &Board, background: &Background<'_>, options: TextOptions) -> Self {
        let layout = TextLayout::new(background, options, None);
        let text = |glyph: char| match (shown(background, options, glyph), layout.has_brackets()) {
            (glyph, true) => format!("[{glyph}]"),
            (glyph, false) => glyph.into(),
        };
        let players = [None].into_iter().chain(board.player_ids().map(Some));
        let pieces = players.map(|player| (text(glyph(board, player)), SlotContent::Piece(player)));
        let pieces =
            pieces.chain([(text(background.glyph_set.stack), SlotContent::Stack)]).collect();

        let part = |bytes: Range<usize>, is_slot: bool, square| {
            let text: Box<[u8]> =
                layout.grid.text[bytes].bytes().filter(|&byte| byte != b' ').collect();
            Part { is_distinct: !text.is_empty() && *text != *b"[", text, is_slot, square }
        };
        let mut slots = layout.grid.slots.iter().peekable();
        let mut rows = Vec::new();
        let mut at = 0;
        for &end in &layout.grid.line_ends {
            let mut parts = Vec::new();
            while let Some(slot) = slots.next_if(|slot| slot.bytes.start < end) {
                let square = background.tiles.tile(slot.cell).square;
                parts.extend([
                    part(at..slot.bytes.start, false, None),
                    part(slot.bytes.clone(), true, square),
                ]);
                at = slot.bytes.end;
            }
            parts.push(part(at..end, false, None));
            at = end;
            parts.retain(|part| part.square.is_some() || !part.text.is_empty());
            if !parts.is_empty() {
                rows.push(parts);
            }
        }
        let samples = rows.iter().take(2).map(|row| sample(row).collect()).collect();
        Self {
            rotation: background.rotation,
            rows,
            pieces,
            glyph_set: background.glyph_set.clone(),
            samples,
        }
    }

    /// Adds what stands on `text` to `found_glyphs`, if it is row `row`. `line` is its index.
    #[inline]
    pub fn read_row(
        &self,
        row: usize,
        (line, text): (usize, &str),
        found_glyphs: &mut Vec<FoundGlyph>,
    ) -> Result<(), RowMismatch> {
        let mut rest = skip_blanks(text);
        let mut parts = self.rows[row].iter();
        while let Some(part) = parts.next() {
            let own = after(rest, &part.text);
            if let (Ok(after), true) = (own, part.is_distinct) {
                rest = after;
            } else if let Some((length, content)) = self.content(part, rest)
                && (!part.text.is_empty() || self.areas_fit(parts.as_slice(), &rest[length..]))
            {
                let span = span_of(text, &rest[..length]);
                found_glyphs.extend(content.map(|content| FoundGlyph {
                    square: part.square,
                    content,
                    line,
                    span,
                }));
                rest = skip_blanks(&rest[length..]);
            } else {
                rest = own.map_err(|(rest, expected)| {
                    mismatch(text, rest, first_char(expected), part.square)
                })?;
            }
        }
        if rest.is_empty() { Ok(()) } else { Err(mismatch(text, rest, None, None)) }
    }

    /// If `rest` begins with a glyph in place of `part`: its length in bytes, and what it stands
    /// for, which is `None` for a trail.
    #[inline]
    fn content(&self, part: &Part, rest: &str) -> Option<(usize, Option<SlotContent>)> {
        let is_next = |piece: &str| {
            piece.as_bytes().first() == rest.as_bytes().first()
                && (piece.len() == 1 || rest.starts_with(piece))
        };
        if part.square.is_some()
            && let Some((piece, content)) = self.pieces.iter().find(|(piece, _)| is_next(piece))
        {
            return Some((piece.len(), Some(*content)));
        }
        let c = rest.chars().next().filter(|_| part.is_slot)?;
        let is_note = self.glyph_set.is_spare(c) && (c.is_alphabetic() || SIGNS.contains(c));
        (is_note || self.is_trail(c))
            .then(|| (c.len_utf8(), is_note.then(|| SlotContent::Note(c, first_char(&part.text)))))
    }

    /// Whether `text` fits `parts` up to the next square, if they begin with a Start or Home. A
    /// numbered square has no text of its own, so only this tells whether a glyph is on it or on the
    /// area beside it.
    fn areas_fit(&self, parts: &[Part], text: &str) -> bool {
        let count = parts.iter().take_while(|part| part.square.is_none()).count();
        if !parts[..count].first().is_some_and(|part| part.is_slot) {
            return true;
        }
        let rest = parts[..count].iter().try_fold(skip_blanks(text), |rest, part| {
            let after_glyph = || Some(skip_blanks(&rest[self.content(part, rest)?.0..]));
            after(rest, &part.text).ok().or_else(after_glyph)
        });
        rest.is_some_and(|rest| count < parts.len() || rest.is_empty() || may_be_a_roll(rest))
    }

    fn is_trail(&self, c: char) -> bool {
        [self.glyph_set.origin, self.glyph_set.passed, self.glyph_set.bumped].contains(&c)
    }

    /// Whether `text` is row `row`, with nothing on it that would need a legend.
    pub fn is_row(&self, row: usize, text: &str) -> bool {
        let mut found_glyphs = Vec::new();
        self.read_row(row, (0, text), &mut found_glyphs).is_ok()
            && !found_glyphs.iter().any(|seen| matches!(seen.content, SlotContent::Note(..)))
            // A line of nothing but `~` is a fence, or a rule under a heading.
            && !text.chars().all(|c| is_blank(c) || self.is_trail(c))
    }

    /// The characters of row `row` without pieces, up to a sample's worth.
    pub fn sample(&self, row: usize) -> impl Iterator<Item = char> {
        sample(&self.rows[row])
    }

    /// How many characters `line` is from being the first or second `row`, if it is at most a
    /// quarter wrong.
    pub fn distance(&self, row: usize, line: &str) -> Option<usize> {
        let is_piece =
            |c: char| self.is_trail(c) || self.pieces.iter().any(|(piece, _)| piece.contains(c));
        let seen = line.chars().filter(|&c| !is_blank(c)).take(SAMPLE);
        let wanted = &self.samples[row];
        let allowed = (wanted.len() / 4).max(1);
        // Most lines of prose end here, before anything is allocated for them.
        let mut foreign = seen.clone().filter(|c| !wanted.contains(c) && !is_piece(*c));
        if wanted.len() < SAMPLE && foreign.nth(allowed).is_some() {
            return None;
        }
        if self.is_row(row, line) {
            return Some(0);
        }
        let seen: Vec<Seen> = seen.map(|c| Seen((!is_piece(c)).then_some(c))).collect();
        // A line of nothing but stars is a rule under a heading.
        if seen.len().abs_diff(wanted.len()) > allowed || seen.iter().all(|c| c.0.is_none()) {
            return None;
        }
        let distance = strsim::generic_levenshtein(&seen, wanted);
        (distance <= allowed && distance < wanted.len()).then_some(distance.max(1))
    }
}

fn sample(row: &[Part]) -> impl Iterator<Item = char> {
    row.iter().flat_map(|part| str::from_utf8(&part.text).unwrap_or_default().chars()).take(SAMPLE)
}

/// What follows `wanted` in `text`, whatever blanks stand between its characters. Fails with what
/// is left of both where they differ.
#[inline(always)]
fn after<'t, 'w>(mut text: &'t str, mut wanted: &'w [u8]) -> Result<&'t str, (&'t str, &'w [u8])> {
    while let Some(&first) = wanted.first() {
        let length = (first.leading_ones() as usize).max(1);
        let is_next = text.as_bytes().first() == Some(&first)
            && (length == 1 || text.as_bytes().starts_with(&wanted[..length]));
        if !is_next {
            return Err((text, wanted));
        }
        text = skip_blanks(&text[length..]);
        wanted = &wanted[length..];
    }
    Ok(text)
}

fn first_char(bytes: &[u8]) -> Option<char> {
    str::from_utf8(bytes).ok()?.chars().next()
}

#[cold]
fn mismatch(text: &str, rest: &str, expected: Option<char>, square: Option<Square>) -> RowMismatch {
    let first = rest.chars().next().map_or(0, char::len_utf8);
    RowMismatch { span: span_of(text, &rest[..first]), expected, square }
}

/// A character of a line, or `None` for a piece, which may stand on anything.
struct Seen(Option<char>);

impl PartialEq<char> for Seen {
    fn eq(&self, wanted: &char) -> bool {
        self.0.is_none_or(|c| c == *wanted)
    }
}
