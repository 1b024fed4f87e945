//! Simple tests on the HTML and JSX in a document, which need no full parser.

use crate::input::span::span_of;

/// Whether `line` opens or closes a JSX element.
pub(super) fn is_jsx(line: &str) -> bool {
    let line = line.trim();
    let tag = line.strip_prefix('<').filter(|_| !line.contains("{/*"));
    tag.is_some_and(|tag| tag.starts_with(|c: char| c.is_ascii_alphabetic() || "/>".contains(c)))
}

/// Whether `text` is only opening tags.
fn only_opens(text: &str) -> bool {
    let is_opening = |tag: &str| {
        let name = tag.trim_start().strip_prefix('<').unwrap_or_default();
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && !name.starts_with("img")
            && name.ends_with('>')
            && !name.ends_with("/>")
    };
    let text = text.trim_start_matches([' ', '\t', '>']).trim_end();
    !text.is_empty() && text.split_inclusive('>').all(is_opening)
}

/// Whether `line` opens an element whose content Python-Markdown reads as Markdown.
pub(super) fn holds_markdown(line: &str) -> bool {
    only_opens(line) && line.split([' ', '=', '>']).any(|word| word == "markdown")
}

/// The strings in backticks that open on a line of JSX or of an export, and end on another.
pub(super) fn template_literals(text: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut done = 0;
    for line in text.lines() {
        let span = span_of(text, line);
        let Some((before, _)) = line.rsplit_once('`').filter(|_| span.start >= done) else {
            continue;
        };
        let is_code = before.ends_with('{') || line.starts_with("export ");
        if !is_code || before.ends_with('\\') || before.matches('`').count() % 2 == 1 {
            continue;
        }
        let rest = &text[span.start + before.len() + 1..];
        let end = rest.match_indices('`').find(|&(at, _)| !rest[..at].ends_with('\\'));
        // Three backticks end the fence that this line is an example in.
        if let Some((end, _)) = end.filter(|&(at, _)| !rest[at..].starts_with("```")) {
            found.push(&rest[..end]);
            done = span_of(text, rest).start + end + 1;
        }
    }
    found
}
