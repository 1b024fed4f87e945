//! The board file as it is written, before any of its facts are checked.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::board::artwork::Cue;
use crate::board::parts::SlideKind;
use crate::color::Color;
use crate::words::{join, quote};

type Key<T> = Option<Spanned<T>>;
/// Cells are lists and not arrays, because TOML would drop an array's extra numbers silently.
pub(crate) type Numbers = Spanned<Vec<usize>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardFile {
    pub format: Spanned<i64>,
    pub name: Spanned<String>,
    pub title: Key<String>,
    pub description: Key<String>,
    /// Read from the table before it gets here, to add the base's keys.
    #[serde(rename = "base")]
    _base: Option<String>,
    pub renumber: Key<Squares>,
    pub template: Key<String>,
    pub cell_width: Key<usize>,
    pub first: Key<u32>,
    pub piece: Key<char>,
    pub stack: Key<char>,
    pub paths: Spanned<Vec<PathEntry>>,
    #[serde(default)]
    pub slides: Vec<SlideEntry>,
    #[serde(default)]
    pub stars: Vec<Spanned<u32>>,
    #[serde(default)]
    pub players: Vec<PlayerEntry>,
    #[serde(default)]
    pub unicode: BTreeMap<char, Spanned<char>>,

    pub bump: Key<bool>,
    pub swap: Key<bool>,
    pub blockade: Key<bool>,
    pub bump_on_entry: Key<bool>,
    pub again: Key<Squares>,
    #[serde(default)]
    pub from_start: Vec<FromStartEntry>,
    pub safe: Key<Squares>,
    pub sweep: Key<bool>,
    pub bounce: Key<bool>,
    pub start: Option<Numbers>,
    pub start_area: Option<Numbers>,
    pub start_label: Key<String>,
    pub home: Option<Numbers>,
    pub home_area: Option<Numbers>,
    pub home_label: Key<String>,
    pub slide_marks: Key<bool>,
    pub square_shape: Key<SquareShape>,
    pub piece_shape: Key<PieceShape>,
    pub cues: Key<Vec<CueName>>,
    pub roll: Key<RollShape>,
    #[serde(default)]
    pub faces: Vec<Spanned<FaceEntry>>,
    #[serde(default)]
    pub symbols: BTreeMap<String, Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a table like { walk = "0,0 R3" }"#)]
pub(crate) struct PathEntry {
    pub name: Key<String>,
    pub owner: Key<String>,
    pub walk: Spanned<String>,
    #[serde(rename = "loop")]
    pub loops: Key<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table like { from = 1, to = 3 }")]
pub(crate) struct SlideEntry {
    pub from: Spanned<u32>,
    pub to: Spanned<u32>,
    pub owner: Key<String>,
    #[serde(default, with = "KindName")]
    pub kind: SlideKind,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table like { steps = 9, to = [26, 53] }")]
pub(crate) struct FromStartEntry {
    pub steps: Spanned<u32>,
    pub to: Spanned<Squares>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a table like { name = "red" }"#)]
pub(crate) struct PlayerEntry {
    pub was: Key<String>,
    pub name: Spanned<String>,
    pub letter: Key<char>,
    pub color: Key<ColorName>,
    pub pieces: Option<usize>,
    pub entry: Key<u32>,
    pub route: Key<Squares>,
    pub start: Option<Numbers>,
    pub start_area: Option<Numbers>,
    pub start_label: Key<String>,
    pub home: Option<Numbers>,
    pub home_area: Option<Numbers>,
    pub home_label: Key<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a table like { squares = "3-5", color = "red" }"#)]
pub(crate) struct FaceEntry {
    pub squares: Key<Squares>,
    pub area: Option<Numbers>,
    pub label: Key<String>,
    pub color: Option<ColorName>,
    pub symbol: Key<String>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = r#"expected squares: a number, a list of numbers, or text like "0-58, 60""#
)]
pub(crate) enum Squares {
    One(u32),
    Several(Vec<u32>),
    Ranges(String),
}

#[derive(Deserialize)]
#[serde(remote = "SlideKind", rename_all = "lowercase")]
enum KindName {
    Slide,
    Ladder,
    Snake,
    Jump,
}

#[derive(Deserialize)]
#[serde(remote = "Cue", rename_all = "lowercase")]
enum CueNames {
    Walls,
    Arrows,
    Line,
}

#[derive(Deserialize)]
pub(crate) struct CueName(#[serde(with = "CueNames")] pub Cue);

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SquareShape {
    Square,
    Round,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PieceShape {
    Pawn,
    Disc,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RollShape {
    Die,
    Card,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct ColorName(pub Color);

impl TryFrom<String> for ColorName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let is_hex =
            |digits: &&str| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit());
        let hex =
            name.strip_prefix('#').filter(is_hex).and_then(|hex| u32::from_str_radix(hex, 16).ok());
        hex.map(Color::Rgb).or(Color::named(&name)).map(Self).ok_or_else(|| {
            let names = join(Color::NAMED.map(|(name, _)| name), "or");
            format!("{} is no colour: write #rrggbb, {names}", quote(&name))
        })
    }
}

/// Whether `key` is given, and has `value`.
pub(crate) fn is<T: PartialEq>(key: &Key<T>, value: T) -> bool {
    key.as_ref().is_some_and(|key| *key.get_ref() == value)
}

pub(crate) fn is_on(key: &Key<bool>) -> bool {
    is(key, true)
}
