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
        setting.flag
    }

    fn is_chosen(&self, setting: Setting) -> bool {
        self.given.contains(&format!(" {} ", self.name(setting)))
    }
}
