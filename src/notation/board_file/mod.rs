//! Board files: checks their facts, and builds boards from them.

pub(crate) mod built_in;
mod draft;
mod glyphs;
mod keys;
pub(crate) mod load;
mod paths;
mod players;
mod template;
mod walk;
