//! x

mod board;
mod compare;
mod error;
mod garden;
mod grid;
mod limits;
mod render;
mod scene;
mod text;
mod words;

pub use board::{Board, Piece, Position, Slides};
pub use compare::{Drawing, Mismatch, compare};
pub use error::{Error, ErrorKind};
pub use garden::{Answer, Garden, GardenOptions, GardenReader, Hunt, NurInUnseremGartenException};
pub use grid::Cell;
pub use render::{Format, Style, Theme};
pub use text::TextReader;
