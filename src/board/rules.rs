//! The rules that decide what a move does to the piece and to others.

use std::collections::BTreeMap;

use super::parts::Square;

/// A board's rules, named as the keys of its file. Those of a `base` are resolved. Squares have the
/// board's numbers.
///
/// ```
/// let rules = boardwright::Board::built_in("goose")?.rules();
/// assert!(rules.swap && rules.again.starts_with(&[5, 9, 14]));
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules<S = u32> {
    /// Whether a square may hold several pieces.
    pub stack: bool,
    /// Whether landing on an opponent sends it to its Start.
    pub bump: bool,
    /// Whether landing on an opponent puts it where the piece came from.
    pub swap: bool,
    /// Whether a move is impossible that would bump or swap two pieces on one square.
    pub blockade: bool,
    /// Whether a piece that comes into play bumps an opponent even on a safe square.
    pub bump_on_entry: bool,
    /// Whether a slide sends every other piece on it to its Start.
    pub sweep: bool,
    /// Whether a walk past the end turns back.
    pub bounce: bool,
    /// The squares, in order, from which a piece that walks onto them goes on by as many steps again.
    pub again: Vec<S>,
    /// By its steps, the squares to which a walk from Start may lead instead.
    pub from_start: BTreeMap<u32, Vec<S>>,
}

impl Rules<Square> {
    pub(crate) fn repeats_walk_on(&self, square: Square) -> bool {
        self.again.binary_search(&square).is_ok()
    }

    /// The same rules, with the `number` of each square.
    pub(super) fn numbered(&self, number: impl Fn(Square) -> u32) -> Rules {
        let Self { stack, bump, swap, blockade, bump_on_entry, sweep, bounce, .. } = *self;
        let numbers = |squares: &[Square]| Vec::from_iter(squares.iter().copied().map(&number));
        let mut again = numbers(&self.again);
        again.sort_unstable();
        let from_start = self.from_start.iter().map(|(&steps, goals)| (steps, numbers(goals)));
        let from_start = from_start.collect();
        Rules { stack, bump, swap, blockade, bump_on_entry, sweep, bounce, again, from_start }
    }
}
