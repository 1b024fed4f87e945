//! Seeded property tests.

mod boards;
mod gardens;
mod moves;
mod support;
#[cfg(feature = "cli")]
mod trust;
