//! A board as JSON, for programs in any language.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::board::definition::Board;
use crate::board::parts::{PlayerId, Square};
use crate::board::rules::Rules;
use crate::grid::cell::Cell;

/// The squares, players, slides and rules of `board`, with its own numbers.
pub fn board_data(board: &Board) -> String {
    let labels = BTreeMap::from_iter(board.labels());
    let square = |square: Square| {
        let Cell { row, column } = board.square_info(square).cell;
        let number = board.number(square);
        json!({ "square": number, "row": row, "column": column, "label": labels.get(&number) })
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
    let Rules { stack, bump, swap, blockade, bump_on_entry, sweep, bounce, again, from_start } =
        board.rules();
    let from_start = from_start.iter().map(|(steps, to)| json!({ "steps": steps, "to": to }));
    let squares = board.squares().filter_map(|number| board.square(number));
    json!({
        "name": board.name(),
        "title": board.definition.artwork.title,
        "squares": Value::from_iter(squares.map(square)),
        "players": Value::from_iter(board.player_ids().map(player)),
        "slides": Value::from_iter(board.slides().map(slide)),
        "safe": Value::from_iter(board.safe_squares()),
        "rules": {
            "stack": stack,
            "bump": bump,
            "swap": swap,
            "blockade": blockade,
            "bump_on_entry": bump_on_entry,
            "sweep": sweep,
            "bounce": bounce,
            "again": again,
            "from_start": Value::from_iter(from_start),
        },
    })
    .to_string()
}
