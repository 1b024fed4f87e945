//! The commands that work on documents: `update`, `check` and `mdbook`.

mod find;
mod images;
mod includes;
mod lost_words;
pub(super) mod mdbook;
mod plan;
mod registry;
mod runner;
mod sandbox;
mod stray_fences;
pub(super) mod upkeep;
