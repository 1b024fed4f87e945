//! Behaviour through the binary.

mod authors_text;
mod boards;
mod comparisons;
mod dialects;
mod documents;
mod draw;
mod expect;
mod exports;
mod figures;
mod flowers;
mod formats;
mod git;
mod host;
mod hunt;
mod images;
mod limits;
mod manual;
mod mdbook;
mod moves;
mod output;
mod read;
mod rolls;
mod rotation;
mod routes;
mod support;
mod wide;
