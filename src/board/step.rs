//! One step of a game.

use super::commentary::Commentary;
use super::position::Position;

/// A position, the turn that led to it, and its own roll and annotations. One diagram is a game of
/// one step.
#[derive(Clone, Debug)]
pub struct Step<'b> {
    pub(crate) position: Position<'b>,
    pub(crate) commentary: Commentary,
}

impl<'b> Step<'b> {
    /// A step that shows `position`, with the turns that were played on it.
    pub fn new(mut position: Position<'b>) -> Self {
        let roll = std::mem::take(&mut position.logged_roll);
        Self { position, commentary: Commentary { roll, ..Commentary::default() } }
    }

    /// Its position.
    pub fn position(&self) -> &Position<'b> {
        &self.position
    }

    /// Its position, which takes the roll along for [`new`](Self::new) to find.
    pub(crate) fn into_position(self) -> Position<'b> {
        Position { logged_roll: self.commentary.roll, ..self.position }
    }

    /// The step before its turns and then one after each, as the lines of a log would give them. If
    /// one of these has the `previous` position of a game, only those after it are returned.
    ///
    /// The roll goes with the first turn, and the annotations with the last position.
    pub(crate) fn turn_by_turn(&self, previous: Option<&Position<'_>>) -> Vec<Self> {
        let mut steps: Vec<Self> =
            self.position.turn_by_turn(previous).into_iter().map(Self::new).collect();
        if let Some(last) = steps.last_mut() {
            last.commentary = Commentary { roll: Vec::new(), ..self.commentary.clone() };
        }
        if let Some(first_turn) = steps.len().checked_sub(self.position.turns.len())
            && let Some(step) = steps.get_mut(first_turn)
        {
            step.commentary.roll.clone_from(&self.commentary.roll);
        }
        steps
    }
}
