//! Turns text into the model's plain values, and says where in the text a wrong one stood.

pub(crate) mod annotations;
pub(crate) mod board_file;
pub(crate) mod caller;
pub(crate) mod garden;
pub(crate) mod label;
pub(crate) mod list;
pub(crate) mod literal;
pub(crate) mod roll;
pub(crate) mod turn;
pub(crate) mod value_format;
pub(crate) mod values;
