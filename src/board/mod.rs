//! The model of a race game: squares, slides, players and pieces. It neither parses nor draws.

pub(crate) mod artwork;
pub(crate) mod game;
pub(crate) mod parts;
pub(crate) mod placer;
pub(crate) mod position;
