//! The JSON format: one compact value a line. The keys' names and order are promised.
//!
//! A record is put together here and not through `Serialize`, which would escape every key of
//! every piece anew and take three times as long.

use std::mem;

use crate::board::definition::Board;
use crate::board::moves::Rolled;
use crate::board::names::SquareName;
use crate::board::parts::{PlayerId, Spot};
use crate::board::step::Step;

/// Appends a step, whose text without the lines under it is `grid`.
pub(crate) fn write(Step { position, commentary, .. }: &Step<'_>, grid: &str, out: &mut String) {
    let mut json = Record { board: position.board, out };
    json.raw("{\"board\":").string(position.board.name());
    json.raw(",\"pieces\":").array(&position.pieces, |json, piece| {
        let cell = piece.cell(json.board);
        json.raw("{\"player\":").player(piece.player);
        json.raw(",\"given\":")
            .spot(piece.player, piece.given)
            .raw(",\"square\":")
            .spot(piece.player, piece.spot);
        json.raw(",\"row\":").number(cell.row).raw(",\"column\":").number(cell.column).raw("}");
    });
    json.raw(",\"rows\":").array(rows_of(grid), |json, row| _ = json.string(row));
    if !position.turns.is_empty() {
        let moves = (1..)
            .zip(&position.turns)
            .flat_map(|(n, turn)| turn.moves.iter().map(move |piece_move| (n, turn, piece_move)));
        json.raw(",\"moves\":").array(moves, |json, (number, turn, piece_move)| {
            json.raw("{\"player\":")
                .player(piece_move.player)
                .raw(",\"from\":")
                .spot(piece_move.player, piece_move.from);
            json.raw(",\"path\":")
                .array(&piece_move.path, |json, &spot| _ = json.spot(piece_move.player, spot));
            json.raw(",\"to\":").spot(piece_move.player, piece_move.to).raw(",\"bumped\":").array(
                &piece_move.bumps,
                |json, bump| {
                    json.raw("{\"player\":").player(Some(bump.player));
                    json.raw(",\"from\":")
                        .spot(Some(bump.player), Spot::Square(bump.from))
                        .raw("}");
                },
            );
            if position.turns.len() > 1 {
                json.raw(",\"turn\":").number(number);
            }
            if let Some(label) = &turn.label {
                json.raw(",\"label\":").string(label);
            }
            json.raw("}");
        });
    }
    let mut passes = (1..).zip(&position.turns).filter(|(_, turn)| turn.is_pass()).peekable();
    if passes.peek().is_some() {
        json.raw(",\"passes\":").array(passes, |json, (number, turn)| {
            json.raw("{\"turn\":").number(number);
            if let Some(label) = &turn.label {
                json.raw(",\"label\":").string(label);
            }
            json.raw("}");
        });
    }
    if !commentary.roll.is_empty() {
        json.raw(",\"roll\":").array(&commentary.roll, |json, rolled| match rolled {
            Rolled::Number(number) => _ = json.number(*number as usize),
            Rolled::Text(text) => _ = json.string(text),
        });
    }
    json.raw("}\n");
}

/// Like `lines`, whose search is slower on rows this short.
fn rows_of(grid: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    memchr::memchr_iter(b'\n', grid.as_bytes())
        .map(move |end| &grid[mem::replace(&mut start, end + 1)..end])
}

struct Record<'a> {
    board: &'a Board,
    out: &'a mut String,
}

impl Record<'_> {
    #[inline]
    fn raw(&mut self, json: &str) -> &mut Self {
        self.out.push_str(json);
        self
    }

    fn string(&mut self, text: &str) -> &mut Self {
        let needs_escape = |byte: u8| byte < b' ' || byte == b'"' || byte == b'\\';
        // Not `any`, whose early exit would keep the loop from being vectorised.
        if text.bytes().fold(false, |found, byte| found | needs_escape(byte)) {
            return self.raw(&serde_json::Value::from(text).to_string());
        }
        self.raw("\"").raw(text).raw("\"")
    }

    #[inline]
    fn number(&mut self, number: usize) -> &mut Self {
        self.raw(itoa::Buffer::new().format(number))
    }

    fn player(&mut self, player: Option<PlayerId>) -> &mut Self {
        match self.board.player_name(player) {
            Some(name) => self.string(name),
            None => self.raw("null"),
        }
    }

    fn spot(&mut self, player: Option<PlayerId>, spot: Spot) -> &mut Self {
        match self.board.name_of(player, spot) {
            Spot::Square(SquareName::Number(number)) => self.number(number as usize),
            Spot::Start => self.raw("\"start\""),
            Spot::Home => self.raw("\"home\""),
            off_route => self.string(&off_route.to_string()),
        }
    }

    fn array<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.raw("[");
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.raw(",");
            }
            write(self, item);
        }
        self.raw("]");
    }
}
