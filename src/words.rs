//! Phrases for messages, and the one place where users' text is made safe to show.

use std::fmt::Display;

use unicode_segmentation::UnicodeSegmentation;

/// How much of a user's word a message repeats.
const QUOTE_WIDTH: usize = 40;

/// `c` itself, or one harmless character in its place if it could control a terminal or reorder a
/// line.
pub(crate) fn printable(c: char) -> char {
    match c {
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(c)).unwrap_or('\u{fffd}'),
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if c.is_control() || is_direction_mark(c) => '\u{fffd}',
        _ => c,
    }
}

/// Whether `c` is a direction mark, which right-to-left text needs. Unlike direction overrides,
/// these are harmless in a picture.
pub(crate) fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{200e}' | '\u{200f}' | '\u{61c}')
}

/// At most `width` printable characters of `text`, and `...` if there were more.
pub(crate) fn shorten(text: &str, width: usize) -> String {
    let mut chars = text.chars();
    let mut short: String = chars.by_ref().take(width).map(printable).collect();
    if chars.next().is_some() {
        short.push_str("...");
    }
    short
}

/// A user's text as one printable line.
pub(crate) fn one_line(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_whitespace() && printable(c) != c { ' ' } else { printable(c) })
        .collect()
}

/// A user's text as printable lines.
pub(crate) fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.lines().map(one_line)).join("\n")
}

/// Wraps each line of `text` into lines whose `measure` is at most `width`. A word is broken only if
/// it measures more than `longest`.
pub(crate) fn wrap(
    text: &str,
    width: f64,
    longest: f64,
    measure: impl Fn(&str) -> f64,
) -> Vec<String> {
    let wrapped = text.trim_ascii().lines().map(|line| wrap_line(line, width, longest, &measure));
    wrapped.flat_map(|lines| if lines.is_empty() { vec![String::new()] } else { lines }).collect()
}

fn wrap_line(text: &str, width: f64, longest: f64, measure: impl Fn(&str) -> f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_ascii_whitespace() {
        let parts =
            if measure(word) > longest { word.graphemes(true).collect() } else { vec![word] };
        for (index, part) in parts.into_iter().enumerate() {
            let longer = lines
                .last()
                .map(|line| [line.as_str(), if index == 0 { " " } else { "" }, part].concat());
            let fitting = longer.filter(|longer| measure(longer) <= width);
            lines.truncate(lines.len() - usize::from(fitting.is_some()));
            lines.push(fitting.unwrap_or(part.to_owned()));
        }
    }
    lines
}

/// A user's word in backticks.
pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", shorten(text, QUOTE_WIDTH))
}

/// A user's character in backticks, or its name if it would be invisible.
pub(crate) fn quote_char(c: char) -> String {
    match c {
        ' ' => "a space".into(),
        '\t' => "a tab".into(),
        _ if c.escape_debug().len() > 2 || c.is_control() => format!("U+{:04X}", u32::from(c)),
        _ => format!("`{c}`"),
    }
}

/// `1 row`, `2 rows`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn join(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The name that `typed` most likely meant, if any is close.
pub(crate) fn closest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = shorten(typed, QUOTE_WIDTH).to_lowercase();
    names
        .map(|name| (strsim::jaro_winkler(&typed, name), name))
        .filter(|&(likeness, _)| likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// Whether `line` has two different letters side by side, or a letter that is a word by itself.
pub(crate) fn has_word(line: &str) -> bool {
    let is_word = |(a, b): (char, char)| a != b && a.is_alphabetic() && b.is_alphabetic();
    let is_ideograph = |c: char| c.is_alphabetic() && c.len_utf8() > 2;
    line.chars().zip(line.chars().skip(1)).any(is_word) || line.contains(is_ideograph)
}
