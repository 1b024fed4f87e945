//! `boardwright hunt`.

pub(super) mod game;
mod language;
mod map;
mod question;
