//! Many piece lists, one a line, and the turns between them that make a game's log.

use std::mem;

use super::grammar::{self, Content, Origin};
use super::pieces::Pieces;
use crate::board::game::Board;
use crate::board::position::Position;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::notation::turn::{self, WrittenTurn};
use crate::text::reader::TextReader;
use crate::text::short_lines::ShortLines;

/// What becomes of the positions of a stream.
pub(crate) trait Sink<'b> {
    /// `simple` says that no move was made, and that every piece has a square to itself.
    fn take(&mut self, position: &Position<'b>, simple: bool) -> Result<()>;

    /// Called before the stream may have to wait for more input.
    fn pause(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Hands `sink` the position of every list and after every turn, or one without pieces if there
/// is neither.
pub(crate) fn read<'b>(
    board: &'b Board,
    text: TextReader<'_>,
    sink: &mut impl Sink<'b>,
) -> Result<()> {
    let pieces = Pieces::new(board, board.slide_rule());
    let mut stream = Stream { pieces, last: Position::empty(board), has_begun: false, sink };
    let mut lines = ShortLines::new(text);
    while let Some((number, line)) = lines.next(limits::LIST)? {
        let on_line = |error: Error| error.on_line(number);
        if let Some(turn) = turn::in_log(line) {
            turn.and_then(|turn| stream.play(&turn, line)).map_err(on_line)?;
            stream.sink.take(&stream.last, false)?;
        } else if let Some(unclosed) = stream.list(line, number)? {
            let list = gather(line.to_owned(), number, &mut lines, unclosed)?;
            stream.list(&list, number)?.map_or(Ok(()), |unclosed| Err(on_line(unclosed)))?;
        }
        if lines.may_wait() {
            stream.sink.pause()?;
        }
    }
    if stream.has_begun { Ok(()) } else { stream.sink.take(&stream.last, true) }
}

struct Stream<'b, 's, S> {
    pieces: Pieces<'b>,
    /// The position that a turn would be played on.
    last: Position<'b>,
    has_begun: bool,
    sink: &'s mut S,
}

impl<'b, S: Sink<'b>> Stream<'b, '_, S> {
    /// Takes the list in `text`, which begins on line `number`. If a bracket is still open, it
    /// returns the error for that.
    #[inline]
    fn list(&mut self, text: &str, number: usize) -> Result<Option<Error>> {
        self.pieces.clear();
        match self.pieces.add_list(text, Origin::File).map_err(|error| error.on_line(number))? {
            Content::Nothing => Ok(None),
            Content::List => self.hand_on().map(|()| None),
            Content::Unclosed(error) => Ok(Some(error)),
        }
    }

    #[inline]
    fn hand_on(&mut self) -> Result<()> {
        mem::swap(&mut self.last.pieces, &mut self.pieces.placer.position.pieces);
        self.last.turns.clear();
        self.has_begun = true;
        self.sink.take(&self.last, self.pieces.placer.all_alone())
    }

    fn play(&mut self, turn: &WrittenTurn<'_>, line: &str) -> Result<()> {
        if !self.has_begun {
            let error =
                Error::new(ErrorKind::InvalidMove, "there is no position to play this turn on");
            return Err(error.at(line, 0..line.len()).cure("put a piece list on a line above"));
        }
        self.last.forget_moves();
        turn.play(&mut self.last)
    }
}

/// Reads on to the bracket that closes `list`, which began on line `number`.
#[cold]
fn gather(
    mut list: String,
    number: usize,
    lines: &mut ShortLines<'_>,
    unclosed: Error,
) -> Result<String> {
    let mut open = grammar::open_brackets(&list);
    while open > 0 {
        // A line that opens a list of its own shows that the bracket was forgotten.
        let next = lines.next(limits::LIST)?.filter(|(_, line)| !grammar::opens_a_list(line));
        let Some((_, line)) = next else { return Err(unclosed.on_line(number)) };
        open += grammar::open_brackets(line);
        list.extend(["\n", line]);
        limits::LIST.check(list.len()).map_err(|error| error.at(&list, 0..1).on_line(number))?;
    }
    Ok(list)
}
