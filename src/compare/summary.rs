//! Says what an update does to an expected text, so that a series that was cut short is noticed.

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::boards;
use super::drawing::Drawing;
use super::lines::content;
use super::matching::{CompareOptions, with_plain_line_ends};
use crate::figure::style::format::Format;
use crate::words::count;

impl CompareOptions<'_> {
    /// Such as `185 boards became 99`. `old` is the text that `drawing` replaces, if there is one.
    pub fn summary(&self, old: Option<&str>, drawing: &Drawing<'_>) -> String {
        let old = with_plain_line_ends(old.unwrap_or_default());
        let is_new = old.trim().is_empty();
        let counted = self.count_in(drawing.as_str(), drawing).and_then(|(after, noun)| {
            Some((if is_new { 0 } else { self.count_in(&old, drawing)?.0 }, after, noun))
        });
        let lines = || (content(&old).count(), content(drawing.as_str()).count(), "line");
        match counted.unwrap_or_else(lines) {
            (_, after, noun) if is_new => format!("wrote {}", count(after, noun)),
            (before, after, noun) if before == after => format!("rewrote {}", count(after, noun)),
            (before, after, noun) => format!("{} became {after}", count(before, noun)),
        }
    }

    /// The number of boards or gardens in `text`, if it can be read like `drawing`, and their noun.
    fn count_in(&self, text: &str, drawing: &Drawing<'_>) -> Option<(usize, &'static str)> {
        let Some(first) = drawing.steps().first() else {
            return Some((self.answers(text)?.len(), "garden"));
        };
        let count = match drawing.format() {
            Format::Json => Deserializer::from_str(text).into_iter::<IgnoredAny>().count(),
            _ => boards::diagrams(first.position.board, text).ok()?.len(),
        };
        Some((count, "board"))
    }
}
