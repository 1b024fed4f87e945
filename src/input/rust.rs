//! Rust source cut into tokens, so that text in a string is never taken for code or for a comment.

use std::ops::Range;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// What the callers tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Open,
    Close,
    Comma,
    /// A string literal, raw or not.
    String,
    /// A doc comment of any form: `///`, `//!`, `/** */` or `/*! */`.
    DocComment,
    Other,
}

/// A token with its bytes. Only white space and ordinary comments lie between two tokens.
pub(crate) type Token = (TokenKind, Range<usize>);

/// The tokens of `source` in order. Fails with a line number if its brackets or quotes do not pair up.
pub(crate) fn tokens(source: &str) -> Result<Vec<Token>, usize> {
    // The parser would skip a byte order mark without counting it, and knows no shebang.
    let mut start = source.len() - source.trim_start_matches('\u{feff}').len();
    if source.starts_with("#!/") {
        start = source.find('\n').unwrap_or(source.len());
    }
    let stream =
        source[start..].parse::<TokenStream>().map_err(|error| error.span().start().line)?;
    let in_source =
        |span: proc_macro2::Span| start + span.byte_range().start..start + span.byte_range().end;

    let mut tokens: Vec<Token> = Vec::new();
    // The trees that are left in each open group, and the bytes of its closing bracket.
    let mut groups = vec![(stream.into_iter(), None)];
    while let Some((trees, closer)) = groups.last_mut() {
        let Some(tree) = trees.next() else {
            tokens.extend(closer.take().map(|bytes| (TokenKind::Close, bytes)));
            groups.pop();
            continue;
        };
        let bytes = in_source(tree.span());
        let text = &source[bytes.clone()];
        match tree {
            // A doc comment comes as the several tokens of an attribute, each with its whole span.
            _ if text.starts_with("//") || text.starts_with("/*") => {
                let is_new = tokens.last().is_none_or(|(_, last)| *last != bytes);
                if is_new {
                    tokens.push((TokenKind::DocComment, bytes));
                }
            }
            TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
                tokens.push((TokenKind::Open, in_source(group.span_open())));
                groups.push((group.stream().into_iter(), Some(in_source(group.span_close()))));
            }
            TokenTree::Literal(_) if text.starts_with(['"', 'r']) => {
                tokens.push((TokenKind::String, bytes))
            }
            _ if text == "," => tokens.push((TokenKind::Comma, bytes)),
            _ => tokens.push((TokenKind::Other, bytes)),
        }
    }
    Ok(tokens)
}
