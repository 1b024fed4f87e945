//! A board as a string literal in a test: its indentation, its value, and its replacement.

use std::ops::Range;

use ra_ap_rustc_lexer::{LiteralKind, TokenKind};

use crate::text::rust::tokens;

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
    tokens(source).filter(|(kind, _)| is_string(*kind)).map(|(_, span)| span)
}

fn is_string(kind: TokenKind) -> bool {
    matches!(
        kind,
        TokenKind::Literal { kind: LiteralKind::Str { .. } | LiteralKind::RawStr { .. }, .. }
    )
}

/// The literal that is the second argument of the macro call at `line` and `column`, as its index
/// among [`strings`].
pub(super) fn argument(source: &str, line: u32, column: u32) -> Option<usize> {
    let above: usize = source.split_inclusive('\n').take(line as usize - 1).map(str::len).sum();
    let call = above + source[above..].char_indices().nth(column as usize - 1)?.0;
    // A doctest's call stands inside a comment, and is no token.
    tokens(source).find(|(_, span)| span.start == call)?;
    let is_code = |kind: &TokenKind| {
        !matches!(
            kind,
            TokenKind::Whitespace | TokenKind::LineComment { .. } | TokenKind::BlockComment { .. }
        )
    };
    let (mut depth, mut after_comma) = (0, false);
    for (kind, span) in tokens(source).filter(|(kind, span)| span.start >= call && is_code(kind)) {
        match kind {
            TokenKind::OpenParen | TokenKind::OpenBracket | TokenKind::OpenBrace => depth += 1,
            TokenKind::CloseParen | TokenKind::CloseBracket | TokenKind::CloseBrace
                if depth <= 1 =>
            {
                break;
            }
            TokenKind::CloseParen | TokenKind::CloseBracket | TokenKind::CloseBrace => depth -= 1,
            _ if is_string(kind) && depth == 1 && after_comma => {
                return strings(source).position(|other| other == span);
            }
            _ => {}
        }
        after_comma = kind == TokenKind::Comma;
    }
    None
}

/// What the compiler makes of a string literal.
pub(super) fn value(literal: &str) -> Option<String> {
    let literal = literal.replace("\r\n", "\n");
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
            _ => (
                "\n\r\t\0".chars().nth("nrt0".find(first).unwrap_or(4)).or(first.chars().next()),
                after,
            ),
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
