//! One step of a game.

use super::annotation::Annotation;
use super::commentary::Commentary;
use super::place::Place;
use super::position::Position;

/// A position, the turn that led to it, and its own roll and annotations. They add to those of the
/// [`Style`](crate::Style), which hold for every step.
///
/// ```
/// use boardwright::{Annotation, Board, Drawing, Move, Step, Style};
///
/// let board = Board::built_in("ludo")?;
/// let before = board.position("red:3,17 green:20")?;
/// let capture = Annotation::trail([Move::walk(17, 3)]).text("0.64");
/// let steps = [
///     Step::new(before.clone()).caption("Red to move").roll("3").annotate(capture),
///     Step::new(before.play("17+3")?).caption("It takes the capture"),
/// ];
/// let panels = Drawing::of_steps(&steps, &Style::new().columns(2))?;
/// assert!(panels.as_str().starts_with("Red to move "));
/// # Ok::<(), boardwright::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Step<'b> {
    pub(crate) position: Position<'b>,
    pub(crate) commentary: Commentary,
    /// The position before it, if it was chosen from a longer game.
    pub(crate) previous: Option<Box<Position<'b>>>,
}

impl<'b> Step<'b> {
    /// A step that shows `position`, with the turns that were played on it.
    pub fn new(position: Position<'b>) -> Self {
        Self { position, commentary: Commentary::default(), previous: None }
    }

    /// Heads its panel or frame, and keeps its line breaks. In a stream of text, it stands under the diagram.
    pub fn caption(mut self, caption: impl Into<String>) -> Self {
        self.commentary.caption = Some(caption.into());
        self
    }

    /// Adds any mark, label, arrow or route.
    pub fn annotate(mut self, annotation: Annotation) -> Self {
        self.commentary.annotations.push(annotation);
        self
    }

    /// Adds to its heat map, as [`Style::values`](crate::Style::values) does. The steps of one picture,
    /// replay or set of panels share a scale.
    pub fn values(
        mut self,
        values: impl IntoIterator<Item = (impl Into<Place>, impl ToString)>,
    ) -> Self {
        self.commentary.add_values(values);
        self
    }

    /// Its position.
    pub fn position(&self) -> &Position<'b> {
        &self.position
    }

    /// The step before its turns and then one after each, as the lines of a log would give them. If
    /// one of these has the `previous` position of a game, only those after it are returned.
    ///
    /// The roll goes with the first turn, and the annotations with the last position.
    pub(crate) fn turn_by_turn(&self, previous: Option<&Position<'_>>) -> Vec<Self> {
        let mut steps: Vec<Self> =
            self.position.turn_by_turn(previous).into_iter().map(Self::new).collect();
        if let Some(last) = steps.last_mut() {
            last.commentary = Commentary { roll: Vec::new(), ..self.commentary.clone() };
        }
        if let Some(first_turn) = steps.len().checked_sub(self.position.turns.len())
            && let Some(step) = steps.get_mut(first_turn)
        {
            step.commentary.roll.clone_from(&self.commentary.roll);
        }
        steps
    }
}
