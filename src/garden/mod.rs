//! A garden: its flowers, their counts, its covered cells and the egg hunt. The files here are the
//! model, and import no parser. `read` reads it from text, and `grid/neighbors.rs` counts, with a flower as
//! its marked cell.

pub(crate) mod cell_table;
pub(crate) mod cells;
pub(crate) mod cover;
pub(crate) mod flowers;
pub(crate) mod hunt;
pub(crate) mod play;
pub(crate) mod read;
pub(crate) mod rulers;
pub(crate) mod spelling;
