//! Draws game boards as text: Sorry! and other race games, Flower Field, and an egg hunt.
//!
//! ```
//! use boardwright::{Answer, Board, Garden, Hunt, assert_board};
//!
//! // A piece list becomes a diagram, and a diagram a position again.
//! let board = Board::sorry();
//! let diagram = board.position("0 20")?.to_string();
//! assert_eq!(board.read(&diagram)?.list(), "[0, 24]");
//!
//! // A garden gets its counts.
//! let garden: Garden = ".*.\n...".parse()?;
//! assert_board!(garden, "1*1\n111");
//!
//! // Its flowers are the eggs of a hunt.
//! assert_eq!(Hunt::new(garden)?.ask(1, 2), Ok(Answer::Egg));
//! # Ok::<(), boardwright::Error>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | draw or read a race game | [`Board`] |
//! | show a move | [`Position::play`], [`Move`] |
//! | count flowers | [`Garden`], or [`GardenReader`] for large ones |
//! | draw a garden as a player sees it | [`Garden::read_in_play`] |
//! | play a hunt | [`Hunt`] |
//! | choose a format, crop or annotate | [`Style`] |
//! | test against an expected board | [`assert_board!`], [`assert_board_file!`], [`compare`] |
//!
//! # Making a position
//!
//! | Method | Takes | Slides |
//! |---|---|---|
//! | [`Board::position`] | a [piece list](#piece-lists) as text | are taken |
//! | [`Board::place`] | square numbers, for pieces without a player | are taken |
//! | [`Board::arrange`] | [`Place`] values, such as an engine's state | are not taken |
//!
//! # Piece lists
//!
//! | Form | Example |
//! |---|---|
//! | Squares, with spaces, commas or semicolons between them, and maybe brackets around | `0 20`, `[0, 20]` |
//! | A range | `60-64` |
//! | A player's name or letter, which owns the pieces up to the next name | `yellow:0,20 R:35` |
//! | Start, Home, and a number of squares along the player's route | `red:start,home,start+5` |
//! | Several pieces in one place | `red:start*4` |
//! | The board's own number, where it counts [by route](Board::by_route) | `yellow:@59` |
//! | A JSON object or Python dictionary | `{"yellow": [0, "start"]}` |
//!
//! # Moves
//!
//! | Move | Meaning |
//! |---|---|
//! | `52+10` | The piece on 52 walks ten squares along its player's route. |
//! | `0 back 4` | It walks backwards. |
//! | `yellow:start to 47` | It is put there directly. |
//! | `3 swap 48` | Two pieces change places. |
//! | `4 via 17 30 to 31` | It steps on 17 and 30, and lands on 31. |
//! | `pass` | Nothing moves. |
//! | `9+2, 62+3=Split` | One turn of several moves, with a label. |
//!
//! # Garden spellings
//!
//! A flower is `*`. An empty cell is a space or one of `.`, `·`, `-` and `_`. Cells may be separated
//! by a space, a comma, a semicolon or a tab, and the rows may stand in a frame of `+`, `-` and `|`.
//! A garden may also be a JSON or Python list of strings or of lists, or several fields that each
//! begin with a line `ROWS COLUMNS`. [`GardenOptions`] names other characters.
//!
//! # Features
//!
//! Only the two assertion macros touch files or the environment. The default feature `cli`
//! builds the command, so a dependent crate should turn it off. The feature `png` adds
//! `Drawing::png`, which reads the system's fonts.

mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod color;
mod compare;
#[cfg(feature = "cli")]
mod document;
mod error;
mod figure;
mod garden;
mod grid;
mod input;
mod limits;
mod render;
mod replace;
mod setting;
mod words;

pub use board::annotation::Annotation;
pub use board::definition::Board;
pub use board::moves::{Move, Outcome};
pub use board::parts::Slides;
pub use board::place::Place;
pub use board::position::{Piece, Position};
pub use board::rules::Rules;
pub use board::step::Step;
#[doc(hidden)]
pub use compare::assertion::Site as __Site;
pub use compare::drawing::Drawing;
pub use compare::matching::compare;
pub use compare::report::Mismatch;
pub use error::{Error, ErrorKind};
pub use figure::style::builder::Style;
pub use figure::style::format::{Format, Legend, Theme};
pub use garden::flowers::Garden;
pub use garden::hunt::{Answer, Hunt, NurInUnseremGartenException};
pub use garden::read::options::GardenOptions;
pub use garden::read::reader::GardenReader;
pub use grid::cell::Cell;
#[doc(hidden)]
pub use input::reader::TextReader;

/// Runs the manual's Rust examples as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/hunt.md")]
#[doc = include_str!("../docs/moves.md")]
#[doc = include_str!("../docs/testing.md")]
struct Manual;
