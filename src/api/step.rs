//! What a step takes as text.

use crate::board::step::Step;
use crate::notation::roll;

impl Step<'_> {
    /// Adds dice such as `"3,4"`, or a card such as `"Sorry!"`. They show in place of the style's roll.
    pub fn roll(mut self, roll: impl Into<String>) -> Self {
        self.commentary.roll.extend(roll::split(&roll.into()));
        self
    }
}
