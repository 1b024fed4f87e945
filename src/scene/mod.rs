//! What every renderer draws. A scene knows shapes and colours, and nothing of any game.

pub(crate) mod annotation;
pub(crate) mod background;
pub(crate) mod board;
pub(crate) mod crop;
pub(crate) mod describe;
pub(crate) mod garden;
pub(crate) mod glyph_set;
pub(crate) mod notes;
pub(crate) mod position;
pub(crate) mod slides;
pub(crate) mod stage;
mod trails;
