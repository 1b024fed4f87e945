//! A cache of a board without anything on it, in each form that has been drawn so far. Making a form
//! takes many times as long as adding a position.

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
use crate::figure::style::options::Invalidates;
use crate::setting::Setting;

pub(crate) struct BlankBoard {
    pub background: Background<'static>,
    /// One for each choice of Unicode, numbers and colour.
    layouts: [OnceLock<TextLayout>; 8],
    /// The elements of the whole picture, for each theme with and without numbers.
    pictures: [OnceLock<String>; 8],
}

impl BlankBoard {
    /// The upright board, from the cache of `board`.
    pub fn cached(board: &Board) -> Arc<Self> {
        board.cache.get_or_init(|| Self::new(background(board)))
    }

    /// The cached board, unless `style` changes the background. By route, the numbers follow the
    /// routes that `style` and `steps` show.
    pub fn of(board: &Board, style: &Style, steps: &[Step<'_>]) -> Result<Arc<Self>> {
        let upright = if style.numbers && board.is_by_route() {
            let own_routes = steps.iter().flat_map(|step| step.commentary.routes());
            let counts = counts_to_show(board, style.commentary.routes().chain(own_routes))?;
            numbered_background(board, Some(counts))
        } else if invalidates(style, Invalidates::Background) {
            background(board)
        } else {
            return Ok(Self::cached(board));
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

    /// The cache entry for the picture in `style`, unless an option invalidates it.
    pub fn picture(&self, style: &Style) -> Option<&OnceLock<String>> {
        let index = 2 * style.theme.unwrap_or(Theme::Light) as usize + usize::from(style.numbers);
        self.pictures.get(index).filter(|_| !invalidates(style, Invalidates::BlankPicture))
    }
}

fn invalidates(style: &Style, part: Invalidates) -> bool {
    style.options().any(|option| option.invalidates == part)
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
