//! The options that several commands share, so that each means the same everywhere.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::{PathBufValueParser, PossibleValue, TypedValueParser};
use clap::{Arg, Args, Command, ValueEnum, ValueHint};
use unicode_segmentation::UnicodeSegmentation;

use super::diagnostics::error_with_help;
use super::host::{Host, Stream, is_dash};
use super::paths::has_extension;
use super::style_args::OUTPUT;
use super::warnings::Warnings;
use crate::board::definition::Board;
use crate::board::file::built_in;
use crate::compare::diagram::checked_board;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;
use crate::garden::read::options::GardenOptions;

/// Text in a file with one of these endings would pass for a broken picture.
const IMAGES: [&str; 23] = [
    "ai", "apng", "avif", "bmp", "docx", "emf", "eps", "gif", "heic", "ico", "jpeg", "jpg", "jxl",
    "mp4", "pdf", "pptx", "ps", "psd", "svgz", "tif", "tiff", "webp", "xlsx",
];

#[derive(Args)]
pub struct BoardArgs {
    /// A built-in board (see `boards`), or a board file [default: sorry]
    #[arg(short, long, value_name = "NAME|FILE", hide_possible_values = true)]
    #[arg(value_parser = BoardName(PathBufValueParser::new()))]
    board: Option<PathBuf>,

    /// Number the squares from 1
    #[arg(long)]
    one_based: bool,

    /// Count along each player's own route, with 0 for Start
    #[arg(long, conflicts_with = "one_based")]
    by_route: bool,

    /// By route, count Start as -1 and the entry as 0
    #[arg(long, value_name = "-1", requires = "by_route", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(i8).range(-1..=0))]
    start_count: Option<i8>,
}

/// Takes any name or path, and offers the built-in names to a shell's completion.
#[derive(Clone)]
pub struct BoardName(pub PathBufValueParser);

impl TypedValueParser for BoardName {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        self.0.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Board::built_in_names().map(PossibleValue::new)))
    }
}

impl BoardArgs {
    pub fn is_given(&self) -> bool {
        self.board.is_some() || self.one_based || self.by_route
    }

    /// The board's file, unless the board is built in.
    pub fn file(&self) -> Option<&Path> {
        self.board.as_deref().filter(|name| Board::shared(&name.to_string_lossy()).is_err())
    }

    pub fn reads_stdin(&self) -> bool {
        self.board.as_deref().is_some_and(is_dash)
    }

    pub(super) fn load(&self, host: &dyn Host, warnings: Warnings<'_>) -> Result<Board> {
        let board =
            load_board(self.board.as_deref().unwrap_or(Path::new("sorry")), host, warnings)?;
        let board = if self.one_based { board.one_based() } else { board };
        Ok(match (self.by_route, self.start_count) {
            (false, _) => board,
            (true, Some(-1)) => board.by_route_from_zero(),
            (true, _) => board.by_route(),
        })
    }
}

#[derive(Args)]
pub struct SpellingArgs {
    /// The character of a flower or an egg [default: *]
    #[arg(long, value_name = "CHAR", value_parser = one_cell)]
    flower: Option<String>,

    /// The character of an empty cell [default: a space, or one of . · - _]
    #[arg(long, value_name = "CHAR", value_parser = one_cell)]
    empty: Option<String>,

    /// What stands between cells: none, space, comma, semicolon, tab, or any one character
    #[arg(long, value_name = "NAME|CHAR", value_parser = separator)]
    separator: Option<Separator>,

    /// Fill short rows and empty lines to the longest row
    #[arg(long)]
    pad: bool,
}

#[derive(Clone, Copy)]
struct Separator(Option<char>);

/// One character as a reader sees it, which may be several code points.
fn one_cell(text: &str) -> Result<String, &'static str> {
    if text.graphemes(true).count() == 1 { Ok(text.into()) } else { Err("write one character") }
}

pub fn garden_size(text: &str) -> Result<(usize, usize), &'static str> {
    let parse = |(rows, columns): (&str, &str)| rows.parse().ok().zip(columns.parse().ok());
    text.split_once(['x', 'X', '×']).and_then(parse).ok_or("write rows and columns, as in 4x6")
}

fn separator(text: &str) -> Result<Separator, &'static str> {
    Ok(Separator(match text {
        "none" | "" => None,
        "space" => Some(' '),
        "comma" => Some(','),
        "semicolon" => Some(';'),
        "tab" | "\\t" => Some('\t'),
        _ => Some(text.parse().or(Err("write none, space, comma, semicolon, tab or a character"))?),
    }))
}

impl SpellingArgs {
    pub fn options(&self) -> GardenOptions {
        let mut options = GardenOptions::new().pad(self.pad);
        if let Some(flower) = &self.flower {
            options = options.flower_str(flower);
        }
        if let Some(empty) = &self.empty {
            options = options.empty_str(empty);
        }
        if let Some(Separator(separator)) = self.separator {
            options = options.separator(separator);
        }
        options
    }
}

#[derive(Args)]
#[command(next_help_heading = OUTPUT)]
pub struct OutputArgs {
    /// text, unicode, svg, png, html or json [default: by the file's name]
    #[arg(long, value_enum, hide_possible_values = true)]
    pub format: Option<FormatName>,

    /// Replace FILE with the result, all at once
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,

    /// Print nothing, but report how FILE differs from the result
    #[arg(long, value_name = "FILE", conflicts_with = "output", value_hint = ValueHint::FilePath)]
    pub expect: Option<PathBuf>,

    /// What has to be the same there: text, or only the position [default: text]
    #[arg(
        long = "match",
        value_enum,
        value_name = "WHAT",
        requires = "expect",
        hide_possible_values = true
    )]
    pub matching: Option<Match>,

    /// Colour text and unicode: auto, always or never
    #[arg(
        long,
        value_enum,
        value_name = "WHEN",
        default_value = "auto",
        hide_possible_values = true
    )]
    pub color: When,
}

/// A value of `--format`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[expect(missing_docs, reason = "clap would show a variant's comment in the help")]
pub enum FormatName {
    Text,
    Unicode,
    Svg,
    Png,
    Html,
    Json,
}

impl FormatName {
    /// The format that the extension of `file` stands for.
    pub fn implied_by(file: &Path) -> Option<Self> {
        let extensions = [
            ("svg", Self::Svg),
            ("png", Self::Png),
            ("html", Self::Html),
            ("htm", Self::Html),
            ("json", Self::Json),
        ];
        extensions.into_iter().find(|(name, _)| has_extension(file, name)).map(|(_, format)| format)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Match {
    Text,
    Position,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum When {
    Auto,
    Always,
    Never,
}

impl OutputArgs {
    /// The file that the result is written to, or compared with.
    fn file(&self) -> Option<&Path> {
        self.output.as_deref().or(self.expect.as_deref())
    }

    /// The format that is named, or that the file's name implies.
    pub fn format(&self) -> Option<FormatName> {
        self.format.or_else(|| FormatName::implied_by(self.file()?))
    }

    /// Fails if the result would replace `input`, a file that the run reads or `-`.
    pub(super) fn refuse_as_input(&self, host: &dyn Host, input: &Path) -> Result<()> {
        match self.file().filter(|&file| !is_dash(file) && host.is_same_file(file, input)) {
            Some(file) => Err(error_with_help(
                format_args!(
                    "{} is an input of this run, and cannot also take its result",
                    file.display()
                ),
                "name another file for the result",
            )),
            None => Ok(()),
        }
    }

    pub fn expects_stdin(&self) -> bool {
        self.expect.as_deref().is_some_and(is_dash)
    }

    /// Fails if a PNG cannot go where these options send it.
    fn check_png(&self, host: &dyn Host) -> Result<()> {
        let is_printed = self.output.as_deref().is_none_or(is_dash);
        let (cause, help) = if self.expect.is_some() {
            (
                "a PNG cannot be compared, since it depends on the system's fonts",
                "expect an .svg file",
            )
        } else if is_printed && host.is_terminal(Stream::Output) {
            ("a terminal cannot show a PNG", "name a file with `-o x.png`")
        } else {
            return Ok(());
        };
        Err(error_with_help(cause, help))
    }

    /// `default` is the format of the answer if none is named.
    pub fn style(&self, host: &dyn Host, default: Format) -> Result<Style> {
        let format = self.format();
        let is_image = |path: &Path| IMAGES.iter().any(|image| has_extension(path, image));
        if format.is_none() && self.file().is_some_and(is_image) {
            return Err(error_with_help(
                "boardwright writes no such file: a picture is svg or png",
                "name a file that ends in .svg or .png",
            ));
        }
        if format == Some(FormatName::Png) {
            self.check_png(host)?;
        }
        if self.matching == Some(Match::Position) {
            check_position_is_readable(format)?;
        }
        let colorable = format.map_or(default == Format::Text, |f| {
            matches!(f, FormatName::Text | FormatName::Unicode)
        });
        let printed = host.result_handler().is_none()
            && self.expect.is_none()
            && self.output.as_deref().is_none_or(is_dash);
        let mut style = Style::new().color(match self.color {
            When::Auto => colorable && printed && host.wants_color(),
            When::Always => true,
            When::Never => false,
        });
        if let Some(format) = format {
            style = style.format(match format {
                FormatName::Text => Format::Text,
                FormatName::Unicode => Format::Unicode,
                FormatName::Svg | FormatName::Png => Format::Svg,
                FormatName::Html => Format::Html,
                FormatName::Json => Format::Json,
            });
        }
        style.is_png = format == Some(FormatName::Png);
        Ok(style)
    }
}

/// Fails unless `--match position` can read a position from `format`.
fn check_position_is_readable(format: Option<FormatName>) -> Result<()> {
    let (name, help) = match format {
        Some(FormatName::Json) => ("json", "leave it out, since the layout of JSON never counts"),
        Some(FormatName::Svg) => ("svg", "leave it out, or expect a text file"),
        Some(FormatName::Html) => ("html", "leave it out, or expect a text file"),
        _ => return Ok(()),
    };
    Err(error_with_help(format_args!("`--match position` reads text or unicode, not {name}"), help))
}

/// The number of eggs or flowers in a random garden, where that may not be `given`.
pub(super) fn hidden_count(given: Option<u32>, rows: usize, columns: usize) -> usize {
    given.map_or(rows.saturating_mul(columns).div_ceil(5), |count| count as usize)
}

/// A built-in name wins over a file of that name, which `./` can still reach. A title comes last.
pub(super) fn load_board(path: &Path, host: &dyn Host, warnings: Warnings<'_>) -> Result<Board> {
    let like_a_file = || path.extension().is_some() || path.components().count() > 1;
    Ok(match Board::built_in(&path.to_string_lossy()) {
        Err(_) if like_a_file() || host.has(path) => host.board(path, &|| {
            let input = host.open(path)?;
            let name = input.name.clone();
            let (board, doubts) = input.read(checked_board::read)?;
            for doubt in doubts {
                warnings.warn(doubt.in_file(&name, 1))?;
            }
            Ok(board)
        })?,
        Err(error) => built_in::with_title(&path.to_string_lossy())
            .ok_or_else(|| error.with_help("for your own board, give its file, as in `mine.toml`"))?
            .clone(),
        Ok(board) => board,
    })
}
