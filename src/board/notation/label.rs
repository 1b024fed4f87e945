//! The text after the `=` of a turn, an arrow or a label.

use crate::error::{Error, ErrorKind, Result};
use crate::input::blanks::is_blank;
use crate::input::span::span_of;
use crate::limits;
use crate::words::quote;

/// A `\` before one of these makes it part of a label, whatever stands around it.
const PUNCTUATION: [char; 3] = [',', ';', '='];

/// The words of `label`, which is the end of `text`. Fails if they could as well be a further label,
/// or a further move by `is_move`.
pub(super) fn read(text: &str, label: &str, is_move: impl Fn(&str) -> bool) -> Result<String> {
    limits::WORDS
        .check(label.chars().count())
        .map_err(|error| error.at(text, span_of(text, label)))?;
    if let Some(further) = further_item(label, is_move) {
        let message = format!("{} could be part of the label, or stand by itself", quote(further));
        return Err(Error::new(ErrorKind::InvalidOption, message)
            .at(text, span_of(text, further))
            .with_help(
                "give each label an option or a line of its own, and put a turn's label last",
            )
            .with_help(format!("write {} for one label", quote(&escape_all(label.trim())))));
    }
    let unescape = |label: String, c: char| label.replace(&format!("\\{c}"), &c.to_string());
    Ok(PUNCTUATION.into_iter().fold(label.trim().to_owned(), unescape))
}

/// `label` as it has to be written, to be read as one label.
#[cfg(feature = "cli")]
pub(crate) fn escaped(label: &str, is_move: impl Fn(&str) -> bool) -> String {
    let has_escape = label.split('\\').skip(1).any(|after| after.starts_with(PUNCTUATION));
    if has_escape || further_item(label, is_move).is_some() {
        escape_all(label)
    } else {
        label.into()
    }
}

fn escape_all(label: &str) -> String {
    PUNCTUATION.into_iter().fold(label.to_owned(), |label, c| label.replace(c, &format!("\\{c}")))
}

/// The `4=B` of `A,4=B` or `A 4=B`, or the `13+5` of `Three, 13+5`. The sum in `1 + 2 = 3` is neither.
fn further_item(label: &str, is_move: impl Fn(&str) -> bool) -> Option<&str> {
    let label = label.trim();
    let unescaped =
        label.match_indices(PUNCTUATION).filter(|&(at, _)| !label[..at].ends_with('\\'));
    let mut after_comma = None;
    for (at, mark) in unescaped {
        if mark != "=" {
            after_comma = Some(at + 1);
            if is_move(&label[at + 1..]) {
                return Some(label[at + 1..].trim_start());
            }
            continue;
        }
        let last_word = label[..at].rsplit_once(is_blank).map(|(_, word)| at - word.len());
        let is_subject =
            |&start: &usize| is_squares(label[start..at].trim()) || is_move(&label[start..at]);
        if let Some(start) = after_comma.into_iter().chain(last_word).find(is_subject) {
            return Some(label[start..].trim_start());
        }
    }
    None
}

/// Whether `text` is written like the squares before a label.
fn is_squares(text: &str) -> bool {
    let list = crate::board::list::grammar::parse(&text.replace("->", ","))
        .map(|list| list.groups.iter().any(|group| !group.entries.is_empty()));
    list.unwrap_or(false) && text.contains(|c: char| c.is_ascii_digit() || c == ':')
}
