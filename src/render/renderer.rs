//! Draws steps one at a time, as text, Unicode or JSON.

use std::slice;
use std::sync::Arc;

use super::blank_board::BlankBoard;
use super::text::layout::{TextLayout, TextOptions};
use super::text::walls::Charset;
use super::text::{figure, wide};
use super::{json, styled_scene};
use crate::board::definition::Board;
use crate::board::step::Step;
use crate::error::Result;
use crate::style::builder::Style;
use crate::style::format::Format;

use crate::scene::elements::Scene;
use crate::scene::position::pieces_only;
use crate::scene::view::{Medium, View};

/// Draws steps on one board as text, Unicode or JSON.
pub(crate) struct BoardRenderer<'a> {
    pub format: Format,
    pub board: &'a Board,
    pub style: &'a Style,
    options: TextOptions,
    blank: Arc<BlankBoard>,
}

impl<'a> BoardRenderer<'a> {
    pub fn new(board: &'a Board, style: &'a Style) -> Result<Self> {
        let format = style.board_format()?;

        let charset = if format == Format::Unicode { Charset::Unicode } else { Charset::Ascii };
        let options = TextOptions { charset, numbers: style.numbers, color: style.color };
        Ok(Self { format, board, style, options, blank: BlankBoard::of(board, style)? })
    }

    /// The whole board.
    pub fn layout(&self) -> &TextLayout {
        self.blank.layout(self.options)
    }

    /// Appends the drawing of `step`, which is on this renderer's board.
    pub fn draw(&self, step: &Step<'_>, out: &mut String) -> Result<()> {
        if self.format == Format::Json {
            let overlays = figure::piece_overlays(
                &pieces_only(&self.blank.background, &step.position),
                self.layout(),
            );
            let mut grid = String::with_capacity(2 * self.layout().text.len());
            self.layout().print(&overlays, &mut grid);
            json::write(step, &grid, out);
            return Ok(());
        }
        self.draw_scene(styled_scene::scene(&self.blank.background, step, self.style)?, out)
    }

    /// Appends `scene` as text or Unicode.
    pub fn draw_scene(&self, mut scene: Scene<'_>, out: &mut String) -> Result<()> {
        let board = self.board;
        let background = &self.blank.background;
        let crop = self.style.crop.as_ref();
        let medium = if self.style.is_wide() { Medium::WideText } else { Medium::Text };
        let view = View { board, background, medium, crop };
        view.apply(slice::from_mut(&mut scene))?;
        let caption = self.style.commentary.caption.as_deref();
        if medium == Medium::WideText
            && let Some(window) = scene.crop.or(view.whole())
        {
            wide::figure::write(&scene, window, self.options, caption, out);
            return Ok(());
        }
        let cropped = scene
            .crop
            .map(|window| TextLayout::new(&self.blank.background, self.options, Some(window)));
        figure::write(&scene, cropped.as_ref().unwrap_or(self.layout()), caption, out);
        Ok(())
    }
}
