//! Rolls, such as `3,4` or `Sorry!`.

use crate::board::moves::Rolled;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::text::blanks::is_blank;

/// Whole numbers are one die or card each. Any other text is one card.
pub(crate) fn parse(text: &str) -> Result<Vec<Rolled>> {
    limits::WORDS.check(text.chars().count())?;
    let text = text.trim_matches(is_blank);
    let words = text.split(|c: char| is_blank(c) || c == ',').filter(|word| !word.is_empty());
    let number =
        |word: &str| word.parse().ok().filter(|_| !word.starts_with('+')).map(Rolled::Number);
    let roll = words.map(number).collect::<Option<Vec<_>>>();
    let roll = roll.unwrap_or_else(|| vec![Rolled::Text(text.to_owned())]);
    limits::ROLL.check(roll.len())?;
    if roll.is_empty() {
        let error = Error::new(ErrorKind::InvalidOption, "this roll is empty");
        return Err(error.with_help("write numbers like `3,4`, or the text of a card"));
    }
    Ok(roll)
}

/// A log's `roll` without the comment at its end. The `#` of `Card #3` or `C#` belongs to the card.
pub(crate) fn without_comment(roll: &str) -> &str {
    let begins_comment = |&at: &usize| {
        roll[..at].ends_with(is_blank) && !roll[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let comment = roll.match_indices('#').map(|(at, _)| at).find(begins_comment);
    comment.map_or(roll, |at| &roll[..at])
}
