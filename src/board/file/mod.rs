//! Board files: checks their facts, and builds boards from them.

mod areas;
mod builder;
pub(crate) mod built_in;
mod faces;
pub(crate) mod keys;
pub(crate) mod load;
mod paths;
mod players;
pub(crate) mod routes;
mod rules;
pub(crate) mod source;
mod template;
mod text_board;
pub(crate) mod variant;
mod walk;
