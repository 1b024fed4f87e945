//! Compares a drawing with an expected text. `--expect`, `diff`, `check` and the assertion macros
//! all end here.

pub(crate) mod assertion;
mod blank_rows;
mod boards;
pub(crate) mod diagram;
pub(crate) mod drawing;
mod gardens;
mod inline;
mod json;
pub(crate) mod lines;
pub(crate) mod matching;
pub(crate) mod report;
pub(crate) mod rewrite;
mod summary;
mod surroundings;
