//! A board without anything on it, in each form that has been drawn so far. Making these takes many
//! times as long as adding a position, so a board keeps them.

use std::array;
use std::sync::{Arc, OnceLock};

use super::text::layout::{TextLayout, TextOptions};
use crate::board::definition::Board;
use crate::board::parts::PlayerId;
use crate::board::step::Step;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::scene::background::Background;
use crate::figure::scene::board::{agreed_counts, background, numbered_background};
use crate::figure::scene::rotation::rotated;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Theme;
use crate::figure::style::options::Changes;
use crate::setting::Setting;

pub(crate) struct BlankBoard {
    pub background: Background<'static>,
    /// One for each choice of Unicode, numbers and colour.
    layouts: [OnceLock<TextLayout>; 8],
    /// The elements of the whole picture, for each theme with and without numbers.
    pictures: [OnceLock<String>; 8],
}

impl BlankBoard {
    /// The one that `board` keeps, unless `style` changes the background. By route, the numbers
    /// follow the routes that it and `steps` show.
    pub fn of(board: &Board, style: &Style, steps: &[Step<'_>]) -> Result<Arc<Self>> {
        let upright = if style.numbers && board.is_by_route() {
            let own_routes = steps.iter().flat_map(|step| step.commentary.routes());
            let counts = counts_to_show(board, style.commentary.routes().chain(own_routes))?;
            numbered_background(board, Some(counts))
        } else if changes(style, Changes::Background) {
            background(board)
        } else {
            return Ok(board.cache.get_or_init(|| Self::new(background(board))));
        };
        Ok(Arc::new(Self::new(rotated(upright, style.rotation()))))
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

/// The counts of the players whose `routes` are shown, or else of all players.
fn counts_to_show<'a>(
    board: &Board,
    routes: impl Iterator<Item = &'a str>,
) -> Result<Vec<Option<u32>>> {
    let mut players: Vec<PlayerId> =
        routes.map(|name| board.require_player(name)).collect::<Result<_>>()?;
    if players.is_empty() {
        players.extend(board.player_ids());
    }
    players.sort();
    players.dedup();
    agreed_counts(board, &players).ok_or_else(|| {
        Error::new(
            ErrorKind::InvalidOption,
            "by route, a square of this board has another number for each player",
        )
        .suggest(&[Setting::ROUTE], "use {} for one player, to show that player's numbers")
    })
}
