//! Turns a [`Scene`](crate::scene::Scene) into text, one file a format.

pub(crate) mod ansi;
pub(crate) mod json;
mod style;
pub(crate) mod svg;
pub(crate) mod text;

pub use style::{Format, Style, Theme};
