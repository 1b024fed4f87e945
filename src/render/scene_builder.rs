//! Backgrounds and scenes with all that a style adds to them.

use crate::board::definition::Board;
use crate::board::parts::PlayerId;
use crate::board::step::Step;
use crate::error::{Error, ErrorKind, Result};
use crate::scene::background::Background;
use crate::scene::board::{self, agreed_counts, numbered_background};
use crate::scene::elements::Scene;
use crate::scene::notes::annotate;
use crate::scene::position::{self, set_roll};
use crate::scene::rotation::rotated;
use crate::scene::values::Values;
use crate::setting::Setting;
use crate::style::builder::Style;

pub(super) fn background(board: &Board, style: &Style) -> Result<Background<'static>> {
    let upright = match style.numbers && board.is_by_route() {
        true => numbered_background(board, Some(counts_to_show(board, style)?)),
        false => board::background(board),
    };
    let mut background = rotated(upright, style.rotation());
    background.values =
        Values::new(board, &style.commentary.values, |cell| background.shown_cell(cell))?;
    Ok(background)
}

/// The counts of the players whose routes are shown, or else of all players.
fn counts_to_show(board: &Board, style: &Style) -> Result<Vec<Option<u32>>> {
    let mut players: Vec<PlayerId> =
        style.commentary.routes().map(|name| board.require_player(name)).collect::<Result<_>>()?;
    if players.is_empty() {
        players.extend(board.player_ids());
    }
    agreed_counts(board, &players).ok_or_else(|| {
        Error::new(
            ErrorKind::InvalidOption,
            "by route, a square of this board has another number for each player",
        )
        .suggest(&[Setting::ROUTE], "use {} for one player, to show that player's numbers")
    })
}

pub(super) fn scene<'s>(
    background: &'s Background<'s>,
    Step { position, commentary }: &Step<'_>,
    style: &Style,
) -> Result<Scene<'s>> {
    let mut scene = position::scene(background, position);
    annotate(&mut scene, position, style.commentary.annotations.iter())?;
    let own_roll = Some(&commentary.roll).filter(|roll| !roll.is_empty());
    set_roll(&mut scene, own_roll.unwrap_or(&style.commentary.roll));
    Ok(scene)
}
