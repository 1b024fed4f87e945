//! Diagrams below a marker that it does not keep up to date.

use std::collections::HashSet;

use super::runner::MarkerCommand;
use crate::compare::drawing::{Drawing, Subject};
use crate::diagram::own_words::{OwnWords, outside_labels};
use crate::document::fence::Fence;
use crate::style::builder::Style;

/// Warns of the first of `fences` that seems to hold a diagram of `subject`'s board or garden.
pub(super) fn warn_of_stray_diagram(
    command: &MarkerCommand<'_>,
    subject: Subject<'_>,
    style: &Style,
    fences: &[&Fence],
    own_words: &OwnWords,
) {
    let Some(fence) =
        fences.iter().find(|fence| is_a_diagram(&fence.content, subject, style, own_words))
    else {
        return;
    };
    let cause = format!(
        "the marker on line {} does not keep this fence's diagram up to date",
        command.marker.line
    );
    let help = "delete the fence, or tag it `text` and put a marker directly above it";
    command.context.warn(fence.line, cause, help);
}

/// Whether `text` can be read as a position. Failing that, as a cropped one would, whether most of
/// its lines have only our words, and only signs that the marker draws too.
fn is_a_diagram(text: &str, subject: Subject<'_>, style: &Style, own_words: &OwnWords) -> bool {
    if subject.board().is_some_and(|board| board.read(text).is_ok()) {
        return true;
    }
    let Ok(drawing) = Drawing::new(subject, &style.for_text()) else { return false };
    let signs: HashSet<char> = drawing.as_str().chars().chain(" *".chars()).collect();
    let lines: Vec<String> =
        text.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect();
    let vocabulary = own_words.vocabulary();
    let is_drawn = |part: &&str| {
        vocabulary.foreign_to_diagrams(part).is_empty()
            && part.chars().all(|c| c.is_alphanumeric() || signs.contains(&c))
    };
    let drawn = outside_labels(&lines).into_iter().filter(is_drawn).count();
    drawn > 0 && 2 * drawn >= lines.len()
}
