//! The flags of a style, which are made from its table of options.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches};

use crate::board::caller::Caller;
use crate::board::definition::Board;
use crate::board::written::Written;
use crate::error::Result;
use crate::figure::style::argument::Argument;
use crate::figure::style::builder::Style;
use crate::figure::style::options::{Flag, Heading, OPTIONS, StyleOption, Subjects, Takes};

pub const PICTURES: &str = "Pictures";
pub const OUTPUT: &str = "Output";
const FIGURES: &str = "Figures";

pub(super) type BoardStyleArgs = StyleArgs<false>;
pub(super) type GardenStyleArgs = StyleArgs<true>;

/// clap asks the type for its flags, so the type says which it has.
pub(super) struct StyleArgs<const IS_FOR_GARDENS: bool> {
    given: Vec<Given>,
}

/// One use of a flag. The text of a switch is empty.
struct Given {
    option: &'static StyleOption,
    flag: &'static Flag,
    text: String,
}

impl<const IS_FOR_GARDENS: bool> StyleArgs<IS_FOR_GARDENS> {
    fn flags() -> impl Iterator<Item = (&'static StyleOption, &'static Flag)> {
        let foreign = if IS_FOR_GARDENS { Subjects::Boards } else { Subjects::Gardens };
        let own = OPTIONS.iter().filter(move |option| option.subjects != foreign);
        own.filter_map(|option| Some((option, option.flag.as_ref()?)))
    }

    /// The names by which clap knows the flags.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        Self::flags().map(|(option, _)| option.name())
    }

    pub fn reads_stdin(&self) -> bool {
        self.given.iter().any(|given| given.option.name() == "values" && given.text == "-")
    }

    pub fn add_to(
        &self,
        mut style: Style,
        board: Option<&Board>,
        caller: &dyn Caller,
    ) -> Result<Style> {
        for Given { option, flag, text } in &self.given {
            let written = &Written::after_flag(option.setting.flag, text);
            style = flag.add_to(style, &Argument { written, board, caller })?;
        }
        Ok(style)
    }
}

fn given_twice(option: &StyleOption, flag: &Flag) -> clap::Error {
    let name = option.name();
    let message = format!(
        "`--{name}` is given twice\n  = help: write all in one, as in `--{name} \"{}\"`, or give each \
         step of a log its own `{name}` line\n",
        flag.example
    );
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message)
}

fn arg(option: &StyleOption, flag: &Flag) -> Arg {
    let heading = match flag.heading {
        Heading::Figures => FIGURES,
        Heading::Pictures => PICTURES,
        Heading::Output => OUTPUT,
    };
    let arg = Arg::new(option.name()).long(option.name()).help(flag.help).help_heading(heading);
    match flag.takes {
        Takes::Nothing => arg.action(ArgAction::SetTrue),
        // A second one gets an error that names logs.
        Takes::One(name) if option.is_log_line => {
            arg.value_name(name).allow_negative_numbers(true).action(ArgAction::Append)
        }
        // A range may begin with a minus sign, and is no number.
        Takes::One(name @ "RANGE") => arg.value_name(name).allow_hyphen_values(true),
        Takes::One(name) => arg.value_name(name).allow_negative_numbers(true),
        Takes::OneOf(name, words) => {
            arg.value_name(name).value_parser(PossibleValuesParser::new(words))
        }
        Takes::Many(name) => arg.value_name(name).action(ArgAction::Append),
    }
}

impl<const IS_FOR_GARDENS: bool> clap::Args for StyleArgs<IS_FOR_GARDENS> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::flags().map(|(option, flag)| arg(option, flag)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const IS_FOR_GARDENS: bool> FromArgMatches for StyleArgs<IS_FOR_GARDENS> {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let mut given = Vec::new();
        for (option, flag) in Self::flags() {
            let texts: Vec<String> = match flag.takes {
                Takes::Nothing if matches.get_flag(option.name()) => vec![String::new()],
                Takes::Nothing => Vec::new(),
                _ => matches.get_many(option.name()).unwrap_or_default().cloned().collect(),
            };
            if texts.len() > 1 && matches!(flag.takes, Takes::One(_)) {
                return Err(given_twice(option, flag));
            }
            given.extend(texts.into_iter().map(|text| Given { option, flag, text }));
        }
        Ok(Self { given })
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
