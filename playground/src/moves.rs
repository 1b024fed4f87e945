//! Finds the move that a pointer means, by trying moves, so that it need know no rule.

use boardwright::{Board, Slides};

use crate::survey::spot;

/// No card, throw or bonus of a built-in game goes further, so a longer way is a jump.
const MOST_STEPS: usize = 20;

/// The shortest walk that comes down on `goal`, which is a square's number, `start` or `home`.
/// The piece walks alone, so that a move which other pieces forbid is found too.
pub fn walk(board: &Board, piece: &str, goal: &str) -> Option<String> {
    let board = board.clone().with_slides(Slides::Never);
    let alone = board.position(piece).ok()?;
    let landing = |steps: usize, action: &str| {
        alone.play(&format!("{piece}{action}")).ok()?.outcomes().next()?.path().nth(steps - 1)
    };
    let walks = (1..=MOST_STEPS)
        .flat_map(|steps| [(steps, format!("+{steps}")), (steps, format!(" back {steps}"))]);
    let mut to_goal = walks.filter(|(steps, action)| {
        landing(*steps, action).is_some_and(|place| spot(&place) == goal)
    });
    to_goal.next().map(|(_, action)| action)
}
