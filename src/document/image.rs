//! The plain image line, `![alt](link)`, with which boardwright shows a picture.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::links::Link;
use crate::words::one_line;

#[derive(Clone)]
pub(crate) struct ImageLine {
    /// Without Markdown's escapes.
    pub alt: String,
    pub(super) url: String,
}

impl ImageLine {
    pub fn new(alt: &str, path: &str) -> Self {
        // Letters stay readable, in any script.
        let encode = |c: char| match c {
            _ if c.is_alphanumeric() || "/.-_+@".contains(c) => c.to_string(),
            _ => utf8_percent_encode(&c.to_string(), NON_ALPHANUMERIC).to_string(),
        };
        Self { alt: one_line(alt), url: path.chars().map(encode).collect() }
    }

    /// The same image with another alt text.
    pub fn with_alt(&self, alt: &str) -> Self {
        Self { alt: one_line(alt), url: self.url.clone() }
    }

    pub fn link(&self) -> Link {
        Link::new(&self.url, "")
    }

    /// The line without escapes, which formatters write in different ways.
    pub(super) fn unescaped(&self) -> String {
        format!("![{}]({})", self.alt, self.url)
    }

    pub fn markdown(&self) -> String {
        let needs_brackets = self.url.contains([' ', '(', ')']);
        let url = if needs_brackets { format!("<{}>", self.url) } else { self.url.clone() };
        format!("![{}]({url})", escape(&self.alt))
    }
}

/// Makes `text` mean only itself inside an image's brackets. A character gets a backslash only if
/// Python-Markdown knows that escape too.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        let names_an_entity =
            || text[at + 1..].starts_with(|c: char| c.is_alphanumeric() || c == '#');
        match c {
            '\\' | '`' | '*' | '_' | '[' | ']' | '{' | '}' | '>' => escaped.extend(['\\', c]),
            '&' if names_an_entity() => escaped.push_str("&amp;"),
            '<' | '~' | '$' | '|' => escaped += &format!("&#{};", u32::from(c)),
            _ => escaped.push(c),
        }
    }
    escaped
}
