//! The dice or cards to the right of a diagram, which say nothing of its position.

use crate::input::blanks::is_blank;
use crate::render::text::roll::{ASCII, Border, UNICODE};

/// Follows the lines of a roll from top to bottom.
#[derive(Default)]
pub(super) struct RollSkipper {
    /// The characters of the die or card that has begun and not yet ended.
    open: Option<&'static Border>,
}

impl RollSkipper {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether `text` is the next line of a roll.
    #[cold]
    pub fn skip(&mut self, text: &str) -> bool {
        let text = text.trim_matches(is_blank);
        match self.open {
            None => {
                self.open =
                    [&ASCII, &UNICODE].into_iter().find(|border| is_edge(text, border, border.top));
                self.is_open()
            }
            Some(border) if is_edge(text, border, border.bottom) => {
                self.open = None;
                true
            }
            Some(border) => text
                .strip_prefix(border.vertical)
                .is_some_and(|rest| rest.ends_with(border.vertical)),
        }
    }
}

/// Whether `text` is the edge between `corners` of one face, or of several side by side.
fn is_edge(text: &str, border: &Border, corners: [char; 2]) -> bool {
    let is_one = |edge: &str| {
        let line = edge.strip_prefix(corners[0]).and_then(|rest| rest.strip_suffix(corners[1]));
        line.is_some_and(|line| !line.is_empty() && line.chars().all(|c| c == border.horizontal))
    };
    !text.is_empty() && text.split_whitespace().all(is_one)
}

/// Whether `text` begins as some line of a roll does.
pub(super) fn may_be_a_roll(text: &str) -> bool {
    [ASCII, UNICODE]
        .iter()
        .any(|border| text.starts_with([border.top[0], border.vertical, border.bottom[0]]))
}
