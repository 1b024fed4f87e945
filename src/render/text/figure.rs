//! The usual layout of text and Unicode: one character for each piece, and the lines under the grid.

use std::collections::{BTreeMap, BTreeSet};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::layout::{CellSign, TextLayout, shown};
use super::legend::{self, Signs};
use super::roll;
use crate::figure::scene::elements::{Note, NoteKind, Scene, Trail, TrailKind, TurnWords};
use crate::figure::scene::english;
use crate::figure::scene::glyph_set::{GlyphSet, SIGNS};
use crate::figure::scene::signs::Meaning;
use crate::figure::style::format::Legend;
use crate::render::ansi;
use crate::words::{one_line, printable_lines, wrap};

/// The width to which the words under a narrower crop or wide figure are wrapped.
pub(crate) const LEAST_TEXT_WIDTH: usize = 40;

/// Appends `scene`, whose background `layout` has laid out.
pub(crate) fn write(
    scene: &Scene<'_>,
    layout: &TextLayout,
    legend: Legend,
    caption: Option<&str>,
    out: &mut String,
) {
    let Explanations { notes, signs } = write_grid(scene, layout, legend, out);
    // A reader takes the lines in this order: the rotation, the hidden pieces, and the legend.
    if let Some(line) = legend::rotation(scene, legend) {
        out.extend([&line, "\n"]);
    }
    let grid_end = out.len();
    if let Some(hidden) = scene.hidden.as_ref().filter(|_| legend != Legend::None) {
        out.extend([hidden, "\n"]);
    }
    let list_end = out.len();
    let turns = legend::turns(scene, legend, TurnWords::full).map(|turn| one_line(&turn));
    for line in notes.into_iter().chain(turns).chain(signs.lines(scene.background)) {
        // A label by itself could pass for pieces, as a caption could.
        let is_doubtful = out.len() == grid_end && looks_like_pieces(&line)
            || scene.background.glyph_set.resembles_pieces(&line);
        let quote = if legend == Legend::None && is_doubtful { "\"" } else { "" };
        out.extend([quote, &line, quote, "\n"]);
    }
    for caption in scene.caption.as_deref().into_iter().chain(caption) {
        let glyph_set = &scene.background.glyph_set;
        let follows_grid = out.len() == grid_end;
        let follows_list = out.len() == list_end;
        let needs_quotes = |line: &str| {
            looks_like_a_row(glyph_set, line)
                || english::after_rotated(line).is_some()
                || glyph_set.resembles_pieces(line)
                || follows_grid && looks_like_pieces(line)
                || follows_list && !follows_grid && glyph_set.continues_list(line)
        };
        let width =
            if scene.crop.is_some() { layout.width.max(LEAST_TEXT_WIDTH) } else { layout.width };
        write_caption(caption, width, needs_quotes, out);
    }
}

/// What explains a grid.
pub(crate) struct Explanations {
    pub notes: Vec<String>,
    /// Only a full legend has any.
    pub signs: Signs,
}

/// Appends the board and the roll beside it.
pub(super) fn write_grid(
    scene: &Scene<'_>,
    layout: &TextLayout,
    legend: Legend,
    out: &mut String,
) -> Explanations {
    let glyphs = note_glyphs(&scene.background.glyph_set, &scene.notes);
    let mut cell_signs = piece_signs(scene, layout);
    if !scene.trails.is_empty() || !scene.ghosts.is_empty() || !glyphs.is_empty() {
        add_signs(scene, &glyphs, &mut cell_signs);
    }
    let grid = layout.grid.overlay(layout.glyphs(&cell_signs));
    out.push_str(&match scene.roll.is_empty() {
        true => grid,
        false => roll::beside(&grid, &scene.roll, layout.options.charset),
    });
    let explain = |(note, glyph): (&Note, char)| {
        let subject = &note.words.subject;
        match (note.text.as_deref().filter(|text| !text.chars().eq([glyph])), legend) {
            (Some(text), Legend::None) => Some(format!("{glyph} = {}", one_line(text))),
            (None, Legend::None) => None,
            (Some(text), _) => Some(format!("{glyph} = {} ({subject})", one_line(text))),
            (None, _) => Some(format!("{glyph} = {subject}")),
        }
    };
    Explanations {
        notes: scene.notes.iter().zip(glyphs).filter_map(explain).collect(),
        signs: if legend == Legend::Full {
            signs(scene, layout, &cell_signs)
        } else {
            Signs::default()
        },
    }
}

/// The signs that show in `layout`, but for those of notes, which have their own lines.
fn signs(scene: &Scene<'_>, layout: &TextLayout, cell_signs: &[CellSign]) -> Signs {
    let background = scene.background;
    let GlyphSet { origin, passed, bumped, .. } = background.glyph_set;
    let groups = BTreeMap::from_iter(scene.groups().map(|group| (group[0].cell, group)));
    let mut signs = Signs::default();
    for cell in layout.grid.slots.iter().map(|slot| slot.cell) {
        let first = cell_signs.partition_point(|sign| sign.cell < cell);
        let Some(sign) = cell_signs.get(first).filter(|sign| sign.cell == cell) else {
            signs.add_printed(background, layout.options, cell);
            continue;
        };
        let meaning = match groups.get(&cell) {
            Some([piece]) if sign.is_piece => Meaning::Piece(piece.owner),
            _ if sign.is_piece => Meaning::Stack,
            _ if sign.glyph == origin => Meaning::Origin,
            _ if sign.glyph == passed => Meaning::Passed,
            _ if sign.glyph == bumped => Meaning::Bumped,
            _ => continue,
        };
        signs.add(sign.glyph, meaning);
    }
    signs
}

/// Appends `caption` in lines of `width` columns. If one of them `needs_quotes`, all get them.
pub(crate) fn write_caption(
    caption: &str,
    width: usize,
    needs_quotes: impl Fn(&str) -> bool,
    out: &mut String,
) {
    /// A word of up to this length is never broken, even under a narrower figure.
    const LONGEST_WORD: usize = 24;

    let caption = printable_lines(caption);
    let lines = |width: usize| {
        wrap(&caption, width as f64, width.max(LONGEST_WORD) as f64, |text| text.width() as f64)
    };
    let plain = lines(width);
    let (lines, quote) = match plain.iter().any(|line| needs_quotes(line)) {
        true => (lines(width.saturating_sub(2)), "\""),
        false => (plain, ""),
    };
    out.extend(lines.iter().flat_map(|line| [quote, line, quote, "\n"]));
}

/// Whether `read` could take `line` for the list of pieces under the board.
fn looks_like_pieces(line: &str) -> bool {
    let Some((name, rest)) = line.split_once(':') else { return false };
    let first = rest.trim_start().to_lowercase();
    let is_off_the_track = first.starts_with("start") || first.starts_with("home");
    !name.contains(' ') && (is_off_the_track || rest.starts_with(char::is_alphabetic))
}

/// Whether `read` could take `line` for a damaged row: at most a quarter of it is foreign to the board.
fn looks_like_a_row(glyph_set: &GlyphSet, line: &str) -> bool {
    let visible = line.chars().filter(|&c| c != ' ');
    let foreign = visible.clone().filter(|&c| glyph_set.is_spare(c));
    4 * foreign.count() <= visible.count() && line.split(' ').count() > 2
}

/// For each square with pieces, the glyph of the one, or the glyph of a stack.
pub(crate) fn piece_signs(scene: &Scene<'_>, layout: &TextLayout) -> Vec<CellSign> {
    let background = scene.background;
    let mut cell_signs = Vec::with_capacity(scene.pieces.len());
    for group in scene.groups().filter(|group| background.is_square(group[0].cell)) {
        let (glyph, owner) = match group {
            [piece] => (piece.glyph, piece.owner),
            _ => (background.glyph_set.stack, None),
        };
        let glyph = shown(background, layout.options, glyph);
        let style = ansi::piece_style(owner);
        cell_signs.push(CellSign { cell: group[0].cell, glyph, is_piece: true, style });
    }
    cell_signs
}

/// Adds the signs of notes and trails to those of the pieces. A cell shows its first, so the
/// more important ones are added first.
fn add_signs(scene: &Scene<'_>, glyphs: &[char], cell_signs: &mut Vec<CellSign>) {
    let GlyphSet { origin, passed, bumped, .. } = scene.background.glyph_set;
    let mut add = |cell, glyph, style: Style| {
        cell_signs.push(CellSign { cell, glyph, is_piece: false, style })
    };
    let mut notes: Vec<(&Note, &char)> = scene.notes.iter().zip(glyphs).collect();
    notes.sort_by_key(|(note, _)| note.kind == NoteKind::Mark);
    for (note, &glyph) in notes {
        note.cells.iter().for_each(|&cell| add(cell, glyph, ansi::trail_style(note.owner)));
    }
    // A piece that leaves Start does not cover the `S`, since the line under the board says where
    // it came from.
    let is_shown =
        |trail: &&Trail| trail.piece.is_none() || scene.background.is_square(trail.cells[0]);
    for trail in scene.trails.iter().filter(|trail| !trail.continues).filter(is_shown) {
        let glyph = if trail.kind == TrailKind::Bump { bumped } else { origin };
        add(trail.cells[0], glyph, ansi::trail_style(trail.owner));
    }
    for ghost in scene.ghosts.iter().filter(|ghost| scene.background.is_square(ghost.cell)) {
        add(ghost.cell, origin, ansi::trail_style(ghost.owner));
    }
    for trail in &scene.trails {
        let cells = &trail.cells[usize::from(!trail.continues)..=trail.steps];
        for &cell in cells.iter().filter(|&&cell| scene.background.is_square(cell)) {
            add(cell, passed, ansi::trail_style(trail.owner));
        }
    }
    cell_signs.sort_by_key(|sign| sign.cell);
}

/// A glyph of its own for each note. A text of one letter is its own glyph if the board allows.
fn note_glyphs(glyph_set: &GlyphSet, notes: &[Note]) -> Vec<char> {
    let mut used = BTreeSet::new();
    let own_letter = |note: &Note| {
        let letter = note.text.as_ref()?.parse().ok();
        letter.filter(|&c: &char| c.is_alphabetic() && glyph_set.is_spare(c) && used.insert(c))
    };
    let own: Vec<Option<char>> = notes.iter().map(own_letter).collect();
    let glyph = |(note, own): (&Note, Option<char>)| {
        own.unwrap_or_else(|| {
            let initial =
                note.text.iter().filter_map(|text| text.chars().find(|c| c.is_ascii_alphabetic()));
            let initial: String = initial.map(|c| c.to_ascii_lowercase()).collect();
            let preferred = if note.kind == NoteKind::Mark { SIGNS } else { &initial };
            glyph_set.spare(preferred).find(|&c| used.insert(c)).unwrap_or(glyph_set.passed)
        })
    };
    notes.iter().zip(own).map(glyph).collect()
}
