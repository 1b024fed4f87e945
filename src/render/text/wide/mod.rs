//! The wide layout of text and Unicode. Each square is a box with room for words, and arrows stand
//! on the lines between the boxes. It is made for people, and is not read back.

mod arrows;
mod contents;
pub(crate) mod figure;
mod grid;
mod line;
mod symbols;
