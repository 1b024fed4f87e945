//! What a result has that can be pointed at. `site/run.js` has the same types.

use boardwright::Step;
use boardwright::cli::Subject;
use boardwright::{Cell, Garden, Outcome, Piece, Place, Style};
use serde::Serialize;

/// Each square or cell is a button, and a browser would stall on more.
const MOST_TARGETS: usize = 2_500;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Survey {
    Board {
        players: Vec<String>,
        places: Vec<Site>,
        /// Those of the last position.
        pieces: Vec<Standing>,
        /// What each move did, in a form that is only good for comparing.
        outcomes: Vec<String>,
        positions: usize,
        /// The player of each move, for each step that has any.
        movers: Vec<Vec<Option<String>>>,
    },
    Garden {
        /// The count of each cell, row by row, and `None` for a flower.
        cells: Vec<Vec<Option<u8>>>,
        /// Whether each cell is open.
        open: Vec<Vec<bool>>,
    },
    /// A garden with too many cells to point at.
    Large { rows: usize, columns: usize },
}

/// A square, a Start or a Home, and its cell.
#[derive(Serialize)]
pub struct Site {
    player: Option<String>,
    spot: String,
    row: usize,
    column: usize,
}

/// A piece, where it stands, and the square that it was listed on.
#[derive(Serialize)]
pub struct Standing {
    player: Option<String>,
    spot: String,
    given: Option<String>,
}

impl Survey {
    pub fn of(subject: Subject<'_>, style: &Style) -> Option<Self> {
        match subject {
            Subject::Steps(all) => Self::of_board(subject, all, style),
            Subject::Gardens(all) => Self::of_garden(subject, all.first()?, style),
        }
    }

    fn of_board(subject: Subject<'_>, steps: &[Step<'_>], style: &Style) -> Option<Self> {
        let board = subject.board()?;
        let areas = board.players().flat_map(|name| [Place::start(name), Place::home(name)]);
        let places = board
            .squares()
            .map(Place::from)
            .chain(areas)
            .filter_map(|place| Some((board.cell(place.clone())?, place)));
        let (cells, places): (Vec<Cell>, Vec<Place>) = bounded(places)?.into_iter().unzip();
        let site = |(Cell { row, column }, place): (Cell, Place)| Site {
            player: place.player().map(Into::into),
            spot: spot(&place),
            row,
            column,
        };
        let outcome = |outcome: Outcome<'_>| {
            [outcome.from(), outcome.to()]
                .into_iter()
                .chain(outcome.bumped())
                .map(|place| format!("{place} "))
                .collect()
        };
        let standing = |piece: Piece<'_>| Standing {
            player: piece.player().map(Into::into),
            spot: spot(&piece.place()),
            given: piece.given().map(|square| square.to_string()),
        };
        Some(Self::Board {
            players: board.players().map(Into::into).collect(),
            places: subject.shown_cells(style, &cells)?.into_iter().zip(places).map(site).collect(),
            pieces: bounded(steps.last()?.position().pieces().map(standing))?,
            outcomes: steps
                .iter()
                .flat_map(|step| step.position().outcomes())
                .map(outcome)
                .collect(),
            positions: steps.len(),
            movers: steps.iter().map(movers).filter(|movers| !movers.is_empty()).collect(),
        })
    }

    fn of_garden(subject: Subject<'_>, garden: &Garden, style: &Style) -> Option<Self> {
        // Planting would replace what was typed.
        if garden.is_in_play() {
            return None;
        }
        let count = |cell: Cell| garden.flowers_near(cell).filter(|_| !garden.has_flower(cell));
        let row = |row| (0..garden.columns()).map(|column| count(Cell::new(row, column))).collect();
        if garden.rows() * garden.columns().max(1) > MOST_TARGETS {
            return Some(Self::Large { rows: garden.rows(), columns: garden.columns() });
        }
        let cells = (0..garden.rows()).map(row).collect();
        Some(Self::Garden { cells, open: subject.open_cells(style)? })
    }
}

fn movers(step: &Step<'_>) -> Vec<Option<String>> {
    step.position().outcomes().map(|outcome| outcome.from().player().map(Into::into)).collect()
}

/// A place without its player: a square's number, `start` or `home`.
pub fn spot(place: &Place) -> String {
    match place.number() {
        Some(number) => number.to_string(),
        None if place.is_start() => "start".into(),
        None => "home".into(),
    }
}

fn bounded<T>(items: impl Iterator<Item = T>) -> Option<Vec<T>> {
    Some(items.take(MOST_TARGETS + 1).collect::<Vec<T>>()).filter(|all| all.len() <= MOST_TARGETS)
}
