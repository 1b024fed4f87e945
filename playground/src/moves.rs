//! Finds the move that a pointer means, by trying moves, so that it need know no rule.

use boardwright::Position;

use crate::survey::spot;

/// No card, throw or bonus of a built-in game goes further, so a longer way is a jump.
const MOST_STEPS: u32 = 20;

/// The shortest walk that comes down on `goal`, which is a square's number, `start` or `home`.
pub fn walk(position: &Position<'_>, from: &str, goal: &str) -> Option<String> {
    let landing = |turn: &str| position.play(turn).ok()?.outcomes().last()?.path().last();
    (1..=MOST_STEPS)
        .flat_map(|steps| [format!("{from}+{steps}"), format!("{from} back {steps}")])
        .find(|turn| landing(turn).is_some_and(|place| spot(&place) == goal))
}
