//! Seeded property tests.

mod boards;
mod figures;
mod gardens;
mod moves;
mod support;
#[cfg(feature = "cli")]
mod trust;
mod variants;
