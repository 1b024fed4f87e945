//! Pieces on a board, and how they become a drawing.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use super::record::Record;
use super::{Board, PlayerId, Square};
use crate::error::{Error, ErrorKind, Result};
use crate::grid::Cell;
use crate::render::text::{self, Look};
use crate::render::{Format, Style, json, svg};
use crate::scene::{Pawn, Scene};

/// Pieces on a board, with their slides taken. `Display` gives the text diagram.
///
/// ```
/// let board = boardwright::Board::sorry();
/// let position = board.position("red:20")?;
/// let piece = position.pieces().next().unwrap();
/// assert_eq!((piece.player(), piece.given(), piece.square()), (Some("red"), Some(20), Some(24)));
/// assert!(position.to_string().contains('R'));
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone)]
pub struct Position<'b> {
    pub(super) board: &'b Board,
    pub(super) pieces: Vec<Placed>,
    /// Whether a grid of characters cannot show some piece: one in a stack, in Start or in Home.
    pub(super) has_hidden: bool,
}

/// One piece of a [`Position`].
#[derive(Clone, Copy, Debug)]
pub struct Piece<'b> {
    board: &'b Board,
    placed: Placed,
}

/// Where a piece can be. The order is that of a written list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spot {
    Square(Square),
    Start,
    Home,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub player: Option<PlayerId>,
    pub given: Spot,
    pub spot: Spot,
    /// Where the piece was written, for an error about a later one to point at.
    pub span: [u32; 2],
}

impl Placed {
    pub fn span(&self) -> Range<usize> {
        self.span[0] as usize..self.span[1] as usize
    }
}

impl Board {
    pub(super) fn cell_of(&self, player: Option<PlayerId>, spot: Spot) -> Option<Cell> {
        match spot {
            Spot::Square(square) => Some(self.squares[square.index()].cell),
            Spot::Start => self.player(player?).start,
            Spot::Home => self.player(player?).home,
        }
    }

    fn number_of(&self, spot: Spot) -> Option<u32> {
        match spot {
            Spot::Square(square) => Some(self.number(square)),
            Spot::Start | Spot::Home => None,
        }
    }

    fn cell_numbered(&self, number: u32) -> Result<Cell> {
        let square = self.square(number).ok_or_else(|| self.no_such_square(&number.to_string()))?;
        Ok(self.squares[square.index()].cell)
    }
}

impl<'b> Piece<'b> {
    /// The name of its player, if it has one.
    pub fn player(&self) -> Option<&'b str> {
        self.placed.player.map(|id| self.board.player(id).name.as_str())
    }

    /// The square that the list gave, or `None` in Start and Home.
    pub fn given(&self) -> Option<u32> {
        self.board.number_of(self.placed.given)
    }

    /// The square that it stands on after any slide, or `None` in Start and Home.
    pub fn square(&self) -> Option<u32> {
        self.board.number_of(self.placed.spot)
    }

    /// Whether it waits in its player's Start.
    pub fn is_in_start(&self) -> bool {
        self.placed.spot == Spot::Start
    }

    /// Whether it has reached its player's Home.
    pub fn is_in_home(&self) -> bool {
        self.placed.spot == Spot::Home
    }

    /// The cell of its square, Start or Home.
    pub fn cell(&self) -> Cell {
        let cell = self.board.cell_of(self.placed.player, self.placed.spot);
        cell.expect("a piece is only placed where the board has a cell")
    }

    pub(crate) fn spot(&self) -> Spot {
        self.placed.spot
    }

    pub(crate) fn given_spot(&self) -> Spot {
        self.placed.given
    }
}

impl<'b> Position<'b> {
    /// The pieces, in the order in which they were listed.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'b>> {
        self.pieces.iter().map(|&placed| Piece { board: self.board, placed })
    }

    /// Draws the position.
    ///
    /// ```
    /// use boardwright::{Board, Format, Style};
    ///
    /// let json = Board::sorry().place(&[20])?.render(&Style::new().format(Format::Json))?;
    /// assert!(json.contains(r#""given":20,"square":24,"row":2,"column":0"#));
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the format cannot show one of the style's choices, or a mark or an arrow is not on the
    /// board.
    pub fn render(&self, style: &Style) -> Result<String> {
        let format = style.board_format()?;
        let mut scene = self.scene();
        match format {
            Format::Text | Format::Unicode => {
                let unicode = format == Format::Unicode;
                let look = Look { unicode, numbers: style.numbers, color: style.color };
                Ok(text::render(&scene, look))
            }
            Format::Json => {
                scene.caption = None;
                Ok(json::line(&Record::new(self, &text::render(&scene, Look::default()))))
            }
            Format::Svg => {
                self.annotate(&mut scene, style)?;
                svg::render(&scene, style, &self.board.title, &self.describe(style))
            }
        }
    }

    pub(crate) fn board(&self) -> &'b Board {
        self.board
    }

    /// The pieces with their players in the board's order, and their squares rising.
    pub(super) fn sorted(&self) -> Vec<Placed> {
        let mut pieces = self.pieces.clone();
        pieces.sort_by_key(|piece| (piece.player, piece.spot));
        pieces
    }

    fn scene(&self) -> Scene<'b> {
        let board = self.board;
        let pieces = self.sorted();
        let cell = |&placed: &Placed| Piece { board, placed }.cell();
        let mut pawns: BTreeMap<Cell, Vec<Pawn>> = BTreeMap::new();
        for piece in &pieces {
            pawns.entry(cell(piece)).or_default().push(Pawn {
                glyph: board.glyph(piece.player),
                color: piece.player.map(|id| board.player(id).color),
                came_from: board.cell_of(None, piece.given).filter(|_| piece.given != piece.spot),
            });
        }
        let hidden: Vec<Placed> = pieces
            .into_iter()
            .filter(|piece| !matches!(piece.spot, Spot::Square(_)) || pawns[&cell(piece)].len() > 1)
            .collect();
        let caption = (!hidden.is_empty()).then(|| board.write_list(&hidden));
        Scene { pawns, caption, ..board.scene() }
    }

    /// Adds the style's marks and arrows.
    fn annotate(&self, scene: &mut Scene<'_>, style: &Style) -> Result<()> {
        for &number in &style.marks {
            scene.marks.push(self.board.cell_numbered(number)?);
        }
        scene.marks.sort_unstable();
        scene.marks.dedup();
        for &(from, to) in &style.arrows {
            if from == to {
                let message = format!("the arrow from {from} ends where it begins");
                return Err(Error::new(ErrorKind::InvalidOption, message)
                    .help("pass `--mark` to highlight one square"));
            }
            scene.arrows.push((self.board.cell_numbered(from)?, self.board.cell_numbered(to)?));
        }
        Ok(())
    }
}

impl fmt::Display for Position<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::render(&self.scene(), Look::default()))
    }
}

impl fmt::Debug for Position<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.board.name).field(&self.list()).finish()
    }
}
