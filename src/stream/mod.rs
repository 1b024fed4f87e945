//! From a reader, through the model, to a writer, without holding the whole input.

pub(crate) mod boards;
pub(crate) mod gardens;
pub(crate) mod plain_boards;
