//! What every renderer draws. A scene knows shapes and colours, and nothing of any game.

pub(crate) mod background;
pub(crate) mod board;
pub(crate) mod changes;
pub(crate) mod elements;
pub(crate) mod english;
pub(crate) mod garden;
pub(crate) mod garden_view;
pub(crate) mod glyph_set;
pub(crate) mod notes;
pub(crate) mod piece_list;
pub(crate) mod position;
pub(crate) mod roll;
pub(crate) mod rotation;
pub(crate) mod signs;
pub(crate) mod slides;
mod trails;
pub(crate) mod values;
pub(crate) mod view;
