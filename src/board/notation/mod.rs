//! Turns, rolls, labels and marks as they are typed.

pub(crate) mod annotations;
pub(crate) mod label;
pub(crate) mod roll;
pub(crate) mod turn;
