//! Rolls, such as `3,4` or `Sorry!`.

use crate::board::moves::Rolled;
use crate::board::step::Step;
use crate::error::{Error, ErrorKind, Result};
use crate::input::blanks::is_blank;
use crate::limits;

impl Step<'_> {
    /// Adds dice such as `"3,4"`, or a card such as `"Sorry!"`. They show in place of the style's roll.
    pub fn roll(mut self, roll: impl Into<String>) -> Self {
        self.commentary.roll.extend(split(&roll.into()));
        self
    }
}

/// Whole numbers are one die or card each. Any other text is one card. A JSON list of strings, such
/// as `["3", "Sorry!"]`, has several of those.
pub(crate) fn split(text: &str) -> Vec<Rolled> {
    match serde_json::from_str::<Vec<String>>(text) {
        Ok(items) if !items.is_empty() => items.iter().flat_map(|item| split_item(item)).collect(),
        _ => split_item(text),
    }
}

fn split_item(text: &str) -> Vec<Rolled> {
    let text = text.trim_matches(is_blank);
    let words = text.split(|c: char| is_blank(c) || c == ',').filter(|word| !word.is_empty());
    let number =
        |word: &str| word.parse().ok().filter(|_| !word.starts_with('+')).map(Rolled::Number);
    match words.map(number).collect::<Option<Vec<_>>>() {
        Some(numbers) if numbers.is_empty() => vec![Rolled::Text(String::new())],
        Some(numbers) => numbers,
        None => vec![Rolled::Text(text.to_owned())],
    }
}

/// Fails if `roll` is past a limit, or has a card without text.
pub(crate) fn check(roll: &[Rolled]) -> Result<()> {
    for rolled in roll {
        let Rolled::Text(text) = rolled else { continue };
        limits::WORDS.check(text.chars().count())?;
        if text.is_empty() {
            let error = Error::new(ErrorKind::InvalidOption, "this roll is empty");
            return Err(error.with_help("write numbers like `3,4`, or the text of a card"));
        }
    }
    limits::ROLL.check(roll.len())
}

/// A log's `roll` without the comment at its end. The `#` of `Card #3` or `C#` belongs to the card.
pub(crate) fn without_comment(roll: &str) -> &str {
    let begins_comment = |&at: &usize| {
        roll[..at].ends_with(is_blank) && !roll[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let comment = roll.match_indices('#').map(|(at, _)| at).find(begins_comment);
    comment.map_or(roll, |at| &roll[..at])
}

/// A `\` keeps the `#` after it from beginning a comment.
pub(crate) fn unescaped(roll: &str) -> String {
    roll.replace(r"\#", "#")
}

/// `roll` as a line of a log has to have it.
#[cfg(feature = "cli")]
pub(crate) fn escaped(roll: &str) -> String {
    if without_comment(&format!(" {roll}")).len() > roll.len() {
        roll.into()
    } else {
        roll.replace('#', r"\#")
    }
}
