//! The options of `draw` that make a diagram a figure.

use std::path::Path;

use anyhow::Result;

use super::host::Host;
use super::options::{FIGURES, OUTPUT, PICTURES};
use super::warnings::Warnings;
use crate::board::annotation::Annotation;
use crate::board::definition::Board;
use crate::error::Error;
use crate::limits;
use crate::notation::annotations::{arrow, doubt, forbidden, labels, places};
use crate::notation::roll;
use crate::notation::values::parser::{self as values, ParsedValues};
use crate::render::style::Style;

#[derive(clap::Args)]
#[command(next_help_heading = FIGURES)]
pub struct AnnotationArgs {
    /// Show each square's number
    #[arg(long)]
    numbers: bool,

    /// Highlight squares: 60-64, red:start
    #[arg(long, value_name = "SQUARES")]
    mark: Vec<String>,

    /// Write on a square: 59=B
    #[arg(long, value_name = "SQUARE=TEXT")]
    label: Vec<String>,

    /// Point FROM,TO, or show a move without making it: 1,8 or 10+10=A
    #[arg(long, value_name = "ARROW")]
    arrow: Vec<String>,

    /// Cross out a move that is not allowed: 6+2=Safe
    #[arg(long, value_name = "TURN")]
    forbid: Vec<String>,

    /// Show a player's way from Start to Home
    #[arg(long, value_name = "PLAYER")]
    route: Vec<String>,

    /// Draw a heat map: '9=25% 10=37.5%', or a CSV or JSON file
    #[arg(long, value_name = "VALUES")]
    values: Option<String>,

    /// Show dice or a card beside the board: 3,4 or Sorry!
    #[arg(long, value_name = "ROLL", allow_negative_numbers = true)]
    roll: Option<String>,

    /// Show only these squares, or with auto what the figure is about
    #[arg(long, value_name = "SQUARES")]
    crop: Option<String>,

    /// Turn the board clockwise by 90, 180 or 270 degrees
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true, value_parser = degrees)]
    rotate: Option<u32>,

    /// How many panels stand side by side, for several lists or turns
    #[arg(long, value_name = "N", help_heading = PICTURES)]
    columns: Option<usize>,

    /// Show them as one looping animation instead
    #[arg(long, help_heading = PICTURES)]
    animate: bool,

    /// Give text a box for each square, with room for labels and arrows
    #[arg(long, help_heading = OUTPUT)]
    wide: bool,
}

impl AnnotationArgs {
    pub fn reads_stdin(&self) -> bool {
        self.values.as_deref() == Some("-")
    }

    pub(super) fn add_to(
        &self,
        style: Style,
        board: &Board,
        host: &dyn Host,
        warnings: Warnings<'_>,
    ) -> Result<Style> {
        let within = |flag: &'static str| move |error: Error| error.in_file(flag, 1);
        let mut style = style
            .numbers(self.numbers)
            .wide(self.wide)
            .animate(self.animate)
            .rotate(self.rotate.unwrap_or(0));
        style.columns = self.columns;
        if let Some(argument) = &self.values {
            let parsed = read_values(argument, board, host, warnings)?;
            style.values = parsed.values;
            style.decimal_mark = Some(parsed.decimal_mark);
        }
        if let Some(text) = &self.roll {
            roll::parse(text).map_err(within("--roll"))?;
            style = style.roll(text);
        }
        for list in &self.mark {
            let places = places(board, list).map_err(within("--mark"))?;
            style.annotations.extend(places.into_iter().map(Annotation::mark));
        }
        for text in &self.label {
            style.annotations.extend(labels(board, text).map_err(within("--label"))?);
        }
        for text in &self.arrow {
            style = style.annotate(written("--arrow", text, arrow(board, text))?);
        }
        for text in &self.forbid {
            style = style.annotate(written("--forbid", text, forbidden(text))?);
        }
        for player in &self.route {
            style =
                style.annotate(written("--route", player, Ok(Annotation::route(player.trim())))?);
        }
        let labelled =
            [("--label", &self.label), ("--arrow", &self.arrow), ("--forbid", &self.forbid)];
        for (flag, texts) in labelled {
            for warning in texts.iter().filter_map(|text| doubt(text)) {
                warnings.warn(warning.in_file(flag, 1))?;
            }
        }
        Ok(match &self.crop {
            Some(word) if word.trim().eq_ignore_ascii_case("auto") => style.crop_auto(),
            Some(list) => style.crop(places(board, list).map_err(within("--crop"))?),
            None => style,
        })
    }
}

/// The annotation that was `parsed` from `text`, with any error now or later pointing at `flag`.
fn written(
    flag: &'static str,
    text: &str,
    parsed: Result<Annotation, Error>,
) -> Result<Annotation> {
    let annotation = parsed.map_err(|error| error.in_file(flag, 1))?;
    Ok(Annotation { written: Some((flag, text.to_owned())), ..annotation })
}

/// The values in the file that `argument` names, or in `argument` itself.
fn read_values(
    argument: &str,
    board: &Board,
    host: &dyn Host,
    warnings: Warnings<'_>,
) -> Result<ParsedValues> {
    let (name, text) = if values::is_typed(argument) && !host.has(Path::new(argument)) {
        ("--values".to_owned(), argument.to_owned())
    } else {
        let input = host.open(Path::new(argument))?;
        (input.name.clone(), input.read(|mut text| text.rest(limits::VALUES))?)
    };
    let mut parsed = values::parse(board, &text).map_err(|error| error.in_file(&name, 1))?;
    for warning in parsed.warnings.drain(..) {
        warnings.warn(warning.in_file(&name, 1))?;
    }
    Ok(parsed)
}

/// Which numbers are right angles is checked with the rest of the style.
fn degrees(text: &str) -> std::result::Result<u32, &'static str> {
    text.parse().map_err(|_| "give 90, 180 or 270")
}
