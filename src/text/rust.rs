//! Rust source as rustc's own lexer cuts it, so that text in a string is never taken for code.

use std::ops::Range;

use ra_ap_rustc_lexer::{TokenKind, strip_shebang, tokenize};

/// Each token of `source`, with its bytes.
pub(crate) fn tokens(source: &str) -> impl Iterator<Item = (TokenKind, Range<usize>)> {
    let mut end = strip_shebang(source).unwrap_or(0);
    tokenize(&source[end..]).map(move |token| {
        let start = end;
        end += token.len as usize;
        (token.kind, start..end)
    })
}
