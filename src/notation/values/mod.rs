//! The values of a heat map: typed as `9=25% 10=37.5%`, in a table, or in a dictionary.

mod pair;
pub(crate) mod parser;
mod sizes;
#[cfg(feature = "cli")]
mod table;
mod vector;
