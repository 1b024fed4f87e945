//! Draws any number of steps: one after another, as the panels or frames of a picture, or as a
//! replay.

use std::borrow::Cow;
use std::sync::OnceLock;

use unicode_width::UnicodeWidthStr;

use super::blank_board::BlankBoard;
use super::html::page::{self, StepView};
use super::renderer::BoardRenderer;
use super::styled_scene;
use super::svg::picture::{self, ReplayPicture};
use crate::board::definition::Board;
use crate::board::step::Step;
use crate::error::{Error, ErrorKind, Result};
#[cfg(feature = "cli")]
use crate::grid::cell::Cell;
use crate::limits;
use crate::scene::background::Background;
use crate::scene::elements::Scene;
use crate::scene::view::{Medium, View};
use crate::scene::{changes, english, piece_list};
use crate::style::builder::Style;
use crate::style::format::Format;

pub(crate) fn render(steps: &[Step<'_>], style: &Style) -> Result<String> {
    let format = style.board_format()?;
    if !format.holds_all_positions() {
        return one_after_another(steps, style);
    }
    let steps = with_turns_apart(steps, style)?;
    let Some(board) = steps.first().map(|first| first.position.board) else {
        return Ok(String::new());
    };
    if steps.iter().any(|step| !step.position.board.is_same(board)) {
        let error =
            Error::new(ErrorKind::InvalidOption, "the positions of one picture need one board");
        return Err(error.with_help("draw a picture for each board"));
    }
    let blank = BlankBoard::of(board, style)?;
    let mut scenes = scenes(&blank.background, &steps, style)?;
    let view = View {
        board,
        background: &blank.background,
        medium: Medium::Picture,
        crop: style.crop.as_ref(),
    };
    if format == Format::Html {
        return replay(board, &steps, scenes, view, style);
    }
    view.apply(&mut scenes)?;
    let description = english::figure(&steps, &scenes, style.commentary.caption.as_deref());
    picture::render(&scenes, style, &description, blank.picture(style).unwrap_or(&OnceLock::new()))
}

/// What a drawing of `steps` shows, in words.
pub(crate) fn description(steps: &[Step<'_>], style: &Style) -> String {
    let steps = with_turns_apart(steps, style).unwrap_or(steps.into());
    let runs =
        steps.chunk_by(|a, b| a.position.board.is_same(b.position.board)).filter_map(|run| {
            let blank = BlankBoard::of(run[0].position.board, style).ok()?;
            let scenes = (0..run.len())
                .take(english::MOST_LISTED)
                .map(|index| scene_at(&blank.background, run, index, style));
            Some(english::figure(
                run,
                &scenes.flatten().collect::<Vec<_>>(),
                style.commentary.caption.as_deref(),
            ))
        });
    style.alt.clone().unwrap_or_else(|| runs.collect::<Vec<_>>().join(" "))
}

/// Where a picture in `style` shows each of the `cells` of `board`.
#[cfg(feature = "cli")]
pub(crate) fn shown_cells(board: &Board, style: &Style, cells: &[Cell]) -> Result<Vec<Cell>> {
    let blank = BlankBoard::of(board, style)?;
    Ok(cells.iter().map(|&cell| blank.background.shown_cell(cell)).collect())
}

fn one_after_another(steps: &[Step<'_>], style: &Style) -> Result<String> {
    let mut out = String::new();
    for run in steps.chunk_by(|a, b| a.position.board.is_same(b.position.board)) {
        let renderer = BoardRenderer::new(run[0].position.board, style)?;
        for step in run {
            out += if out.is_empty() { "" } else { renderer.format.divider()? };
            renderer.draw(step, &mut out)?;
        }
    }
    Ok(out)
}

/// The step of each panel or frame. Where the style asks for those, each turn gets its own.
fn with_turns_apart<'s, 'b>(steps: &'s [Step<'b>], style: &Style) -> Result<Cow<'s, [Step<'b>]>> {
    // A picture shows a single turn in one panel, while a replay begins before it.
    let most_turns = if style.is_replay() { 0 } else { 1 };
    let is_split = |step: &Step<'_>| step.position.turns.len() > most_turns;
    if !(style.shows_changes() || style.columns.is_some()) || !steps.iter().any(is_split) {
        return Ok(steps.into());
    }
    let mut apart: Vec<Step<'b>> = Vec::new();
    for step in steps {
        let position = &step.position;
        limits::HELD_PIECES.check(position.pieces.len() * (apart.len() + position.turns.len()))?;
        match is_split(step) {
            true => apart.extend(step.turn_by_turn(apart.last().map(Step::position))),
            false => apart.push(step.clone()),
        }
    }
    Ok(apart.into())
}

fn scenes<'s>(
    background: &'s Background<'s>,
    steps: &[Step<'_>],
    style: &Style,
) -> Result<Vec<Scene<'s>>> {
    let count = steps.len();
    if style.is_replay() && count > limits::REPLAY_STATES {
        return Err(limits::too_many_states(count, limits::REPLAY_STATES, "a replay"));
    }
    let limit = if style.is_replay() { limits::HELD_PIECES } else { limits::PICTURE };
    let mut scenes = Vec::new();
    let mut size = 0;
    for index in 0..count {
        let scene = scene_at(background, steps, index, style)?;
        // Trails and marks count towards the limit too, since any number of them can lie on the same
        // cells.
        size += scene.trails.iter().map(|trail| trail.cells.len()).sum::<usize>();
        size += scene.notes.iter().map(|note| note.cells.len()).sum::<usize>();
        limit.check_states(size, count, index)?;
        scenes.push(scene);
    }
    Ok(scenes)
}

fn scene_at<'s>(
    background: &'s Background<'s>,
    steps: &[Step<'_>],
    index: usize,
    style: &Style,
) -> Result<Scene<'s>> {
    let step = &steps[index];
    let mut scene = styled_scene::scene(background, step, style)?;
    if style.shows_changes() && index > 0 && step.position.turns.is_empty() {
        changes::show(&mut scene, &steps[index - 1].position, step);
    }
    Ok(scene)
}

fn replay(
    board: &Board,
    steps: &[Step<'_>],
    scenes: Vec<Scene<'_>>,
    view: View<'_>,
    style: &Style,
) -> Result<String> {
    let mut in_view = scenes.clone();
    view.apply(&mut in_view)?;
    let pictures = ReplayPicture::new(&in_view, style)?;
    let first_picture =
        pictures.first(&english::figure(steps, &in_view, style.commentary.caption.as_deref()))?;

    let mut text_style = style.for_text();
    text_style.commentary.caption = None;
    let renderer = BoardRenderer::new(board, &text_style)?;
    let step = |(index, (scene, Step { position, .. })): (usize, (Scene<'_>, &Step<'_>))| {
        let words = english::step(&scene);
        let mut text = String::new();
        renderer.draw_scene(scene, &mut text)?;
        let pieces = piece_list::write(board, &position.sorted());
        // No line of wide text is wider than its board. In other text, a roll widens the first line.
        let lines = text.lines().take(if style.is_wide() { usize::MAX } else { 1 });
        let columns = lines.map(UnicodeWidthStr::width).fold(renderer.layout().width, usize::max);
        Ok(StepView {
            picture: pictures.foreground(index),
            text,
            columns,
            words,
            pieces,
            fault: position.fault.clone(),
        })
    };
    let title = style.title.as_deref().unwrap_or(&view.background.title);
    page::write(title, &first_picture, scenes.into_iter().zip(steps).enumerate().map(step))
}
