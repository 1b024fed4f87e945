//! The formats, and the themes of pictures.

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
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Unicode => "unicode",
            Self::Svg => "svg",
            Self::Json => "json",
            Self::Html => "html",
        }
    }

    /// Whether one drawing shows all positions, so that it has to wait for the last.
    pub(crate) fn holds_all_positions(self) -> bool {
        matches!(self, Self::Svg | Self::Html)
    }

    /// What stands between two drawings in a stream.
    pub(crate) fn divider(self) -> &'static str {
        if self == Self::Json { "" } else { "\n" }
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

/// What boardwright itself writes under a text diagram.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Legend {
    /// The rotation, the pieces that the board cannot show, the annotations and the turns.
    #[default]
    Auto,
    /// Nothing, which leaves the author's own captions and labels.
    None,
    /// The same as `Auto`, and what each sign in the figure means.
    Full,
}
