//! Images as authors write them, in Markdown or HTML, and edits that keep the rest of them.

use std::borrow::Cow;
use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{take_till, take_till1};
use nom::character::complete::{char, multispace0};
use nom::combinator::{consumed, fail, opt};
use nom::multi::many0;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use quick_xml::escape::unescape;

use super::encoding::Edit;
use super::passage::Passage;
use super::tags;
use crate::text::span::span_of;

#[derive(Clone)]
pub(crate) struct Image {
    pub alt: String,
    pub(super) url: String,
    /// All its bytes in the document.
    pub(super) span: Range<usize>,
    pub(super) form: Form,
}

#[derive(Clone)]
pub(super) enum Form {
    /// `![alt]` and then `tail`, which is `None` where that has to stay as it is.
    Markdown { alt_end: usize, tail: Option<String>, title: String },
    /// The bytes of the `alt` attribute, which are none if it is missing, and those of the link.
    Html { alt: Range<usize>, src: Range<usize> },
}

impl Image {
    /// The `<img>` tags in the bytes `range` of `passage`.
    pub(super) fn in_html(passage: &Passage, range: Range<usize>) -> Vec<Self> {
        let html = &passage.text[range];
        let origin = |part: &str| passage.origins(span_of(&passage.text, part));
        let lowercase = html.to_ascii_lowercase();
        let mut done = 0;
        let image = |(start, opening): (usize, &str)| {
            let inside = html.get(start + opening.len()..).filter(|_| start >= done)?;
            let (rest, attributes) = many0(attribute).parse(inside).ok()?;
            done = span_of(html, rest).start;
            let find =
                |wanted| attributes.iter().find(|(_, (name, _))| name.eq_ignore_ascii_case(wanted));
            let text = |value: &str| unescape(value).map_or(value.to_owned(), Cow::into_owned);
            let &(src, (_, url)) = find("src")?;
            let (alt, (_, words)) = find("alt").copied().unwrap_or((&src[src.len()..], ("", "")));
            let end = done + rest.find('>').map_or(0, |at| at + 1);
            let form = Form::Html { alt: origin(alt), src: origin(url) };
            Some(Self { alt: text(words), url: text(url), span: origin(&html[start..end]), form })
        };
        lowercase.match_indices("<img").filter_map(image).collect()
    }

    /// The path that its link names.
    pub fn path(&self) -> Cow<'_, str> {
        percent_decode_str(self.url.split(['?', '#']).next().unwrap_or_default())
            .decode_utf8_lossy()
    }

    /// Formatters may wrap the words differently.
    pub fn has_alt(&self, alt: &str) -> bool {
        self.alt.split_whitespace().eq(alt.split_whitespace())
    }

    pub fn set_alt(&self, alt: &str) -> Edit {
        match &self.form {
            Form::Markdown { alt_end, tail: None, .. } => {
                Edit { range: self.span.start..*alt_end, text: format!("![{}", escape(alt)) }
            }
            Form::Markdown { tail: Some(tail), .. } => {
                Edit { range: self.span.clone(), text: format!("![{}]{tail}", escape(alt)) }
            }
            Form::Html { alt: range, .. } => {
                let space = if range.is_empty() { " " } else { "" };
                Edit { range: range.clone(), text: format!("{space}alt=\"{}\"", escape_html(alt)) }
            }
        }
    }

    pub fn remove(&self) -> Edit {
        Edit { range: self.span.clone(), text: String::new() }
    }

    /// Points the image at the file called `name` in the folder that its link names now.
    pub fn rename(&self, name: &str, alt: &str) -> Vec<Edit> {
        let path = self.path();
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        self.redirect(&format!("{folder}{name}"), Some(alt))
    }

    /// Points the image at another file. Without an `alt`, it keeps its own.
    pub fn redirect(&self, path: &str, alt: Option<&str>) -> Vec<Edit> {
        let mut edits = match &self.form {
            Form::Markdown { alt_end, title, .. } => {
                let edit = match alt {
                    Some(alt) => {
                        Edit { range: self.span.clone(), text: markdown(path, alt, title) }
                    }
                    None => Edit {
                        range: *alt_end..self.span.end,
                        text: format!("]{}", target(path, title)),
                    },
                };
                vec![edit]
            }
            Form::Html { src, .. } => {
                // A bundler's `require` needs the dot.
                let here = if self.url.starts_with("./") { "./" } else { "" };
                let src = Edit { range: src.clone(), text: format!("{here}{}", url(path)) };
                [src].into_iter().chain(alt.map(|alt| self.set_alt(alt))).collect()
            }
        };
        edits.sort_by_key(|edit| edit.range.start);
        edits
    }
}

/// An attribute's whole text, its name and its value.
fn attribute(input: &str) -> IResult<&str, (&str, (&str, &str))> {
    let ends = |c: char| c.is_whitespace() || c == '>';
    let quoted = |open, close| delimited(char(open), take_till(move |c| c == close), char(close));
    let value = alt((quoted('"', '"'), quoted('\'', '\''), string_in_braces, take_till(ends)));
    let value = opt(preceded((multispace0, char('='), multispace0), value));
    let pair = (take_till1(|c| ends(c) || c == '='), value.map(Option::unwrap_or_default));
    preceded(multispace0, consumed(pair)).parse(input)
}

/// A JSX value, as its first string: `b.svg` of `{require("b.svg").default}`.
fn string_in_braces(input: &str) -> IResult<&str, &str> {
    let Some(code) = tags::expression(input) else { return fail().parse(input) };
    Ok((&input[code.len()..], code.split(['"', '\'', '`']).nth(1).unwrap_or(code)))
}

pub(super) fn markdown(path: &str, alt: &str, title: &str) -> String {
    format!("![{}]{}", escape(alt), target(path, title))
}

/// What follows the brackets of an image.
fn target(path: &str, title: &str) -> String {
    let title = match title {
        "" => String::new(),
        title => format!(" \"{}\"", escape(title).replace('"', "&quot;")),
    };
    format!("({}{title})", url(path))
}

/// Makes `text` mean only itself inside an image's brackets. Only those characters get a backslash
/// that Python-Markdown knows as escapes too.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        let names_an_entity =
            || text[at + 1..].starts_with(|c: char| c.is_alphanumeric() || c == '#');
        match c {
            '\\' | '`' | '*' | '_' | '[' | ']' | '{' | '}' | '>' => escaped.extend(['\\', c]),
            '&' if names_an_entity() => escaped.push_str("&amp;"),
            '<' | '~' | '$' | '|' => escaped += &format!("&#{};", u32::from(c)),
            _ => escaped.push(if c.is_whitespace() { ' ' } else { c }),
        }
    }
    escaped
}

fn escape_html(text: &str) -> String {
    quick_xml::escape::escape(text).replace(char::is_whitespace, " ")
}

/// Letters stay readable, in any script.
fn url(path: &str) -> String {
    let encode = |c: char| match c {
        _ if c.is_alphanumeric() || "/.-_+@".contains(c) => c.to_string(),
        _ => utf8_percent_encode(&c.to_string(), NON_ALPHANUMERIC).to_string(),
    };
    path.chars().map(encode).collect()
}
