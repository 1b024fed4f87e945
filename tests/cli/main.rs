//! Behaviour through the binary.

mod boards;
mod documents;
mod draw;
mod expect;
mod flowers;
mod formats;
mod hunt;
mod limits;
mod manual;
mod mdbook;
mod output;
mod read;
mod support;
