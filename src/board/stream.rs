//! Many piece lists, one a line.

use std::io::{Read, Write};

use super::Board;
use super::list::{self, Found, Origin};
use super::place::Placer;
use super::position::{Position, Spot};
use crate::error::{Error, Result};
use crate::limits;
use crate::render::text::{self, Look};
use crate::render::{Format, Style};
use crate::text::{BLOCK, ShortLines};

impl Board {
    /// Places every list of a file, or gives one position without pieces if it has none.
    ///
    /// There is one list a line, though a bracketed list may span lines. Blank lines and `#`
    /// comments are skipped.
    ///
    /// ```
    /// let board = boardwright::Board::sorry();
    /// let positions = board.positions("0 20\n# then\n[2,\n 7]\n".as_bytes())?;
    /// assert_eq!(positions.iter().map(|p| p.list()).collect::<Vec<_>>(), ["[0, 24]", "[2, 7]"]);
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first bad list, or when the boards together pass 64 million cells.
    pub fn positions(&self, lists: impl Read) -> Result<Vec<Position<'_>>> {
        let mut lists = Lists::new(self, lists);
        let mut positions = Vec::new();
        let mut held = 0;
        while lists.has_more() {
            if let Some(position) = lists.next_line()? {
                // A piece takes about as much memory as 32 cells of text.
                held += self.tiles.size().area().max(limits::HELD_MINIMUM);
                held += 32 * position.pieces.len();
                limits::HELD.check(held)?;
                positions.push(position.clone());
            }
        }
        Ok(positions)
    }

    /// Draws every list of a file as it arrives, in constant memory.
    ///
    /// It reads what [`positions`](Self::positions) reads. One empty line stands between boards,
    /// except in JSON. `output` needs no buffer of its own.
    ///
    /// ```
    /// use boardwright::{Board, Style};
    ///
    /// let mut boards = Vec::new();
    /// Board::sorry().draw_all("0 20\n2 7 66\n".as_bytes(), &mut boards, &Style::new())?;
    /// assert_eq!(boards.iter().filter(|&&byte| byte == b'*').count(), 5);
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first bad list, after the boards before it are written; if the style does not fit;
    /// or if there are several lists for one SVG.
    pub fn draw_all(&self, lists: impl Read, mut output: impl Write, style: &Style) -> Result<()> {
        let format = style.board_format()?;
        let stencil = Stencil::new(self, format, style);
        let mut lists = Lists::new(self, lists);
        let mut boards: Vec<u8> = Vec::new();
        let mut first = true;

        while lists.has_more() {
            let position = match lists.next_line() {
                Ok(position) => position,
                Err(error) if format == Format::Svg => return Err(error),
                Err(error) => return send(&mut boards, &mut output).and(Err(error)),
            };
            if let Some(position) = position {
                if !std::mem::take(&mut first) {
                    boards.extend_from_slice(format.divider()?.as_bytes());
                }
                match stencil.as_ref().filter(|_| !position.has_hidden) {
                    Some(stencil) => stencil.draw(position, &mut boards),
                    None => boards.extend_from_slice(position.render(style)?.as_bytes()),
                }
            }
            // A picture waits for the end, since a second list would make it an error.
            if format != Format::Svg {
                if lists.text.may_wait() {
                    send(&mut boards, &mut output)?;
                } else if boards.len() >= BLOCK {
                    output.write_all(&boards).map_err(Error::writing)?;
                    boards.clear();
                }
            }
        }
        send(&mut boards, &mut output)
    }
}

fn send(boards: &mut Vec<u8>, output: &mut impl Write) -> Result<()> {
    output.write_all(boards).and_then(|()| output.flush()).map_err(Error::writing)?;
    boards.clear();
    Ok(())
}

struct Lists<'b, 'r> {
    text: ShortLines<'r>,
    placer: Placer<'b>,
    found_one: bool,
    ended: bool,
}

impl<'b, 'r> Lists<'b, 'r> {
    fn new(board: &'b Board, source: impl Read + 'r) -> Self {
        let placer = Placer::new(board, board.rule);
        Self { text: ShortLines::new(source), placer, found_one: false, ended: false }
    }

    fn has_more(&self) -> bool {
        !self.ended
    }

    /// The list that begins on the next line, if one does.
    #[inline]
    fn next_line(&mut self) -> Result<Option<&Position<'b>>> {
        self.placer.clear();
        let Some((number, line)) = self.text.next(limits::LIST)? else {
            self.ended = true;
            return Ok((!self.found_one).then_some(&self.placer.position));
        };
        let found = self.placer.add_list(line, Origin::File);
        let found = match found.map_err(|error| error.on_line(number))? {
            Found::Nothing => false,
            Found::List => true,
            Found::Unclosed(error) => {
                let first_line = line.to_owned();
                self.finish_list(first_line, number, error)?
            }
        };
        self.found_one |= found;
        Ok(found.then_some(&self.placer.position))
    }

    /// Reads on to the bracket that closes `list`, which began on line `number`, and starts over.
    #[cold]
    fn finish_list(&mut self, mut list: String, number: usize, unclosed: Error) -> Result<bool> {
        let mut open = list::open_brackets(&list);
        while open > 0 {
            let Some((_, line)) = self.text.next(limits::LIST)? else {
                return Err(unclosed.on_line(number));
            };
            // A line that opens a list of its own shows that the bracket was forgotten.
            if list::opens_a_list(line) {
                let help = "close it before the next list: lists do not nest, but stand one a line";
                return Err(unclosed.on_line(number).help(help));
            }
            open += list::open_brackets(line);
            list.extend(["\n", line]);
            limits::LIST
                .check(list.len())
                .map_err(|error| error.at(&list, 0..1).on_line(number))?;
        }
        self.placer.clear();
        let found = self.placer.add_list(&list, Origin::File).and_then(Found::complete);
        found.map_err(|error| error.on_line(number))
    }
}

/// The blank board as plain text, ready to be copied and have its pieces poked in.
struct Stencil {
    blank: Vec<u8>,
    /// Each square's byte in `blank`.
    offsets: Vec<usize>,
}

impl Stencil {
    /// `None` unless every square and every piece is one byte.
    fn new(board: &Board, format: Format, style: &Style) -> Option<Self> {
        let mut glyphs = board.player_ids().map(Some).chain([None]).map(|id| board.glyph(id));
        if format != Format::Text || style.numbers || style.color || !glyphs.all(|c| c.is_ascii()) {
            return None;
        }
        let mut stencil = Self { blank: Vec::new(), offsets: vec![0; board.squares.len()] };
        let mut fits = true;
        text::lay_out(&board.scene(), Look::default(), |row| {
            for (cell, bytes) in &row.slots {
                fits &= bytes.len() == 1;
                stencil.offsets[board.square_on(*cell).index()] = stencil.blank.len() + bytes.start;
            }
            stencil.blank.extend(row.text.trim_end_matches(' ').bytes().chain([b'\n']));
        });
        fits.then_some(stencil)
    }

    /// Appends the diagram of a position without hidden pieces.
    #[inline]
    fn draw(&self, position: &Position<'_>, out: &mut Vec<u8>) {
        let start = out.len();
        out.extend_from_slice(&self.blank);
        let (diagram, offsets, board) = (&mut out[start..], &self.offsets[..], position.board);
        for piece in &position.pieces {
            if let Spot::Square(square) = piece.spot {
                diagram[offsets[square.index()]] = board.glyph(piece.player) as u8;
            }
        }
    }
}
