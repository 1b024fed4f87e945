//! The words of a figure: labels on or beside their places, and beside trails.

use std::collections::HashSet;

use super::canvas::{Canvas, Element};
use super::geometry::{Anchor, CELL, Point, Rect, along, point, spoke};
use super::label_placer::LabelPlacer;
use super::palette::{Paint, Palette};
use super::paths::TrailPath;
use super::piece_layout::PieceLayout;
use super::text_block::TextBlock;
use super::viewport::Viewport;
use crate::figure::scene::background::Owner;
use crate::figure::scene::elements::{Note, NoteKind, Scene, Trail, TrailKind, TrailLabel};
use crate::grid::cell::Cell;

/// Where the label of a scene's only turn is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TurnLabel {
    BesideTrail,
    /// Above the panel or frame, and so not again beside the trail.
    InHeading,
}

/// The labels of one scene, each in its place.
#[derive(Default)]
pub(super) struct Labels {
    all: Vec<Label>,
    /// The cells that a label points at from beside them.
    pub pointed_at: HashSet<Cell>,
}

struct Label {
    rect: Rect,
    block: TextBlock,
    owner: Option<Owner>,
    /// The point that a line leads to, unless the label stands on its square.
    subject: Option<Point>,
}

impl Labels {
    pub fn new(
        scene: &Scene<'_>,
        viewport: &Viewport<'_>,
        pieces: &PieceLayout,
        paths: &[TrailPath<'_>],
        turn_label: TurnLabel,
        placer: &mut LabelPlacer<'_>,
    ) -> Self {
        let mut labels = Self::default();
        let mut written_on = HashSet::new();
        for note in scene.notes.iter().filter(|note| is_about_a_place(note, scene)) {
            let text = note.text.as_deref().unwrap_or_default();
            for &cell in note.cells.iter().filter(|&&cell| viewport.shows(cell)) {
                if fits_on_square(text, cell, viewport)
                    && !pieces.is_on(cell)
                    && written_on.insert(cell)
                {
                    labels.all.push(on_square(text, cell, note.owner, viewport));
                } else {
                    labels.add_beside(
                        text,
                        &around_place(viewport.outline(cell)),
                        note.owner,
                        viewport,
                        placer,
                    );
                    labels.pointed_at.insert(cell);
                }
            }
        }
        let turn_label = if scene.turns.len() > 1 { TurnLabel::BesideTrail } else { turn_label };
        for path in paths {
            let anchors = along_trail(path, viewport);
            let text =
                text_of(path.trail, turn_label).or_else(|| unseen_start(path.trail, viewport));
            if let Some(text) = text.filter(|_| !anchors.is_empty()) {
                labels.add_beside(&text, &anchors, path.trail.owner, viewport, placer);
            }
        }
        labels
    }

    fn add_beside(
        &mut self,
        text: &str,
        anchors: &[Anchor],
        owner: Option<Owner>,
        viewport: &Viewport<'_>,
        placer: &mut LabelPlacer<'_>,
    ) {
        const ROOM: Point = point(5.0 * CELL, 6.0 * CELL);
        let block = TextBlock::fitted(text, viewport.font_size(), ROOM);
        let (rect, subject) = placer.place(block.size(), anchors);
        placer.add_line(subject, rect.nearest(subject));
        self.all.push(Label { rect, block, owner, subject: Some(subject) });
    }

    /// The ends of the lines from the boxes to what they are about.
    pub fn lines(&self) -> impl Iterator<Item = [Point; 2]> + Clone {
        self.all.iter().filter_map(|&Label { rect, subject, .. }| {
            Some([subject?, rect.grown(-rect.shorter_side() / 2.0).nearest(subject?)])
        })
    }

    /// They go under the pieces.
    pub fn draw_lines(&self, canvas: &mut Canvas, palette: &Palette) {
        const WIDTH: f64 = 1.5;
        const DOT_RADIUS: f64 = 2.2;
        for [subject, end] in self.lines() {
            canvas.add(Element::line([subject, end]).stroke(palette.tile, 2.4 * WIDTH));
            canvas.add(Element::line([subject, end]).stroke(palette.ink, WIDTH));
            canvas.add(Element::circle(subject, DOT_RADIUS).fill(palette.ink));
        }
    }

    pub fn draw_boxes(&self, canvas: &mut Canvas, palette: &Palette) {
        const CORNER_RADIUS: f64 = 13.0;
        const EDGE: f64 = 2.0;
        const EDGE_WITH_OUTLINE: f64 = 3.8;
        for Label { rect, block, owner, .. } in &self.all {
            let shape = || Element::rect(*rect, (rect.size.y / 2.0).min(CORNER_RADIUS));
            canvas.add(shape().stroke(palette.outline, EDGE_WITH_OUTLINE));
            canvas.add(shape().fill(Paint::WHITE).stroke(palette.of_owner(*owner), EDGE));
            block.draw(canvas, rect.center, palette.outline);
        }
    }
}

/// The label of a forbidden move stands beside its trail, if it has one.
fn is_about_a_place(note: &Note, scene: &Scene<'_>) -> bool {
    let has_trail =
        || scene.trails.iter().any(|trail| trail.is_forbidden && trail.last() == note.cells[0]);
    note.kind == NoteKind::Label
        || note.kind == NoteKind::Forbidden && note.text.is_some() && !has_trail()
}

/// A letter or a small number may stand on a square that has nothing printed on it.
fn fits_on_square(text: &str, cell: Cell, viewport: &Viewport<'_>) -> bool {
    const MOST_CHARACTERS: usize = 3;
    let background = viewport.background;
    let is_bare = background.tile(cell).is_some_and(|tile| !tile.has_print())
        && !viewport.values.has_text_on(cell);
    text.chars().count() <= MOST_CHARACTERS && background.is_square(cell) && is_bare
}

fn on_square(text: &str, cell: Cell, owner: Option<Owner>, viewport: &Viewport<'_>) -> Label {
    const LARGEST_FONT: f64 = 19.0;
    const LEAST_WIDTH: f64 = 19.0;
    const PADDING: Point = point(7.0, 3.0);
    /// The whole cell, and the part of it below a number.
    const ROOM: Point = point(36.0, 27.0);
    const ROOM_BELOW_NUMBER: Point = point(36.0, 21.0);
    const DROP_BELOW_NUMBER: f64 = 7.0;

    let (room, center) =
        match viewport.background.tile(cell).is_some_and(|tile| viewport.shows_number(tile)) {
            true => (ROOM_BELOW_NUMBER, Point::center_of(cell) + point(0.0, DROP_BELOW_NUMBER)),
            false => (ROOM, Point::center_of(cell)),
        };
    let block = TextBlock::fitted(text, LARGEST_FONT, room - PADDING);
    let size = point(block.size().x.max(LEAST_WIDTH), block.size().y) + PADDING;
    Label { rect: Rect::new(center, size), block, owner, subject: None }
}

fn around_place(outline: Rect) -> Vec<Anchor> {
    const DIRECTIONS: usize = 8;
    let far = outline.size.x + outline.size.y;
    let anchor = |direction: Point| Anchor {
        at: outline.nearest(outline.center + direction * far),
        direction,
    };
    // The sides come before the corners.
    [0, 4, 2, 6, 1, 3, 5, 7].map(|index| anchor(spoke(index, DIRECTIONS))).into()
}

fn along_trail(path: &TrailPath<'_>, viewport: &Viewport<'_>) -> Vec<Anchor> {
    /// Arrows often share their start, so their labels go near their heads.
    const ALONG_ARROW: [f64; 6] = [0.9, 0.75, 0.6, 0.45, 0.3, 0.05];
    /// The label of a move that was made goes near the middle of its trail.
    const ALONG_MOVE: [f64; 6] = [0.5, 0.35, 0.65, 0.2, 0.8, 0.95];
    /// The reason against a move goes near its cross, and the name of a Start near the head.
    const AT_END: [f64; 2] = [0.98, 0.85];

    let trail = path.trail;
    let parts: &[f64] = match trail.piece {
        _ if trail.is_forbidden || trail.kind == TrailKind::Bump => &AT_END,
        None => &ALONG_ARROW,
        Some(_) => &ALONG_MOVE,
    };
    let shown = parts.iter().map(|&part| along(&path.line, part)).filter(|anchor| {
        viewport.frame.contains(anchor.at)
            || path.is_whole_arc(viewport) && trail.kind == TrailKind::Bump
    });
    shown
        .flat_map(|Anchor { at, direction: ahead }| {
            [-1.0, 1.0].map(|side| Anchor { at, direction: ahead.turned() * side })
        })
        .collect()
}

/// The name of the Start that a bumped piece is sent to, if a crop leaves that out.
fn unseen_start(trail: &Trail, viewport: &Viewport<'_>) -> Option<String> {
    let area = viewport.areas.get(&trail.last()).filter(|_| trail.kind == TrailKind::Bump)?.area;
    (!viewport.shows(area.cell)).then(|| area.label.clone())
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
