//! The values of a heat map: typed as `9=25% 10=37.5%`, in a table, or in a dictionary.

#[cfg(feature = "cli")]
mod column;
#[cfg(feature = "cli")]
pub(crate) mod file;
mod pair;
pub(crate) mod parser;
#[cfg(feature = "cli")]
mod table;
pub(crate) mod value_format;
mod vector;
