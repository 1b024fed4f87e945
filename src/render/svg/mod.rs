//! The SVG format. It uses only presentation attributes: no ids, classes, style sheets or scripts,
//! so nothing leaks into a page and simple renderers show it all. Sines come from the `libm` crate,
//! which gives the same picture on every platform.

mod animation;
mod areas;
mod canvas;
mod cues;
mod faces;
pub(crate) mod geometry;
mod lanes;
mod links;
mod notes;
mod palette;
mod panel;
mod paths;
pub(crate) mod picture;
mod pieces;
mod tiles;
mod trails;
mod typeset;
mod viewport;
