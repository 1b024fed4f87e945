//! Gardens in each format.

pub(crate) mod formats;
mod panels;
pub(crate) mod stream;
pub(crate) mod writer;
