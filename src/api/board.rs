//! Loading a board, and going between its positions and text.

use std::io::{Read, Write};

use crate::board::definition::Board;
use crate::board::position::Position;
use crate::board::step::Step;
use crate::diagram::checked_board;
use crate::diagram::reader as diagram;
use crate::error::Result;
use crate::notation::board_file::built_in;
use crate::notation::caller::Library;
use crate::notation::list::reader::ListReader;
use crate::stream::boards;
use crate::stream::step_reader::StepReader;
use crate::style::builder::Style;
use crate::text::reader::TextReader;

impl Board {
    /// The Sorry! board: the track is 0 to 59, and the safe zones are 60 to 79.
    pub fn sorry() -> Self {
        built_in::board(0).clone()
    }

    /// The built-in board called `name`, in any letter case.
    ///
    /// ```
    /// let ludo = boardwright::Board::built_in("ludo")?;
    /// assert_eq!(ludo.position("b:3 r:3")?.list(), "red:3 blue:3");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`NoSuchBoard`](crate::ErrorKind::NoSuchBoard), with the name that was probably meant.
    pub fn built_in(name: &str) -> Result<Self> {
        Self::shared(name).cloned()
    }

    /// Like [`built_in`](Self::built_in), but it lives for ever, so that a function can return a
    /// position on it.
    ///
    /// ```
    /// use boardwright::{Board, Error, Position};
    ///
    /// fn opening() -> Result<Position<'static>, Error> {
    ///     Board::shared("sorry")?.position("red:30")
    /// }
    /// assert_eq!(opening()?.list(), "red:30");
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`built_in`](Self::built_in).
    pub fn shared(name: &str) -> Result<&'static Self> {
        built_in::find(name).map(built_in::board)
    }

    /// The names of the built-in boards.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        built_in::names()
    }

    /// Loads and checks a board file. The [`source`](Self::source) of a built-in board is an example
    /// of one, and the manual's page `docs/boards.md` lists every key.
    ///
    /// ```
    /// let file = r#"
    ///     format = 1
    ///     name = "lane"
    ///     template = "o o o o"
    ///     paths = [{ walk = "0,0 R3" }]
    /// "#;
    /// let board = boardwright::Board::from_toml(file.as_bytes())?;
    /// assert_eq!(board.position("2")?.to_string(), "o o * o\n");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`InvalidBoard`](crate::ErrorKind::InvalidBoard) at the line that breaks a rule.
    pub fn from_toml(file: impl Read) -> Result<Self> {
        checked_board::read(TextReader::new(file)).map(|(board, _)| board)
    }

    /// Parses a [piece list](crate#piece-lists), places its pieces and takes their slides. For numbers
    /// instead of text, see [`place`](Self::place). To take no slides, see [`arrange`](Self::arrange).
    ///
    /// The list may be as people type or paste it: `0 20`, `0,20`, `0;20`, `[0, 20]`, `(0, 20)`,
    /// `{0, 20}`, with quotes, leading zeros, spare separators, a trailing `->` and ranges such as
    /// `60-64`. A player's name or letter and a colon owns the pieces up to the next name. A JSON or
    /// Python dictionary of players will do too.
    ///
    /// ```
    /// let board = boardwright::Board::sorry();
    /// let position = board.position("R: 20 start  Y: 0, 60-61")?;
    /// assert_eq!(position.list(), "yellow:0,60,61 red:24,start");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first entry that is not a square, or whose piece cannot stand there.
    pub fn position(&self, list: &str) -> Result<Position<'_>> {
        ListReader::new(self, &Library)
            .only_position(list, |error| error.with_help("use `Board::steps` for several"))
    }

    /// Reads a log, or gives one step without pieces if it is empty.
    ///
    /// There is one [list](crate#piece-lists) a line, though a bracketed list may span lines. Blank lines and
    /// `#` comments are skipped. A line such as `move 0 back 4` plays a turn on the position before it.
    /// A line that begins with
    /// `caption`, `roll`, `mark`, `label`, `arrow`, `forbid`, `route` or `values` belongs to the next
    /// move or position. The rest of it is written as for the command's option, but names no file.
    ///
    /// ```
    /// let board = boardwright::Board::sorry();
    /// let steps = board.steps("red:3\ncaption One on\nmove 3+1\n".as_bytes())?;
    /// assert_eq!(steps[1].position().list(), "red:4");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first bad line, or when the boards together pass 64 million cells.
    pub fn steps(&self, log: impl Read) -> Result<Vec<Step<'_>>> {
        StepReader::of_log(ListReader::new(self, &Library), TextReader::new(log)).collect()
    }

    /// Draws every list of a file as it arrives, in constant memory.
    ///
    /// It reads what [`steps`](Self::steps) reads. One empty line stands between boards,
    /// except in JSON. An SVG, a replay or a set of panels holds them all, and waits for the end. `output` needs no
    /// buffer of its own. In a replay, a player's piece stands where it is listed, unless the board has
    /// a rule from [`with_slides`](Self::with_slides).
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
    /// At the first bad list, after the boards before it are written, or if the style does not fit.
    pub fn draw_all(&self, lists: impl Read, mut output: impl Write, style: &Style) -> Result<()> {
        let mut reader = ListReader::new(self, &Library);
        if style.is_replay() {
            reader.expect_states();
        }
        let mut steps = StepReader::of_log(reader, TextReader::new(lists));
        boards::draw(&mut steps, style, &Library, &mut output)
    }

    /// The position in a text or Unicode diagram.
    ///
    /// The diagram may be as it gets pasted: indented, among other text, in colour, with its
    /// numbers, or with its runs of spaces collapsed.
    ///
    /// ```
    /// let board = boardwright::Board::sorry();
    /// let page = format!("Before my move:\n\n{}", board.position("red:2,start")?);
    /// assert_eq!(board.read(&page)?.list(), "red:2,start");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the line and column of any damage, or if there is not exactly one diagram.
    pub fn read(&self, diagram: &str) -> Result<Position<'_>> {
        diagram::only(self, diagram)
    }
}
