//! What a figure points out, as plain data.

use super::moves::Move;
use super::place::Place;
use super::written::Written;

/// A mark, a label, an arrow or a route, for [`Style::annotate`](crate::Style::annotate). A place's player
/// gives it that player's colour. A colour such as `"green"` may stand in for a player.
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
    pub(crate) kind: AnnotationKind,
    pub(crate) text: Option<String>,
    pub(crate) written: Option<Box<Written>>,
}

#[derive(Clone, Debug)]
pub(crate) enum AnnotationKind {
    Place(Place),
    Arrow(Place, Place),
    Moves(Vec<Move>),
    Forbidden(Vec<Move>),
    /// The name of a player.
    Route(String),
}

impl Annotation {
    /// Highlights a place. With a [`text`](Self::text), it is a label.
    pub fn mark(place: impl Into<Place>) -> Self {
        Self::of(AnnotationKind::Place(place.into()))
    }

    /// An arrow from one place to another.
    pub fn arrow(from: impl Into<Place>, to: impl Into<Place>) -> Self {
        Self::of(AnnotationKind::Arrow(from.into(), to.into()))
    }

    /// An arrow that shows a turn without making it.
    pub fn trail(moves: impl IntoIterator<Item = Move>) -> Self {
        Self::of(AnnotationKind::Moves(moves.into_iter().collect()))
    }

    /// A turn that may not be made, crossed out. The board's rules need not refuse it. In text, it
    /// implies [`Style::wide`](crate::Style::wide).
    pub fn forbidden(moves: impl IntoIterator<Item = Move>) -> Self {
        Self::of(AnnotationKind::Forbidden(moves.into_iter().collect()))
    }

    /// The whole way of `player` from Start to Home. A text stands on its first square. In text, it
    /// implies [`Style::wide`](crate::Style::wide).
    pub fn route(player: &str) -> Self {
        Self::of(AnnotationKind::Route(player.to_owned()))
    }

    /// Writes `text` on it.
    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: Some(text.into()).filter(|text| !text.trim().is_empty()), ..self }
    }

    /// Whether it is a mark or a label.
    pub(crate) fn is_on_a_place(&self) -> bool {
        matches!(self.kind, AnnotationKind::Place(_))
    }

    fn of(kind: AnnotationKind) -> Self {
        Self { kind, text: None, written: None }
    }
}
