//! Draws positions in any format.

use std::borrow::Cow;
use std::slice;

use super::json;
use super::style::{Format, Style};
use super::svg::picture;
use super::text::layout::{TextLayout, TextOptions};
use super::text::walls::Charset;
use super::text::{figure, wide};
use crate::board::definition::Board;
use crate::board::parts::PlayerId;
use crate::board::position::Position;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::notation::roll;
use crate::scene::background::Background;
use crate::scene::board::{agreed_counts, background, numbered_background};
use crate::scene::elements::Scene;
use crate::scene::english;
use crate::scene::notes::annotate;
use crate::scene::position::{pieces_only, scene, set_roll};
use crate::scene::rotation::rotated;
use crate::scene::values::Values;
use crate::scene::view::{Medium, View};
use crate::setting::Setting;

/// Draws positions of one board as text, Unicode or JSON, and lays out the blank board only once
/// for all of them.
pub(crate) struct BoardRenderer<'a> {
    pub format: Format,
    pub board: &'a Board,
    pub style: &'a Style,
    /// The whole board.
    pub layout: TextLayout,
    background: Background<'static>,
}

impl<'a> BoardRenderer<'a> {
    pub fn new(board: &'a Board, style: &'a Style) -> Result<Self> {
        let format = style.board_format()?;
        let background = background_in(style, board)?;
        let charset = if format == Format::Unicode { Charset::Unicode } else { Charset::Ascii };
        let options = TextOptions { charset, numbers: style.numbers, color: style.color };
        Ok(Self {
            format,
            board,
            style,
            layout: TextLayout::new(&background, options, None),
            background,
        })
    }

    /// Appends the drawing of `position`, which is on this renderer's board.
    pub fn draw(&self, position: &Position<'_>, out: &mut String) -> Result<()> {
        if self.format == Format::Json {
            let overlays =
                figure::piece_overlays(&pieces_only(&self.background, position), &self.layout);
            let mut grid = String::with_capacity(2 * self.layout.text.len());
            self.layout.print(&overlays, &mut grid);
            json::write(position, &grid, out);
            return Ok(());
        }
        let mut scene = annotated(&self.background, position, self.style)?;
        let (board, background, crop) = (self.board, &self.background, self.style.crop.as_ref());
        let medium = if self.style.is_wide() { Medium::WideText } else { Medium::Text };
        let view = View { board, background, medium, crop };
        view.apply(slice::from_mut(&mut scene))?;
        let caption = self.style.caption.as_deref();
        if medium == Medium::WideText
            && let Some(window) = scene.crop.or(view.whole())
        {
            wide::figure::write(&scene, window, self.layout.options, caption, out);
            return Ok(());
        }
        let cropped = scene
            .crop
            .map(|window| TextLayout::new(&self.background, self.layout.options, Some(window)));
        figure::write(&scene, cropped.as_ref().unwrap_or(&self.layout), caption, out);
        Ok(())
    }
}

/// `positions` one after another, or as one picture.
pub(crate) fn render(positions: &[Position<'_>], style: &Style) -> Result<String> {
    if style.board_format()? == Format::Svg {
        return render_picture(&panels(positions, style)?, style);
    }
    let mut out = String::new();
    for run in positions.chunk_by(|a, b| a.board.is_same(b.board)) {
        let renderer = BoardRenderer::new(run[0].board, style)?;
        for position in run {
            out += if out.is_empty() { "" } else { renderer.format.divider()? };
            renderer.draw(position, &mut out)?;
        }
    }
    Ok(out)
}

/// The position of each panel or frame. Where the style asks for those, each of several turns gets
/// its own.
fn panels<'p, 'b>(positions: &'p [Position<'b>], style: &Style) -> Result<Cow<'p, [Position<'b>]>> {
    let has_several_turns = |position: &Position<'_>| position.turns.len() > 1;
    if !(style.animate || style.columns.is_some()) || !positions.iter().any(has_several_turns) {
        return Ok(positions.into());
    }
    limits::HELD_PIECES
        .check(positions.iter().map(|one| one.pieces.len() * (one.turns.len() + 1)).sum())?;
    let split = |one: &Position<'b>| {
        if has_several_turns(one) { one.turn_by_turn() } else { vec![one.clone()] }
    };
    Ok(positions.iter().flat_map(split).collect())
}

fn render_picture(positions: &[Position<'_>], style: &Style) -> Result<String> {
    let Some(board) = positions.first().map(|first| first.board) else { return Ok(String::new()) };
    if positions.iter().any(|position| !position.board.is_same(board)) {
        let error =
            Error::new(ErrorKind::InvalidOption, "the positions of one picture need one board");
        return Err(error.with_help("draw a picture for each board"));
    }
    let background = background_in(style, board)?;
    let (mut scenes, mut size) = (Vec::new(), 0);
    for position in positions {
        let scene = annotated(&background, position, style)?;
        // Trails and marks count towards the limit too, since any number of them can lie on the
        // same cells.
        size += scene.trails.iter().map(|trail| trail.cells.len()).sum::<usize>();
        size += scene.notes.iter().map(|note| note.cells.len()).sum::<usize>();
        limits::PICTURE.check(size)?;
        scenes.push(scene);
    }
    let view =
        View { board, background: &background, medium: Medium::Picture, crop: style.crop.as_ref() };
    view.apply(&mut scenes)?;
    picture::render(&scenes, style, &english::figure(positions, &scenes, style.caption.as_deref()))
}

fn background_in(style: &Style, board: &Board) -> Result<Background<'static>> {
    let upright = match style.numbers && board.is_by_route() {
        true => numbered_background(board, Some(counts_to_show(style, board)?)),
        false => background(board),
    };
    let mut background = rotated(upright, style.rotation());
    background.values = Values::new(board, &style.values, |cell| background.shown_cell(cell))?;
    Ok(background)
}

/// The counts of the players whose routes are shown, or else of all players.
fn counts_to_show(style: &Style, board: &Board) -> Result<Vec<Option<u32>>> {
    let mut players: Vec<PlayerId> =
        style.routes().map(|name| board.require_player(name)).collect::<Result<_>>()?;
    if players.is_empty() {
        players.extend(board.player_ids());
    }
    agreed_counts(board, &players).ok_or_else(|| {
        Error::new(
            ErrorKind::InvalidOption,
            "by route, a square of this board has another number for each player",
        )
        .suggest(&[Setting::Route], "use {} for one player, to show that player's numbers")
    })
}

fn annotated<'s>(
    background: &'s Background<'s>,
    position: &Position<'_>,
    style: &Style,
) -> Result<Scene<'s>> {
    let mut scene = scene(background, position);
    annotate(&mut scene, position, &style.annotations)?;
    if let Some(text) = style.roll.as_ref().filter(|_| position.roll.is_empty()) {
        set_roll(&mut scene, &roll::parse(text)?);
    }
    Ok(scene)
}

/// What a drawing of `positions` shows, in words.
pub(crate) fn description(positions: &[Position<'_>], style: &Style) -> String {
    let positions = panels(positions, style).unwrap_or(positions.into());
    let runs = positions.chunk_by(|a, b| a.board.is_same(b.board)).filter_map(|run| {
        let background = background_in(style, run[0].board).ok()?;
        let scenes = run.iter().map(|position| annotated(&background, position, style));
        Some(english::figure(run, &scenes.flatten().collect::<Vec<_>>(), style.caption.as_deref()))
    });
    style.alt.clone().unwrap_or_else(|| runs.collect::<Vec<_>>().join(" "))
}
