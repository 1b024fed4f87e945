//! From the tokens of a literal to the pieces of one position.

use std::borrow::Cow;
use std::ops::Range;

use super::grammar::{self, Entry, WrittenPlace};
use super::pieces::ListedPieces;
use super::syntax_error::invalid;
use crate::board::definition::Board;
use crate::board::parts::PlayerId;
use crate::error::{Error, ErrorKind, Result};
use crate::input::literal::{Cursor, Spanned, Token, whole};
use crate::setting::Setting;
use crate::words::{count, join, quote};

const FORMS: &str =
    r#"write `{"red": [0, "start"]}` for players, and `[[0, 20], [2, 7]]` for several boards"#;

/// Reads one position of a literal.
pub(super) struct PositionParser<'t, 'c> {
    pub text: &'t str,
    pub cursor: &'c mut Cursor,
}

/// A key of a dictionary.
pub(super) struct Key<'t> {
    pub name: Cow<'t, str>,
    pub span: Range<usize>,
}

impl<'t> PositionParser<'t, '_> {
    /// Whether the list that has just opened, and begins with another, holds lists of squares.
    pub fn holds_rows(&self) -> Result<bool> {
        let mut ahead = self.cursor.clone();
        ahead.inner(self.text)?;
        Ok(!matches!(ahead.inner(self.text)?.0, Token::Open(_) | Token::Key(_)))
    }

    /// Places a row for each player, up to the end of the list that has opened at `opening`.
    pub fn rows(&mut self, pieces: &mut ListedPieces<'_, '_>, opening: Range<usize>) -> Result<()> {
        let board = pieces.board;
        let mut rows = 0;
        let mut players = board.player_ids();
        loop {
            match (self.cursor.inner(self.text)?, players.next()) {
                ((Token::Close, _), None) => return Ok(()),
                ((Token::Close, _), Some(_)) => break,
                (row @ (Token::Open(_), _), Some(player)) => {
                    self.spots(pieces, Some(player), row)?
                }
                ((row @ Token::Open(_), _), None) => self.cursor.skip(self.text, &row)?,
                ((_, span), _) => {
                    return Err(self.invalid("expected a list of this player's pieces", span));
                }
            }
            rows += 1;
            if rows > board.players().count() {
                break;
            }
        }
        let players = board.players().count();
        let found = if rows > players { "more".into() } else { rows.to_string() };
        let message =
            format!("expected a row for each of {}, but found {found}", count(players, "player"));
        let help = format!(
            "give rows for {}, with `[]` for one who does not play",
            join(board.players(), "and")
        );
        Err(invalid(&message, self.text, opening).with_help(help))
    }

    /// The next key of a dictionary, or `None` at its end. `seen` has the dictionary's keys so far.
    pub fn key(&mut self, seen: &mut Vec<Cow<'t, str>>) -> Result<Option<Key<'t>>> {
        match self.cursor.inner(self.text)? {
            (Token::Close, _) => Ok(None),
            (Token::Key(name), span) if seen.contains(&name) => {
                let message = format!("the key {} is repeated", quote(&name));
                Err(invalid(&message, self.text, span)
                    .with_help("keep one, with all that it should say"))
            }
            (Token::Key(name), span) => {
                seen.push(name.clone());
                Ok(Some(Key { name, span }))
            }
            (_, span) => Err(self.invalid("expected a name in quotes and a colon", span)),
        }
    }

    pub fn players(&mut self, pieces: &mut ListedPieces<'_, '_>) -> Result<()> {
        let mut seen = Vec::new();
        while let Some(Key { name, span }) = self.key(&mut seen)? {
            let first = self.cursor.inner(self.text)?;
            let player = pieces.board.require_player(name.trim());
            match (player, first) {
                (Ok(_), (Token::Null, _)) => {}
                (Ok(player), first) => self.spots(pieces, Some(player), first)?,
                (Err(_), (Token::Text(board), span)) if name == "board" => {
                    self.check_board(pieces.board, &board, span)?;
                }
                (Err(error), _) => return Err(error.at(self.text, span)),
            }
        }
        Ok(())
    }

    /// Fails unless `name`, which is written at `span`, is that of `board`.
    pub fn check_board(&self, board: &Board, name: &str, span: Range<usize>) -> Result<()> {
        if name == board.name() {
            return Ok(());
        }
        let message =
            format!("this is a position on the board {}, and not on {}", quote(name), board.name());
        Err(invalid(&message, self.text, span)
            .with_help("draw it on its own board")
            .suggest(&[Setting::BOARD], "name that with {}"))
    }

    /// Places the piece that `first` is, or those of the list that it opens.
    pub fn spots(
        &mut self,
        pieces: &mut ListedPieces<'_, '_>,
        player: Option<PlayerId>,
        first: Spanned<'t>,
    ) -> Result<()> {
        if !matches!(first.0, Token::Open(_)) {
            return self.spot(pieces, player, first);
        }
        loop {
            match self.cursor.inner(self.text)? {
                (Token::Close, _) => return Ok(()),
                item => self.spot(pieces, player, item)?,
            }
        }
    }

    pub fn spot(
        &self,
        pieces: &mut ListedPieces<'_, '_>,
        player: Option<PlayerId>,
        (token, span): Spanned<'_>,
    ) -> Result<()> {
        let written = &self.text[span.clone()];
        let saturated = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        let number = if let Token::Number(number) = token { whole(number) } else { None };
        let added = match (token, number) {
            (_, Some(number)) => {
                let size = saturated(number.unsigned_abs());
                let place = if number < 0 {
                    WrittenPlace::Negative(size)
                } else {
                    WrittenPlace::Square(size)
                };
                pieces.add(player, &Entry { place, count: 1, text: written }, span.clone())
            }
            (Token::Text(words), _) if !grammar::is_nothing(&words) => {
                let before = pieces.pieces.len();
                let added = grammar::parse(&words).and_then(|list| pieces.add_list(&list, player));
                for piece in &mut pieces.pieces[before..] {
                    piece.span = span.start + 1..span.end - 1;
                }
                added.map(drop)
            }
            (Token::Null, _) => {
                let error = Error::new(ErrorKind::InvalidList, "this piece has no place");
                Err(pieces.board.suggest_start(error).with_help("leave it out"))
            }
            _ => return Err(self.invalid(&format!("{} is not a square", quote(written)), span)),
        };
        added.map_err(|error| error.at(self.text, span))
    }

    pub fn invalid(&self, message: &str, span: Range<usize>) -> Error {
        invalid(message, self.text, span).with_help(FORMS)
    }
}
