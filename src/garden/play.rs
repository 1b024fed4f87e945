//! What a player sees of a garden that was typed in play, beside its open counts.

use std::collections::{BTreeMap, BTreeSet};

use smol_str::SmolStr;

use super::cover::Cover;
use crate::grid::cell::Cell;

#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub cover: Cover,
    /// The letters on covered cells.
    pub labels: BTreeMap<Cell, SmolStr>,
    /// The covered cells that were typed as `?`, and are written so again.
    pub question_marks: BTreeSet<Cell>,
    pub caption: Option<String>,
}

/// The caption and the spelling make no difference.
impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        self.cover == other.cover && self.labels == other.labels
    }
}
