//! The arrows on the lines between neighbouring cells.

use std::collections::BTreeMap;

use anstyle::Style;

use super::line::Span;
use super::symbols::Symbols;
use crate::grid::cell::{Cell, Side};

pub(super) struct Arrows {
    symbols: &'static Symbols,
    /// By the cell that a step leaves, and the one that it enters.
    steps: BTreeMap<(Cell, Cell), Arrow>,
}

#[derive(Clone, Copy, Default)]
struct Arrow {
    style: Style,
    is_on_trail: bool,
    is_on_route: bool,
}

/// What a step is part of.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Trail,
    Route,
}

impl Arrows {
    pub fn new(symbols: &'static Symbols) -> Self {
        Self { symbols, steps: BTreeMap::new() }
    }

    /// A step that several ways share gets the style of the last.
    pub fn add(&mut self, from: Cell, to: Cell, way: Way, style: Style) {
        let step = self.steps.entry((from, to)).or_default();
        step.style = style;
        match way {
            Way::Trail => step.is_on_trail = true,
            Way::Route => step.is_on_route = true,
        }
    }

    /// Whether an arrow leaves or enters `cell`.
    pub fn touches(&self, cell: Cell) -> bool {
        cell.neighbors().any(|other| {
            self.steps.contains_key(&(cell, other)) || self.steps.contains_key(&(other, cell))
        })
    }

    /// What stands on `side` of `cell`.
    pub fn on_side(&self, cell: Cell, side: Side) -> Option<Span> {
        let Symbols { right, left, down, up, .. } = *self.symbols;
        let arrows = if side == Side::Left { [right, left] } else { [down, up] };
        self.between(cell.neighbor(side)?, cell, arrows)
    }

    /// What stands on the top left corner of `cell`.
    pub fn on_corner(&self, cell: Cell) -> Option<Span> {
        let Symbols { down_right, up_left, down_left, up_right, .. } = *self.symbols;
        let above = cell.neighbor(Side::Top)?;
        let beside = cell.neighbor(Side::Left)?;
        self.between(above.neighbor(Side::Left)?, cell, [down_right, up_left])
            .or_else(|| self.between(above, beside, [down_left, up_right]))
    }

    /// `there` is the arrow from `first` to `second`, and `back` the other.
    fn between(&self, first: Cell, second: Cell, [there, back]: [&str; 2]) -> Option<Span> {
        let is_one_character = there.chars().count() == 1;
        match (self.steps.get(&(first, second)), self.steps.get(&(second, first))) {
            (Some(step), Some(_)) if is_one_character => {
                Some(Span::new([back, there].concat(), step.style))
            }
            (Some(step), Some(_)) => {
                Some(Span::new([self.symbols.left, self.symbols.right].concat(), step.style))
            }
            (Some(step), None) => Some(step.span(there)),
            (None, Some(step)) => Some(step.span(back)),
            (None, None) => None,
        }
    }
}

impl Arrow {
    /// A trail along a route has its arrows doubled, so that both are seen.
    fn span(self, arrow: &str) -> Span {
        let is_doubled = self.is_on_trail && self.is_on_route && arrow.chars().count() == 1;
        Span::new(arrow.repeat(1 + usize::from(is_doubled)), self.style)
    }
}
