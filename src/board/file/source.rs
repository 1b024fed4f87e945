//! The text of a board file, for parsing and for pointing into.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, Deserializer, ValueDeserializer};

use super::keys::BoardFile;
use crate::board::definition::Board;
use crate::error::{Error, ErrorKind, Result};
use crate::words::{is_direction_mark, printable};

/// The newest format that this release reads.
const FORMAT: i64 = 4;
/// Names are repeated in messages and drawings.
const LONGEST_NAME: usize = 200;

#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    /// The user's file, followed by the file of its base if it has one.
    pub text: &'a str,
    /// The length of the user's file.
    pub own_length: usize,
    pub base: Option<&'static Board>,
}

impl<'a> Source<'a> {
    /// The source of a file without a base.
    pub fn new(text: &'a str) -> Self {
        Self { text, own_length: text.len(), base: None }
    }

    /// The base, if the value at `span` comes from there.
    pub fn inherited_from(self, span: Range<usize>) -> Option<&'static Board> {
        self.base.filter(|_| span.start > self.own_length)
    }

    /// Parses the text as TOML.
    pub fn table(self) -> Result<Spanned<DeTable<'a>>> {
        DeTable::parse(self.text).map_err(|error| self.toml_error(&error))
    }

    /// Reads `table`, whose spans are in this source, as the keys of a board.
    pub fn keys(self, table: Spanned<DeTable<'_>>) -> Result<BoardFile> {
        // A newer format explains unknown keys better than naming them would.
        self.check_format(&table)?;
        BoardFile::deserialize(Deserializer::from(table)).map_err(|error| self.toml_error(&error))
    }

    fn toml_error(self, error: &toml::de::Error) -> Error {
        let help = match error.message().starts_with("unknown field") {
            true => "correct the key, or move it: below a [table] line, every key is that table's",
            false => "compare it with the file of a built-in board, or with docs/boards.md",
        };
        self.error(error.span().unwrap_or(0..0), plainly(error.message())).with_help(help)
    }

    /// Fails if `table` names a format that this release does not read.
    pub fn check_format(self, table: &Spanned<DeTable<'_>>) -> Result<()> {
        let format = table.get_ref().get("format").cloned().map(ValueDeserializer::from);
        let Some(Ok(format)) = format.map(Spanned::<i64>::deserialize) else { return Ok(()) };
        let (problem, help) = match *format.get_ref() {
            1..=FORMAT => return Ok(()),
            ..1 => ("does not exist", "write `format = 4`"),
            _ => ("is newer than this release reads", "upgrade boardwright"),
        };
        Err(self
            .error(format.span(), format!("format {} {problem}", format.get_ref()))
            .with_help(help))
    }

    pub fn error(self, span: Range<usize>, message: impl AsRef<str>) -> Error {
        Error::new(ErrorKind::InvalidBoard, message).at(self.text, span)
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
        match self.text[span.clone()].find(string.get_ref()) {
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
        "a character" => r#"one character in quotes, such as "&""#,
        other => other,
    };
    format!("{found}, expected {expected}")
}
