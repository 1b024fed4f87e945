//! The options that an error message can mention. The library calls each by its method and the
//! command by its flag, so a message holds the [`Setting`] itself until it is shown.

use crate::words::{join, shorten};

/// Messages from other crates' parsers can quote any amount of input, so every message is cut to
/// this length.
const MESSAGE_WIDTH: usize = 360;

/// An option of the library or the command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Board,
    OneBased,
    ByRoute,
    NoSlides,
    Numbers,
    Color,
    Wide,
    Mark,
    Arrow,
    Label,
    Route,
    Forbid,
    Values,
    Crop,
    Roll,
    Rotate,
    Caption,
    Alt,
    Width,
    Columns,
    Animate,
    Title,
    Theme,
    Zero,
    ZeroDigit,
    Flower,
    Empty,
    Separator,
    NoSeparator,
    Pad,
    Check,
}

/// The names of the settings for one audience: users of the library, or users of the command.
pub(crate) trait SettingNames {
    fn name(&self, setting: Setting) -> &'static str;

    /// Whether the user has made this choice already, so that suggesting it would be no help.
    fn is_chosen(&self, _: Setting) -> bool {
        false
    }
}

/// The names in the library's API.
pub(crate) struct MethodNames;

impl SettingNames for MethodNames {
    fn name(&self, setting: Setting) -> &'static str {
        match setting {
            Setting::Board => "Board",
            Setting::OneBased => "Board::one_based",
            Setting::ByRoute => "Board::by_route",
            Setting::NoSlides => "Slides::Never",

            Setting::Numbers => "Style::numbers",
            Setting::Color => "Style::color",
            Setting::Wide => "Style::wide",
            Setting::Mark => "Style::mark",
            Setting::Arrow => "Style::arrow",
            Setting::Label => "Style::annotate",
            Setting::Route => "Annotation::route",
            Setting::Forbid => "Annotation::forbidden",
            Setting::Values => "Style::values",
            Setting::Crop => "Style::crop",
            Setting::Roll => "Style::roll",
            Setting::Rotate => "Style::rotate",
            Setting::Caption => "Style::caption",
            Setting::Alt => "Style::alt",
            Setting::Width => "Style::width",
            Setting::Columns => "Style::columns",
            Setting::Animate => "Style::animate",
            Setting::Title => "Style::title",
            Setting::Theme => "Style::theme",
            Setting::Zero => "Style::zero",
            Setting::ZeroDigit => "Style::zero('0')",
            Setting::Flower => "GardenOptions::flower",
            Setting::Empty => "GardenOptions::empty",
            Setting::Separator => "GardenOptions::separator",
            Setting::NoSeparator => "GardenOptions::separator(None)",
            Setting::Pad => "GardenOptions::pad",
            Setting::Check => "compare",
        }
    }
}

/// Part of a message, which may name settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    text: String,
    settings: Vec<Setting>,
}

impl Message {
    /// The first `{}` in `text` stands for any one of `settings`.
    pub fn naming(settings: &[Setting], text: &str) -> Self {
        Self { text: shorten(text, MESSAGE_WIDTH), settings: settings.to_vec() }
    }

    pub fn render(&self, names: &dyn SettingNames) -> String {
        self.render_with(self.settings.iter().copied(), names)
    }

    /// The message without the settings that the user has chosen already. `None` if that leaves
    /// none to suggest.
    pub fn render_open_choices(&self, names: &dyn SettingNames) -> Option<String> {
        let mut open = self.settings.iter().filter(|&&s| !names.is_chosen(s)).peekable();
        (self.settings.is_empty() || open.peek().is_some())
            .then(|| self.render_with(open.copied(), names))
    }

    fn render_with(
        &self,
        settings: impl Iterator<Item = Setting>,
        names: &dyn SettingNames,
    ) -> String {
        if self.settings.is_empty() {
            return self.text.clone();
        }
        let names = settings.map(|setting| format!("`{}`", names.name(setting)));
        self.text.replacen("{}", &join(names, "or"), 1)
    }
}

impl<T: AsRef<str>> From<T> for Message {
    fn from(text: T) -> Self {
        Self::naming(&[], text.as_ref())
    }
}
