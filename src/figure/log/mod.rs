//! A game's log: positions, turns and each step's own options, read one step at a time.

mod log_reader;
#[cfg(feature = "cli")]
pub(crate) mod log_text;
mod option_lines;
#[cfg(feature = "cli")]
pub(crate) mod selection;
pub(crate) mod step_reader;
