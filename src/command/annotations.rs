//! The options of `draw` that make a diagram a figure.

use anyhow::Result;

use super::options::PICTURES;
use crate::board::annotation::Annotation;
use crate::board::definition::Board;
use crate::error::Error;
use crate::notation::annotations::{arrow, labels, places};
use crate::render::style::Style;

#[derive(clap::Args)]
#[command(next_help_heading = "Figures")]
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

    /// Show only these squares, or with auto what the figure is about
    #[arg(long, value_name = "SQUARES")]
    crop: Option<String>,

    /// How many panels stand side by side, for several lists or turns
    #[arg(long, value_name = "N", help_heading = PICTURES)]
    columns: Option<usize>,

    /// Show them as one looping animation instead
    #[arg(long, help_heading = PICTURES)]
    animate: bool,
}

impl AnnotationArgs {
    pub fn add_to(&self, style: Style, board: &Board) -> Result<Style> {
        let within = |flag: &'static str| move |error: Error| error.in_file(flag, 1);
        let mut style = self
            .columns
            .into_iter()
            .fold(style.numbers(self.numbers).animate(self.animate), Style::columns);
        for list in &self.mark {
            let marks =
                places(board, list).map_err(within("--mark"))?.into_iter().map(Annotation::mark);
            style = marks.fold(style, Style::annotate);
        }
        for text in &self.label {
            style = labels(board, text)
                .map_err(within("--label"))?
                .into_iter()
                .fold(style, Style::annotate);
        }
        for text in &self.arrow {
            let written = Some(("--arrow", text.clone()));
            style = style
                .annotate(Annotation { written, ..arrow(board, text).map_err(within("--arrow"))? });
        }
        Ok(match &self.crop {
            Some(word) if word.trim().eq_ignore_ascii_case("auto") => style.crop_auto(),
            Some(list) => style.crop(places(board, list).map_err(within("--crop"))?),
            None => style,
        })
    }
}
