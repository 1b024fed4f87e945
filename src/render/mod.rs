//! Turns scenes into text, one file or folder a format.

pub(crate) mod ansi;
mod bare_numbers;
pub(crate) mod blank_board;
pub(crate) mod draw_list;
pub(crate) mod garden;
mod html;
pub(crate) mod json;
#[cfg(test)]
mod option_tests;

#[cfg(feature = "png")]
pub(crate) mod png;
pub(crate) mod renderer;
mod replay;
pub(crate) mod scene_builder;
pub(crate) mod series;
pub(crate) mod stream;
pub(crate) mod svg;
pub(crate) mod text;
pub(crate) mod value_warnings;
