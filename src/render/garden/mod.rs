//! Gardens in each format.

pub(crate) mod formats;
pub(crate) mod stream;
pub(crate) mod writer;
