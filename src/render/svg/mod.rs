//! The SVG format. It uses only presentation attributes: no ids, classes, style sheets or scripts,
//! so nothing leaks into a page and simple renderers show it all. Sines come from the `libm` crate,
//! which gives the same picture on every platform.

mod animation;
mod arcs;
mod areas;
mod canvas;
mod cues;
mod detour;
mod faces;
mod garden;
mod geometry;
mod label_placer;
mod labels;
mod lanes;
mod layout;
mod links;
mod marks;
mod palette;
mod panel;
mod paths;
mod patterns;
pub(crate) mod picture;
mod piece_layout;
mod pieces;
mod roll;
mod routes;
mod shape;
mod text_block;
mod tiles;
mod trails;
pub(crate) mod values;
mod viewport;
