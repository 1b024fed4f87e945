//! A board as a string literal in a test: its indentation, its value, and its replacement.

use std::ops::Range;

use crate::input::line_ends;
use crate::input::rust::{TokenKind, tokens};

const STEP: &str = "    ";

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// The ways to take the indentation off `literal`, the likeliest first.
///
/// A garden spelled with spaces may begin with blank cells, so that the common indentation is too
/// much. Then the closing quote says where the margin is: in its own column, or one step further in.
pub(super) fn dedented(literal: &str) -> Vec<String> {
    let text = literal.strip_prefix('\n').unwrap_or(literal);
    let (body, closing) = match text.rsplit_once('\n') {
        Some((body, last)) if last.trim().is_empty() => (body, Some(last.len())),
        _ => (text, None),
    };
    let common =
        body.lines().filter(|line| !line.trim().is_empty()).map(indentation).min().unwrap_or(0);
    let anchor = closing.map(|closing| {
        if common >= closing + STEP.len() { closing + STEP.len() } else { closing.min(common) }
    });
    let without = |margin: usize| {
        body.split('\n').flat_map(|line| [&line[margin.min(indentation(line))..], "\n"]).collect()
    };
    [common].into_iter().chain(anchor.filter(|&anchor| anchor < common)).map(without).collect()
}

/// The bytes of each string literal in `source`.
pub(super) fn strings(source: &str) -> impl Iterator<Item = Range<usize>> {
    let tokens = tokens(source).unwrap_or_default().into_iter();
    tokens.filter(|(kind, _)| *kind == TokenKind::String).map(|(_, span)| span)
}

/// The literal that is the second argument of the macro call at `line` and `column`, as its index
/// among [`strings`].
pub(super) fn argument(source: &str, line: u32, column: u32) -> Option<usize> {
    let above: usize = source.split_inclusive('\n').take(line as usize - 1).map(str::len).sum();
    let call = above + source[above..].char_indices().nth(column as usize - 1)?.0;
    let tokens = tokens(source).ok()?;
    // A doctest's call stands inside a comment, and is no token.
    let first = tokens.iter().position(|(_, span)| span.start == call)?;
    let mut depth = 0;
    for index in first..tokens.len() {
        match tokens[index].0 {
            TokenKind::Open => depth += 1,
            TokenKind::Close if depth <= 1 => break,
            TokenKind::Close => depth -= 1,
            TokenKind::String if depth == 1 && tokens[index - 1].0 == TokenKind::Comma => {
                return Some(
                    tokens[..index].iter().filter(|(kind, _)| *kind == TokenKind::String).count(),
                );
            }
            _ => {}
        }
    }
    None
}

/// What the compiler makes of a string literal.
pub(super) fn value(literal: &str) -> Option<String> {
    let literal = line_ends::normalized(literal);
    let mut rest = &literal[literal.find('"')? + 1..literal.rfind('"')?];
    let mut value = String::new();
    while let Some((plain, escape)) = rest.split_once('\\').filter(|_| !literal.starts_with('r')) {
        value += plain;
        let (first, after) = escape.split_at_checked(1)?;
        let code = |digits: &str| char::from_u32(u32::from_str_radix(digits, 16).ok()?);
        let (c, after) = match first {
            "\n" => (None, after.trim_ascii_start()),
            "x" => after.split_at_checked(2).map(|(digits, after)| (code(digits), after))?,
            "u" => after.get(1..)?.split_once('}').map(|(digits, after)| (code(digits), after))?,
            "n" => (Some('\n'), after),
            "r" => (Some('\r'), after),
            "t" => (Some('\t'), after),
            "0" => (Some('\0'), after),
            _ => (first.chars().next(), after),
        };
        value.extend(c);
        rest = after;
    }
    Some(value + rest)
}

/// A raw literal with the lines of `text`, laid out for a line that begins with `margin`.
pub(super) fn literal(text: &str, margin: &str, line_end: &str) -> String {
    let after_quotes =
        text.split('"').skip(1).map(|rest| rest.len() - rest.trim_start_matches('#').len() + 1);
    let hashes = "#".repeat(after_quotes.max().unwrap_or(0));
    let lines =
        text.lines().map(|line| format!("{margin}{STEP}{line}").trim_end().to_owned() + line_end);
    format!("r{hashes}\"{line_end}{}{margin}\"{hashes}", lines.collect::<String>())
}

/// The indentation of the line that byte `at` of `source` is on.
pub(super) fn margin_at(source: &str, at: usize) -> &str {
    let line = &source[source[..at].rfind('\n').map_or(0, |end| end + 1)..];
    &line[..indentation(line)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_written_literal_has_its_text_for_a_value() {
        for text in ["a\n", " b \"#\n\n \\n\n", "\n\n1*\n"] {
            let written = literal(text, "\t", "\r\n");
            assert_eq!(
                strings(&written).collect::<Vec<_>>().as_slice().first(),
                Some(&(0..written.len()))
            );
            assert!(dedented(&value(&written).unwrap()).contains(&text.to_owned()), "{written}");
        }
        assert_eq!(value("\"a\\n\\\n  \\x41\\u{e4}\\\"\\\\\"").unwrap(), "a\nAä\"\\");
    }

    #[test]
    fn the_second_argument_is_found_past_other_strings() {
        let source =
            "f(\"0\");\né; a::b!(g(\"1\", \"2\"), /* \"no\" */ r#\"3\"#, \"4\");\nc!(\"5\", x);";
        assert_eq!((argument(source, 2, 4), argument(source, 3, 1)), (Some(3), None));
    }
}
