//! A rendering that remembers what it shows.

use std::borrow::Cow;
use std::{fmt, slice};

use crate::board::position::Position;
use crate::board::step::Step;
use crate::error::Result;
use crate::figure::scene::english;
use crate::figure::scene::garden_view::GardenView;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;
use crate::garden::flowers::Garden;
use crate::garden::spelling::Container;
#[cfg(feature = "cli")]
use crate::grid::cell::Cell;
use crate::render::garden::formats;
use crate::render::series::{self, description};

/// Positions or gardens drawn in a style, for [`compare`](crate::compare) to speak of in their own
/// terms. A position or garden by itself converts into a drawing in the default style, and your own
/// rendered text into a drawing of whichever built-in board or garden it turns out to show.
///
/// ```
/// use boardwright::{Board, Drawing, Format, Style, assert_board};
///
/// let board = Board::sorry();
/// let positions = [board.place(&[20])?];
/// let style = Style::new().format(Format::Unicode);
/// let drawing = Drawing::of_positions(&positions, &style)?;
/// assert_board!(drawing, positions[0].render(&style)?);
/// assert_eq!(drawing.description(), "Sorry! board with a piece on 24, having slid from 20.");
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing<'a> {
    shown: Shown<'a>,
    text: Cow<'a, str>,
    format: Format,
    pub(super) style: Style,
}

#[derive(Clone, Debug)]
enum Shown<'a> {
    Borrowed(Subject<'a>),
    /// The steps that were made of a caller's positions.
    Steps(Vec<Step<'a>>),
    /// The text is someone else's.
    Unknown,
}

/// What a drawing shows.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    /// The steps of a game.
    Steps(&'a [Step<'a>]),
    /// Gardens.
    Gardens(&'a [Garden]),
}

#[cfg(feature = "cli")]
impl<'a> Subject<'a> {
    /// The board that its steps are on.
    pub fn board(self) -> Option<&'a crate::board::definition::Board> {
        match self {
            Self::Steps(all) => all.first().map(|step| step.position.board),
            Self::Gardens(_) => None,
        }
    }

    /// Where a picture in `style`, which may turn the board, shows each of its `cells`.
    pub fn shown_cells(self, style: &Style, cells: &[Cell]) -> Option<Vec<Cell>> {
        let steps = if let Self::Steps(all) = self { all } else { &[] };
        let blank = crate::render::blank_board::BlankBoard::of(self.board()?, style, steps).ok()?;
        Some(cells.iter().map(|&cell| blank.background.shown_cell(cell)).collect())
    }

    /// For each row of its first garden, which cells `style` shows open.
    pub fn open_cells(self, style: &Style) -> Option<Vec<Vec<bool>>> {
        use crate::figure::scene::garden_view::Seen;

        let Self::Gardens([garden, ..]) = self else { return None };
        let view = GardenView::new(garden, style).ok()?;
        let is_open = |row, column| matches!(view.seen(Cell::new(row, column)), Seen::Open(_));
        let row = |row| (0..garden.columns()).map(|column| is_open(row, column)).collect();
        Some((0..garden.rows()).map(row).collect())
    }

    /// Its drawing in `style`.
    pub fn draw(self, style: &Style) -> Result<String> {
        Ok(Drawing::new(self, style)?.text.into_owned())
    }

    /// Each step or garden by itself.
    pub(crate) fn apart(self) -> Vec<Self> {
        match self {
            Self::Steps(all) => all.chunks(1).map(Self::Steps).collect(),
            Self::Gardens(all) => all.chunks(1).map(Self::Gardens).collect(),
        }
    }
}

impl<'a> Drawing<'a> {
    /// Draws `positions` one after another, as [`Board::draw_all`](crate::Board::draw_all) does.
    ///
    /// # Errors
    /// If the style does not fit. Several positions in an SVG are panels, and need one board.
    pub fn of_positions(positions: &'a [Position<'a>], style: &Style) -> Result<Self> {
        let steps: Vec<Step<'a>> = positions.iter().cloned().map(Step::new).collect();
        let format = style.board_format()?;
        let text = series::render(&steps, style)?.into();
        Ok(Self { shown: Shown::Steps(steps), text, format, style: style.clone() })
    }

    /// Draws `steps` with their commentary, as [`Board::draw_all`](crate::Board::draw_all) does.
    ///
    /// # Errors
    /// As for [`of_positions`](Self::of_positions), or if an annotation does not fit its position.
    pub fn of_steps(steps: &'a [Step<'a>], style: &Style) -> Result<Self> {
        Self::new(Subject::Steps(steps), style)
    }

    /// Draws `gardens` one after another or, in a picture and with [`Style::columns`], as panels.
    ///
    /// # Errors
    /// If the style does not fit.
    pub fn of_gardens(gardens: &'a [Garden], style: &Style) -> Result<Self> {
        Self::new(Subject::Gardens(gardens), style)
    }

    pub(crate) fn new(subject: Subject<'a>, style: &Style) -> Result<Self> {
        let (format, text) = match subject {
            Subject::Steps(steps) => (style.board_format()?, series::render(steps, style)?),
            Subject::Gardens(gardens) => {
                let container = gardens.first().map_or(Container::Rows, |first| first.container);
                (formats::format(container, style)?, formats::render_all(gardens, style)?)
            }
        };
        Ok(Self {
            shown: Shown::Borrowed(subject),
            text: text.into(),
            format,
            style: style.clone(),
        })
    }

    /// `None` for someone else's text.
    pub(super) fn subject(&self) -> Option<Subject<'_>> {
        match &self.shown {
            Shown::Borrowed(subject) => Some(*subject),
            Shown::Steps(steps) => Some(Subject::Steps(steps)),
            Shown::Unknown => None,
        }
    }

    /// The steps that it shows, which are none for gardens or someone else's text.
    pub(super) fn steps(&self) -> &[Step<'_>] {
        if let Some(Subject::Steps(steps)) = self.subject() { steps } else { &[] }
    }

    /// Whether it is of a garden in which a space can be a cell.
    pub(super) fn has_blank_cells(&self) -> bool {
        match self.subject() {
            Some(Subject::Gardens(all)) => {
                all.iter().any(|garden| !garden.spelling.has_visible_empty())
            }
            Some(Subject::Steps(_)) => false,
            None => self.text.chars().all(|c| c.is_whitespace() || c.is_ascii_digit() || c == '*'),
        }
    }

    /// The drawing itself.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The picture as the bytes of a PNG file. This needs the feature `png`.
    ///
    /// The style's [`width`](Style::width) is in pixels, or at 300 dpi for a length on paper. Without
    /// one, the PNG is twice as large as the SVG.
    ///
    /// # Errors
    /// Unless it is an SVG that stands still, if the system has no font for its words, or past 64
    /// million pixels.
    #[cfg(feature = "png")]
    pub fn png(&self) -> Result<Vec<u8>> {
        use crate::error::{Error, ErrorKind};

        if self.format != Format::Svg || self.style.animate {
            let error = Error::new(ErrorKind::InvalidOption, "only a still picture can be a PNG");
            return Err(error.with_help("draw an SVG without animation"));
        }
        crate::render::png::convert(&self.text, self.style.width.as_deref())
    }

    /// The format that it is drawn in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// What it shows in English words, fit for alt text, or the style's [`alt`](Style::alt). The wording may change.
    pub fn description(&self) -> String {
        match (self.subject(), &self.style.alt) {
            (None, _) => String::new(),
            (Some(Subject::Steps(all)), _) => description(all, &self.style),
            (Some(Subject::Gardens(_)), Some(alt)) => alt.clone(),
            (Some(Subject::Gardens(all)), None) => {
                let views = all.iter().flat_map(|garden| GardenView::new(garden, &self.style));
                english::gardens(&Vec::from_iter(views))
            }
        }
    }
}

impl<'a> From<&'a Position<'a>> for Drawing<'a> {
    fn from(position: &'a Position<'a>) -> Self {
        let drawing = Self::of_positions(slice::from_ref(position), &Style::new());
        drawing.expect("the default style fits every position")
    }
}

impl<'a> From<&'a Garden> for Drawing<'a> {
    fn from(garden: &'a Garden) -> Self {
        let drawing = Self::of_gardens(slice::from_ref(garden), &Style::new());
        drawing.expect("the default style fits every garden")
    }
}

impl<'a> From<&'a str> for Drawing<'a> {
    fn from(text: &'a str) -> Self {
        Self { shown: Shown::Unknown, text: text.into(), format: Format::Text, style: Style::new() }
    }
}

impl<'a> From<&'a &str> for Drawing<'a> {
    fn from(text: &'a &str) -> Self {
        Self::from(*text)
    }
}

impl<'a> From<&'a String> for Drawing<'a> {
    fn from(text: &'a String) -> Self {
        Self::from(text.as_str())
    }
}

impl<'a> From<&'a Drawing<'a>> for Drawing<'a> {
    fn from(drawing: &'a Drawing<'a>) -> Self {
        let shown = drawing.subject().map_or(Shown::Unknown, Shown::Borrowed);
        Self { shown, text: Cow::Borrowed(&drawing.text), style: drawing.style.clone(), ..*drawing }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
