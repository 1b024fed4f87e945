//! A race game: squares and their cells, slides, routes, pieces and moves. The files here are the
//! model, and import no parser. `list`, `notation` and `file` read it from text.
//!
//! | Type | What it is |
//! |---|---|
//! | `Place` | A player and a square's number, Start or Home, as a user names them. It is not checked yet. |
//! | `Square` | A square's index along the paths. `Board::square` finds it from the user's number. |
//! | `Spot` | Where a piece can be: a `Square`, Start or Home. |
//! | `Cell` | A row and a column of the grid. `Board::cell_of` maps a `Spot` to it. |

pub(crate) mod annotation;
pub(crate) mod artwork;
mod cache;
pub(crate) mod caller;
pub(crate) mod changes;
pub(crate) mod commentary;
pub(crate) mod definition;
pub(crate) mod file;
mod landing;
pub(crate) mod list;
pub(crate) mod moves;
pub(crate) mod names;
pub(crate) mod notation;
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
