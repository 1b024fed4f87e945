//! What an author adds to a position.

use super::annotation::{Annotation, AnnotationKind};
use super::moves::Rolled;
use super::place::Place;
use super::written::Written;
use crate::error::{Error, Result};
use crate::input::number::{Number, not_a_number};
use crate::input::number_set::{self, Convention, is_missing};
use crate::limits;

/// A style has one for all its steps, and each step may have its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Commentary {
    pub annotations: Vec<Annotation>,
    pub values: Vec<WrittenValue>,
    pub roll: Vec<Rolled>,
    pub caption: Option<String>,
    /// One of the lines of a log that gave it more than a roll.
    pub written: Option<Box<Written>>,
}

/// One number of a heat map.
#[derive(Clone, Debug)]
pub(crate) struct WrittenValue {
    pub place: Place,
    /// The text, if that is no number. The methods that take values cannot fail, so drawing does.
    pub number: std::result::Result<Number, String>,
}

impl WrittenValue {
    pub fn number(&self) -> Result<&Number> {
        self.number.as_ref().map_err(|text| not_a_number(text))
    }
}

/// The values that get the lightest and the darkest shade of a heat map.
#[derive(Clone, Debug)]
pub(crate) struct Scale {
    pub least: Amount,
    pub greatest: Amount,
}

/// A number, and how it is written.
#[derive(Clone, Debug)]
pub(crate) struct Amount {
    pub size: f64,
    pub text: String,
}

impl Scale {
    pub fn is_rising(&self) -> bool {
        let [least, greatest] = [self.least.size, self.greatest.size];
        least.is_finite() && greatest.is_finite() && least < greatest
    }

    /// From 0 for the least value to 1 for the greatest.
    pub fn level(&self, size: f64) -> f64 {
        // Halved, so that the difference of two huge values is still a number.
        let above_least = |size: f64| size / 2.0 - self.least.size / 2.0;
        (above_least(size) / above_least(self.greatest.size)).clamp(0.0, 1.0)
    }
}

impl Commentary {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.roll.is_empty() && !self.is_more_than_a_roll()
    }

    #[inline]
    pub fn is_more_than_a_roll(&self) -> bool {
        let Self { annotations, values, caption, roll: _, written: _ } = self;
        !annotations.is_empty() || !values.is_empty() || caption.is_some()
    }

    pub fn check_caption(&self) -> Result<()> {
        limits::WORDS.check(self.caption.as_ref().map_or(0, |caption| caption.chars().count()))
    }

    /// Points `error` at a line of the log that this is from, unless it has a place already.
    pub fn locate(&self, error: Error) -> Error {
        match &self.written {
            Some(written) if error.line().is_none() => written.point_at(error),
            _ => error,
        }
    }

    pub fn add_values(
        &mut self,
        values: impl IntoIterator<Item = (impl Into<Place>, impl ToString)>,
    ) {
        let values = values.into_iter().map(|(place, value)| (place.into(), value.to_string()));
        let (places, texts): (Vec<Place>, Vec<String>) =
            values.filter(|(_, text)| !is_missing(text)).unzip();
        let numbers = number_set::read(
            &Vec::from_iter(texts.iter().map(String::as_str)),
            Convention::Unknown,
        );
        for ((place, text), number) in places.into_iter().zip(texts).zip(numbers) {
            self.values.push(WrittenValue { place, number: number.ok_or(text) });
        }
    }

    /// Whether text needs a box for each square to show it.
    pub fn needs_wide_text(&self) -> bool {
        let needs_room = |annotation: &Annotation| {
            matches!(annotation.kind, AnnotationKind::Route(_) | AnnotationKind::Forbidden(_))
        };
        !self.values.is_empty() || self.annotations.iter().any(needs_room)
    }

    /// The players whose routes are shown.
    pub fn routes(&self) -> impl Iterator<Item = &str> {
        self.annotations.iter().filter_map(|annotation| match &annotation.kind {
            AnnotationKind::Route(player) => Some(player.as_str()),
            _ => None,
        })
    }
}
