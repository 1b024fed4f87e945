//! A position as the JSON format gives it. The fields' names and order are promised.

use serde::Serialize;

use super::position::{Position, Spot};

#[derive(Serialize)]
pub(super) struct Record<'a> {
    board: &'a str,
    pieces: Vec<PieceRecord<'a>>,
    rows: Vec<&'a str>,
}

#[derive(Serialize)]
struct PieceRecord<'a> {
    player: Option<&'a str>,
    given: Place,
    square: Place,
    row: usize,
    column: usize,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Place {
    Number(u32),
    Word(&'static str),
}

impl<'a> Record<'a> {
    pub fn new(position: &Position<'a>, grid: &'a str) -> Self {
        let board = position.board;
        let place = |spot: Spot| match spot {
            Spot::Square(square) => Place::Number(board.number(square)),
            Spot::Start => Place::Word("start"),
            Spot::Home => Place::Word("home"),
        };
        let pieces = position.pieces().map(|piece| PieceRecord {
            player: piece.player(),
            given: place(piece.given_spot()),
            square: place(piece.spot()),
            row: piece.cell().row,
            column: piece.cell().column,
        });
        Self { board: &board.name, pieces: pieces.collect(), rows: grid.lines().collect() }
    }
}
