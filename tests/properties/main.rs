//! Seeded property tests.

mod boards;
mod gardens;
mod support;
