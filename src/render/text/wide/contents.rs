//! What a scene puts into each cell of the wide layout, between the cells, and into the legend.

use std::collections::BTreeMap;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::arrows::{Arrows, Way};
use super::line::Span;
use super::symbols::Symbols;
use crate::figure::scene::background::{Background, Owner};
use crate::figure::scene::elements::{Note, NoteKind, Scene, ScenePiece, Trail, TrailKind};
use crate::figure::scene::signs::Meaning;
use crate::grid::cell::{Cell, Window};
use crate::render::ansi::{piece_style, trail_style};
use crate::render::text::layout::{TextOptions, shown};
use crate::render::text::legend::Signs;
use crate::words::one_line;

/// A label that is wider stands in the legend, and its cell gets a letter.
const WIDEST_LABEL: usize = 10;
/// The most pieces of one player on a square that are written out. More are counted.
const MOST_WRITTEN_OUT: usize = 2;

pub(super) struct Contents {
    pub cells: BTreeMap<Cell, CellContent>,
    pub arrows: Arrows,
    /// A line for each label that is too long for its cell.
    pub legend: Vec<String>,
    /// Those in the cells of the window.
    pub signs: Signs,
}

#[derive(Default)]
pub(super) struct CellContent {
    words: Vec<(Order, Span)>,
    /// The colour of its brackets, and the letter of its player or the name of its colour.
    mark: Option<(Style, String)>,
    cross: Option<Span>,
}

/// The order of the words in a cell, from left to right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    Arrival,
    Ghost,
    Piece,
    Bumped,
    Value,
    Label,
    Departure,
}

impl CellContent {
    pub fn has_words(&self) -> bool {
        !self.words.is_empty() || self.cross.is_some()
    }

    /// `lead` and then its words, inside its marks.
    pub fn spans(&self, lead: Option<Span>) -> Vec<Span> {
        let mut words = self.words.clone();
        words.sort_by_key(|&(order, _)| order);
        words.dedup_by(|a, b| a.0 == b.0 && a.1.text == b.1.text);
        let words = lead.into_iter().chain(words.into_iter().map(|(_, span)| span));
        let mut spans: Vec<Span> = words.flat_map(|word| [Span::space(), word]).skip(1).collect();
        if let Some(cross) = &self.cross {
            let inside = if spans.is_empty() {
                vec![cross.clone()]
            } else {
                [vec![Span::space()], spans, vec![Span::space()]].concat()
            };
            spans = [vec![cross.clone()], inside, vec![cross.clone()]].concat();
        }
        if let Some((style, owners)) = &self.mark {
            spans.extend(spans.is_empty().then(Span::space));
            spans.insert(0, Span::new("[", *style));
            spans.push(Span::new(format!("]{owners}"), *style));
        }
        spans
    }
}

impl Contents {
    /// For the cells of `scene` that are in `window`.
    pub fn new(scene: &Scene<'_>, window: Window, options: TextOptions) -> Self {
        let background = scene.background;
        let symbols = Symbols::of(options.charset);
        let mut builder = Builder {
            contents: Self {
                cells: BTreeMap::new(),
                arrows: Arrows::new(symbols),
                legend: Vec::new(),
                signs: Signs::default(),
            },
            background,
            window,
            options,
            symbols,
            letters: Box::new(background.glyph_set.spare("").filter(|&c| is_free_letter(scene, c))),
        };
        for group in scene.groups() {
            builder.add_pieces(group);
        }
        for (cell, text) in scene.values.texts() {
            builder.add_word(cell, Order::Value, text, Style::new());
        }
        builder.add_notes(&scene.notes);
        for trail in &scene.trails {
            builder.add_trail(trail);
        }
        for ghost in scene.ghosts.iter().filter(|ghost| background.is_square(ghost.cell)) {
            let text = format!("({})", builder.glyph(ghost.owner));
            builder.explain(ghost.cell, &text, Meaning::OriginOf(ghost.owner));
            builder.add_word(ghost.cell, Order::Ghost, text, trail_style(ghost.owner));
        }
        builder.contents
    }
}

/// Whether `letter` is none of the layout's own, and none of the author's labels.
fn is_free_letter(scene: &Scene<'_>, letter: char) -> bool {
    let mut labels = scene.notes.iter().filter_map(|note| note.text.as_deref());
    !"vxX".contains(letter) && !labels.any(|label| label.chars().eq([letter]))
}

/// The text that stands for the Start or Home on `cell`, if there is one.
pub(super) fn area_letter(background: &Background<'_>, cell: Cell) -> Option<String> {
    let area = background.areas.iter().find(|area| area.cell == cell)?;
    Some(match background.tile(cell) {
        Some(tile) if !tile.is_blank() => tile.text.trim().to_owned(),
        _ => area.label.chars().take(1).collect(),
    })
}

struct Builder<'a> {
    contents: Contents,
    background: &'a Background<'a>,
    window: Window,
    options: TextOptions,
    symbols: &'static Symbols,
    /// The letters that are still free for long labels and for jumps.
    letters: Box<dyn Iterator<Item = char> + 'a>,
}

impl Builder<'_> {
    fn cell(&mut self, cell: Cell) -> &mut CellContent {
        self.contents.cells.entry(cell).or_default()
    }

    fn add_word(&mut self, cell: Cell, order: Order, text: impl AsRef<str>, style: Style) {
        self.cell(cell).words.push((order, Span::new(text, style)));
    }

    fn explain(&mut self, cell: Cell, sign: &str, meaning: Meaning) {
        if self.window.contains(cell) {
            self.contents.signs.add(sign, meaning);
        }
    }

    fn next_letter(&mut self) -> char {
        self.letters.next().unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    fn glyph(&self, owner: Option<Owner>) -> char {
        let without_owner = self.background.glyph_set.pieces.last().copied().unwrap_or('*');
        shown(self.background, self.options, owner.map_or(without_owner, |owner| owner.letter))
    }

    /// `R`, `RR` or `3R` for each player on one cell. A Start or Home always has the count.
    fn add_pieces(&mut self, group: &[ScenePiece]) {
        let cell = group[0].cell;
        for own in group.chunk_by(|a, b| a.owner == b.owner) {
            let glyph = self.glyph(own[0].owner).to_string();
            let text = match own.len() {
                count @ ..=MOST_WRITTEN_OUT if self.background.is_square(cell) => {
                    glyph.repeat(count)
                }
                count => format!("{count}{glyph}"),
            };
            let meaning = match own.len() {
                1 => Meaning::Piece(own[0].owner),
                count => Meaning::Pieces(own[0].owner, count),
            };
            self.explain(cell, &text, meaning);
            self.add_word(cell, Order::Piece, text, piece_style(own[0].owner));
        }
    }

    fn add_notes(&mut self, notes: &[Note]) {
        let is_shown = |note: &&Note| note.cells.iter().any(|&cell| self.window.contains(cell));
        let notes: Vec<&Note> = notes.iter().filter(is_shown).collect();
        let crosses = notes.iter().filter(|note| note.kind == NoteKind::Forbidden).count();
        for note in notes {
            let style = trail_style(note.owner);
            match note.kind {
                NoteKind::Mark => self.add_mark(note),
                NoteKind::Label | NoteKind::Arrow => {
                    let word = note
                        .text
                        .as_deref()
                        .map_or(self.symbols.target.into(), |text| self.label(text));
                    for &cell in &note.cells {
                        if note.text.is_none() {
                            self.explain(cell, &word, Meaning::Target);
                        }
                        self.add_word(cell, Order::Label, &word, style);
                    }
                }
                NoteKind::Forbidden => self.add_cross(note, crosses),
                NoteKind::Route => self.add_walk(&note.cells, Way::Route, style),
            }
        }
    }

    fn add_mark(&mut self, note: &Note) {
        for &cell in &note.cells {
            self.explain(cell, "[ ]", Meaning::Mark);
            let whose = note.owner.map_or(String::new(), |owner| match owner.is_player {
                true => owner.letter.to_lowercase().collect(),
                false => owner.color.name().unwrap_or_default().to_owned(),
            });
            self.cell(cell).mark = Some((trail_style(note.owner), whose));
        }
    }

    /// The reason stands in the legend, under the cross if the figure has only one of its `crosses`,
    /// and otherwise under a letter.
    fn add_cross(&mut self, note: &Note, crosses: usize) {
        let cell = note.cells[0];
        let style = Style::new().bold();
        self.cell(cell).cross = Some(Span::new(self.symbols.cross, style));
        self.explain(cell, self.symbols.cross, Meaning::Forbidden);
        let Some(text) = &note.text else { return };
        let mut key = self.symbols.cross.to_owned();
        if crosses > 1 {
            key = self.next_letter().into();
            self.add_word(cell, Order::Label, &key, style);
        }
        self.contents.legend.push(format!("{key} = {text}"));
    }

    /// What a cell shows for `text`.
    fn label(&mut self, text: &str) -> String {
        let text = one_line(text);
        if text.width() > WIDEST_LABEL {
            let letter = self.next_letter();
            self.contents.legend.push(format!("{letter} = {text}"));
            return letter.into();
        }
        if self.looks_like_pieces(&text) { format!("\"{text}\"") } else { text }
    }

    /// Whether `text` is like `B`, `2R` or `(W)`.
    fn looks_like_pieces(&self, text: &str) -> bool {
        let pieces = &self.background.glyph_set.pieces;
        let is_piece =
            |c: char| pieces.iter().any(|&piece| shown(self.background, self.options, piece) == c);
        text.chars().any(is_piece)
            && text.chars().all(|c| is_piece(c) || c.is_ascii_digit() || " ()[]x".contains(c))
    }

    fn add_trail(&mut self, trail: &Trail) {
        let first = trail.first();
        let glyph = self.glyph(trail.owner);
        let style = trail_style(trail.owner);
        if trail.kind == TrailKind::Bump {
            self.explain(first, &format!("x{glyph}"), Meaning::BumpedOf(trail.owner));
            // The count in its Start shows where it went.
            return self.add_word(first, Order::Bumped, format!("x{glyph}"), style);
        }
        if trail.piece.is_some() && !trail.continues && self.background.is_square(first) {
            let number = trail.label.as_ref().and_then(|label| label.number);
            let number = number.map_or(String::new(), |number| number.to_string());
            self.explain(first, &format!("({glyph})"), Meaning::OriginOf(trail.owner));
            self.add_word(first, Order::Ghost, format!("({glyph}){number}"), style);
        }
        if trail.kind == TrailKind::Walk || first.is_neighbor(trail.last()) {
            self.add_walk(&trail.cells, Way::Trail, style);
        } else {
            self.add_jump(first, trail.last(), style);
        }
    }

    fn add_walk(&mut self, cells: &[Cell], way: Way, style: Style) {
        for step in cells.windows(2) {
            if step[0].is_neighbor(step[1]) {
                self.contents.arrows.add(step[0], step[1], way, style);
            } else {
                self.add_long_step(step[0], step[1], style);
            }
        }
    }

    /// A step between cells that do not touch. One out of Start is `S>`, and one into Home `>H`.
    fn add_long_step(&mut self, from: Cell, to: Cell, style: Style) {
        let arrow = self.symbols.right;
        match [from, to].map(|end| area_letter(self.background, end)) {
            [Some(area), None] => {
                self.explain(to, &format!("{area}{arrow}"), Meaning::FromStart);
                self.add_word(to, Order::Arrival, format!("{area}{arrow}"), style)
            }
            [None, Some(area)] => {
                self.explain(from, &format!("{arrow}{area}"), Meaning::IntoArea);
                self.add_word(from, Order::Departure, format!("{arrow}{area}"), style)
            }
            _ => self.add_jump(from, to, style),
        }
    }

    /// `a>` where it leaves, and `>a` where it arrives.
    fn add_jump(&mut self, from: Cell, to: Cell, style: Style) {
        if self.window.contains(from) || self.window.contains(to) {
            let letter = self.next_letter();
            let arrow = self.symbols.right;
            self.explain(from, &format!("{letter}{arrow}"), Meaning::JumpFrom(letter));
            self.explain(to, &format!("{arrow}{letter}"), Meaning::JumpTo(letter));
            self.add_word(from, Order::Departure, format!("{letter}{arrow}"), style);
            self.add_word(to, Order::Arrival, format!("{arrow}{letter}"), style);
        }
    }
}
