//! The characters of pieces, which must never be mistaken for the board or for each other.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use toml::Spanned;

use super::draft::Draft;
use super::keys::BoardFile;
use super::template::is_glyph;
use crate::error::Result;
use crate::words::quote_char;

/// A piece's glyph, where the file sets it, and the key that would change it.
type Claim = (char, Option<Range<usize>>, &'static str);

pub(super) fn add_glyphs(draft: &mut Draft<'_>, file: &BoardFile) -> Result<()> {
    for (&from, to) in &file.unicode {
        if !is_glyph(from) || !is_glyph(*to.get_ref()) || from.is_ascii_digit() {
            let error = draft.source.error(to.span(), "this character cannot be swapped");
            return Err(error.cure("swap visible characters one column wide, other than digits"));
        }
        draft.game.artwork.unicode.insert(from, *to.get_ref());
    }

    let piece = (draft.game.artwork.piece, file.piece.as_ref().map(Spanned::span), "piece");
    let stack = file.stack.iter().map(|stack| (*stack.get_ref(), Some(stack.span()), "stack"));
    let letters = draft.game.players.iter().zip(&file.players).map(|(player, entry)| {
        let span = entry.letter.as_ref().map_or(entry.name.span(), Spanned::span);
        (player.letter, Some(span), "letter")
    });
    let claims: Vec<Claim> = [piece].into_iter().chain(stack).chain(letters).collect();
    check_claims(draft, file, &claims, &BTreeMap::new())?;
    check_claims(draft, file, &claims, &file.unicode)
}

/// Checks that the glyphs stay apart once `swaps` are made.
fn check_claims(
    draft: &Draft<'_>,
    file: &BoardFile,
    claims: &[Claim],
    swaps: &BTreeMap<char, Spanned<char>>,
) -> Result<()> {
    let shown = |c: char| swaps.get(&c).map_or(c, |to| *to.get_ref());
    let template = file.template.get_ref();
    let mut taken = BTreeSet::new();
    taken.extend(template.chars().filter(|&c| c != ' ').map(shown));

    for (claimed, span, key) in claims {
        let glyph = shown(*claimed);
        // Digits belong to the squares' numbers, brackets to wide cells, and lines to the frame.
        let reserved = glyph.is_ascii_digit() || "[]─━═│".contains(glyph);
        let problem = if reserved || !is_glyph(glyph) {
            "cannot stand for a piece"
        } else if !taken.insert(glyph) {
            "stands for a piece and for something else, so reading a diagram would be ambiguous"
        } else {
            continue;
        };
        let swap = swaps.values().find(|to| *to.get_ref() == glyph).map(Spanned::span);
        let key = if swap.is_some() { "unicode" } else { key };
        let span = swap.or(span.clone()).unwrap_or_else(|| {
            let at = template.find(glyph).unwrap_or(0);
            draft.source.within(&file.template, at..at + glyph.len_utf8())
        });
        let cure =
            format!("set `{key}` to a character one column wide that the board does not use");
        return Err(draft
            .source
            .error(span, format!("{} {problem}", quote_char(glyph)))
            .cure(cure));
    }
    Ok(())
}
