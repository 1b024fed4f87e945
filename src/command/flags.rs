//! The command's names for the library's settings.

use std::ffi::OsString;

use crate::setting::{Setting, SettingNames};

/// The flags, and which of them a command line has given.
#[derive(Default)]
pub(super) struct FlagNames {
    /// The command line's words, each between spaces.
    given: String,
}

impl FlagNames {
    pub fn of(words: &[OsString]) -> Self {
        let words = words.iter().map(|word| match word.to_string_lossy() {
            word if word == "-b" => "--board".into(),
            word => word.replacen('=', " ", 1),
        });
        Self { given: words.fold(" ".into(), |line, word| line + &word + " ") }
    }
}

impl SettingNames for FlagNames {
    fn name(&self, setting: Setting) -> &'static str {
        match setting {
            Setting::Board => "--board",
            Setting::OneBased => "--one-based",
            Setting::ByRoute => "--by-route",
            Setting::NoSlides => "--slides never",
            Setting::Numbers => "--numbers",
            Setting::Color => "--color",
            Setting::Wide => "--wide",
            Setting::Mark => "--mark",
            Setting::Arrow => "--arrow",
            Setting::Label => "--label",
            Setting::Route => "--route",
            Setting::Forbid => "--forbid",
            Setting::Values => "--values",
            Setting::Crop => "--crop",
            Setting::Roll => "--roll",
            Setting::Rotate => "--rotate",
            Setting::Caption => "--caption",
            Setting::Alt => "--alt",
            Setting::Width => "--width",
            Setting::Columns => "--columns",
            Setting::Animate => "--animate",
            Setting::Title => "--title",
            Setting::Theme => "--theme",
            Setting::Zero => "--zero",
            Setting::ZeroDigit => "--zero 0",
            Setting::Flower => "--flower",
            Setting::Empty => "--empty",
            Setting::Separator => "--separator",
            Setting::NoSeparator => "--separator none",
            Setting::Pad => "--pad",
            Setting::Check => "flowers --check",
        }
    }

    fn is_chosen(&self, setting: Setting) -> bool {
        self.given.contains(&format!(" {} ", self.name(setting)))
    }
}
