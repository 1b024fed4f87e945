//! The lines under a text diagram that its legend chooses.

use super::layout::{TextOptions, shown};
use crate::figure::scene::background::Background;
use crate::figure::scene::elements::{Scene, TurnWords};
use crate::figure::scene::english;
use crate::figure::scene::signs::{self, Meaning};
use crate::figure::style::format::Legend;
use crate::grid::cell::Cell;
use crate::words::{join, one_line};

/// The signs that a figure uses, each once.
#[derive(Clone, Default)]
pub(crate) struct Signs(Vec<(String, Meaning)>);

impl Signs {
    pub fn add(&mut self, sign: impl Into<String>, meaning: Meaning) {
        let entry = (sign.into(), meaning);
        if matches!(meaning, Meaning::Printed(_)) || !self.0.contains(&entry) {
            self.0.push(entry);
        }
    }

    /// Adds the board's own text on `cell`, without its number.
    pub fn add_printed(&mut self, background: &Background<'_>, options: TextOptions, cell: Cell) {
        let Some(tile) = background.tile(cell) else { return };
        let text = if background.is_square(cell) { &tile.symbol } else { tile.text.trim() };
        let is_only_numbered =
            options.numbers && tile.number.is_some() && tile.symbol == background.glyph_set.plain;
        if !text.is_empty() && tile.long_name.is_none() && !is_only_numbered {
            let sign: String = text.chars().map(|c| shown(background, options, c)).collect();
            self.add(sign, Meaning::Printed(cell));
        }
    }

    pub fn extend(&mut self, other: Self) {
        other.0.into_iter().for_each(|(sign, meaning)| self.add(sign, meaning));
    }

    /// A line for each meaning, with all its signs. The board's own come last.
    pub fn lines(mut self, background: &Background<'_>) -> Vec<String> {
        self.0.sort_by_key(|(_, meaning)| matches!(meaning, Meaning::Printed(_)));
        let mut lines: Vec<(Vec<String>, String)> = Vec::new();
        for (sign, meaning) in self.0 {
            let Some(words) = signs::explain(background, meaning) else { continue };
            match lines.iter_mut().find(|(_, known)| *known == words) {
                Some((signs, _)) if signs.contains(&sign) => {}
                Some((signs, _)) => signs.push(sign),
                None => lines.push((vec![sign], words)),
            }
        }
        lines
            .iter()
            .map(|(signs, words)| one_line(&format!("{} = {words}", join(signs, "and"))))
            .collect()
    }
}

pub(super) fn rotation(scene: &Scene<'_>, legend: Legend) -> Option<String> {
    english::rotation(scene.background.rotation).filter(|_| legend != Legend::None)
}

/// A line for each turn in `words`, or without a legend for each turn that has a label.
pub(super) fn turns<'a>(
    scene: &'a Scene<'_>,
    legend: Legend,
    words: fn(&TurnWords) -> String,
) -> impl Iterator<Item = String> + 'a {
    scene.turns.iter().filter_map(move |turn| match legend {
        Legend::None => turn.label.is_some().then(|| turn.short()),
        _ => Some(words(turn)),
    })
}
