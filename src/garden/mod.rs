//! The model of a garden: its flowers, their counts and the egg hunt.

pub(crate) mod cells;
pub(crate) mod cover;
pub(crate) mod flowers;
pub(crate) mod hunt;
pub(crate) mod rulers;
pub(crate) mod spelling;
