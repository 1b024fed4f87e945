//! Finds the markers of a document, and the comments that only look like one.

use std::iter::Peekable;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, OffsetIter, Options, Parser, Tag, TagEnd};

use super::blocks::{Block, Fence, Image, Kind, Marker};

const NAME: &str = "boardwright";

pub enum Finding {
    Marker(Marker),
    /// A marker that cannot be read.
    Bad(Remark),
    /// Something that was probably meant as a marker.
    Suspect(Remark),
}

pub struct Remark {
    pub line: usize,
    pub cause: &'static str,
    pub cure: &'static str,
}

/// `text` has LF as its only line end.
pub(super) fn scan(text: &str) -> Vec<Finding> {
    // Most documents in a folder have no comment at all, and need no parsing.
    if !text.contains("<!") && !text.contains("<-") {
        return Vec::new();
    }
    let mut scanner = Scanner {
        text,
        line_ends: text.match_indices('\n').map(|(at, _)| at).chain([text.len()]).collect(),
        events: Parser::new_ext(text, Options::ENABLE_FOOTNOTES).into_offset_iter().peekable(),
        findings: Vec::new(),
    };
    while let Some((event, range)) = scanner.events.next() {
        let line = scanner.line_of(range.start);
        match event {
            Event::Start(Tag::HtmlBlock) => scanner.html_block(range),
            Event::Start(Tag::CodeBlock(kind)) => scanner.example(range, kind.is_fenced()),
            Event::InlineHtml(html) => scanner.stray_comments(&html, line),
            Event::Text(_) => scanner.check_likeness(&text[range.start..], line),
            _ => {}
        }
    }
    scanner.findings
}

struct Scanner<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
    events: Peekable<OffsetIter<'a>>,
    findings: Vec<Finding>,
}

impl Scanner<'_> {
    /// Counted from 1.
    fn line_of(&self, at: usize) -> usize {
        self.line_ends.partition_point(|&end| end < at) + 1
    }

    /// The bytes of a line without its end, which are none past the last line.
    fn line(&self, line: usize) -> Range<usize> {
        let end = |line: usize| self.line_ends.get(line - 1).copied().unwrap_or(self.text.len());
        if line == 1 { 0..end(1) } else { (end(line - 1) + 1).min(self.text.len())..end(line) }
    }

    fn last_line(&self, range: &Range<usize>) -> usize {
        self.line_of(range.end.saturating_sub(1).max(range.start))
    }

    fn has_text(&self, line: usize) -> bool {
        self.text[self.line(line)].contains(|c| !matches!(c, ' ' | '\t' | '>'))
    }

    fn bad(&mut self, line: usize, cause: &'static str, cure: &'static str) {
        self.findings.push(Finding::Bad(Remark { line, cause, cure }));
    }

    /// Takes the events up to `end`. Returns their text without the prefixes of lists and quotes,
    /// and where the last of it stood.
    fn content(&mut self, end: TagEnd) -> (String, Option<usize>) {
        let (mut content, mut last) = (String::new(), None);
        for (event, range) in self.events.by_ref() {
            match event {
                Event::End(tag) if tag == end => break,
                Event::Text(text) | Event::Html(text) | Event::Code(text) => {
                    content.push_str(&text)
                }
                Event::SoftBreak => content.push(' '),
                _ => {}
            }
            last = Some(range.end);
        }
        (content, last)
    }

    fn html_block(&mut self, range: Range<usize>) {
        let (html, _) = self.content(TagEnd::HtmlBlock);
        let line = self.line_of(range.start);
        let Some(inside) = marker_text(html.trim_start()) else {
            if !html.trim_start().starts_with("<!--") {
                self.check_likeness(html.trim_start(), line);
            }
            return self.stray_comments(&html, line);
        };
        let Some((inside, after)) =
            inside.split_once("-->").filter(|(text, _)| !text.contains("<!--"))
        else {
            return self.bad(line, "this marker is never closed", "end it with `-->`");
        };
        let first = self.line(line);
        let start = first.start + self.text[first.clone()].find("<!--").unwrap_or(0);
        let before = &self.text[first.start..start];
        if !after.trim().is_empty() || before.contains('[') {
            return self.misplaced(line);
        }

        // Further lines are indented like the first, and the one with `-->` may be empty.
        let indent = html.len() - html.trim_start().len();
        let (command, body) = inside.split_once('\n').unwrap_or((inside, ""));
        let dedent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        let body: Vec<&str> =
            body.split('\n').map(|line| &line[dedent(line).min(indent)..]).collect();
        let (last, body) = body.split_last().unwrap_or((&"", &[]));
        let body =
            body.iter().copied().chain(Some(last.trim_end()).filter(|last| !last.is_empty()));
        let name_line = html.find(NAME).map_or(0, |at| html[..at].matches('\n').count());

        let last_line = self.last_line(&range);
        let Ok(next) = self.next_block(last_line) else {
            return self.bad(line, "the fence after this marker is never closed", "close it");
        };
        self.findings.push(Finding::Marker(Marker {
            line,
            command: command.trim().to_owned(),
            body: body.flat_map(|line| [line, "\n"]).collect(),
            body_line: line + name_line + 1,
            comment: start..self.line(last_line).end,
            prefix: continuation(before),
            text_follows: self.has_text(last_line + 1),
            next,
        }));
    }

    /// The fence or image line that follows line `after`. Fails on a fence that is never closed.
    fn next_block(&mut self, after: usize) -> Result<Option<Block>, ()> {
        self.events.next_if(|(event, _)| *event == Event::Start(Tag::Paragraph));
        let Some(start) = self.events.peek().map(|(_, range)| range.start) else { return Ok(None) };
        // A link definition in between makes no event, but is the author's all the same.
        let adjacent = !(after + 1..self.line_of(start)).any(|line| self.has_text(line));
        let ownable = |(event, _): &(Event<'_>, Range<usize>)| {
            adjacent
                && matches!(
                    event,
                    Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_)) | Tag::Image { .. })
                )
        };
        let (kind, range) = match self.events.next_if(ownable) {
            Some((Event::Start(Tag::Image { dest_url, title, .. }), range)) => {
                let (alt, _) = self.content(TagEnd::Image);
                let rest = range.end..self.line(self.last_line(&range)).end;
                if !self.text.get(rest).is_some_and(|rest| rest.trim().is_empty()) {
                    return Ok(None);
                }
                (
                    Kind::Image(Image {
                        alt,
                        url: dest_url.into_string(),
                        title: title.into_string(),
                    }),
                    range,
                )
            }
            Some((_, range)) => (Kind::Fence(self.fence(&range).map_err(drop)?), range),
            None => return Ok(None),
        };
        let last = self.last_line(&range);
        Ok(Some(Block { kind, end: self.line(last).end, text_follows: self.has_text(last + 1) }))
    }

    /// Takes the rest of a fence. Fails with its content if it is never closed.
    fn fence(&mut self, range: &Range<usize>) -> Result<Fence, String> {
        let (content, content_end) = self.content(TagEnd::CodeBlock);
        let first_end = self.line(self.line_of(range.start)).end;
        let first = self.text[range.start..first_end].trim_start_matches(|c| c != '`' && c != '~');
        let mark = if first.starts_with('~') { '~' } else { '`' };
        let info = first.trim_start_matches(mark);
        let closing = self.text.get(content_end.unwrap_or(first_end)..range.end);
        if !closing.is_some_and(|closing| closing.contains(mark)) {
            return Err(content);
        }
        let opening = first[..first.len() - info.len()].to_owned();
        Ok(Fence { content, info: info.trim().to_owned(), opening })
    }

    /// A code block, in which a marker is only an example.
    fn example(&mut self, range: Range<usize>, fenced: bool) {
        if !fenced {
            self.content(TagEnd::CodeBlock);
        } else if let Err(content) = self.fence(&range)
            && content.lines().any(|line| marker_text(line.trim_start()).is_some())
        {
            self.findings.push(Finding::Suspect(Remark {
                line: self.line_of(range.start),
                cause: "this fence is never closed, so the markers below it are only examples",
                cure: "close it",
            }));
        }
    }

    /// The comments in other HTML, which begins on `line`.
    fn stray_comments(&mut self, mut html: &str, mut line: usize) {
        while let Some(start) = html.find("<!--") {
            let end = html[start..].find("-->").map_or(html.len(), |end| start + end);
            line += html[..start].matches('\n').count();
            match marker_text(&html[start..]) {
                Some(_) => self.misplaced(line),
                None => self.check_likeness(&html[start..], line),
            }
            line += html[start..end].matches('\n').count();
            html = &html[end..];
        }
    }

    fn misplaced(&mut self, line: usize) {
        let cure = "give it lines of its own, with an empty line before it";
        self.bad(line, "this marker is inside other text or HTML", cure);
    }

    /// Warns if `text` begins nearly like a marker.
    fn check_likeness(&mut self, text: &str, line: usize) {
        let Some(inside) = text.strip_prefix('<').filter(|rest| rest.starts_with(['!', '-']))
        else {
            return;
        };
        let start: String = inside.chars().take(48).flat_map(char::to_lowercase).collect();
        let mut words = start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let first = words.next().unwrap_or_default();
        let joined = format!("{first}{}", words.next().unwrap_or_default());
        if first.starts_with(NAME)
            || joined == NAME
            || strsim::damerau_levenshtein(first, NAME) <= 2
        {
            self.findings.push(Finding::Suspect(Remark {
                line,
                cause: "this comment nearly spells a marker, and is ignored",
                cure: "a marker looks like `<!-- boardwright draw 0 20 -->`",
            }));
        }
    }
}

/// What follows `<!-- boardwright`, if `html` begins so.
fn marker_text(html: &str) -> Option<&str> {
    let rest = html.strip_prefix("<!--")?.trim_start().strip_prefix(NAME)?;
    (rest.is_empty() || rest.starts_with(char::is_whitespace) || rest.starts_with("-->"))
        .then_some(rest)
}

/// Turns what stands before a marker into the prefix of the lines after it: bullets become
/// spaces, and each `>` gets the space that would otherwise be taken from the diagram.
fn continuation(before: &str) -> String {
    let mut prefix = String::new();
    let mut chars = before.chars().peekable();
    while let Some(c) = chars.next() {
        prefix.push(if matches!(c, '>' | '\t') { c } else { ' ' });
        if c == '>' && !matches!(chars.peek(), Some(' ' | '\t')) {
            prefix.push(' ');
        }
    }
    prefix
}
