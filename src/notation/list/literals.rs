//! Positions as JSON or Python writes them: a dictionary of players, a list of lists, or records.

use super::pieces::ListPlacer;
use super::position_parser::PositionParser;
use super::records::{self, SkippedKey};
use crate::board::definition::Board;
use crate::error::{ErrorKind, Result};
use crate::notation::literal::{Cursor, Token};
use crate::text::blanks::{is_blank, is_invisible};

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
    pub skipped_keys: Vec<SkippedKey>,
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
        let mut parser = PositionParser { text, cursor };
        match (token, second) {
            (Token::Close, _) => {
                self.in_series = false;
                return self.place_next(pieces);
            }
            (Token::Open(_), Token::Key(_))
                if self.may_hold_records && records::is_next(&parser)? =>
            {
                *skipped_keys = records::place(&mut parser, pieces)?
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
