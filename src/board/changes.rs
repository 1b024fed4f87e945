//! What has changed between two positions that no recorded move joins.

use std::collections::BTreeMap;

use super::moves::{Action, Move, PieceMove, Rolled, Turn};
use super::parts::{PlayerId, Slides, Spot};
use super::place::Place;
use super::play;
use super::position::{PieceState, Position};
use super::walk::{self, Direction, Walked};

/// The most steps that two dice or a card give. Nearly any change could be called a longer walk, so
/// that counts only if it was rolled.
const LONGEST_WALK: u32 = 12;

/// The places that the pieces of one player have left, and those that they have reached.
pub(crate) struct Change {
    pub player: Option<PlayerId>,
    pub left: Vec<Spot>,
    pub reached: Vec<Spot>,
}

impl Change {
    /// Whether its pieces went to their Start because of another player's: one of `all` has reached
    /// their squares, or the `walk` that explains them all has bumped them.
    pub fn is_capture(&self, all: &[Self], walk: Option<&PieceMove>) -> bool {
        let is_taken = |spot: &Spot| {
            let mut bumps = walk.iter().flat_map(|walk| &walk.bumps);
            let mut others = all.iter().filter(|other| other.player != self.player);
            let is_by_other = walk.is_some_and(|walk| walk.player != self.player);
            is_by_other && bumps.any(|bump| Spot::Square(bump.from) == *spot)
                || spot.square().is_some() && others.any(|other| other.reached.contains(spot))
        };
        self.left.len() == self.reached.len()
            && self.reached.iter().all(|&spot| spot == Spot::Start)
            && self.left.iter().all(is_taken)
    }
}

/// A change for each player whose pieces stand elsewhere. Pieces of one player count as alike.
pub(crate) fn between(before: &Position<'_>, after: &Position<'_>) -> Vec<Change> {
    let mut gains: BTreeMap<_, (PieceState, isize)> = BTreeMap::new();
    for (position, gain) in [(before, -1), (after, 1)] {
        for &piece in &position.pieces {
            gains
                .entry(after.board.list_order(piece.player, piece.spot))
                .or_insert((piece, 0))
                .1 += gain;
        }
    }
    let gains: Vec<(PieceState, isize)> =
        gains.into_values().filter(|&(_, gain)| gain != 0).collect();
    let change = |own: &[(PieceState, isize)]| {
        let spots = |sign: isize| {
            own.iter().flat_map(|(piece, gain)| (0..gain * sign).map(|_| piece.spot)).collect()
        };
        Change { player: own[0].0.player, left: spots(-1), reached: spots(1) }
    };
    gains.chunk_by(|a, b| a.0.player == b.0.player).map(change).collect()
}

/// The walk that leads from `before` to `after` by the board's rules, if there is exactly one. It
/// refers to the pieces of `after`.
pub(crate) fn explaining_walk(
    before: &Position<'_>,
    after: &Position<'_>,
    changes: &[Change],
    roll: &[Rolled],
) -> Option<Turn> {
    // One walk sends all other pieces that it moves to their Starts, unless they change places with it.
    let walked =
        changes.iter().flat_map(|change| &change.reached).filter(|&&spot| spot != Spot::Start);
    if walked.count() > 1 && !after.board.definition.rules.swap {
        return None;
    }
    let dice = roll.iter().filter_map(|rolled| {
        if let Rolled::Number(number) = rolled { Some(*number) } else { None }
    });
    let rolled: Vec<u32> = dice.clone().chain(dice.reduce(u32::saturating_add)).collect();
    let longest = rolled.iter().copied().fold(LONGEST_WALK, u32::max);

    let found = [Direction::Forward, Direction::Backward]
        .into_iter()
        .map(|direction| walks(before, after, changes, direction, longest));
    let mut found = found.into_iter().find(|walks| !walks.is_empty())?;
    if found.iter().any(|(steps, _)| rolled.contains(steps)) {
        found.retain(|(steps, _)| rolled.contains(steps));
    }
    // A walk onto a slide and one along it pass the same squares. The shorter claims fewer steps.
    let (_, turn) = found.iter().min_by_key(|(steps, _)| *steps)?;
    let way = |turn: &Turn| (turn.moves[0].player, squares_passed(after, &turn.moves[0]));
    found
        .iter()
        .all(|(_, other)| way(other) == way(turn))
        .then(|| with_pieces_of(after, turn.clone()))
}

/// Each walk in `direction` that leads to `after`, with its number of steps. An engine may take slides
/// or not, so both are tried.
fn walks(
    before: &Position<'_>,
    after: &Position<'_>,
    changes: &[Change],
    direction: Direction,
    longest: u32,
) -> Vec<(u32, Turn)> {
    let board = before.board;
    let boards = [Slides::Always, Slides::Never].map(|rule| board.clone().with_slides(rule));
    let mut found = Vec::new();
    for (change, &from) in
        changes.iter().flat_map(|change| change.left.iter().map(move |from| (change, from)))
    {
        let Ok(Walked { path, .. }) =
            walk::walk_until_blocked(board, change.player, from, longest, direction)
        else {
            continue;
        };
        let leads_on = |spot: Spot| {
            spot.square().is_some_and(|square| {
                board.square_info(square).slide.is_some()
                    || board.definition.rules.repeats_walk_on(square)
            })
        };
        for (steps, _) in (1..)
            .zip(path)
            .filter(|&(_, landing)| change.reached.contains(&landing) || leads_on(landing))
        {
            let action = if direction == Direction::Forward {
                Action::Walk(steps)
            } else {
                Action::Back(steps)
            };
            let walk = Move { piece: Place::on(board, change.player, from), action };
            for board in &boards {
                let mut result =
                    Position { pieces: before.pieces.clone(), ..Position::empty(board) };
                let mut turn = Turn::default();
                if play::make(&mut result, &walk, &mut turn).is_ok() && result == *after {
                    found.push((steps, turn));
                }
            }
        }
    }
    found
}

fn squares_passed(position: &Position<'_>, piece_move: &PieceMove) -> Vec<Spot> {
    let slide = piece_move.landing().square().filter(|_| piece_move.landing() != piece_move.to);
    let slid = slide
        .into_iter()
        .flat_map(|from| walk::slide_squares(&position.board.definition, from).skip(1));
    [piece_move.from]
        .into_iter()
        .chain(piece_move.path.iter().copied())
        .chain(slid.map(Spot::Square))
        .collect()
}

/// `turn` with the indices that its pieces have in `position`, where they have ended.
fn with_pieces_of(position: &Position<'_>, mut turn: Turn) -> Turn {
    let mut unused: Vec<usize> = (0..position.pieces.len()).collect();
    let mut take = |player: Option<PlayerId>, spot: Spot| {
        let is_there = |&index: &usize| {
            (position.pieces[index].player, position.pieces[index].spot) == (player, spot)
        };
        unused.iter().rposition(is_there).map_or(0, |at| unused.remove(at))
    };
    for piece_move in &mut turn.moves {
        piece_move.piece = take(piece_move.player, piece_move.to);
        piece_move
            .bumps
            .iter_mut()
            .for_each(|bump| bump.piece = take(Some(bump.player), Spot::Start));
    }
    turn
}
