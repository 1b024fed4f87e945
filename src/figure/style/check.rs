//! Whether a style fits what it is to draw.

use super::builder::Style;
use super::format::Format;
use super::options::{OPTIONS, StyleOption, Subjects};
use super::width;
use crate::board::notation::roll;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::values::value_format::ValueFormat;
use crate::grid::rotation::Rotation;
use crate::setting::{Message, Setting};
use crate::words::join;

impl Style {
    /// The options that are set.
    pub(crate) fn options(&self) -> impl Iterator<Item = &'static StyleOption> {
        OPTIONS.iter().filter(|option| (option.is_set)(self))
    }

    /// The format for boards. Fails if that cannot show one of the options.
    pub(crate) fn board_format(&self) -> Result<Format> {
        self.refuse_options_for(Subjects::Gardens, "{} is for gardens, not boards")?;
        self.checked(self.format.unwrap_or(Format::Text))
    }

    /// The format for gardens. Fails if that cannot show one of the options.
    pub(crate) fn garden_format(&self, default: Format) -> Result<Format> {
        self.refuse_options_for(Subjects::Boards, "{} is for boards, not gardens")?;
        if self.is_replay() {
            return Err(invalid("a garden has no moves to replay")
                .with_help("draw it as text or as one picture"));
        }
        self.checked(self.format.unwrap_or(default))
    }

    fn refuse_options_for(&self, subjects: Subjects, message: &str) -> Result<()> {
        match self.options().find(|option| option.subjects == subjects) {
            Some(option) => Err(invalid(Message::naming(&[option.setting], message))),
            None => Ok(()),
        }
    }

    fn checked(&self, format: Format) -> Result<Format> {
        let fits = |option: &StyleOption| {
            option.formats.contains(&format)
                || self.stands_in_for_picture && option.formats.contains(&Format::Svg)
        };
        let Some(option) = self.options().find(|option| !fits(option)) else {
            self.check_values()?;
            return Ok(format);
        };
        let name = if self.is_png { "png" } else { format.name() };
        let message = format!("the {name} format cannot show {{}}");
        let others = join(option.formats.iter().map(|other| other.name()), "or");
        Err(invalid(Message::naming(&[option.setting], &message))
            .with_help(format!("leave it out, or draw as {others}")))
    }

    /// The methods of a style cannot fail, so what they were given is checked here.
    fn check_values(&self) -> Result<()> {
        let refuse = |setting: Setting, problem: &str, help: &str| {
            Err(invalid(Message::naming(&[setting], problem)).with_help(help))
        };
        self.commentary.check_caption()?;
        roll::check(&self.commentary.roll)?;
        if let Some(pattern) = &self.value_format {
            ValueFormat::parse(pattern)?;
        }
        if self.value_range.as_ref().is_some_and(|range| !range.is_rising()) {
            let help = "give the least value first, as in `0..0.2`";
            return refuse(Setting::VALUE_RANGE, "{} has to rise", help);
        }
        if let Some(text) = &self.width {
            width::parse(text)?;
        }
        if Rotation::from_degrees(self.degrees).is_none() {
            let problem = format!("{{}} cannot be {}", self.degrees);
            return refuse(Setting::ROTATE, &problem, "give 90, 180 or 270");
        }
        if self.zero.as_ref().is_some_and(|zero| zero.contains(char::is_control)) {
            return refuse(
                Setting::ZERO,
                "{} cannot be a control character",
                "give one that shows",
            );
        }
        match self.columns {
            Some(0) => refuse(Setting::COLUMNS, "{} cannot be 0", "give 1 or more"),
            Some(_) if self.animate => {
                let problem = "an animation has no panels for {} to set out";
                refuse(Setting::COLUMNS, problem, "leave one of the two out")
            }
            _ => Ok(()),
        }
    }
}

fn invalid(message: impl Into<Message>) -> Error {
    Error::new(ErrorKind::InvalidOption, message)
}
