//! Markers in Markdown, MDX and Rust's doc comments, as text in and text out.
//!
//! This folder knows those formats, and nothing of boards or files.

pub(crate) mod comment;
mod conflict;
pub(crate) mod dialects;
pub(crate) mod encoding;
pub(crate) mod fence;
pub(crate) mod image;
pub(crate) mod links;
pub(crate) mod marker;
mod open_marker;
mod passage;
pub(crate) mod removed;
pub(crate) mod scan;
pub(crate) mod shell_words;
mod tags;
