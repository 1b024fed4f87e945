//! Draws any number of steps: one after another, as the panels or frames of a picture, or as a
//! replay.

use std::borrow::Cow;
use std::fmt;

use super::renderer::BoardRenderer;
use super::replay;
use super::scene_builder::SceneBuilder;
use super::svg::picture;
use super::text::panels;
use crate::board::commentary::Commentary;
use crate::board::position::Position;
use crate::board::step::Step;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::scene::elements::Scene;
use crate::figure::scene::english;
use crate::figure::scene::view::Medium;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;
use crate::limits;

impl Position<'_> {
    /// Draws the position.
    ///
    /// ```
    /// use boardwright::{Board, Format, Style};
    ///
    /// let json = Board::sorry().place(&[20])?.render(&Style::new().format(Format::Json))?;
    /// assert!(json.contains(r#""given":20,"square":24,"row":2,"column":0"#));
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the format cannot show one of the style's choices, or a mark or an arrow is not on the
    /// board.
    pub fn render(&self, style: &Style) -> Result<String> {
        render(&[Step::new(self.clone())], style)
    }
}

impl fmt::Display for Position<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Style::new()).map_err(|_| fmt::Error)?)
    }
}

pub(crate) fn render(steps: &[Step<'_>], style: &Style) -> Result<String> {
    let format = style.board_format()?;
    if !style.holds_all_steps() {
        return one_after_another(steps, style);
    }
    let Figure { steps, style } = Figure::new(steps, style)?;
    let Some(board) = steps.first().map(|first| first.position.board) else {
        return Ok(String::new());
    };
    if steps.iter().any(|step| !step.position.board.is_same(board)) {
        let error =
            Error::new(ErrorKind::InvalidOption, "the positions of one picture need one board");
        return Err(error.with_help("draw a picture for each board"));
    }
    let builder = SceneBuilder::new(board, &style, &steps)?;
    match format {
        Format::Html => replay::render(&builder, &steps),
        Format::Svg => {
            let mut scenes = all_scenes(&builder, &steps)?;
            builder.view(Medium::Picture).apply(&mut scenes)?;
            let description = english::figure(&steps, &scenes, style.commentary.caption.as_deref());
            picture::render(&scenes, &style, &description, builder.blank.picture(&style))
        }
        _ if steps.len() == 1 => one_after_another(&steps, &style),
        _ => panels::render(&builder, all_scenes(&builder, &steps)?),
    }
}

/// What a drawing of `steps` shows, in words.
pub(crate) fn description(steps: &[Step<'_>], style: &Style) -> String {
    if let Some(alt) = &style.alt {
        return alt.clone();
    }
    let Ok(Figure { steps, style }) = Figure::new(steps, style) else { return String::new() };
    let describe = |run: &[Step<'_>]| {
        let builder = SceneBuilder::new(run[0].position.board, &style, run).ok()?;
        let scenes = Vec::from_iter(builder.scenes(run).take(english::MOST_LISTED).flatten());
        Some(english::figure(run, &scenes, style.commentary.caption.as_deref()))
    };
    Vec::from_iter(steps.chunk_by(is_on_one_board).filter_map(describe)).join(" ")
}

fn is_on_one_board(first: &Step<'_>, second: &Step<'_>) -> bool {
    first.position.board.is_same(second.position.board)
}

fn one_after_another(steps: &[Step<'_>], style: &Style) -> Result<String> {
    let mut out = String::new();
    for run in steps.chunk_by(is_on_one_board) {
        let renderer = BoardRenderer::beginning_with(&run[0], style)?;
        for step in run {
            out += if out.is_empty() { "" } else { renderer.format.divider() };
            renderer.draw(step, &mut out)?;
        }
    }
    Ok(out)
}

/// The panels or frames of one drawing, and what holds for them all.
struct Figure<'s, 'b> {
    steps: Cow<'s, [Step<'b>]>,
    style: Cow<'s, Style>,
}

impl<'s, 'b> Figure<'s, 'b> {
    /// The commentary of an only step is that of the whole figure.
    fn new(steps: &'s [Step<'b>], style: &'s Style) -> Result<Self> {
        let Step { position, commentary, previous } = match steps {
            [only] if only.commentary.is_more_than_a_roll() => only,
            _ => {
                return Ok(Self {
                    steps: with_turns_apart(steps, style)?,
                    style: Cow::Borrowed(style),
                });
            }
        };
        commentary.check_caption()?;
        let left = Commentary {
            roll: commentary.roll.clone(),
            caption: commentary.caption.clone().filter(|_| style.commentary.caption.is_some()),
            ..Commentary::default()
        };
        let steps =
            [Step { position: position.clone(), commentary: left, previous: previous.clone() }];
        let steps = with_turns_apart(&steps, style)?.into_owned().into();
        Ok(Self { steps, style: Cow::Owned(style.with(commentary)) })
    }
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
            true => {
                let previous = apart.last().map(Step::position).or(step.previous.as_deref());
                apart.extend(step.turn_by_turn(previous))
            }
            false => apart.push(step.clone()),
        }
    }
    Ok(apart.into())
}

fn all_scenes<'s>(builder: &'s SceneBuilder<'_>, steps: &[Step<'_>]) -> Result<Vec<Scene<'s>>> {
    let mut scenes = Vec::new();
    let mut size = 0;
    for scene in builder.scenes(steps) {
        let scene = scene?;
        // Trails and marks count towards the limit too, since any number of them can lie on the same
        // cells.
        size += scene.trails.iter().map(|trail| trail.cells.len()).sum::<usize>();
        size += scene.notes.iter().map(|note| note.cells.len()).sum::<usize>();
        size += scene.values.cells.len();
        limits::PICTURE.check_states(size, steps.len(), scenes.len())?;
        scenes.push(scene);
    }
    Ok(scenes)
}
