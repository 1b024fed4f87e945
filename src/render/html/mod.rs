//! The HTML format: a game to step through, as one page that needs no other file.

pub(super) mod page;
mod parts;
