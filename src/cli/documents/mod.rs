//! The commands that work on documents: `update`, `check` and `mdbook`.

mod find;
mod includes;
pub(super) mod mdbook;
mod plan;
mod registry;
mod runner;
mod sandbox;
mod status;
pub(super) mod upkeep;
