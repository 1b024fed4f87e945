//! Many piece lists, one a line.

use super::grammar::{self, Content, Origin};
use super::pieces::Pieces;
use crate::board::game::Board;
use crate::board::position::Position;
use crate::error::{Error, Result};
use crate::limits;
use crate::text::reader::TextReader;
use crate::text::short_lines::ShortLines;

/// What becomes of the positions of a stream.
pub(crate) trait Sink<'b> {
    /// `simple` says that every piece has a square to itself.
    fn take(&mut self, position: &Position<'b>, simple: bool) -> Result<()>;

    /// Called before the stream may have to wait for more input.
    fn pause(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Hands `sink` the position of every list, or one without pieces if there is none.
pub(crate) fn read<'b>(
    board: &'b Board,
    text: TextReader<'_>,
    sink: &mut impl Sink<'b>,
) -> Result<()> {
    let mut lines = ShortLines::new(text);
    let mut pieces = Pieces::new(board, board.slide_rule());
    let mut found_one = false;
    while let Some((number, line)) = lines.next(limits::LIST)? {
        pieces.clear();
        let content = pieces.add_list(line, Origin::File);
        let found = match content.map_err(|error| error.on_line(number))? {
            Content::Nothing => false,
            Content::List => true,
            Content::Unclosed(error) => {
                let list = gather(line.to_owned(), number, &mut lines, error)?;
                pieces.clear();
                let content = pieces.add_list(&list, Origin::File).and_then(Content::complete);
                content.map_err(|error| error.on_line(number))?
            }
        };
        if found {
            found_one = true;
            sink.take(&pieces.placer.position, pieces.placer.all_alone())?;
        }
        if lines.may_wait() {
            sink.pause()?;
        }
    }
    if found_one { Ok(()) } else { sink.take(&pieces.placer.position, true) }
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
