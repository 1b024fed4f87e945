//! The numbers that a board file gives its squares.

use super::parts::Square;

/// Which square has which number. Numbers are counted from 0 here, and the board adds its first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Numbering {
    /// The squares in the order of their numbers.
    squares: Vec<Square>,
    /// For each square, its index in `squares`.
    ranks: Vec<u32>,
}

impl Numbering {
    /// Numbers `count` squares: first those of `leading`, and then the rest in the order of the paths.
    /// Fails with a square that comes twice.
    pub fn new(count: usize, mut leading: Vec<Square>) -> Result<Self, Square> {
        let mut is_leading = vec![false; count];
        for &square in &leading {
            if std::mem::replace(&mut is_leading[square.index()], true) {
                return Err(square);
            }
        }
        leading.extend((0..count as u32).map(Square).filter(|square| !is_leading[square.index()]));
        let mut ranks = vec![0; count];
        (0..).zip(&leading).for_each(|(rank, square)| ranks[square.index()] = rank);
        Ok(Self { squares: leading, ranks })
    }

    #[inline]
    pub fn square(&self, rank: u32) -> Option<Square> {
        self.squares.get(rank as usize).copied()
    }

    pub fn rank(&self, square: Square) -> u32 {
        self.ranks[square.index()]
    }
}
