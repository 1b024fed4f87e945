//! Which square follows which: along a player's route, along a path, and along a slide.

use std::collections::HashSet;

use super::definition::{Board, BoardDefinition, invalid_position};
use super::parts::{PlayerId, SlideKind, Spot, Square};
use crate::error::{Error, Result};
use crate::limits;
use crate::words::count;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Direction {
    Forward,
    Backward,
}

/// Where a piece of `player` steps from `spot`: along its route, or off that along its path.
pub(crate) fn next(board: &Board, player: Option<PlayerId>, spot: Spot) -> Option<Spot> {
    let facts = player.map(|id| board.player(id));
    let home = facts.and_then(|facts| facts.home).map(|_| Spot::Home);
    let square = match spot {
        Spot::Square(square) => square,
        Spot::Start => return facts?.entry.map(Spot::Square),
        Spot::Home => return None,
    };
    if let Some(route) = facts.map(|facts| &facts.route)
        && let Some(index) = route.index_of(square)
    {
        return route.squares.get(index + 1).copied().map(Spot::Square).or(home);
    }
    let path = board.path_of(square);
    path.after(square).map(Spot::Square).or(home.filter(|_| path.owner == player))
}

/// The square one step before `spot`. A piece cannot walk back into Start.
fn previous(board: &Board, player: Option<PlayerId>, spot: Spot) -> Option<Square> {
    let route = player.map(|id| &board.player(id).route);
    match spot {
        Spot::Start => None,
        Spot::Home => route?.squares.last().copied().or_else(|| {
            board.definition.paths.iter().rfind(|path| path.owner == player).map(|path| path.last)
        }),
        Spot::Square(square) => {
            let on_route = || route?.squares.get(route?.index_of(square)?.checked_sub(1)?).copied();
            on_route().or(board.path_of(square).before(square))
        }
    }
}

/// What a piece steps on in a walk of `steps` from `from`, and in as many again from each square that
/// repeats a walk. It goes on in the direction of its last step.
pub(super) fn walk(
    board: &Board,
    player: Option<PlayerId>,
    from: Spot,
    steps: u32,
    mut direction: Direction,
) -> Result<Vec<Spot>> {
    let mut path = Vec::new();
    let mut repeated_on = HashSet::new();
    loop {
        let mut at = path.last().copied().unwrap_or(from);
        let leg = path.len();
        let walked = walk_until_blocked(board, player, at, steps, direction)?;
        let more = walked.path;
        direction = walked.direction;
        at = more.last().copied().unwrap_or(at);
        if more.len() < steps as usize {
            let error = blocked_walk(board, player, at, more.len(), direction);
            return Err(if leg == 0 { error } else { blocked_repeat(&error) });
        }
        path.extend(more);
        limits::STEPS.check(path.len())?;
        if !at.square().is_some_and(|square| board.definition.rules.repeats_walk_on(square)) {
            return Ok(path);
        }
        if !repeated_on.insert((at, direction)) {
            let message = format!(
                "this walk would never end, since `again` brings the piece back to {}",
                board.spot_name(player, at)
            );
            return Err(invalid_position(message)
                .with_help("take another number of steps, or remove a square from `again`"));
        }
    }
}

fn blocked_repeat(blocked: &Error) -> Error {
    invalid_position(format!("a square in `again` sends the piece on, but {}", blocked.message()))
        .with_help("take another number of steps, or put it somewhere with `to`")
}

/// As many of the steps as can be taken, and the direction of the last.
pub(super) fn walk_until_blocked(
    board: &Board,
    player: Option<PlayerId>,
    from: Spot,
    steps: u32,
    mut direction: Direction,
) -> Result<Walked> {
    if steps == 0 {
        return Err(invalid_position("a walk of no steps is no move".into())
            .with_help("take one step or more"));
    }
    let mut path = Vec::with_capacity(steps.min(16) as usize);
    let mut at = from;
    while path.len() < steps as usize {
        limits::STEPS.check(path.len() + 1)?;
        let is_at_the_end = at != Spot::Start && next(board, player, at).is_none();
        if is_at_the_end && board.definition.rules.bounce {
            direction = Direction::Backward;
        }
        let step = match direction {
            Direction::Forward => next(board, player, at),
            Direction::Backward => previous(board, player, at).map(Spot::Square),
        };
        let Some(step) = step else { break };
        at = step;
        path.push(at);
    }
    Ok(Walked { path, direction })
}

pub(super) struct Walked {
    pub path: Vec<Spot>,
    /// That of the last step, which a bounce reverses.
    direction: Direction,
}

/// Each place of `player` from its Start to its Home, where it has those. On a ring without an end,
/// the first square comes again at last.
pub(crate) fn whole_way(board: &Board, player: PlayerId) -> Result<Vec<Spot>> {
    let mut way = Vec::from_iter(board.player(player).start.map(|_| Spot::Start));
    let mut at = next(board, Some(player), Spot::Start);
    if at.is_none() {
        return Err(no_entry(&board.player(player).name));
    }
    let mut seen = HashSet::new();
    while let Some(spot) = at {
        way.push(spot);
        at = next(board, Some(player), spot).filter(|_| seen.insert(spot));
    }
    Ok(way)
}

fn no_entry(who: &str) -> Error {
    invalid_position(format!("the board does not say where {who} comes into play"))
        .with_help("give the player a `route` or an `entry` in the board file")
}

/// Where `steps` lead from the Start of `player`, with no bouncing back.
pub(crate) fn from_start(board: &Board, player: PlayerId, steps: u32) -> Result<Spot> {
    let route = &board.player(player).route.squares;
    let known = route.len().min(steps as usize);
    let mut at = known.checked_sub(1).map_or(Spot::Start, |index| Spot::Square(route[index]));
    for taken in known..steps as usize {
        limits::STEPS.check(taken - known + 1)?;
        at = next(board, Some(player), at)
            .ok_or_else(|| blocked_walk(board, Some(player), at, taken, Direction::Forward))?;
    }
    Ok(at)
}

/// The error for a walk that is stuck on `at` after `taken` steps.
#[cold]
fn blocked_walk(
    board: &Board,
    player: Option<PlayerId>,
    at: Spot,
    taken: usize,
    direction: Direction,
) -> Error {
    let who = board.player_name(player).unwrap_or("the piece");
    let end = board.spot_name(player, at);
    if at == Spot::Start && direction == Direction::Forward {
        return no_entry(who).with_help("name a square");
    }
    let way = if direction == Direction::Backward { "back past" } else { "past" };
    let error = invalid_position(format!("{who} cannot walk {way} {end}"));
    let error = match taken {
        0 => error.with_help("put it somewhere with `to`"),
        _ => error.with_help(format!("take at most {}", count(taken, "step"))),
    };
    let has_routes = board.definition.players.iter().any(|player| !player.route.squares.is_empty());
    if player.is_none() && has_routes && board.definition.paths.len() > 1 {
        return error.with_help("give the piece a player, whose route it then follows");
    }
    error
}

/// The squares of the slide that begins on `from`, in order. Only a plain slide along one path has
/// any between its ends.
pub(crate) fn slide_squares(
    definition: &BoardDefinition,
    from: Square,
) -> impl Iterator<Item = Square> + use<'_> {
    let facts = &definition.squares[from.index()];
    let path = &definition.paths[facts.path];
    let (to, kind) = facts.slide.map_or((from, SlideKind::Slide), |slide| (slide.to, slide.kind));
    let runs_along = kind == SlideKind::Slide && definition.squares[to.index()].path == facts.path;
    let is_short_way_round =
        !path.loops || 2 * from.0.abs_diff(to.0) <= path.last.0 - path.first.0 + 1;
    let forwards = (from < to) == is_short_way_round;
    std::iter::successors(Some(from), move |&at| match (at == to, runs_along, forwards) {
        (true, ..) => None,
        (_, false, _) => Some(to),
        (_, true, true) => path.after(at),
        (_, true, false) => path.before(at),
    })
}
