//! The choices of how to draw.

use crate::error::{Error, ErrorKind, Result};
use crate::setting::{Phrase, Setting};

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
}

impl Format {
    /// What stands between two drawings in one output.
    pub(crate) fn divider(self) -> Result<&'static str> {
        match self {
            Self::Text | Self::Unicode => Ok("\n"),
            Self::Json => Ok(""),
            Self::Svg => Err(invalid("an svg holds one picture, but the input has several")
                .cure("draw one list or garden at a time, or choose another format")),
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
    pub(crate) marks: Vec<u32>,
    pub(crate) arrows: Vec<(u32, u32)>,
    pub(crate) title: Option<String>,
    pub(crate) theme: Option<Theme>,
    pub(crate) zero: Option<char>,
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

    /// Highlights more squares. For boards in SVG.
    pub fn mark(mut self, squares: impl IntoIterator<Item = u32>) -> Self {
        self.marks.extend(squares);
        self
    }

    /// Adds an arrow between two squares. For boards in SVG.
    pub fn arrow(mut self, from: u32, to: u32) -> Self {
        self.arrows.push((from, to));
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
        self.zero = Some(zero);
        self
    }

    /// Writes `·` for a cell that could leave white space at the end of a line, which formatters
    /// strip. It changes only gardens in text.
    pub fn visible_spaces(mut self, visible: bool) -> Self {
        self.visible_spaces = visible;
        self
    }

    /// The same style for a fence: text in place of a picture, without what only a picture shows.
    #[cfg(feature = "cli")]
    pub(crate) fn for_text(&self) -> Self {
        let format = self.format.filter(|&format| format != Format::Svg);
        Self {
            format,
            title: None,
            theme: None,
            marks: Vec::new(),
            arrows: Vec::new(),
            ..self.clone()
        }
    }

    /// The format for boards, once it is known to show every choice.
    pub(crate) fn board_format(&self) -> Result<Format> {
        if self.zero.is_some() {
            return Err(invalid(Phrase::naming(&[Setting::Zero], "{} is for gardens, not boards")));
        }
        self.fit(self.format.unwrap_or(Format::Text))
    }

    /// The format for gardens, once it is known to show every choice.
    pub(crate) fn garden_format(&self, default: Format) -> Result<Format> {
        if self.numbers || !self.marks.is_empty() || !self.arrows.is_empty() {
            return Err(invalid("a garden has no squares to number, mark or point at"));
        }
        if self.zero.is_some_and(char::is_control) {
            return Err(invalid(Phrase::naming(
                &[Setting::Zero],
                "{} cannot be a control character",
            )));
        }
        self.fit(self.format.unwrap_or(default))
    }

    fn fit(&self, format: Format) -> Result<Format> {
        let svg = (format == Format::Svg, "svg");
        let terminal = (matches!(format, Format::Text | Format::Unicode), "text or unicode");
        let choices = [
            (Setting::Mark, !self.marks.is_empty(), svg),
            (Setting::Arrow, !self.arrows.is_empty(), svg),
            (Setting::Title, self.title.is_some(), svg),
            (Setting::Theme, self.theme.is_some(), svg),
            (Setting::Color, self.color, terminal),
            (Setting::Numbers, self.numbers, (format != Format::Json, "text, unicode or svg")),
        ];
        match choices.into_iter().find(|&(_, chosen, (shown, _))| chosen && !shown) {
            None => Ok(format),
            Some((setting, _, (_, formats))) => {
                let name = format!("{format:?}").to_lowercase();
                Err(invalid(Phrase::naming(
                    &[setting],
                    &format!("the {name} format cannot show {{}}"),
                ))
                .cure(format!("leave it out, or draw as {formats}")))
            }
        }
    }
}

fn invalid(message: impl Into<Phrase>) -> Error {
    Error::new(ErrorKind::InvalidOption, message)
}
