//! A position as text.

use std::fmt;

use crate::board::position::Position;
use crate::board::step::Step;
use crate::error::Result;
use crate::notation::turn::WrittenTurn;
use crate::render::series;
use crate::scene::piece_list;
use crate::style::builder::Style;

impl Position<'_> {
    /// The position after a turn such as `52+10`, `0 back 4` or `9+2, 62+3=Split`. It draws that
    /// turn's trails, after those that this one draws. See the [notation of moves](crate#moves).
    ///
    /// ```
    /// let board = boardwright::Board::sorry();
    /// let after = board.position("yellow:52")?.play("52+10")?;
    /// assert_eq!(after.list(), "yellow:63");
    /// assert!(after.to_string().ends_with("yellow 52+10: 52 to 63\n"));
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first move that is misspelled or impossible.
    pub fn play(&self, turn: &str) -> Result<Self> {
        let mut after = self.clone();
        WrittenTurn::parse(turn)?.play(&mut after)?;
        Ok(after)
    }

    /// The piece list that says where the pieces stand: `[0, 24]`, or `yellow:0,24 red:39`.
    ///
    /// Players come in the board's order and squares rise, so equal positions have equal lists.
    pub fn list(&self) -> String {
        piece_list::write(self.board, &self.sorted())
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
        series::render(&[Step::new(self.clone())], style)
    }
}

impl fmt::Display for Position<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Style::new()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Position<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.board.name()).field(&self.list()).finish()
    }
}
