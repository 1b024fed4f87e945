//! A board under construction, and the look-ups that every part of loading needs.

use toml::Spanned;

use super::keys::Source;
use crate::board::game::Game;
use crate::board::parts::{PlayerId, Square};
use crate::error::Result;
use crate::grid::Grid;
use crate::words::quote;

pub(super) struct Draft<'a> {
    pub source: Source<'a>,
    pub game: Game,
    /// The square on each cell.
    pub squares: Grid<Option<Square>>,
}

impl Draft<'_> {
    pub fn square(&self, number: &Spanned<u32>) -> Result<Square> {
        let (first, count) = (self.game.first, self.game.squares.len() as u32);
        let index = number.get_ref().checked_sub(first).filter(|&index| index < count);
        index.map(Square).ok_or_else(|| {
            self.source
                .error(number.span(), format!("there is no square {}", number.get_ref()))
                .cure(format!("the paths make the squares {first} to {}", first + count - 1))
        })
    }

    pub fn owner(&self, name: Option<&Spanned<String>>) -> Result<Option<PlayerId>> {
        let find = |name: &Spanned<String>| {
            self.game.find_player(name.get_ref()).ok_or_else(|| {
                self.source
                    .error(name.span(), format!("no player is called {}", quote(name.get_ref())))
                    .cure("add the player to `players`")
            })
        };
        name.map(find).transpose()
    }
}
