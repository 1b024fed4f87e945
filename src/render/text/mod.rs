//! The text and Unicode formats.

pub(crate) mod figure;
pub(crate) mod layout;
mod legend;
pub(crate) mod panels;
pub(crate) mod roll;
pub(crate) mod walls;
pub(crate) mod wide;
