//! Draws a game as a page to step through. It holds one scene at a time, since a game may be long.

use unicode_width::UnicodeWidthStr;

use super::html::page::{Page, StepView};
use super::renderer::BoardRenderer;
use super::scene_builder::SceneBuilder;
use super::svg::picture::ReplayPicture;
use crate::board::step::Step;
use crate::error::Result;
use crate::figure::scene::elements::Scene;
use crate::figure::scene::view::Medium;
use crate::figure::scene::{english, piece_list};
use crate::limits;

/// There is at least one of `steps`.
pub(super) fn render(builder: &SceneBuilder<'_>, steps: &[Step<'_>]) -> Result<String> {
    let SceneBuilder { board, style, .. } = *builder;
    if steps.len() > limits::REPLAY_STATES {
        return Err(limits::too_many_states(steps.len(), limits::REPLAY_STATES, "a replay"));
    }
    let crop = builder.view(Medium::Picture).window(builder.scenes(steps))?;
    let scenes = || builder.scenes(steps).map(|scene| Ok(Scene { crop, ..scene? }));
    let described: Vec<Scene<'_>> = scenes().take(english::MOST_LISTED).collect::<Result<_>>()?;
    let changes_board = |Step { commentary, .. }: &Step<'_>| {
        !commentary.values.is_empty() || commentary.routes().next().is_some()
    };
    let mut picture = ReplayPicture::new(&described[0], style, steps.iter().any(changes_board))?;

    let mut text_style = style.for_text();
    text_style.commentary.caption = None;
    let renderer = BoardRenderer::new(board, &text_style, steps)?;
    let mut page = Page::default();
    for (scene, Step { position, .. }) in scenes().zip(steps) {
        let scene = scene?;
        let mut view = StepView {
            picture: picture.foreground(&scene),
            text: String::new(),
            columns: renderer.layout().width,
            heading: english::step_heading(&scene),
            words: english::step(&scene),
            pieces: piece_list::write(board, &position.sorted()),
            fault: position.fault.clone(),
            has_capture: scene.turns.iter().any(|turn| turn.has_capture),
        };
        // No line of wide text is wider than its board. In other text, a roll widens the first line.
        let lines = if style.wide || scene.needs_wide_text() { usize::MAX } else { 1 };
        renderer.draw_scene(Scene { caption: None, ..scene }, &mut view.text)?;
        let widths = view.text.lines().take(lines).map(UnicodeWidthStr::width);
        view.columns = widths.fold(view.columns, usize::max);
        page.add(view)?;
    }
    let description = english::figure(steps, &described, style.commentary.caption.as_deref());
    let title = style.title.as_deref().unwrap_or(&builder.blank.background.title);
    page.write(title, &picture.whole(&described[0], &description)?)
}
