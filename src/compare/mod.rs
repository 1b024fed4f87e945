//! Compares a drawing with an expected text. `--expect`, `check` and `assert_board!` all end here.

mod boards;
pub(crate) mod drawing;
mod gardens;
mod json;
pub(crate) mod lines;
pub(crate) mod matching;
pub(crate) mod report;
