//! A board without anything on it, in each form that has been drawn so far. Making these takes many
//! times as long as adding a position, so a board keeps them.

use std::array;
use std::sync::{Arc, OnceLock};

use super::styled_scene;
use super::text::layout::{TextLayout, TextOptions};
use crate::board::definition::Board;
use crate::error::Result;
use crate::scene::background::Background;
use crate::scene::board::background;
use crate::style::builder::Style;
use crate::style::format::Theme;
use crate::style::options::Changes;

pub(crate) struct BlankBoard {
    pub background: Background<'static>,
    /// One for each choice of Unicode, numbers and colour.
    layouts: [OnceLock<TextLayout>; 8],
    /// The elements of the whole picture, for each theme with and without numbers.
    pictures: [OnceLock<String>; 8],
}

impl BlankBoard {
    /// The one that `board` keeps, unless `style` changes the background.
    pub fn of(board: &Board, style: &Style) -> Result<Arc<Self>> {
        if changes(style, Changes::Background) || style.numbers && board.is_by_route() {
            return Ok(Arc::new(Self::new(styled_scene::background(board, style)?)));
        }
        Ok(board.cache.get_or_init(|| Self::new(background(board))))
    }

    fn new(background: Background<'static>) -> Self {
        Self {
            background,
            layouts: array::from_fn(|_| OnceLock::new()),
            pictures: array::from_fn(|_| OnceLock::new()),
        }
    }

    pub fn layout(&self, options: TextOptions) -> &TextLayout {
        let index = 4 * usize::from(options.is_unicode())
            + 2 * usize::from(options.numbers)
            + usize::from(options.color);
        self.layouts[index].get_or_init(|| TextLayout::new(&self.background, options, None))
    }

    /// Where the picture in `style` is kept, unless an option changes it.
    pub fn picture(&self, style: &Style) -> Option<&OnceLock<String>> {
        let index = 2 * style.theme.unwrap_or(Theme::Light) as usize + usize::from(style.numbers);
        self.pictures.get(index).filter(|_| !changes(style, Changes::BlankPicture))
    }
}

fn changes(style: &Style, part: Changes) -> bool {
    style.options().any(|option| option.changes == part)
}
