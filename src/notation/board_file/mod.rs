//! Board files: checks their facts, and builds boards from them.

mod areas;
mod builder;
pub(crate) mod built_in;
mod faces;
mod glyphs;
mod keys;
pub(crate) mod load;
mod marks;
mod paths;
mod players;
mod routes;
mod source;
mod template;
mod walk;
