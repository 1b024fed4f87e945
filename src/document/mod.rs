//! Markers and closing comments in Markdown, MDX and Rust's doc comments, as text in and text out.
//!
//! This folder knows those formats, and nothing of boards or files.

pub(crate) mod block;
pub(crate) mod checksum;
mod comment;
mod conflict;
pub(crate) mod dialects;
pub(crate) mod encoding;
pub(crate) mod fence;
pub(crate) mod image;
pub(crate) mod links;
pub(crate) mod marker;
mod misspelled;
mod passage;
pub(crate) mod problem;
pub(crate) mod scan;
mod scanner;
pub(crate) mod shell_words;
mod tags;
