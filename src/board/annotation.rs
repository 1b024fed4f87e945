//! What a figure points out, as plain data.

use super::moves::Move;
use super::place::Place;

/// A mark, a label or an arrow, for [`Style::annotate`](crate::Style::annotate). A place's player
/// gives it that player's colour.
///
/// ```
/// use boardwright::{Annotation, Board, Move, Place, Style};
///
/// let style = Style::new()
///     .annotate(Annotation::mark(Place::start("red")))
///     .annotate(Annotation::trail([Move::walk(10, 10)]).text("A"));
/// let diagram = Board::sorry().position("yellow:10")?.render(&style)?;
/// assert!(diagram.ends_with("A = yellow 10+10: 10 to 20, slides to 24\n"));
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Annotation {
    pub(crate) subject: Subject,
    pub(crate) text: Option<String>,
    /// The option and the text that it was parsed from, for an error to point at.
    pub(crate) written: Option<(&'static str, String)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Place(Place),
    Arrow(Place, Place),
    Moves(Vec<Move>),
}

impl Annotation {
    /// Highlights a place. With a [`text`](Self::text), it is a label.
    pub fn mark(place: impl Into<Place>) -> Self {
        Self::of(Subject::Place(place.into()))
    }

    /// An arrow from one place to another.
    pub fn arrow(from: impl Into<Place>, to: impl Into<Place>) -> Self {
        Self::of(Subject::Arrow(from.into(), to.into()))
    }

    /// An arrow that shows a turn without making it.
    pub fn trail(moves: impl IntoIterator<Item = Move>) -> Self {
        Self::of(Subject::Moves(moves.into_iter().collect()))
    }

    /// Writes `text` on it.
    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: Some(text.into()).filter(|text| !text.trim().is_empty()), ..self }
    }

    fn of(subject: Subject) -> Self {
        Self { subject, text: None, written: None }
    }
}
