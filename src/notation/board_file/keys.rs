//! The board file as it is written, before any of its facts are checked.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use serde::Deserialize;
use toml::Spanned;

use crate::board::parts::SlideKind;
use crate::color::Color;
use crate::error::{Error, ErrorKind, Result};
use crate::words::{is_direction_mark, join, printable, quote};

/// The newest format that this release reads.
const FORMAT: i64 = 1;
/// Names are repeated in messages and drawings.
const LONGEST_NAME: usize = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BoardFile {
    format: Spanned<i64>,
    pub name: Spanned<String>,
    pub title: Option<Spanned<String>>,
    pub description: Option<Spanned<String>>,
    pub template: Spanned<String>,
    pub cell_width: Option<Spanned<usize>>,
    pub first: Option<Spanned<u32>>,
    pub piece: Option<Spanned<char>>,
    pub stack: Option<Spanned<char>>,
    pub paths: Spanned<Vec<PathEntry>>,
    #[serde(default)]
    pub slides: Vec<SlideEntry>,
    #[serde(default)]
    pub stars: Vec<Spanned<u32>>,
    #[serde(default)]
    pub players: Vec<PlayerEntry>,
    #[serde(default)]
    pub unicode: BTreeMap<char, Spanned<char>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a table like { walk = "0,0 R3" }"#)]
pub(super) struct PathEntry {
    pub name: Option<Spanned<String>>,
    pub owner: Option<Spanned<String>>,
    pub walk: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table like { from = 1, to = 3 }")]
pub(super) struct SlideEntry {
    pub from: Spanned<u32>,
    pub to: Spanned<u32>,
    pub owner: Option<Spanned<String>>,
    #[serde(default, with = "KindName")]
    pub kind: SlideKind,
}

#[derive(Deserialize)]
#[serde(remote = "SlideKind", rename_all = "lowercase")]
enum KindName {
    Slide,
    Ladder,
    Snake,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct ColorName(pub Color);

impl TryFrom<String> for ColorName {
    type Error = String;

    fn try_from(name: String) -> std::result::Result<Self, String> {
        let names = || join(Color::NAMED.map(|(name, _)| name), "or");
        let color = Color::named(&name).map(Self);
        color.ok_or_else(|| format!("{} is not one of the colours {}", quote(&name), names()))
    }
}

/// Cells are lists and not arrays, because TOML would drop an array's extra numbers silently.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a table like { name = "red" }"#)]
pub(super) struct PlayerEntry {
    pub name: Spanned<String>,
    pub letter: Option<Spanned<char>>,
    pub color: Option<ColorName>,
    pub pieces: Option<usize>,
    pub entry: Option<Spanned<u32>>,
    pub start: Option<Spanned<Vec<usize>>>,
    pub home: Option<Spanned<Vec<usize>>>,
    pub start_area: Option<Spanned<Vec<usize>>>,
    pub home_area: Option<Spanned<Vec<usize>>>,
}

/// The text of a board file, for pointing into.
#[derive(Clone, Copy)]
pub(super) struct Source<'a>(pub &'a str);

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
            let help = "compare it with the file of a built-in board, or with docs/boards.md";
            Err(self.error(error.span().unwrap_or(0..0), error.message()).cure(help))
        })?;
        self.check_format(&file.format)?;
        Ok(file)
    }

    fn check_format(self, format: &Spanned<i64>) -> Result<()> {
        let (problem, help) = match *format.get_ref() {
            1..=FORMAT => return Ok(()),
            ..1 => ("does not exist", "write `format = 1`"),
            _ => ("is newer than this release reads", "upgrade boardwright"),
        };
        Err(self.error(format.span(), format!("format {} {problem}", format.get_ref())).cure(help))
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
                .cure(format!("give a number from {} to {}", range.start(), range.end()))),
        }
    }

    /// Text that is fit to show in a terminal or a picture.
    pub fn words(self, text: &Spanned<String>) -> Result<String> {
        let value = text.get_ref();
        let unfit = |c: char| printable(c) != c && !is_direction_mark(c);
        if value.chars().count() > LONGEST_NAME || value.contains(unfit) {
            return Err(self
                .error(text.span(), "this text is too long, or has a control character")
                .cure(format!("write one line of at most {LONGEST_NAME} characters")));
        }
        Ok(value.clone())
    }

    /// Where the bytes `part` of a string stand in the file. With escapes, that is its opening.
    pub fn within(self, string: &Spanned<String>, part: Range<usize>) -> Range<usize> {
        let span = string.span();
        match self.0[span.clone()].find(string.get_ref()) {
            Some(at) => span.start + at + part.start..span.start + at + part.end,
            None => span,
        }
    }
}
