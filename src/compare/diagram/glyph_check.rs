//! The characters of pieces, which must never be mistaken for the board or for each other.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use toml::Spanned;

use crate::board::definition::Board;
use crate::board::file::keys::BoardFile;
use crate::board::file::source::Source;
use crate::error::Result;
use crate::figure::scene::board::characters;
use crate::input::glyphs::{is_glyph, is_reserved};
use crate::words::quote_char;

/// A piece's glyph, the bytes at which the board file sets it, and the name of that key.
type PieceGlyph = (char, Option<Range<usize>>, &'static str);

pub(super) fn check(source: Source<'_>, file: &BoardFile, board: &Board) -> Result<()> {
    for (&from, to) in &file.unicode {
        if !is_glyph(from) || !is_glyph(*to.get_ref()) || from.is_ascii_digit() {
            let error = source.error(to.span(), "this character cannot be swapped");
            return Err(
                error.with_help("swap visible characters one column wide, other than digits")
            );
        }
    }
    let piece = (board.definition.artwork.piece, file.piece.as_ref().map(Spanned::span), "piece");
    let stack = file.stack.iter().map(|stack| (*stack.get_ref(), Some(stack.span()), "stack"));
    let letters = board.definition.players.iter().zip(&file.players).map(|(player, entry)| {
        let span = entry.letter.as_ref().map_or(entry.name.span(), Spanned::span);
        (player.letter, Some(span), "letter")
    });
    let glyphs: Vec<PieceGlyph> = [piece].into_iter().chain(stack).chain(letters).collect();
    let characters = characters(board);
    check_distinct(source, file, &characters, &glyphs, &BTreeMap::new())?;
    check_distinct(source, file, &characters, &glyphs, &file.unicode)
}

/// Checks that the glyphs stay apart from the board's `characters` once `swaps` are made.
fn check_distinct(
    source: Source<'_>,
    file: &BoardFile,
    characters: &BTreeSet<char>,
    glyphs: &[PieceGlyph],
    swaps: &BTreeMap<char, Spanned<char>>,
) -> Result<()> {
    let shown = |c: char| swaps.get(&c).map_or(c, |to| *to.get_ref());
    let mut taken = BTreeSet::new();
    for (own, span, key) in glyphs {
        let glyph = shown(*own);
        let (problem, other_help) = if is_reserved(glyph) || !is_glyph(glyph) {
            ("cannot stand for a piece", None)
        } else if characters.iter().any(|&c| shown(c) == glyph) {
            let problem =
                "stands for a piece and is part of the board, so a diagram would be ambiguous";
            (problem, Some("write that cell of the template another way, such as in lower case"))
        } else if !taken.insert(glyph) {
            ("stands for two kinds of piece, so a diagram would be ambiguous", None)
        } else {
            continue;
        };
        let swap = swaps.values().find(|to| *to.get_ref() == glyph).map(Spanned::span);
        let key = if swap.is_some() { "unicode" } else { key };
        let in_template = || {
            let template = file.template.as_ref()?;
            let at = template.get_ref().find(glyph).unwrap_or(0);
            Some(source.within(template, at..at + glyph.len_utf8()))
        };
        let span = swap.or(span.clone()).or_else(in_template).unwrap_or(file.name.span());
        let error = source.error(span, format!("{} {problem}", quote_char(glyph)));
        let mut error =
            error.with_help(format!("set `{key}` to a character that the board does not use"));
        if let Some(help) = other_help {
            error = error.with_help(help);
        }
        return Err(error);
    }
    Ok(())
}
