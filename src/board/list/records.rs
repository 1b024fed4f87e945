//! Positions as records of the JSON format, which list their `pieces`.

use std::ops::Range;

use super::literal_position::{Key, PositionParser};
use super::pieces::ListedPieces;
use super::syntax_error::invalid;
use crate::board::definition::Board;
use crate::board::parts::PlayerId;
use crate::error::{Error, Result};
use crate::grid::cell::Cell;
use crate::input::literal::{Spanned, Token};
use crate::setting::Setting;
use crate::words::quote;

/// The lists that `draw` writes beside the pieces. They do not change the position.
const OTHER_LISTS: [&str; 4] = ["rows", "moves", "passes", "roll"];

/// Whether the dictionary that has just opened is a record. Without a `board` or an object in it,
/// the key `pieces` could also be the name of a player.
pub(super) fn is_next(parser: &PositionParser<'_, '_>) -> Result<bool> {
    let text = parser.text;
    let mut ahead = parser.cursor.clone();
    let mut has_board = false;
    let mut has_pieces = false;
    while let (Token::Key(key), _) = ahead.inner(text)? {
        let (value, _) = ahead.inner(text)?;
        let holds_objects = || matches!(ahead.clone().inner(text), Ok((Token::Open('{'), _)));
        has_board |= key == "board" && matches!(&value, Token::Text(_));
        has_pieces |= key == "pieces";
        if has_board && has_pieces || key == "pieces" && holds_objects() {
            return Ok(true);
        }
        ahead.skip(text, &value)?;
    }
    Ok(false)
}

/// Reads the pieces of the record that has just opened.
pub(super) fn read(
    parser: &mut PositionParser<'_, '_>,
    pieces: &mut ListedPieces<'_, '_>,
) -> Result<()> {
    let mut seen = Vec::new();
    while let Some(key) = parser.key(&mut seen)? {
        match (&*key.name, parser.cursor.inner(parser.text)?) {
            ("board", (Token::Text(name), span)) => {
                parser.check_board(pieces.board, &name, span)?
            }
            ("pieces", (Token::Open('['), _)) => {
                while let Some(piece) = PieceFields::read(parser)? {
                    piece.add_to(pieces, parser)?;
                }
            }
            ("pieces", (_, span)) => return Err(parser.invalid("expected a list of pieces", span)),
            (name, (list @ Token::Open('['), _)) if OTHER_LISTS.contains(&name) => {
                parser.cursor.skip(parser.text, &list)?;
            }
            _ => return Err(unknown_key(parser.text, key)),
        }
    }
    Ok(())
}

fn unknown_key(text: &str, key: Key<'_>) -> Error {
    invalid(&format!("the key {} would be dropped", quote(&key.name)), text, key.span)
        .with_help(r#"list every piece under `pieces`, as `{"player": "red", "square": 3}`"#)
        .with_help("remove the key")
}

/// What one piece of a record says. Each field is the first token of a value.
#[derive(Default)]
struct PieceFields<'t> {
    opening: Range<usize>,
    player: Option<Spanned<'t>>,
    square: Option<Spanned<'t>>,
    row: Option<Spanned<'t>>,
    column: Option<Spanned<'t>>,
}

impl<'t> PieceFields<'t> {
    /// The next piece, or `None` at the end of them.
    fn read(parser: &mut PositionParser<'t, '_>) -> Result<Option<Self>> {
        let (token, opening) = parser.cursor.inner(parser.text)?;
        if token == Token::Close {
            return Ok(None);
        }
        let mut piece = Self { opening, ..Self::default() };
        let mut seen = Vec::new();
        while token == Token::Open('{')
            && let Some(key) = parser.key(&mut seen)?
        {
            let value = parser.cursor.inner(parser.text)?;
            parser.cursor.skip(parser.text, &value.0)?;
            match &*key.name {
                "player" => piece.player = Some(value),
                "square" => piece.square = Some(value),
                "row" => piece.row = Some(value),
                "column" => piece.column = Some(value),
                // `square` says where a piece is now, whatever it was given.
                "given" => {}
                _ => return Err(unknown_key(parser.text, key)),
            }
        }
        Ok(Some(piece))
    }

    /// Adds the piece, and checks that it is in its row and column.
    fn add_to(
        self,
        pieces: &mut ListedPieces<'_, '_>,
        parser: &PositionParser<'_, '_>,
    ) -> Result<()> {
        let board = pieces.board;
        let player = self.player(board, parser.text)?;
        let Some(square) = self.square else {
            return Err(parser.invalid(r#"this piece has no "square""#, self.opening));
        };
        let span = square.1.clone();
        parser.spot(pieces, player, square)?;
        let (row, column) = match [self.row, self.column].map(|field| field.as_ref().map(index)) {
            [None, None] => return Ok(()),
            [Some(Some(row)), Some(Some(column))] => (row, column),
            _ => {
                return Err(invalid("this piece has no whole cell", parser.text, self.opening)
                    .with_help("give both `row` and `column` as whole numbers, or neither"));
            }
        };
        let cell = pieces.pieces.last().and_then(|piece| board.cell_of(piece.player, piece.spot));
        if cell == Some(Cell::new(row, column)) {
            return Ok(());
        }
        let countings: &[Setting] = match board.is_by_route() {
            true => &[Setting::FROM_ZERO],
            false => &[Setting::ONE_BASED, Setting::BY_ROUTE],
        };
        Err(invalid("this square is not in the piece's row and column", parser.text, span)
            .with_help("number the squares as when it was drawn, or remove `row` and `column`")
            .suggest(countings, "use {} if it was drawn with that"))
    }

    fn player(&self, board: &Board, text: &str) -> Result<Option<PlayerId>> {
        match &self.player {
            None | Some((Token::Null, _)) => Ok(None),
            Some((Token::Text(name), span)) => {
                board.require_player(name).map(Some).map_err(|error| error.at(text, span.clone()))
            }
            Some((_, span)) => {
                Err(invalid("a piece's player is a name or null", text, span.clone())
                    .with_help("write the name in quotes"))
            }
        }
    }
}

/// The number of a row or column.
fn index((token, _): &Spanned<'_>) -> Option<usize> {
    if let Token::Number(number) = token { number.parse().ok() } else { None }
}
