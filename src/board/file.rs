//! The board file as it is written, before any of its facts are checked.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use crate::error::{Error, ErrorKind, Result};
use crate::scene::{Color, LinkKind};

/// The newest format that this release reads.
const FORMAT: i64 = 1;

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
    #[serde(default)]
    pub kind: LinkKind,
}

/// Cells are lists and not arrays, because TOML would drop an array's extra numbers silently.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a table like { name = "red" }"#)]
pub(super) struct PlayerEntry {
    pub name: Spanned<String>,
    pub letter: Option<Spanned<char>>,
    pub color: Option<Color>,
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
            let help = "`boardwright boards sorry` prints a board file to compare with";
            Err(self.error(error.span().unwrap_or(0..0), error.message()).help(help))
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
        Err(self.error(format.span(), format!("format {} {problem}", format.get_ref())).help(help))
    }

    pub fn error(self, span: Range<usize>, message: impl AsRef<str>) -> Error {
        Error::new(ErrorKind::InvalidBoard, message).at(self.0, span)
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
