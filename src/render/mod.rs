//! Turns scenes into text, one file or folder a format.

pub(crate) mod ansi;
pub(crate) mod garden;
pub(crate) mod json;
pub(crate) mod painter;
pub(crate) mod pen;
pub(crate) mod poker;
pub(crate) mod speller;
pub(crate) mod stencil;
pub(crate) mod style;
pub(crate) mod svg;
pub(crate) mod text;
mod walls;
mod width;
