//! The words of a figure: labels on or beside their places, and beside trails.

use super::canvas::{Canvas, Element};
use super::geometry::{CELL, Point, Rect, along, point, spoke};
use super::label_placer::{Anchor, LabelPlacer};
use super::palette::Paint;
use super::paths::TrailPath;
use super::piece_layout::PieceLayout;
use super::text_block::TextBlock;
use super::viewport::Viewport;
use crate::grid::cell::Cell;
use crate::scene::background::Owner;
use crate::scene::elements::{Note, NoteKind, Scene, Trail, TrailLabel};

/// Where the label of a scene's only turn is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TurnLabel {
    BesideTrail,
    /// Above the panel or frame, and so not again beside the trail.
    InHeading,
}

/// A label as it is written on its square, if nothing stands there and it would be legible. A
/// close-up is printed larger, and so has room for a word.
pub(super) fn fitted_on_square(
    text: &str,
    cell: Cell,
    viewport: &Viewport<'_>,
    pieces: &PieceLayout,
) -> Option<TextBlock> {
    const LARGEST: f64 = 19.0;
    const ROOM: Point = point(30.0, 27.0);
    const SMALLEST: f64 = 8.0;
    /// Letters are too small to read if more than so many fit across the picture.
    const MOST_ACROSS: f64 = 36.0;
    const ALWAYS_LEGIBLE: usize = 3;

    let block = TextBlock::fitted(text, LARGEST, ROOM);
    let is_legible = block.font_size >= (viewport.frame.size.x / MOST_ACROSS).max(SMALLEST);
    let is_free = viewport.background.is_square(cell) && !pieces.is_on(cell);
    (is_free && (text.chars().count() <= ALWAYS_LEGIBLE || is_legible)).then_some(block)
}

pub(super) fn draw(
    canvas: &mut Canvas,
    scene: &Scene<'_>,
    viewport: &Viewport<'_>,
    pieces: &PieceLayout,
    paths: &[TrailPath<'_>],
    turn_label: TurnLabel,
) {
    let mut writer =
        LabelWriter { canvas, viewport, placer: LabelPlacer::new(viewport, pieces, paths) };
    // The label of a forbidden move stands beside its trail, if it has one.
    let has_trail = |note: &Note| {
        scene.trails.iter().any(|trail| trail.is_forbidden && trail.last() == note.cells[0])
    };
    let is_on_a_place = |note: &&Note| {
        note.kind == NoteKind::Label
            || note.kind == NoteKind::Forbidden && note.text.is_some() && !has_trail(note)
    };
    for note in scene.notes.iter().filter(is_on_a_place) {
        let text = note.text.as_deref().unwrap_or_default();
        for &cell in note.cells.iter().filter(|&&cell| viewport.shows(cell)) {
            match fitted_on_square(text, cell, viewport, pieces) {
                Some(block) => writer.on_square(&block, cell, note.owner),
                None => writer.beside_place(text, cell, note.owner),
            }
        }
    }
    let turn_label = if scene.turns.len() > 1 { TurnLabel::BesideTrail } else { turn_label };
    for path in paths {
        if let Some(text) = text_of(path.trail, turn_label) {
            writer.beside_trail(&text, path);
        }
    }
}

/// What is written beside `trail`.
fn text_of(trail: &Trail, turn_label: TurnLabel) -> Option<String> {
    let TrailLabel { number, text } = trail.label.as_ref()?;
    let is_in_heading = turn_label == TurnLabel::InHeading && trail.piece.is_some();
    match (number, text.as_ref().filter(|_| !is_in_heading)) {
        (Some(number), Some(text)) => Some(format!("{number}. {text}")),
        (Some(number), None) => Some(number.to_string()),
        (None, text) => text.cloned(),
    }
}

struct LabelWriter<'a> {
    canvas: &'a mut Canvas,
    viewport: &'a Viewport<'a>,
    placer: LabelPlacer<'a>,
}

impl LabelWriter<'_> {
    fn on_square(&mut self, block: &TextBlock, cell: Cell, owner: Option<Owner>) {
        const LEAST_WIDTH: f64 = 19.0;
        const PADDING: Point = point(7.0, 5.0);
        const MOST_HEIGHT: f64 = 26.0;

        let text = block.size();
        let size =
            point(text.x.max(LEAST_WIDTH) + PADDING.x, (text.y + PADDING.y).min(MOST_HEIGHT));
        let centers = Rect::new(Point::center_of(cell), point(CELL, CELL) - size).grown(-1.0);
        self.draw_box(
            Rect::new(centers.nearest(self.viewport.room(cell).center), size),
            block,
            owner,
        );
    }

    fn beside_place(&mut self, text: &str, cell: Cell, owner: Option<Owner>) {
        const DIRECTIONS: usize = 8;
        const FAR: f64 = 1000.0;
        const LEADER_WIDTH: f64 = 2.0;

        let (outline, block) = (self.viewport.outline(cell), self.block(text));
        let anchor = |direction: Point| Anchor {
            at: outline.nearest(outline.center + direction * FAR),
            direction,
        };
        let anchors: Vec<Anchor> =
            (0..DIRECTIONS).map(|index| anchor(spoke(index, DIRECTIONS))).collect();
        let rect = self.placer.find(block.size(), &anchors);
        self.draw_leader(outline.nearest(rect.center), rect, LEADER_WIDTH);
        self.draw_box(rect, &block, owner);
    }

    fn beside_trail(&mut self, text: &str, path: &TrailPath<'_>) {
        /// Arrows often share their start, so their labels go near their heads.
        const ALONG_ARROW: [f64; 5] = [0.9, 0.75, 0.6, 0.45, 0.3];
        /// The label of a move that was made goes near the middle of its trail.
        const ALONG_MOVE: [f64; 5] = [0.5, 0.35, 0.65, 0.2, 0.8];
        const LEADER_WIDTH: f64 = 1.6;

        let mut anchors = Vec::new();
        for part in if path.trail.piece.is_none() { ALONG_ARROW } else { ALONG_MOVE } {
            let (at, ahead) = along(&path.line, part);
            if self.viewport.frame.contains(at) {
                anchors.extend(
                    [1.0, -1.0].map(|side| Anchor { at, direction: ahead.turned() * side }),
                );
            }
        }
        let block = self.block(text);
        let rect = self.placer.find(block.size(), &anchors);
        let distance = |at: &Point| (rect.nearest(*at) - *at).length() as usize;
        if let Some(nearest) = anchors.iter().map(|anchor| anchor.at).min_by_key(distance) {
            self.draw_leader(nearest, rect, LEADER_WIDTH);
            self.draw_box(rect, &block, path.trail.owner);
        }
    }

    /// Words are larger in a larger picture, which is printed smaller.
    fn block(&self, text: &str) -> TextBlock {
        const MARGINS: f64 = 10.0;
        const LARGEST_ROOM: Point = point(5.0 * CELL, 6.0 * CELL);
        const LETTERS_ACROSS: f64 = 28.0;
        const FONT_SIZES: (f64, f64) = (14.0, 21.0);

        let size = self.viewport.frame.size;
        let room =
            point((size.x - MARGINS).min(LARGEST_ROOM.x), (size.y - MARGINS).min(LARGEST_ROOM.y));
        TextBlock::fitted(text, (size.x / LETTERS_ACROSS).clamp(FONT_SIZES.0, FONT_SIZES.1), room)
    }

    /// The line from a label's box to what it is about.
    fn draw_leader(&mut self, from: Point, rect: Rect, width: f64) {
        self.canvas
            .add(Element::line([from, rect.center]).stroke(self.viewport.palette.ink, width));
    }

    fn draw_box(&mut self, rect: Rect, block: &TextBlock, owner: Option<Owner>) {
        const CORNER_RADIUS: f64 = 13.0;
        const EDGE: f64 = 2.0;
        const EDGE_WITH_OUTLINE: f64 = 3.8;

        let palette = self.viewport.palette;
        let shape = || Element::rect(rect, (rect.size.y / 2.0).min(CORNER_RADIUS));
        self.canvas.add(shape().stroke(palette.outline, EDGE_WITH_OUTLINE));
        self.canvas.add(shape().fill(Paint::WHITE).stroke(palette.of_owner(owner), EDGE));
        block.draw(self.canvas, rect.center, palette.outline);
        self.placer.add_label(rect);
    }
}
