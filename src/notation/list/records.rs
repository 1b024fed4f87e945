//! Positions as records of the JSON format, which list their `pieces`.

use std::ops::Range;

use super::grammar;
use super::pieces::ListPlacer;
use super::position_parser::{Key, PositionParser};
use crate::board::definition::Board;
use crate::board::parts::{PlayerId, Slides};
use crate::error::{Bookmark, Error, ErrorKind, Result};
use crate::grid::cell::Cell;
use crate::notation::literal::{Spanned, Token};
use crate::setting::Setting;
use crate::words::quote;

/// A key whose value nothing reads.
pub(super) struct SkippedKey {
    pub name: String,
    pub span: Range<usize>,
    cause: Cause,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Unknown,
    Repeated,
    IncompleteCell,
}

impl SkippedKey {
    fn new(key: Key<'_>, cause: Cause) -> Self {
        Self { name: key.name.into_owned(), span: key.span, cause }
    }

    /// `bookmark` is at or before the key in `text`.
    pub fn warning(&self, bookmark: Bookmark, text: &str) -> Error {
        let help = match self.cause {
            Cause::Unknown => {
                r#"list every piece under `pieces`, as `{"player": "red", "square": 3}`"#
            }
            Cause::Repeated => "this piece has that key again, so remove one of them",
            Cause::IncompleteCell => "give both `row` and `column` as whole numbers, or neither",
        };
        Error::new(ErrorKind::InvalidList, format!("the key {} is skipped", quote(&self.name)))
            .at_after(bookmark, text, self.span.clone())
            .with_help(help)
    }
}

/// Whether the dictionary that has just opened is a record. Without a `board` or an object in it,
/// the key `pieces` could also be the name of a player.
pub(super) fn is_next(parser: &PositionParser<'_>) -> Result<bool> {
    let text = parser.text;
    let mut ahead = PositionParser { text, cursor: &mut parser.cursor.clone() };
    let mut has_board = false;
    let mut has_pieces = false;
    while let Some(Key { name: key, .. }) = ahead.key()? {
        let (value, _) = ahead.cursor.inner(text)?;
        let holds_objects =
            || matches!(ahead.cursor.clone().inner(text), Ok((Token::Open('{'), _)));
        has_board |= key == "board" && matches!(&value, Token::Text(_));
        has_pieces |= key == "pieces";
        if has_board && has_pieces || key == "pieces" && holds_objects() {
            return Ok(true);
        }
        ahead.cursor.skip(text, &value)?;
    }
    Ok(false)
}

/// Places the pieces of the record that has just opened. They have taken their slides already, so
/// none is taken again. The skipped keys come in the order of the text.
pub(super) fn place(
    parser: &mut PositionParser<'_>,
    pieces: &mut ListPlacer<'_>,
) -> Result<Vec<SkippedKey>> {
    pieces.placer.set_rule(Slides::Never);
    let board = pieces.board();
    let mut skipped = Vec::new();
    let mut is_ours = false;
    while let Some(key) = parser.key()? {
        match (&*key.name, parser.cursor.inner(parser.text)?) {
            ("board", (Token::Text(name), span)) => parser.check_board(board, &name, span)?,
            ("pieces", (Token::Open('['), _)) => {
                while let Some(piece) = PieceFields::read(parser, &mut skipped)? {
                    piece.place(parser, pieces, &mut skipped)?;
                }
            }
            ("pieces", (_, span)) => return Err(parser.invalid("expected a list of pieces", span)),
            (name, _)
                if !["rows", "moves"].contains(&name)
                    && board.players().any(|player| player == name) =>
            {
                let message = "a record has all its pieces under `pieces`";
                let error = grammar::invalid(message, parser.text, key.span);
                return Err(error.with_help("move these there"));
            }
            (name, (value, _)) => {
                is_ours |= name == "rows" && value == Token::Open('[');
                skipped.push(SkippedKey::new(key, Cause::Unknown));
                parser.cursor.skip(parser.text, &value)?;
            }
        }
    }
    pieces.placer.set_rule(board.slide_rule());
    // Our own records say more than is read back, and may gain keys in a later release.
    if is_ours {
        skipped.retain(|key| key.cause == Cause::Repeated);
    }
    skipped.sort_by_key(|key| key.span.start);
    Ok(skipped)
}

/// What one piece of a record says.
#[derive(Default)]
struct PieceFields<'t> {
    opening: Range<usize>,
    player: Option<Field<'t>>,
    square: Option<Field<'t>>,
    row: Option<Field<'t>>,
    column: Option<Field<'t>>,
}

struct Field<'t> {
    key: Key<'t>,
    /// The first token of its value.
    value: Spanned<'t>,
}

impl<'t> PieceFields<'t> {
    /// The next piece, or `None` at the end of them.
    fn read(
        parser: &mut PositionParser<'t>,
        skipped: &mut Vec<SkippedKey>,
    ) -> Result<Option<Self>> {
        let (token, opening) = parser.cursor.inner(parser.text)?;
        if token == Token::Close {
            return Ok(None);
        }
        let mut piece = Self { opening, ..Self::default() };
        while token == Token::Open('{')
            && let Some(key) = parser.key()?
        {
            let value = parser.cursor.inner(parser.text)?;
            parser.cursor.skip(parser.text, &value.0)?;
            let field = match &*key.name {
                "player" => &mut piece.player,
                "square" => &mut piece.square,
                "row" => &mut piece.row,
                "column" => &mut piece.column,
                // `square` says where a piece is now, whatever it was given.
                "given" => continue,
                _ => {
                    skipped.push(SkippedKey::new(key, Cause::Unknown));
                    continue;
                }
            };
            if let Some(earlier) = field.replace(Field { key, value }) {
                skipped.push(SkippedKey::new(earlier.key, Cause::Repeated));
            }
        }
        Ok(Some(piece))
    }

    /// Places the piece, and checks that it is in its row and column.
    fn place(
        self,
        parser: &PositionParser<'_>,
        pieces: &mut ListPlacer<'_>,
        skipped: &mut Vec<SkippedKey>,
    ) -> Result<()> {
        let board = pieces.board();
        let player = self.player(board, parser.text)?;
        let Some(square) = self.square else {
            return Err(parser.invalid(r#"this piece has no "square""#, self.opening));
        };
        let span = square.value.1.clone();
        parser.spot(pieces, player, square.value)?;

        let (Some(row), Some(column)) = (index(self.row.as_ref()), index(self.column.as_ref()))
        else {
            let given = [self.row, self.column].into_iter().flatten();
            skipped.extend(given.map(|field| SkippedKey::new(field.key, Cause::IncompleteCell)));
            return Ok(());
        };
        let placed = pieces.placer.position.pieces.last().map(|piece| piece.cell(board));
        if placed == Some(Cell::new(row, column)) {
            return Ok(());
        }
        let countings: &[Setting] = match board.is_by_route() {
            true => &[Setting::FROM_ZERO],
            false => &[Setting::ONE_BASED, Setting::BY_ROUTE],
        };
        Err(Error::new(ErrorKind::InvalidList, "this square is not in the piece's row and column")
            .at(parser.text, span)
            .with_help("number the squares as when it was drawn, or remove `row` and `column`")
            .suggest(countings, "use {} if it was drawn with that"))
    }

    fn player(&self, board: &Board, text: &str) -> Result<Option<PlayerId>> {
        match self.player.as_ref().map(|field| &field.value) {
            None | Some((Token::Null, _)) => Ok(None),
            Some((Token::Text(name), span)) => {
                board.require_player(name).map(Some).map_err(|error| error.at(text, span.clone()))
            }
            Some((_, span)) => {
                let message = "a piece's player is a name or null";
                Err(grammar::invalid(message, text, span.clone())
                    .with_help("write the name in quotes"))
            }
        }
    }
}

/// The number of a row or column.
fn index(field: Option<&Field<'_>>) -> Option<usize> {
    match field?.value.0 {
        Token::Number(number) => number.parse().ok(),
        _ => None,
    }
}
