//! The HTML format: a game to step through, as one page that needs no other file.

mod fragments;
pub(super) mod page;
