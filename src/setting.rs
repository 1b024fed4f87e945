//! The options that an error message can mention. The library calls each by its method and the
//! command by its flag, so a message holds the [`Setting`] itself until it is shown.

use crate::words::{join, shorten};

/// Messages from other crates' parsers can quote any amount of input, so every message is cut to
/// this length.
const MESSAGE_WIDTH: usize = 360;

/// An option, as the command and the library call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setting {
    pub flag: &'static str,
    pub method: &'static str,
}

/// The settings that some message names. Other options have theirs in `figure/style/options.rs`.
impl Setting {
    pub const BOARD: Self = Self::new("--board", "Board");
    pub const ONE_BASED: Self = Self::new("--one-based", "Board::one_based");
    pub const BY_ROUTE: Self = Self::new("--by-route", "Board::by_route");
    pub const FROM_ZERO: Self =
        Self::new("--by-route --start-count -1", "Board::by_route_from_zero");
    pub const NO_SLIDES: Self = Self::new("--slides never", "Slides::Never");
    pub const MARK: Self = Self::new("--mark", "Style::mark");
    pub const FORBID: Self = Self::new("--forbid", "Annotation::forbidden");
    pub const ROUTE: Self = Self::new("--route", "Annotation::route");
    pub const CROP: Self = Self::new("--crop", "Style::crop");
    pub const ROTATE: Self = Self::new("--rotate", "Style::rotate");
    pub const WIDTH: Self = Self::new("--width", "Style::width");
    pub const COLUMNS: Self = Self::new("--columns", "Style::columns");
    pub const VALUES: Self = Self::new("--values", "Style::values");
    pub const VALUE_RANGE: Self = Self::new("--value-range", "Style::value_range");
    pub const VALUE_FORMAT: Self = Self::new("--value-format", "Style::value_format");
    pub const ZERO: Self = Self::new("--zero", "Style::zero");
    pub const ZERO_DIGIT: Self = Self::new("--zero 0", "Style::zero('0')");
    pub const FLOWER: Self = Self::new("--flower", "GardenOptions::flower");
    pub const EMPTY: Self = Self::new("--empty", "GardenOptions::empty");
    pub const SEPARATOR: Self = Self::new("--separator", "GardenOptions::separator");
    pub const NO_SEPARATOR: Self = Self::new("--separator none", "GardenOptions::separator(None)");
    pub const PAD: Self = Self::new("--pad", "GardenOptions::pad");
    pub const IN_PLAY: Self = Self::new("flowers --in-play", "Garden::read_in_play");
    pub const CHECK: Self = Self::new("flowers --check", "compare");

    pub const fn new(flag: &'static str, method: &'static str) -> Self {
        Self { flag, method }
    }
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
        setting.method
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
