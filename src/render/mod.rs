//! Turns scenes into text, one file or folder a format.

pub(crate) mod ansi;
pub(crate) mod garden;
pub(crate) mod json;
pub(crate) mod layout;
pub(crate) mod plain_writer;
pub(crate) mod renderer;
pub(crate) mod style;
pub(crate) mod svg;
pub(crate) mod table;
pub(crate) mod text;
mod walls;
mod width;
pub(crate) mod writer;
