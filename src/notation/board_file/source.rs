//! The text of a board file, for parsing and for pointing into.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use serde::Deserialize;
use toml::Spanned;

use super::keys::BoardFile;
use crate::error::{Error, ErrorKind, Result};
use crate::words::{is_direction_mark, printable};

/// The newest format that this release reads.
const FORMAT: i64 = 3;
/// Names are repeated in messages and drawings.
const LONGEST_NAME: usize = 200;

#[derive(Clone, Copy)]
pub(crate) struct Source<'a>(pub &'a str);

impl Source<'_> {
    pub fn parse(self) -> Result<BoardFile> {
        #[derive(Deserialize)]
        struct Version {
            format: Spanned<i64>,
        }

        let file: BoardFile = toml::from_str(self.0).or_else(|error| {
            // A newer format explains unknown keys better than naming them would.
            if let Ok(Version { format }) = toml::from_str(self.0) {
                self.check_format(&format)?;
            }
            let help = match error.message().starts_with("unknown field") {
                true => {
                    "correct the key, or move it: below a [table] line, every key is that table's"
                }
                false => "compare it with the file of a built-in board, or with docs/boards.md",
            };
            Err(self.error(error.span().unwrap_or(0..0), plainly(error.message())).with_help(help))
        })?;
        self.check_format(&file.format)?;
        let format = *file.format.get_ref();
        let too_new = [(2, file.first_of_format_2()), (3, file.first_of_format_3())];
        match too_new
            .into_iter()
            .rev()
            .find_map(|(needed, span)| Some((needed, span.filter(|_| format < needed)?)))
        {
            Some((needed, span)) => Err(self
                .error(span, format!("format {format} cannot say this"))
                .with_help(format!("write `format = {needed}`"))),
            None => Ok(file),
        }
    }

    fn check_format(self, format: &Spanned<i64>) -> Result<()> {
        let (problem, help) = match *format.get_ref() {
            1..=FORMAT => return Ok(()),
            ..1 => ("does not exist", "write `format = 3`"),
            _ => ("is newer than this release reads", "upgrade boardwright"),
        };
        Err(self
            .error(format.span(), format!("format {} {problem}", format.get_ref()))
            .with_help(help))
    }

    pub fn error(self, span: Range<usize>, message: impl AsRef<str>) -> Error {
        Error::new(ErrorKind::InvalidBoard, message).at(self.0, span)
    }

    /// A number within `range`, whose start is the default.
    pub fn bounded<T: Copy + PartialOrd + Display>(
        self,
        value: Option<&Spanned<T>>,
        range: RangeInclusive<T>,
    ) -> Result<T> {
        match value {
            None => Ok(*range.start()),
            Some(value) if range.contains(value.get_ref()) => Ok(*value.get_ref()),
            Some(value) => Err(self
                .error(value.span(), format!("{} is out of range", value.get_ref()))
                .with_help(format!("give a number from {} to {}", range.start(), range.end()))),
        }
    }

    /// Text that is fit to show in a terminal or a picture.
    pub fn words(self, text: &Spanned<String>) -> Result<String> {
        let value = text.get_ref();
        let unfit = |c: char| printable(c) != c && !is_direction_mark(c);
        if value.chars().count() > LONGEST_NAME || value.contains(unfit) {
            return Err(self
                .error(text.span(), "this text is too long, or has a control character")
                .with_help(format!("write one line of at most {LONGEST_NAME} characters")));
        }
        Ok(value.clone())
    }

    /// Where the bytes `part` of a string's value stand in the file. For a string with escapes, it
    /// is the whole string.
    pub fn within(self, string: &Spanned<String>, part: Range<usize>) -> Range<usize> {
        let span = string.span();
        match self.0[span.clone()].find(string.get_ref()) {
            Some(at) => span.start + at + part.start..span.start + at + part.end,
            None => span,
        }
    }
}

/// A message of serde's, without the Rust type that it may end with.
fn plainly(message: &str) -> String {
    let Some((found, expected)) = message.rsplit_once(", expected ") else { return message.into() };
    let expected = match expected {
        "usize" | "u32" => "a whole number from 0, without quotes",
        "i64" => "a whole number, without quotes",
        "a boolean" => "`true` or `false`, without quotes",
        "a sequence" => "a list in square brackets",
        "a string" => "text in quotes",
        other => other,
    };
    format!("{found}, expected {expected}")
}
