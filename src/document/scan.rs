//! Finds the markers of a document, and the comments that only look like one.

use std::iter::Peekable;
use std::ops::Range;
use std::rc::Rc;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, OffsetIter, Options, Parser, Tag, TagEnd};

use super::comment::{self, Comment, Problem};
use super::conflict::{CodeBlock, Conflicts};
use super::dialects::{self, Dialect, MDX_OPENER};
use super::fence::{Fence, Overrun, unpaired_line};
use super::image::{Form, Image};
use super::marker::{Marker, continuation};
use super::open_marker::OpenMarker;
use super::passage::{Passage, numbered_lines};
use super::{links, tags};
use crate::text::span::span_of;

pub(crate) enum Finding {
    Marker(Box<Marker>),
    /// A marker on this line that cannot be read.
    Bad(usize, Problem),
    /// Something on this line that was probably meant as a marker.
    Suspect(usize, Problem),
}

impl Finding {
    pub fn line(&self) -> usize {
        match self {
            Self::Marker(marker) => marker.line,
            Self::Bad(line, _) | Self::Suspect(line, _) => *line,
        }
    }

    pub fn marker(&self) -> Option<&Marker> {
        if let Self::Marker(marker) = self { Some(marker) } else { None }
    }
}

/// The markers, and what is wrong with those that cannot be read, in the document's order.
pub(crate) fn scan(document: &str, dialect: Dialect) -> Vec<Finding> {
    if dialect == Dialect::Rst {
        let markers = numbered_lines(document).filter(|(_, line)| comment::is_rst_marker(line));
        return markers.map(|(number, _)| Finding::Suspect(number, comment::IN_RST)).collect();
    }
    // Most documents in a folder have no comment at all, and need no parsing.
    let has_comment =
        |text: &str| ["<!", "<-", "{/", "{ /*"].iter().any(|mark| text.contains(mark));
    if !has_comment(document) {
        return Vec::new();
    }
    let conflicts = &Conflicts::find(document);
    let (sections, problem) = match dialect {
        Dialect::Rust => match dialects::rust(document, conflicts) {
            Ok(sections) => (sections, comment::IN_OTHER_COMMENT),
            Err(_) if markers_in(document).next().is_none() => return Vec::new(),
            Err(line) => {
                let has_conflict = conflicts.has_line_in(0..document.len());
                return vec![Finding::Bad(
                    line,
                    if has_conflict { comment::CONFLICT } else { comment::NOT_RUST },
                )];
            }
        },
        _ => (dialects::markdown(document, dialect, conflicts), comment::IN_FRONT_MATTER),
    };
    let mut code_blocks: Vec<CodeBlock> =
        sections.literals.into_iter().map(|bytes| CodeBlock { bytes, is_diagram: false }).collect();
    let mut findings = Vec::new();
    let mut lines = numbered_lines(document);
    for part in sections.left_out.into_iter().map(|range| &document[range]) {
        if let Some(marker) = markers_in(part).next() {
            let line = lines
                .find(|(_, line)| span_of(document, line).end > span_of(document, marker).start);
            findings.extend(line.map(|(number, _)| Finding::Suspect(number, problem)));
        }
    }
    // A passage without a marker can still quote a conflict.
    let has_conflicts = conflicts.has_line_in(0..document.len());
    for passage in
        sections.passages.iter().filter(|passage| has_conflicts || has_comment(&passage.text))
    {
        let masked = dialects::mask(&passage.text, dialect);
        let options = Options::ENABLE_FOOTNOTES | Options::ENABLE_DEFINITION_LIST;
        let events = Parser::new_ext(&masked, options).into_offset_iter().peekable();
        let scanner = Scanner {
            document,
            passage,
            dialect,
            conflicts,
            events,
            findings: &mut findings,
            code_blocks: &mut code_blocks,
            open: None,
            is_below_marker: false,
        };
        scanner.run();
    }
    // What a conflict has cut apart would only add confusing errors, so it is reported alone.
    if let Some(&start) = conflicts.unresolved(code_blocks).first()
        && !findings.is_empty()
    {
        let line = numbered_lines(&document[..start]).count() + 1;
        return vec![Finding::Bad(line, comment::CONFLICT)];
    }
    findings.sort_by_key(Finding::line);
    share_images(document, &mut findings);
    findings
}

/// The rest of `text` from each place where it seems to open a marker.
fn markers_in(text: &str) -> impl Iterator<Item = &str> {
    let comments = text.match_indices("<!--").map(|(at, _)| &text[at..]);
    comments.filter(|comment| Comment::opening(comment, Dialect::Markdown).is_some())
}

/// Gives each marker in a run of them the images that follow the last.
fn share_images(document: &str, findings: &mut [Finding]) {
    // Where the marker below begins, and the images after its run.
    let mut below: Option<(usize, Rc<[Image]>)> = None;
    for finding in findings.iter_mut().rev() {
        let Finding::Marker(marker) = finding else { continue };
        let is_margin = |c: char| c.is_whitespace() || marker.prefix.contains(c);
        let images = match below.take() {
            Some((start, images)) if document[marker.comment.end..start].chars().all(is_margin) => {
                marker.shared_images = Rc::clone(&images);
                images
            }
            _ => marker.images().into(),
        };
        below = links::draws_a_picture(&marker.command).then_some((marker.comment.start, images));
    }
}

/// Walks the events of one passage. A `line` here is an index into the passage, and not a number in
/// the document.
struct Scanner<'a> {
    document: &'a str,
    passage: &'a Passage,
    dialect: Dialect,
    conflicts: &'a Conflicts,
    events: Peekable<OffsetIter<'a>>,
    findings: &'a mut Vec<Finding>,
    code_blocks: &'a mut Vec<CodeBlock>,
    /// The marker whose next blocks are being read.
    open: Option<OpenMarker>,
    /// Whether a marker has come since the last heading.
    is_below_marker: bool,
}

impl Scanner<'_> {
    fn run(mut self) {
        while let Some((event, range)) = self.events.next() {
            if let Some(open) = &mut self.open
                && !open.follow(&event, &range, self.passage)
            {
                self.close();
            }
            let line = self.passage.line_of(range.start);
            match event {
                Event::Start(Tag::HtmlBlock) => self.html_block(range),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => self.fence(range),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => self.indented_code(line),
                Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
                    let by_alt = matches!(link_type, LinkType::Shortcut | LinkType::Collapsed);
                    self.image(range, &dest_url, &title, by_alt.then_some(&id));
                }
                Event::Start(Tag::Heading { .. }) => self.is_below_marker = false,
                Event::InlineHtml(_) => {
                    self.html_images(range.clone());
                    self.stray_comments(self.passage.slice(range), line);
                }
                Event::Text(_) => {
                    let rest = self.passage.slice(range.start..self.passage.text.len());
                    self.check_likeness(rest, line);
                }
                _ => {}
            }
        }
        self.close();
    }

    fn close(&mut self) {
        if let Some(open) = self.open.take() {
            self.findings.push(Finding::Marker(Box::new(open.finish(self.document, self.passage))));
        }
    }

    /// The document's bytes from the start of `range` to the end of its last line.
    fn bytes_of_lines(&self, range: &Range<usize>) -> Range<usize> {
        let last_line = self.passage.line(self.passage.last_line_of(range));
        self.passage.origins(range.start..last_line.end)
    }

    /// Takes the events up to `end`. Returns their text without the prefixes of lists and quotes,
    /// and where the last of it stood.
    fn content(&mut self, end: TagEnd) -> (String, Option<usize>) {
        let mut content = String::new();
        let mut last = None;
        let mut depth = 0;
        for (event, range) in self.events.by_ref() {
            match event {
                Event::Start(tag) if tag.to_end() == end => depth += 1,
                Event::End(tag) if tag == end && depth == 0 => break,
                Event::End(tag) if tag == end => depth -= 1,
                // The parser saw the masked text, so what it only copied comes from the true one.
                Event::Text(text) | Event::Html(text) if text.len() == range.len() => {
                    content.push_str(self.passage.slice(range.clone()));
                }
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
        match Comment::opening(html.trim_start(), self.dialect) {
            Some(comment) => self.marker(&comment, &html, range),
            None => self.other_html(&html, range),
        }
    }

    fn other_html(&mut self, html: &str, range: Range<usize>) {
        let line = self.passage.line_of(range.start);
        let last_line = self.passage.last_line_of(&range);
        if let Some(open) = &mut self.open
            && !open.has_images()
            && comment::is_only_remarks(html, self.dialect)
        {
            return open.pass_remarks(last_line);
        }
        let start = html.trim_start();
        if start.starts_with("<pre") {
            let bytes = self.bytes_of_lines(&range);
            self.code_blocks.push(CodeBlock { bytes, is_diagram: false });
        }
        if !start.starts_with("<!--") && !start.starts_with(MDX_OPENER) {
            self.check_likeness(start, line);
            self.html_images(range);
        }
        match &mut self.open {
            Some(open) if open.has_images() => open.end_html(html, last_line),
            Some(open) if tags::only_opens(html) => open.pass_opening_tags(),
            _ => self.close(),
        }
        self.stray_comments(html, line);
    }

    /// Opens the marker in `comment`, which is the block `html`.
    fn marker(&mut self, comment: &Comment<'_>, html: &str, range: Range<usize>) {
        let passage = self.passage;
        let line = passage.line_of(range.start);
        let last_line = passage.last_line_of(&range);
        self.close();
        let first = &passage.text[passage.line(line)];
        let before = &first[..first.find(comment.opener).unwrap_or(0)];
        let indentation = html.len() - html.trim_start().len();
        let text = match comment.text(indentation) {
            Ok(_) if before.contains('[') => {
                return self.findings.push(Finding::Bad(passage.number(line), comment::MISPLACED));
            }
            Ok(text) => text,
            Err(problem) => return self.findings.push(Finding::Bad(passage.number(line), problem)),
        };
        if self.dialect == Dialect::Mdx && comment.opener != MDX_OPENER {
            self.findings.push(Finding::Suspect(passage.number(line), comment::HTML_IN_MDX));
        } else if self.dialect == Dialect::Mdx && last_line > line {
            self.findings.push(Finding::Suspect(passage.number(line), comment::LONG_IN_MDX));
        }
        let margin = &self.document[passage.margin(line)];
        // After `///` there has to be a space, or a diagram's first `/` would end the doc comment.
        let space = if margin.ends_with(['/', '!']) && before.is_empty() { " " } else { "" };
        let marker = Marker {
            line: passage.number(line),
            command: text.command,
            body: text.body,
            body_line: passage.number(line + text.lines_before_body),
            comment: passage
                .origins(span_of(&passage.text, before).end..passage.line(last_line).end),
            prefix: format!("{margin}{space}{}", continuation(before)),
            text_follows: passage.has_text(last_line + 1),
            has_remarks: false,
            next: None,
            later_fences: Vec::new(),
            shared_images: Rc::default(),
        };
        self.is_below_marker = true;
        self.open = Some(OpenMarker::new(marker, last_line));
    }

    /// Records a Markdown image. `label` is set for a reference such as `![alt][]`, whose alt text
    /// is also its label.
    fn image(&mut self, range: Range<usize>, url: &str, title: &str, label: Option<&str>) {
        let (alt, alt_end) = self.content(TagEnd::Image);
        let Some(open) = &mut self.open else { return };
        let alt_end = alt_end.unwrap_or(range.start + "![".len());
        let alt_end = self.passage.text[alt_end..].find(']').map_or(alt_end, |at| alt_end + at);
        let alt_end = self.passage.origin(alt_end);
        let tail = label.map(|label| format!("[{label}]"));
        let form = Form::Markdown { alt_end, tail, title: title.to_owned() };
        // The parser leaves the `[]` of a collapsed reference out of its range.
        let brackets = label.is_some() && self.passage.text[range.end..].starts_with("[]");
        let span = self.passage.origins(range.start..range.end + if brackets { 2 } else { 0 });
        open.add_images([Image { alt, url: url.to_owned(), span, form }]);
    }

    fn html_images(&mut self, range: Range<usize>) {
        if let Some(open) = &mut self.open {
            open.add_images(Image::in_html(self.passage, range));
        }
    }

    /// Reads a fence. It belongs to the open marker, or else it is a code sample, in which markers
    /// do nothing.
    fn fence(&mut self, range: Range<usize>) {
        let passage = self.passage;
        let (content, content_end) = self.content(TagEnd::CodeBlock);
        let index = passage.line_of(range.start);
        let line = passage.number(index);
        let first_end = passage.line(index).end;
        let first =
            passage.text[range.start..first_end].trim_start_matches(|c| c != '`' && c != '~');
        let mark = if first.starts_with('~') { '~' } else { '`' };
        let info = first.trim_start_matches(mark);
        let closing = passage.text.get(content_end.unwrap_or(first_end)..range.end);
        let is_next = self.open.as_ref().is_some_and(OpenMarker::is_waiting);

        let is_closed = closing.is_some_and(|closing| closing.contains(mark));
        let bytes = self.bytes_of_lines(&range);
        let mut fence = Fence {
            line,
            content,
            has_conflict: self.conflicts.has_line_in(bytes.clone()),
            overrun: None,
            line_above_end: passage.origin(passage.line(index.saturating_sub(1)).end),
            info: info.trim().to_owned(),
            opening: first[..first.len() - info.len()].to_owned(),
        };
        self.code_blocks.push(CodeBlock { bytes, is_diagram: is_next });
        let is_paired = is_closed && fence.inner_opening().is_none();
        if fence.is_directive() {
            let lines =
                self.marker_lines(&fence.content).map(|inner| passage.number(index + 1 + inner));
            let suspects: Vec<_> =
                lines.map(|line| Finding::Suspect(line, comment::IN_DIRECTIVE)).collect();
            self.findings.extend(suspects);
        } else if !is_paired && !is_next && self.marker_lines(&fence.content).next().is_some() {
            self.findings.push(Finding::Suspect(line, comment::FENCE_OPEN));
        }
        if !is_closed {
            if let Some(open) = self.open.take_if(|_| is_next) {
                self.findings.push(Finding::Bad(open.marker.line, comment::OWN_FENCE_OPEN));
            }
            return self.close();
        }
        if is_next {
            let last_line = passage.last_line_of(&range);
            fence.overrun = self.overrun(&fence, index, last_line);
            if let Some(open) = &mut self.open {
                open.set_fence(fence, last_line, passage);
            }
            return self.close();
        }
        self.close();
        if self.is_below_marker
            && let Some(Finding::Marker(marker)) = self.findings.last_mut()
        {
            marker.later_fences.push(fence);
        }
    }

    /// The sign that `fence`, from `first_line` to `last_line`, has lost its own closing line.
    fn overrun(&self, fence: &Fence, first_line: usize, last_line: usize) -> Option<Overrun> {
        let passage = self.passage;
        let is_marker = |line: &str| Comment::opening(line.trim_start(), self.dialect).is_some();
        let inside =
            |index: usize, sign| Overrun { line: passage.number(first_line + 1 + index), sign };
        if let Some(index) = self.marker_lines(&fence.content).next() {
            return Some(inside(index, "is a marker inside it"));
        }
        if let Some(index) = fence.inner_opening() {
            return Some(inside(index, "opens another fence inside it"));
        }
        let below = unpaired_line(&passage.text[passage.line(last_line + 1).start..], is_marker)?;
        let line = passage.number(last_line + 1 + below);
        Some(Overrun { line, sign: "is a fence without a partner" })
    }

    fn indented_code(&mut self, line: usize) {
        let (content, _) = self.content(TagEnd::CodeBlock);
        let numbers = self.marker_lines(&content).map(|index| self.passage.number(line + index));
        let suspects: Vec<_> =
            numbers.map(|number| Finding::Suspect(number, comment::INDENTED)).collect();
        self.findings.extend(suspects);
    }

    /// The index of each line of `code` that begins like a marker.
    fn marker_lines(&self, code: &str) -> impl Iterator<Item = usize> {
        let is_marker = |line: &str| Comment::opening(line.trim_start(), self.dialect).is_some();
        code.lines().enumerate().filter(move |(_, line)| is_marker(line)).map(|(index, _)| index)
    }

    /// The comments in other HTML, which begins on `line`.
    fn stray_comments(&mut self, mut html: &str, mut line: usize) {
        while let Some(Range { start, end }) = comment::find(html, self.dialect) {
            line += html[..start].matches('\n').count();
            match Comment::opening(&html[start..], self.dialect) {
                Some(_) => {
                    self.findings.push(Finding::Bad(self.passage.number(line), comment::MISPLACED))
                }
                None => self.check_likeness(&html[start..], line),
            }
            line += html[start..end].matches('\n').count();
            html = &html[end..];
        }
    }

    fn check_likeness(&mut self, text: &str, line: usize) {
        if let Some(problem) = comment::near_miss(text) {
            self.findings.push(Finding::Suspect(self.passage.number(line), problem));
        }
    }
}
