//! The model of a race game: squares, routes, slides, pieces and moves. It neither parses nor draws.

pub(crate) mod annotation;
pub(crate) mod artwork;
mod cache;
pub(crate) mod changes;
pub(crate) mod commentary;
pub(crate) mod definition;
mod landing;

pub(crate) mod moves;
pub(crate) mod names;
pub(crate) mod numbering;
pub(crate) mod parts;
pub(crate) mod place;
pub(crate) mod placement;
pub(crate) mod play;
pub(crate) mod position;
mod queries;
pub(crate) mod rules;
pub(crate) mod step;
pub(crate) mod walk;
pub(crate) mod written;
