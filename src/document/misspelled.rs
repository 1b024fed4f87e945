//! Recognises text that was meant as a marker, and is none.

use super::comment::NAME;
use super::dialects::Dialect;
use super::problem::{self, Problem};

/// Whether `line` is meant as a marker in reStructuredText, in that format's comment or in HTML's.
pub(super) fn is_rst_marker(line: &str) -> bool {
    let line = line.trim_start();
    let words = line.strip_prefix(".. ").or(line.strip_prefix("<!--"));
    words.is_some_and(|words| words.trim_start().starts_with(NAME))
}

/// What to say of `text`, if it begins nearly like a marker.
pub(super) fn near_miss(text: &str) -> Option<Problem> {
    let is_mdx = text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with("/*"));
    // Prettier reads the stars of a comment as emphasis, and rewrites or escapes them.
    let is_reformatted = text.starts_with("{/_") || text.starts_with("{/\\*");
    if !(is_mdx || is_reformatted || text.starts_with("<!") || text.starts_with("<-")) {
        return None;
    }
    let start: String = text.chars().take(48).flat_map(char::to_lowercase).collect();
    let mut words = start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    let joined = format!("{first}{}", words.next().unwrap_or_default());
    let is_near =
        first.starts_with(NAME) || joined == NAME || strsim::damerau_levenshtein(first, NAME) <= 2;
    is_near.then_some(if is_reformatted {
        problem::BROKEN_BY_FORMATTER
    } else {
        problem::NEAR_MISS
    })
}

/// Whether `line` has a marker's command in a comment of another kind. The comments of other
/// languages count only in a file that `is_named` on the command line.
pub(super) fn is_in_other_comment(line: &str, dialect: Dialect, is_named: bool) -> bool {
    let Some((before, after)) = line.split_once(NAME) else { return false };
    let command = after.trim_start().split(|c: char| !c.is_alphanumeric()).next();
    if !matches!(command, Some("draw" | "flowers")) {
        return false;
    }
    let opener = before.trim_start_matches([' ', '\t', '>']).trim_end();
    // Markdown hides a link definition, as in `[//]: # (words)`, also in a list or a doc comment.
    let is_prefix = |c: char| c.is_ascii_digit() || " \t>-*+.)/!".contains(c);
    let is_link_definition = opener.rsplit_once("]:").is_some_and(|(label, target)| {
        label.trim_start_matches(is_prefix).starts_with('[')
            && matches!(target.trim_end_matches(['(', '"', '\'']).trim(), "#" | "<>")
    });
    let is_comment = ["//", "/*", "%", "%%", ";", ";;", "--", "..", "{#"].contains(&opener)
        || opener == "#" && dialect == Dialect::Unknown;
    is_link_definition || is_named && is_comment
}
