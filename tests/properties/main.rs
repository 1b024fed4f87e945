//! Seeded property tests.

mod boards;
#[cfg(feature = "cli")]
mod comparisons;
mod documents;
mod figures;
mod gardens;
mod moves;
mod support;
mod variants;
