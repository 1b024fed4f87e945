//! A style, and its public methods.

use std::ops::RangeInclusive;

use smol_str::{SmolStr, ToSmolStr};

use super::cells::{CellAction, CellChoice};
use super::format::{Format, Legend, Theme};
use crate::board::annotation::Annotation;
use crate::board::commentary::{Amount, Commentary, Scale};
use crate::board::notation::roll;
use crate::board::place::Place;
use crate::grid::cell::{Cell, Window};
use crate::grid::rotation::Rotation;

#[derive(Clone, Debug)]
pub(crate) enum Crop {
    /// What the figure is about, and one cell all round.
    Auto,
    Around(Vec<Place>),
}

/// How to draw a position or a garden. The default is plain text.
///
/// Drawing fails if the format cannot show one of the choices.
///
/// ```
/// use boardwright::{Board, Format, Style};
///
/// let style = Style::new().format(Format::Svg).title("The opening").mark(60..=64).arrow(1, 8);
/// let picture = Board::sorry().position("red:20")?.render(&style)?;
/// assert!(picture.contains("<title>The opening</title>"));
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Style {
    pub(crate) format: Option<Format>,
    /// Whether the SVG is to become a PNG, which messages then speak of.
    pub(crate) is_png: bool,
    /// Whether the options that only a picture shows are passed over, and not refused.
    pub(crate) stands_in_for_picture: bool,
    /// What holds for every step.
    pub(crate) commentary: Commentary,
    pub(crate) value_range: Option<Scale>,
    pub(crate) value_format: Option<String>,
    pub(crate) numbers: bool,
    pub(crate) color: bool,
    pub(crate) wide: bool,
    pub(crate) legend: Legend,
    pub(crate) crop: Option<Crop>,
    pub(crate) degrees: u32,
    pub(crate) alt: Option<String>,
    pub(crate) width: Option<String>,
    pub(crate) columns: Option<usize>,
    pub(crate) animate: bool,
    pub(crate) title: Option<String>,
    pub(crate) theme: Option<Theme>,
    pub(crate) zero: Option<SmolStr>,
    /// Whether the cells of a garden are covered unless they are opened.
    pub(crate) is_covered: bool,
    pub(crate) cells: Vec<CellChoice>,
    pub(crate) visible_spaces: bool,
}

impl Style {
    /// The default style.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the format. Without one it is text, or JSON for a garden that was read from JSON.
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Shows each square's number. For boards, in every format but JSON.
    pub fn numbers(mut self, numbers: bool) -> Self {
        self.numbers = numbers;
        self
    }

    /// Adds a terminal's colour escapes. For text and Unicode.
    pub fn color(mut self, color: bool) -> Self {
        self.color = color;
        self
    }

    /// Draws each square as a box, with room for labels and with arrows between the boxes. Such a
    /// figure cannot be read back. For boards, in text and Unicode.
    pub fn wide(mut self, wide: bool) -> Self {
        self.wide = wide;
        self
    }

    /// Sets how much is written under the board. In a picture, [`Legend::None`] leaves out the English
    /// headings of panels. For boards.
    pub fn legend(mut self, legend: Legend) -> Self {
        self.legend = legend;
        self
    }

    /// Highlights more squares. For boards, in every format but JSON.
    pub fn mark(self, squares: impl IntoIterator<Item = u32>) -> Self {
        squares.into_iter().map(Annotation::mark).fold(self, Self::annotate)
    }

    /// Adds an arrow between two squares. For boards, in every format but JSON.
    pub fn arrow(self, from: u32, to: u32) -> Self {
        self.annotate(Annotation::arrow(from, to))
    }

    /// Adds any mark, label, arrow or route. For boards, in every format but JSON.
    pub fn annotate(mut self, annotation: Annotation) -> Self {
        self.commentary.annotations.push(annotation);
        self
    }

    /// Writes a number on each of these places as it is given, and shades them by its size. A number
    /// may be like `12`, `"37.5%"` or `"3/8"`. For boards, in every format but JSON. In text, it implies
    /// [`wide`](Self::wide).
    pub fn values(
        mut self,
        values: impl IntoIterator<Item = (impl Into<Place>, impl ToString)>,
    ) -> Self {
        self.commentary.add_values(values);
        self
    }

    /// Fixes the values that get the lightest and the darkest shade. Those beyond get the same.
    pub fn value_range(mut self, range: RangeInclusive<f64>) -> Self {
        let amount = |&size: &f64| Amount { size, text: size.to_string() };
        self.value_range =
            Some(Scale { least: amount(range.start()), greatest: amount(range.end()) });
        self
    }

    /// Writes values by a spreadsheet's pattern, such as `"0.00"` or `"0.0%"`. With `"none"`, squares
    /// are only shaded.
    pub fn value_format(mut self, pattern: impl Into<String>) -> Self {
        self.value_format = Some(pattern.into());
        self
    }

    /// Shows only the smallest rectangle that holds `places`. For boards, in every format but JSON.
    pub fn crop(mut self, places: impl IntoIterator<Item = impl Into<Place>>) -> Self {
        self.crop = Some(Crop::Around(places.into_iter().map(Into::into).collect()));
        self
    }

    /// Crops to the moves and annotations, or else to the pieces on squares, and one cell all round.
    pub fn crop_auto(mut self) -> Self {
        self.crop = Some(Crop::Auto);
        self
    }

    /// Shows dice such as `"3,4"`, or a card such as `"Sorry!"`, beside the board. For boards, in every
    /// format but JSON.
    pub fn roll(mut self, roll: impl Into<String>) -> Self {
        self.commentary.roll = roll::split(&roll.into());
        self
    }

    /// Turns the board clockwise by 90, 180 or 270 degrees, as another player sees it. For boards, in
    /// every format but JSON.
    pub fn rotate(mut self, degrees: u32) -> Self {
        self.degrees = degrees;
        self
    }

    /// Writes a text under the figure, with its line breaks. For every format but JSON.
    pub fn caption(mut self, caption: impl Into<String>) -> Self {
        self.commentary.caption = Some(caption.into());
        self
    }

    /// Replaces the picture's description. For SVG.
    pub fn alt(mut self, description: impl Into<String>) -> Self {
        self.alt = Some(description.into());
        self
    }

    /// Sets the picture's width, such as `"300"` or `"80mm"`. The height follows. For SVG.
    pub fn width(mut self, width: impl Into<String>) -> Self {
        self.width = Some(width.into());
        self
    }

    /// Sets how many panels stand side by side in a figure of several positions or gardens. For SVG, text and
    /// Unicode.
    pub fn columns(mut self, columns: usize) -> Self {
        self.columns = Some(columns);
        self
    }

    /// Makes a picture of several positions a looping animation, and not panels. For SVG.
    pub fn animate(mut self, animate: bool) -> Self {
        self.animate = animate;
        self
    }

    /// Names the picture. For SVG.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// Sets the colours. For SVG.
    pub fn theme(mut self, theme: Theme) -> Self {
        self.theme = Some(theme);
        self
    }

    /// Sets what a cell with no flower near it shows. For gardens.
    pub fn zero(mut self, zero: char) -> Self {
        self.zero = Some(zero.to_smolstr());
        self
    }

    /// Shows what is in these cells, and covers all that are not opened. For gardens.
    ///
    /// ```
    /// use boardwright::{Cell, Garden, Style};
    ///
    /// let garden: Garden = ".*.\n...".parse()?;
    /// let style = Style::new().open([Cell::new(1, 1)]).flag([Cell::new(0, 1)]);
    /// assert_eq!(garden.render(&style.label_cell(Cell::new(1, 0), 'A'))?, "#F#\nA1#\n");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    pub fn open(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { is_covered: true, ..self }.choose(cells, CellAction::Open)
    }

    /// Plants flags on these cells, and covers all that are not opened. For gardens.
    pub fn flag(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { is_covered: true, ..self }.choose(cells, CellAction::Flag)
    }

    /// Writes a character on a cell, in place of what that shows. For gardens.
    pub fn label_cell(self, cell: Cell, label: char) -> Self {
        self.choose([cell], CellAction::Label(label.to_smolstr()))
    }

    /// Highlights cells, in a `color` such as `"green"` if one is given. For gardens, in every format but JSON.
    pub fn mark_cells(self, cells: impl IntoIterator<Item = Cell>, color: Option<&str>) -> Self {
        self.choose(cells, CellAction::Mark(color.map(SmolStr::from)))
    }

    fn choose(mut self, cells: impl IntoIterator<Item = Cell>, action: CellAction) -> Self {
        let choice =
            |cell| CellChoice { cells: Window::of(cell), action: action.clone(), written: None };
        self.cells.extend(cells.into_iter().map(choice));
        self
    }

    /// Whether a garden shows anything but its counts and flowers.
    pub(crate) fn changes_cells(&self) -> bool {
        self.is_covered || !self.cells.is_empty()
    }

    /// Writes `·` for a cell that could leave white space at the end of a line, which formatters
    /// strip. It changes only gardens in text.
    #[cfg(feature = "cli")]
    pub(crate) fn visible_spaces(mut self, visible: bool) -> Self {
        self.visible_spaces = visible;
        self
    }

    /// The same style for text that stands in for a picture.
    pub(crate) fn for_text(&self) -> Self {
        let format = self.format.filter(|format| !format.holds_all_positions());
        Self {
            format,
            columns: self.columns.filter(|_| !self.is_picture()),
            is_png: false,
            stands_in_for_picture: true,
            ..self.clone()
        }
    }

    pub(crate) fn is_picture(&self) -> bool {
        self.format.is_some_and(Format::holds_all_positions)
    }

    /// Whether one drawing shows all steps, so that it has to wait for the last.
    pub(crate) fn holds_all_steps(&self) -> bool {
        self.is_picture() || self.columns.is_some()
    }

    /// The same style, with what a step has of its own holding for all. A second caption is left out.
    pub(crate) fn with(&self, own: &Commentary) -> Self {
        let mut style = self.clone();
        let all = &mut style.commentary;
        all.annotations.extend_from_slice(&own.annotations);
        all.values.extend_from_slice(&own.values);
        all.caption = all.caption.take().or_else(|| own.caption.clone());
        style
    }

    pub(crate) fn is_replay(&self) -> bool {
        self.format == Some(Format::Html)
    }

    /// Whether a position without moves shows what has changed since the one before.
    pub(crate) fn shows_changes(&self) -> bool {
        self.is_replay() || self.animate && !self.stands_in_for_picture
    }

    /// Whether it is text, with no option.
    pub(crate) fn is_plain(&self) -> bool {
        matches!(self.format, None | Some(Format::Text)) && self.options().next().is_none()
    }

    /// Whether text gets the wide layout.
    pub(crate) fn is_wide(&self) -> bool {
        self.wide || self.commentary.needs_wide_text()
    }

    /// Whether a position can be read back from text in this style.
    pub(crate) fn is_readable(&self) -> bool {
        self.crop.is_none() && self.columns.is_none() && !self.is_wide()
    }

    pub(crate) fn rotation(&self) -> Rotation {
        Rotation::from_degrees(self.degrees).unwrap_or_default()
    }
}
