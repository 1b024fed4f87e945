//! The choices of how to draw.

use smol_str::{SmolStr, ToSmolStr};

use super::width;
use crate::board::annotation::{Annotation, AnnotationKind};
use crate::board::place::Place;
use crate::error::{Error, ErrorKind, Result};
use crate::grid::rotation::Rotation;
use crate::limits;
use crate::notation::number::DecimalMark;
use crate::scene::view::Crop;
use crate::setting::{Message, Setting};

/// What a drawing is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The board's own characters, or the garden's own spelling.
    Text,
    /// A framed board for terminals.
    Unicode,
    /// A self-contained picture.
    Svg,
    /// One JSON value a line.
    Json,
    /// A self-contained page on which to step through positions, with a picture and the text of each.
    /// It takes the choices of SVG, except panels and animation.
    Html,
}

impl Format {
    /// Whether one drawing shows all positions, so that it has to wait for the last.
    pub(crate) fn holds_all_positions(self) -> bool {
        matches!(self, Self::Svg | Self::Html)
    }

    /// What stands between two drawings in one output.
    pub(crate) fn divider(self) -> Result<&'static str> {
        match self {
            Self::Text | Self::Unicode => Ok("\n"),
            Self::Json => Ok(""),
            Self::Svg | Self::Html => {
                Err(invalid("an svg holds one picture of a garden, but the input has several")
                    .with_help("draw one garden at a time, or choose another format"))
            }
        }
    }
}

/// The colours of an SVG picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// On its own light card, which reads on any page. The default.
    Light,
    /// On its own dark card, which reads on any page.
    Dark,
    /// Without a card, in the text colour of the page that it is inlined in.
    Page,
    /// Black, white and grey, for print and photocopies.
    Print,
}

/// How to draw a position or a garden. The default is plain text.
///
/// Drawing fails if the format cannot show one of the choices.
///
/// ```
/// use boardwright::{Board, Format, Style};
///
/// let style = Style::new().format(Format::Svg).title("The opening").mark(60..=64).arrow(1, 8);
/// let picture = Board::sorry().position("red:35")?.render(&style)?;
/// assert!(picture.contains("<title>The opening</title>"));
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Style {
    pub(crate) format: Option<Format>,
    pub(crate) numbers: bool,
    pub(crate) color: bool,
    pub(crate) wide: bool,
    pub(crate) annotations: Vec<Annotation>,
    pub(crate) values: Vec<(Place, String)>,
    /// That of `values`, if the input that they came from says so.
    pub(crate) decimal_mark: Option<DecimalMark>,
    pub(crate) crop: Option<Crop>,
    pub(crate) degrees: u32,
    pub(crate) roll: Option<String>,
    pub(crate) caption: Option<String>,
    pub(crate) alt: Option<String>,
    pub(crate) width: Option<String>,
    pub(crate) columns: Option<usize>,
    pub(crate) animate: bool,
    pub(crate) title: Option<String>,
    pub(crate) theme: Option<Theme>,
    pub(crate) zero: Option<SmolStr>,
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
        self.annotations.push(annotation);
        self
    }

    /// Writes a number on each of these squares as it is given, and shades them by its size. A number
    /// may be like `12`, `"37.5%"` or `"3/8"`. For boards, in every format but JSON. In text, it implies
    /// [`wide`](Self::wide).
    pub fn values(
        mut self,
        values: impl IntoIterator<Item = (impl Into<Place>, impl ToString)>,
    ) -> Self {
        self.values
            .extend(values.into_iter().map(|(place, value)| (place.into(), value.to_string())));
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
        self.roll = Some(roll.into());
        self
    }

    /// Turns the board clockwise by 90, 180 or 270 degrees, as another player sees it. For boards, in
    /// every format but JSON.
    pub fn rotate(mut self, degrees: u32) -> Self {
        self.degrees = degrees;
        self
    }

    /// Writes a text under the figure. For every format but JSON.
    pub fn caption(mut self, caption: impl Into<String>) -> Self {
        self.caption = Some(caption.into());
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

    /// Sets how many panels stand side by side in a picture of several positions. For SVG.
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

    /// Writes `·` for a cell that could leave white space at the end of a line, which formatters
    /// strip. It changes only gardens in text.
    pub fn visible_spaces(mut self, visible: bool) -> Self {
        self.visible_spaces = visible;
        self
    }

    /// The same style for text in place of a picture, without what only a picture shows.
    pub(crate) fn for_text(&self) -> Self {
        let format = self.format.filter(|format| !format.holds_all_positions());
        let (title, theme, alt, width, columns) = Default::default();
        Self { format, title, theme, alt, width, columns, animate: false, ..self.clone() }
    }

    pub(crate) fn is_replay(&self) -> bool {
        self.format == Some(Format::Html)
    }

    /// Whether a position without moves shows what has changed since the one before.
    pub(crate) fn shows_changes(&self) -> bool {
        self.animate || self.is_replay()
    }

    /// Whether a drawing shows anything but the board and its position.
    pub(crate) fn has_additions(&self) -> bool {
        self.is_for_boards_only() || self.caption.is_some()
    }

    fn is_for_boards_only(&self) -> bool {
        !self.annotations.is_empty()
            || self.crop.is_some()
            || self.degrees != 0
            || self.roll.is_some()
            || self.is_wide()
    }

    /// Whether text gets the wide layout.
    pub(crate) fn is_wide(&self) -> bool {
        let needs_room = |one: &Annotation| {
            matches!(one.kind, AnnotationKind::Route(_) | AnnotationKind::Forbidden(_))
        };
        self.wide || !self.values.is_empty() || self.annotations.iter().any(needs_room)
    }

    /// The players whose routes are shown.
    pub(crate) fn routes(&self) -> impl Iterator<Item = &str> {
        self.annotations.iter().filter_map(|one| match &one.kind {
            AnnotationKind::Route(player) => Some(player.as_str()),
            _ => None,
        })
    }

    /// Whether a position can be read back from text in this style.
    pub(crate) fn is_readable(&self) -> bool {
        self.crop.is_none() && !self.is_wide()
    }

    pub(crate) fn rotation(&self) -> Rotation {
        Rotation::from_degrees(self.degrees).unwrap_or_default()
    }

    /// The format for boards. Fails if that cannot show one of the choices.
    pub(crate) fn board_format(&self) -> Result<Format> {
        if self.zero.is_some() {
            return Err(invalid(Message::naming(
                &[Setting::Zero],
                "{} is for gardens, not boards",
            )));
        }
        self.fit(self.format.unwrap_or(Format::Text))
    }

    /// The format for gardens. Fails if that cannot show one of the choices.
    pub(crate) fn garden_format(&self, default: Format) -> Result<Format> {
        if self.numbers || self.is_for_boards_only() {
            return Err(invalid("a garden has no squares to number, annotate, crop to or turn"));
        }
        if self.shows_changes() || self.columns.is_some() {
            return Err(invalid("a garden has no moves to animate, replay or set out in panels")
                .with_help("draw it as text or as one picture"));
        }
        if self.zero.as_ref().is_some_and(|zero| zero.contains(char::is_control)) {
            return Err(invalid(Message::naming(
                &[Setting::Zero],
                "{} cannot be a control character",
            )));
        }
        self.fit(self.format.unwrap_or(default))
    }

    fn check_values(&self) -> Result<()> {
        limits::WORDS.check(self.caption.as_ref().map_or(0, |caption| caption.chars().count()))?;
        self.width.as_deref().map(width::parse).transpose()?;
        if Rotation::from_degrees(self.degrees).is_none() {
            let message =
                Message::naming(&[Setting::Rotate], &format!("{{}} cannot be {}", self.degrees));
            return Err(invalid(message).with_help("give 90, 180 or 270"));
        }
        let (problem, help) = match self.columns {
            Some(0) => ("{} cannot be 0", "give 1 or more"),
            Some(_) if self.animate => {
                ("an animation has no panels for {} to set out", "leave one of the two out")
            }
            _ => return Ok(()),
        };
        Err(invalid(Message::naming(&[Setting::Columns], problem)).with_help(help))
    }

    fn fit(&self, format: Format) -> Result<Format> {
        let svg = (format == Format::Svg, "svg");
        let picture = (format.holds_all_positions(), "svg");
        let terminal = (matches!(format, Format::Text | Format::Unicode), "text or unicode");
        let drawn = (format != Format::Json, "text, unicode or svg");
        let annotation = self.annotations.first().map(|first| match (&first.kind, &first.text) {
            (AnnotationKind::Place(_), None) => Setting::Mark,
            (AnnotationKind::Place(_), Some(_)) => Setting::Label,
            (AnnotationKind::Arrow(..) | AnnotationKind::Moves(_), _) => Setting::Arrow,
            (AnnotationKind::Forbidden(_), _) => Setting::Forbid,
            (AnnotationKind::Route(_), _) => Setting::Route,
        });
        let choices = [
            (annotation.unwrap_or(Setting::Mark), annotation.is_some(), drawn),
            (Setting::Values, !self.values.is_empty(), drawn),
            (Setting::Crop, self.crop.is_some(), drawn),
            (Setting::Rotate, self.degrees != 0, drawn),
            (Setting::Roll, self.roll.is_some(), drawn),
            (Setting::Caption, self.caption.is_some(), drawn),
            (Setting::Alt, self.alt.is_some(), picture),
            (Setting::Width, self.width.is_some(), picture),
            (Setting::Columns, self.columns.is_some(), svg),
            (Setting::Animate, self.animate, svg),
            (Setting::Title, self.title.is_some(), picture),
            (Setting::Theme, self.theme.is_some(), picture),
            (Setting::Color, self.color, terminal),
            (Setting::Wide, self.wide && format != Format::Html, terminal),
            (Setting::Numbers, self.numbers, drawn),
        ];
        match choices.into_iter().find(|&(_, chosen, (shown, _))| chosen && !shown) {
            None => self.check_values().map(|()| format),
            Some((setting, _, (_, formats))) => {
                let name = format!("{format:?}").to_lowercase();
                Err(invalid(Message::naming(
                    &[setting],
                    &format!("the {name} format cannot show {{}}"),
                ))
                .with_help(format!("leave it out, or draw as {formats}")))
            }
        }
    }
}

fn invalid(message: impl Into<Message>) -> Error {
    Error::new(ErrorKind::InvalidOption, message)
}
