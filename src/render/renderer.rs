//! Draws steps one at a time, as text, Unicode or JSON.

use std::slice;

use super::json;
use super::scene_builder::SceneBuilder;
use super::text::layout::{TextLayout, TextOptions};
use super::text::{figure, wide};
use crate::board::definition::Board;
use crate::board::position::Position;
use crate::board::step::Step;
use crate::error::Result;
use crate::figure::scene::elements::Scene;
use crate::figure::scene::position::pieces_only;
use crate::figure::scene::view::Medium;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;

/// Draws steps on one board as text, Unicode or JSON.
pub(crate) struct BoardRenderer<'a> {
    pub format: Format,
    pub scenes: SceneBuilder<'a>,
    options: TextOptions,
}

impl<'a> BoardRenderer<'a> {
    /// For steps that each stand by themselves, of which this is the `first`.
    pub fn beginning_with(first: &Step<'a>, style: &'a Style) -> Result<Self> {
        let mut routes = Step::new(Position::empty(first.position.board));
        routes.commentary.annotations.clone_from(&first.commentary.annotations);
        Self::new(first.position.board, style, &[routes])
    }

    /// As for [`SceneBuilder::new`].
    pub fn new(board: &'a Board, style: &'a Style, together: &[Step<'_>]) -> Result<Self> {
        let format = style.board_format()?;
        let scenes = SceneBuilder::new(board, style, together)?;
        Ok(Self { format, scenes, options: TextOptions::of(style) })
    }

    /// The whole board.
    pub fn layout(&self) -> &TextLayout {
        self.scenes.blank.layout(self.options)
    }

    /// Appends the drawing of `step`, which is on this renderer's board.
    pub fn draw(&self, step: &Step<'_>, out: &mut String) -> Result<()> {
        let SceneBuilder { board, style, .. } = self.scenes;
        if self.format == Format::Json {
            return self.draw_json(step, out);
        }
        // The numbers on the blank board then depend on the step.
        if style.numbers && board.is_by_route() {
            let renderer = BoardRenderer::new(board, style, slice::from_ref(step))?;
            return renderer.draw_scene(renderer.scenes.scene(step, None)?, out);
        }
        self.draw_scene(self.scenes.scene(step, None)?, out)
    }

    fn draw_json(&self, step: &Step<'_>, out: &mut String) -> Result<()> {
        let own = &step.commentary;
        if own.is_more_than_a_roll() {
            self.scenes.style.with(own).board_format().map_err(|error| own.locate(error))?;
        }
        let scene = pieces_only(&self.scenes.blank.background, &step.position);
        let layout = self.layout();
        let grid = layout.grid.overlay(layout.glyphs(&figure::piece_signs(&scene, layout)));
        json::write(step, &grid, out);
        Ok(())
    }

    /// Appends `scene` as text or Unicode.
    pub fn draw_scene(&self, mut scene: Scene<'_>, out: &mut String) -> Result<()> {
        let style = self.scenes.style;
        let is_wide = style.wide || scene.needs_wide_text();
        let view = self.scenes.view(if is_wide { Medium::WideText } else { Medium::Text });
        view.apply(slice::from_mut(&mut scene))?;
        let caption = style.commentary.caption.as_deref();
        if is_wide && let Some(window) = scene.crop.or(view.whole()) {
            wide::figure::write(&scene, window, self.options, style.legend, caption, out);
        } else if scene.crop.is_some() {
            let layout = TextLayout::new(scene.background, self.options, scene.crop);
            figure::write(&scene, &layout, style.legend, caption, out);
        } else {
            figure::write(&scene, self.layout(), style.legend, caption, out);
        }
        Ok(())
    }
}
