//! What an author adds to a position.

use super::annotation::{Annotation, AnnotationKind};
use super::moves::Rolled;
use super::place::Place;

/// A style has one for all its steps, and each step may have its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Commentary {
    pub annotations: Vec<Annotation>,
    pub values: Vec<WrittenValue>,
    pub roll: Vec<Rolled>,
    pub caption: Option<String>,
}

/// One number of a heat map.
#[derive(Clone, Debug)]
pub(crate) struct WrittenValue {
    pub place: Place,
    pub text: String,
    /// `None` until the text has been read as a number.
    pub size: Option<f64>,
}

impl Commentary {
    #[inline]
    pub fn is_empty(&self) -> bool {
        let Self { annotations, values, roll, caption } = self;
        annotations.is_empty() && values.is_empty() && roll.is_empty() && caption.is_none()
    }

    pub fn add_values(
        &mut self,
        values: impl IntoIterator<Item = (impl Into<Place>, impl ToString)>,
    ) {
        for (place, value) in values {
            self.values.push(WrittenValue {
                place: place.into(),
                text: value.to_string(),
                size: None,
            });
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
