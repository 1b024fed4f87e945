//! Seeded property tests.

mod boards;
mod gardens;
mod moves;
mod support;
