//! A board as JSON, for programs in any language.

use serde_json::{Value, json};

use crate::board::definition::Board;
use crate::board::parts::{PlayerId, Square};

/// The squares, players, slides and safe squares of `board`, with its own numbers.
pub fn board_data(board: &Board) -> String {
    let square = |square: Square| {
        let cell = board.square_info(square).cell;
        json!({ "square": board.number(square), "row": cell.row, "column": cell.column })
    };
    let player = |id: PlayerId| {
        let player = board.player(id);
        let route =
            Vec::from_iter(board.walked_squares(id).into_iter().map(|square| board.number(square)));
        json!({ "name": player.name, "letter": player.letter, "pieces": player.pieces, "route": route })
    };
    let slide = |(from, to): (u32, u32)| {
        let owner = board.square(from).and_then(|square| board.square_info(square).slide?.owner);
        json!({ "from": from, "to": to, "player": board.player_name(owner) })
    };
    let squares = board.squares().filter_map(|number| board.square(number));
    json!({
        "name": board.name(),
        "title": board.definition.artwork.title,
        "squares": Value::from_iter(squares.map(square)),
        "players": Value::from_iter(board.player_ids().map(player)),
        "slides": Value::from_iter(board.slides().map(slide)),
        "safe": Value::from_iter(board.safe_squares()),
    })
    .to_string()
}
