//! How large an input may be. `docs/reference.md` lists these for users.

use crate::error::{Error, ErrorKind, Result};

pub(crate) const MIB: usize = 1 << 20;

/// The size of one read. It is large enough to need few system calls, and small enough that a block
/// and its output fit the second-level cache.
pub(crate) const BLOCK: usize = 128 * 1024;

/// A slide of more squares is drawn as if it had only its ends, which keeps the work linear.
pub(crate) const DRAWN_SLIDE: usize = 64;

/// An upper bound on the size of some input.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit {
    pub most: usize,
    /// Completes "past the limit of".
    name: &'static str,
}

#[cfg(feature = "cli")]
pub(crate) const LINE: Limit = Limit::new(MIB, "1 MiB for a line");
pub(crate) const LIST: Limit = Limit::new(MIB, "1 MiB for a piece list");
pub(crate) const LITERAL: Limit = Limit::new(64 * MIB, "64 MiB for positions in JSON or Python");
pub(crate) const DIAGRAM: Limit = Limit::new(MIB, "1 MiB for a diagram and the text above it");
pub(crate) const BOARD_FILE: Limit = Limit::new(MIB, "1 MiB for a board file");
pub(crate) const TEMPLATE: Limit = Limit::new(250_000, "250,000 cells for a template");
pub(crate) const PIECES: Limit = Limit::new(250_000, "250,000 pieces in a list");
pub(crate) const STEPS: Limit = Limit::new(1_000, "1,000 steps in a move");
pub(crate) const MOVES: Limit = Limit::new(1_000, "1,000 moves in a diagram");
pub(crate) const NOTES: Limit = Limit::new(1_000, "1,000 different marks, labels and arrows");
pub(crate) const NAMED_SQUARES: Limit =
    Limit::new(8_000_000, "8 million squares in a board file's ranges");
pub(crate) const WORDS: Limit = Limit::new(1_000, "1,000 characters for a label or a caption");
#[cfg(feature = "cli")]
pub(crate) const VALUES: Limit = Limit::new(16 * MIB, "16 MiB for a file of values");
pub(crate) const ROLL: Limit = Limit::new(12, "12 dice or cards in a roll");
pub(crate) const PICTURE: Limit = Limit::new(250_000, "250,000 cells for a picture");
#[cfg(feature = "png")]
pub(crate) const PIXELS: Limit = Limit::new(64_000_000, "64 million pixels for a PNG");
pub(crate) const ROW: Limit = Limit::new(16_000_000, "16 million cells in a row");
/// A cell takes up to four bytes, and the separator after it two.
pub(crate) const ROW_BYTES: Limit = Limit::new(6 * ROW.most + MIB, ROW.name);
pub(crate) const HELD: Limit = Limit::new(64_000_000, "64 million cells held at once");
pub(crate) const WHOLE_GARDEN: Limit =
    Limit::new(256 * MIB, "256 MiB for a garden that is read whole");
pub(crate) const IN_PLAY: Limit = Limit::new(16 * MIB, "16 MiB for gardens in play");
/// Each line of such a garden is held by itself.
pub(crate) const RULED_LINES: Limit =
    Limit::new(500_000, "500,000 lines for a garden with rulers, or with bars between its cells");
/// Bounds the number of boards or gardens, since even one with few cells takes memory.
pub(crate) const HELD_COUNT: Limit = Limit::new(250_000, "250,000 boards or gardens held at once");
pub(crate) const HELD_PIECES: Limit =
    Limit::new(20_000_000, "20 million pieces and steps held at once");

pub(crate) const REPLAY_STATES: usize = 50_000;
pub(crate) const REPLAY: Limit = Limit::new(256 * MIB, "256 MiB for a replay");

/// The error for `count` states in `what`, such as "a replay", which has `room` for fewer.
#[cold]
pub(crate) fn too_many_states(count: usize, room: usize, what: &str) -> Error {
    let message = format!("there are {count} states, which is past the limit of {room} for {what}");
    Error::new(ErrorKind::TooLarge, message).with_help("draw the game in parts")
}

impl Limit {
    /// Like [`check`](Self::check), for a drawing of `count` states of which only `room` fit.
    pub fn check_states(self, size: usize, count: usize, room: usize) -> Result<()> {
        self.check(size).map_err(|error| match room {
            0 => error,
            _ => too_many_states(count, room, &format!("this board ({})", self.name))
                .with_help("crop it")
                .with_help("write a replay (.html) in place of a picture"),
        })
    }

    const fn new(most: usize, name: &'static str) -> Self {
        Self { most, name }
    }

    pub fn check(self, size: usize) -> Result<()> {
        if size <= self.most { Ok(()) } else { Err(self.error()) }
    }

    #[cold]
    pub fn error(self) -> Error {
        Error::new(ErrorKind::TooLarge, format!("the input is past the limit of {}", self.name))
    }
}
