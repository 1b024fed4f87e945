//! Positions as JSON or Python writes them: a dictionary of players, a list of lists, or records.

use super::literal_position::PositionParser;
use super::pieces::ListedPieces;
use super::records;
use super::syntax_error::invalid;
use crate::board::definition::Board;
use crate::error::{Bookmark, ErrorKind, Result};
use crate::input::blanks::{is_blank, is_invisible};
use crate::input::brackets::is_opener;
use crate::input::literal::{Cursor, Token};
use crate::limits;
use crate::setting::Setting;

/// Which parser a text is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListForm {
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
        let Some(inside) = text.strip_prefix(is_opener).map(skip) else {
            let is_array = text.starts_with("array(") || text.starts_with("np.array(");
            return if is_array { Self::Literal } else { Self::List };
        };
        let has_key = || {
            let mut cursor = Cursor::new(ErrorKind::InvalidList);
            cursor.next(text).is_ok() && matches!(cursor.next(text), Ok(Some((Token::Key(_), _))))
        };
        let begins_a_value = inside.starts_with(is_opener)
            || inside.starts_with("np.")
            || inside.starts_with("array(");
        match inside {
            "" => Self::Undecided,
            _ if begins_a_value || text.starts_with('{') && has_key() => Self::Literal,
            _ => Self::List,
        }
    }
}

/// Whether the first list of lists in `text` has a row for each player of `board`, with a number for
/// each of its pieces.
fn has_row_for_each_player(board: &Board, text: &str) -> bool {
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

/// A literal, and how far its positions have been read.
pub(super) struct Literal {
    text: String,
    cursor: Cursor,
    /// Where the last position began. Counting lines from the top for each would take quadratic time.
    bookmark: Bookmark,
    /// Whether the cursor is inside a list of positions.
    in_series: bool,
    /// Whether the text has the key of a record anywhere. If not, no dictionary need be read twice.
    may_hold_records: bool,
}

/// One position of a literal.
pub(super) struct WrittenPosition<'b, 't> {
    pub pieces: ListedPieces<'b, 't>,
    /// Whether the pieces have taken their slides already, as those of a record have.
    pub has_slid: bool,
    pub bookmark: Bookmark,
}

impl Literal {
    pub fn new(board: &Board, text: String) -> Result<Self> {
        limits::LITERAL.check(text.len())?;
        if !board.is_by_route() && has_row_for_each_player(board, &text) {
            let message = "these rows could be the players of one position, or a board each";
            return Err(invalid(message, &text, 0..1)
                .suggest(&[Setting::BY_ROUTE], "use {} if they are the players")
                .with_help("write one list a line for several boards"));
        }
        Ok(Self {
            may_hold_records: text.contains("pieces"),
            text,
            cursor: Cursor::new(ErrorKind::InvalidList),
            bookmark: Bookmark::default(),
            in_series: false,
        })
    }

    /// Whether a further list or dictionary follows.
    pub fn has_more(&self) -> bool {
        self.text[self.cursor.byte()..].contains(is_opener)
    }

    /// The next position, if there is one.
    pub fn next<'b>(&mut self, board: &'b Board) -> Result<Option<WrittenPosition<'b, '_>>> {
        let text = &self.text;
        let mut pieces = ListedPieces::new(board, text);
        let mut has_slid = false;
        loop {
            let Some((token, span)) = self.cursor.next(text)? else { return Ok(None) };
            self.bookmark = self.bookmark.advanced(text, span.start);
            let (second, _) = self.cursor.clone().inner(text)?;
            let mut parser = PositionParser { text, cursor: &mut self.cursor };
            match (token, second) {
                (Token::Close, _) => {
                    self.in_series = false;
                    continue;
                }
                (Token::Open(_), Token::Key(_))
                    if self.may_hold_records && records::is_next(&parser)? =>
                {
                    has_slid = true;
                    records::read(&mut parser, &mut pieces)?;
                }
                (Token::Open(_), Token::Key(_)) => parser.players(&mut pieces)?,
                (Token::Open(_), Token::Open(_))
                    if board.is_by_route() && parser.holds_rows()? =>
                {
                    parser.rows(&mut pieces, span)?;
                }
                (Token::Open(_), Token::Open(_)) if !self.in_series => {
                    self.in_series = true;
                    continue;
                }
                (first @ Token::Open(_), _) => parser.spots(&mut pieces, None, (first, span))?,
                _ => return Err(parser.invalid("this is not a position", span)),
            }
            return Ok(Some(WrittenPosition { pieces, has_slid, bookmark: self.bookmark }));
        }
    }
}
