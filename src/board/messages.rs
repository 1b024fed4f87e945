//! How error messages name places and slides.

use super::definition::Board;
use super::parts::{SlideKind, Spot};

impl Board {
    /// `24`, `Start` or `Home`.
    pub(crate) fn spot_name(&self, spot: Spot) -> String {
        match spot {
            Spot::Square(square) => self.number(square).to_string(),
            Spot::Start => "Start".into(),
            Spot::Home => "Home".into(),
        }
    }

    /// `on 24` or `in Start`.
    pub(crate) fn location_phrase(&self, spot: Spot) -> String {
        let preposition = if matches!(spot, Spot::Square(_)) { "on" } else { "in" };
        format!("{preposition} {}", self.spot_name(spot))
    }

    /// `20 slides to 24`, if a piece that was listed on `given` took a slide to `spot`.
    pub(crate) fn explain_slide(&self, given: Spot, spot: Spot) -> Option<String> {
        let slide = self.square_info(given.square()?).slide?;
        let verb = match slide.kind {
            SlideKind::Slide | SlideKind::Snake => "slides",
            SlideKind::Ladder => "climbs",
            SlideKind::Jump => "jumps",
        };
        (spot == Spot::Square(slide.to))
            .then(|| format!("{} {verb} to {}", self.spot_name(given), self.spot_name(spot)))
    }
}
