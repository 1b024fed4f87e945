//! Positions as JSON or Python writes them: a dictionary of players, a list of lists, and the JSON
//! format's own records.

use std::ops::Range;

use super::grammar::{self, Content, Entry, Origin};
use super::pieces::ListPlacer;
use crate::board::definition::Board;
use crate::board::parts::{PlayerId, Slides};
use crate::error::{Bookmark, Error, ErrorKind, Result};
use crate::grid::cell::Cell;
use crate::notation::literal::{Cursor, Spanned, Token, whole};
use crate::setting::Setting;
use crate::text::blanks::{is_blank, is_invisible};
use crate::words::{count, join, quote};

const FORMS: &str =
    r#"write `{"red": [0, "start"]}` for players, and `[[0, 20], [2, 7]]` for several boards"#;

/// Which parser a text is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ListForm {
    /// JSON or Python that the grammar of lists does not take.
    Literal,
    List,
    /// Only an opening bracket has been seen.
    Undecided,
}

impl ListForm {
    /// Judges `text` by its beginning.
    pub fn of(text: &str) -> Self {
        let skip = |text| str::trim_start_matches(text, |c| is_blank(c) || is_invisible(c));
        let text = skip(text);
        let Some(inside) = text.strip_prefix(['[', '(', '{']).map(skip) else {
            let is_array = text.starts_with("array(") || text.starts_with("np.array(");
            return if is_array { Self::Literal } else { Self::List };
        };
        let has_key = || {
            let mut cursor = Cursor::new(ErrorKind::InvalidList);
            cursor.next(text).is_ok() && matches!(cursor.next(text), Ok(Some((Token::Key(_), _))))
        };
        let begins_a_value = inside.starts_with(['[', '(', '{'])
            || inside.starts_with("np.")
            || inside.starts_with("array(");
        match inside {
            "" => Self::Undecided,
            _ if begins_a_value || has_key() => Self::Literal,
            _ => Self::List,
        }
    }
}

/// How many more brackets `line` opens than it closes, outside its strings.
pub(crate) fn open_brackets(line: &str) -> isize {
    let mut open = 0;
    let mut quote = None;
    let mut bytes = line.bytes();
    while let Some(byte) = bytes.next() {
        match (quote, byte) {
            (Some(_), b'\\') => _ = bytes.next(),
            (Some(_), _) => quote = quote.filter(|&quote| quote != byte),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'#') => break,
            (None, b'[' | b'(' | b'{') => open += 1,
            (None, b']' | b')' | b'}') => open -= 1,
            _ => {}
        }
    }
    open
}

/// Whether the first list of lists in `text` has a row for each player of `board`, with a number for
/// each of its pieces.
pub(super) fn has_row_for_each_player(board: &Board, text: &str) -> bool {
    let mut cursor = Cursor::new(ErrorKind::InvalidList);
    let mut tokens = std::iter::from_fn(|| Some(cursor.next(text).ok()??.0)).peekable();
    let is_open = |token: &Token<'_>| matches!(token, Token::Open(_));
    let depth = std::iter::from_fn(|| tokens.next_if(is_open)).count();
    let players = &board.definition.players;
    let mut is_row = |index: usize| {
        let length =
            std::iter::from_fn(|| tokens.next_if(|token| matches!(token, Token::Number(_))))
                .count();
        let has_more = index + 1 < players.len();
        players[index].pieces == Some(length)
            && tokens.next() == Some(Token::Close)
            && tokens
                .next()
                .is_some_and(|next| if has_more { is_open(&next) } else { next == Token::Close })
    };
    depth > 1 && players.len() > 1 && (0..players.len()).all(&mut is_row)
}

/// A literal, and how far its positions have been placed.
pub(super) struct Literal {
    pub text: String,
    cursor: Cursor,
    /// Whether the cursor is inside a list of positions.
    in_series: bool,
    /// Whether the text has the key of a record anywhere. If not, no dictionary need be read twice.
    may_hold_records: bool,
    /// The keys that the last record has and nothing reads, unless boardwright wrote that record.
    pub skipped_keys: Vec<Key>,
}

/// Reads one position of a literal.
struct PositionParser<'t> {
    text: &'t str,
    cursor: &'t mut Cursor,
    skipped_keys: &'t mut Vec<Key>,
}

/// A key of a dictionary.
pub(super) struct Key {
    pub name: String,
    pub span: Range<usize>,
}

impl Key {
    /// The warning that it is not read. `bookmark` is at or before it in `text`.
    pub fn skipped(&self, bookmark: Bookmark, text: &str) -> Error {
        Error::new(ErrorKind::InvalidList, format!("the key {} is skipped", quote(&self.name)))
            .at_after(bookmark, text, self.span.clone())
            .with_help(r#"list every piece under `pieces`, as `{"player": "red", "square": 3}`"#)
    }
}

impl Literal {
    pub fn new(text: String) -> Self {
        Self {
            may_hold_records: text.contains("pieces"),
            text,
            cursor: Cursor::new(ErrorKind::InvalidList),
            in_series: false,
            skipped_keys: Vec::new(),
        }
    }

    /// Whether a further list or dictionary follows.
    pub fn has_more(&self) -> bool {
        self.text[self.cursor.byte()..].contains(['[', '(', '{'])
    }

    /// Places the next position into `pieces`, or returns false if there is none.
    pub fn place_next(&mut self, pieces: &mut ListPlacer<'_>) -> Result<bool> {
        let Self { text, cursor, skipped_keys, .. } = self;
        pieces.clear();
        let Some((token, span)) = cursor.next(text)? else { return Ok(false) };
        pieces.begin_at(text, span.start);
        let (second, _) = cursor.clone().inner(text)?;
        let mut parser = PositionParser { text, cursor, skipped_keys };
        match (token, second) {
            (Token::Close, _) => {
                self.in_series = false;
                return self.place_next(pieces);
            }
            (Token::Open(_), Token::Key(_)) if self.may_hold_records && parser.is_record()? => {
                parser.record(pieces)?
            }
            (Token::Open(_), Token::Key(_)) => parser.players(pieces)?,
            (Token::Open(_), Token::Open(_))
                if pieces.board().is_by_route() && parser.holds_rows()? =>
            {
                parser.rows(pieces, span)?
            }
            (Token::Open(_), Token::Open(_)) if !self.in_series => {
                self.in_series = true;
                return self.place_next(pieces);
            }
            (first @ Token::Open(_), _) => parser.spots(pieces, None, (first, span))?,
            _ => return Err(parser.invalid("this is not a position", span)),
        }
        Ok(true)
    }
}

impl<'t> PositionParser<'t> {
    /// Whether the list that has just opened, and begins with another, holds lists of squares.
    fn holds_rows(&self) -> Result<bool> {
        let mut ahead = self.cursor.clone();
        ahead.inner(self.text)?;
        Ok(!matches!(ahead.inner(self.text)?.0, Token::Open(_) | Token::Key(_)))
    }

    /// Places a row for each player, up to the end of the list that has opened at `opening`.
    fn rows(&mut self, pieces: &mut ListPlacer<'_>, opening: Range<usize>) -> Result<()> {
        let board = pieces.board();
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
        Err(grammar::invalid(&message, self.text, opening).with_help(help))
    }

    /// The next key of a dictionary, or `None` at its end.
    fn key(&mut self) -> Result<Option<Key>> {
        match self.cursor.inner(self.text)? {
            (Token::Close, _) => Ok(None),
            (Token::Key(key), span) => Ok(Some(Key { name: key.into_owned(), span })),
            (_, span) => Err(self.invalid("expected a name in quotes and a colon", span)),
        }
    }

    fn players(&mut self, pieces: &mut ListPlacer<'_>) -> Result<()> {
        while let Some(Key { name, span }) = self.key()? {
            let first = self.cursor.inner(self.text)?;
            let player = pieces.board().require_player(name.trim());
            match (player, first) {
                (Ok(_), (Token::Null, _)) => {}
                (Ok(player), first) => self.spots(pieces, Some(player), first)?,
                (Err(_), (Token::Text(board), span)) if name == "board" => {
                    self.check_board(pieces.board(), &board, span)?;
                }
                (Err(error), _) => return Err(error.at(self.text, span)),
            }
        }
        Ok(())
    }

    /// Fails unless `name`, which is written at `span`, is that of `board`.
    fn check_board(&self, board: &Board, name: &str, span: Range<usize>) -> Result<()> {
        if name == board.name() {
            return Ok(());
        }
        let message =
            format!("this is a position on the board {}, and not on {}", quote(name), board.name());
        Err(grammar::invalid(&message, self.text, span)
            .with_help("draw it on its own board")
            .suggest(&[Setting::BOARD], "name that with {}"))
    }

    /// Places the piece that `first` is, or those of the list that it opens.
    fn spots(
        &mut self,
        pieces: &mut ListPlacer<'_>,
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

    fn spot(
        &self,
        pieces: &mut ListPlacer<'_>,
        mut player: Option<PlayerId>,
        (token, span): Spanned<'_>,
    ) -> Result<()> {
        let text = self.text;
        let quotes = usize::from(text[span.clone()].starts_with(['"', '\'']));
        let inside = span.start + quotes..span.end - quotes;
        let mut add = |entry: Entry<'_>| match entry {
            Entry::Owner(name) => pieces.board().require_player(name).map(|id| player = Some(id)),
            _ => pieces.add_entry(&mut player, entry, text, inside.clone()),
        };
        let added = match token {
            Token::Number(number) => match whole(number) {
                Some(negative @ ..0) => Some(add(Entry::Negative(
                    u32::try_from(negative.unsigned_abs()).unwrap_or(u32::MAX),
                ))),
                whole => whole
                    .map(|n| u32::try_from(n).unwrap_or(u32::MAX))
                    .map(|n| add(Entry::Squares(n, n))),
            },
            Token::Text(word) => {
                let parsed = grammar::parse(&word, Origin::Argument, |entry, _| add(entry))
                    .and_then(Content::complete);
                parsed
                    .map(|is_list| is_list.then_some(()))
                    .map_err(|error| error.at(text, span.clone()))
                    .transpose()
            }
            Token::Null => {
                let error = grammar::invalid("this piece has no place", text, span.clone());
                Some(Err(pieces.board().suggest_start(error).with_help("leave it out")))
            }
            _ => None,
        };
        added.unwrap_or_else(|| {
            Err(self.invalid(&format!("{} is not a square", quote(&text[span.clone()])), span))
        })
    }

    /// Whether the dictionary that has just opened is a record of the JSON format, which has `pieces`.
    /// Without a `board` or an object in it, that key could also be the name of a player.
    fn is_record(&self) -> Result<bool> {
        let mut ahead = PositionParser {
            text: self.text,
            cursor: &mut self.cursor.clone(),
            skipped_keys: &mut Vec::new(),
        };
        let mut has_board = false;
        let mut has_pieces = false;
        while let Some(Key { name: key, .. }) = ahead.key()? {
            let (value, _) = ahead.cursor.inner(self.text)?;
            let holds_objects =
                || matches!(ahead.cursor.clone().inner(self.text), Ok((Token::Open('{'), _)));
            has_board |= key == "board" && matches!(&value, Token::Text(_));
            has_pieces |= key == "pieces";
            if has_board && has_pieces || key == "pieces" && holds_objects() {
                return Ok(true);
            }
            ahead.cursor.skip(self.text, &value)?;
        }
        Ok(false)
    }

    /// Places the pieces of a record of the JSON format. They have taken their slides already, so
    /// none is taken again.
    fn record(&mut self, pieces: &mut ListPlacer<'_>) -> Result<()> {
        pieces.placer.set_rule(Slides::Never);
        let board = pieces.board();
        let mut is_ours = false;
        while let Some(key) = self.key()? {
            match (key.name.as_str(), self.cursor.inner(self.text)?) {
                ("board", (Token::Text(name), span)) => self.check_board(board, &name, span)?,
                ("pieces", (Token::Open('['), _)) => while self.piece(pieces)? {},
                ("pieces", (_, span)) => {
                    return Err(self.invalid("expected a list of pieces", span));
                }
                (name, _)
                    if !["rows", "moves"].contains(&name)
                        && board.players().any(|player| player == name) =>
                {
                    let message = "a record has all its pieces under `pieces`";
                    return Err(grammar::invalid(message, self.text, key.span)
                        .with_help("move these there"));
                }
                (name, (value, _)) => {
                    is_ours |= name == "rows" && value == Token::Open('[');
                    self.skip_value(key, &value)?;
                }
            }
        }
        // Our own records say more than is read back, and may gain keys in a later release.
        if is_ours {
            self.skipped_keys.clear();
        }
        pieces.placer.set_rule(board.slide_rule());
        Ok(())
    }

    /// Reads past the value of `key`, which begins with `first`.
    fn skip_value(&mut self, key: Key, first: &Token<'_>) -> Result<()> {
        self.skipped_keys.push(key);
        self.cursor.skip(self.text, first)
    }

    /// Places the next piece of a record, or returns false at the end of them.
    fn piece(&mut self, pieces: &mut ListPlacer<'_>) -> Result<bool> {
        let board = pieces.board();
        let (token, opening) = self.cursor.inner(self.text)?;
        if token == Token::Close {
            return Ok(false);
        }
        let mut player = None;
        let mut square = None;
        let mut cell = [None; 2];
        while token == Token::Open('{')
            && let Some(key) = self.key()?
        {
            match (key.name.as_str(), self.cursor.inner(self.text)?) {
                ("player", (Token::Text(name), span)) => {
                    player = Some(
                        board.require_player(&name).map_err(|error| error.at(self.text, span))?,
                    );
                }
                ("player", (Token::Null, _)) => {}
                ("player", (_, span)) => {
                    let message = "a piece's player is a name or null";
                    return Err(grammar::invalid(message, self.text, span)
                        .with_help("write the name in quotes"));
                }
                ("square", value) => square = Some(value),
                ("row" | "column", (Token::Number(number), _)) => {
                    cell[usize::from(key.name == "column")] = number.parse().ok()
                }
                // `square` says where a piece is now, whatever it was given.
                ("given", (value, _)) => self.cursor.skip(self.text, &value)?,
                (_, (value, _)) => self.skip_value(key, &value)?,
            }
        }
        let square =
            square.ok_or_else(|| self.invalid(r#"this piece has no "square""#, opening))?;
        let span = square.1.clone();
        self.spot(pieces, player, square)?;
        let placed = pieces.placer.position.pieces.last().map(|piece| piece.cell(board));
        if cell[0].zip(cell[1]).is_some_and(|(row, column)| placed != Some(Cell::new(row, column)))
        {
            let error = Error::new(
                ErrorKind::InvalidList,
                "this square is not in the piece's row and column",
            )
            .at(self.text, span);
            let error = error
                .with_help("number the squares as when it was drawn, or remove `row` and `column`");
            return Err(error.suggest(
                &[Setting::ONE_BASED, Setting::BY_ROUTE],
                "use {} if it was drawn with that",
            ));
        }
        Ok(true)
    }

    fn invalid(&self, message: &str, span: Range<usize>) -> Error {
        grammar::invalid(message, self.text, span).with_help(FORMS)
    }
}
