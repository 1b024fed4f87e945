//! The SVG format. It uses only presentation attributes: no ids, classes or style sheets, so
//! nothing leaks into a page and simple renderers show it all. Sines come from the `libm` crate,
//! which gives the same picture on every platform.

mod areas;
mod canvas;
mod links;
mod palette;
mod pawns;
pub(crate) mod picture;
mod tiles;
