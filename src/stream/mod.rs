//! From a reader, through the model, to a writer, without holding the whole input.

pub(crate) mod boards;
pub(crate) mod gardens;
mod log_reader;
#[cfg(feature = "cli")]
pub(crate) mod log_text;
mod option_lines;
mod plain_boards;
pub(crate) mod step_reader;
