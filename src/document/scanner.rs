//! Walks the Markdown of one passage, and pairs each marker with its blocks and its closing comment.

use std::mem;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, OffsetIter, Options, Parser, Tag, TagEnd};

use super::block::{Block, Extent, PlacedBlock, continuation};
use super::checksum::Record;
use super::comment::{self, Comment};
use super::conflict::{CodeBlock, Conflicts};
use super::dialects::{self, Dialect, MDX_OPENER};
use super::fence::Fence;
use super::image::ImageLine;
use super::links::{Link, Links};
use super::marker::{ClosingComment, Finding, Marker};
use super::misspelled::near_miss;
use super::passage::Passage;
use super::problem::{self, Problem};

/// What the passages of a document hold.
#[derive(Default)]
pub(super) struct Found {
    pub findings: Vec<Finding>,
    pub code_blocks: Vec<CodeBlock>,
    pub links: Links,
}

/// Adds what `passage` holds to `found`.
pub(super) fn scan(
    document: &str,
    passage: &Passage,
    dialect: Dialect,
    conflicts: &Conflicts,
    found: &mut Found,
) {
    let masked = dialects::mask(&passage.text, dialect);
    let options = Options::ENABLE_FOOTNOTES | Options::ENABLE_DEFINITION_LIST;
    let mut scanner = Scanner {
        document,
        passage,
        dialect,
        conflicts,
        events: Parser::new_ext(&masked, options).into_offset_iter(),
        found,
        markup: passage.text.clone().into_bytes(),
        open: None,
        paragraph: Paragraph::default(),
    };
    while let Some((event, range)) = scanner.events.next() {
        scanner.event(event, range);
    }
    scanner.end_paragraph();
    scanner.end_marker(None);
    String::from_utf8_lossy(&scanner.markup).lines().for_each(|line| found.links.add_markup(line));
}

/// Ranges here are bytes of the passage, and a `line` is an index into it.
struct Scanner<'a> {
    document: &'a str,
    passage: &'a Passage,
    dialect: Dialect,
    conflicts: &'a Conflicts,
    events: OffsetIter<'a>,
    found: &'a mut Found,
    /// The passage's text, in which code, comments and our own image lines are blanked out.
    markup: Vec<u8>,
    open: Option<OpenMarker>,
    paragraph: Paragraph,
}

/// A marker whose closing comment has not come yet.
struct OpenMarker {
    marker: Marker,
    /// Where the marker or the last comment after it ends in the document, until another block begins.
    comments_end: Option<usize>,
    next_block: Option<PlacedBlock>,
    last_fence: Option<PlacedBlock>,
    last_image: Option<(PlacedBlock, Range<usize>)>,
}

/// The inline content that is being read. A tight list has no events for its paragraphs.
#[derive(Default)]
struct Paragraph {
    images: usize,
    /// An image without a title or attributes, alone on its line.
    plain_image: Option<(ImageLine, Range<usize>)>,
    /// Where the content so far ends, and whether that is in the middle of a line.
    end: usize,
    is_in_line: bool,
}

impl Scanner<'_> {
    fn event(&mut self, event: Event<'_>, range: Range<usize>) {
        if is_inline(&event) {
            return self.inline(event, range);
        }
        self.end_paragraph();
        match event {
            Event::Start(Tag::HtmlBlock) => self.html_block(range),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => self.fence(range),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => self.indented_code(range),
            Event::Start(Tag::Paragraph) => {}
            _ => self.open.iter_mut().for_each(|open| open.comments_end = None),
        }
    }

    fn inline(&mut self, event: Event<'_>, range: Range<usize>) {
        let line = self.passage.line_of(range.start);
        let begins_line = !mem::replace(&mut self.paragraph.is_in_line, event != Event::SoftBreak);
        self.paragraph.end = range.end;
        match event {
            Event::Start(Tag::Image { link_type, dest_url, title, .. }) => {
                let (alt, _) = self.content();
                let image = ImageLine { alt, url: dest_url.to_string() };
                let line_end = self.passage.line(self.passage.last_line_of(&range)).end;
                let is_alone =
                    begins_line && self.passage.slice(range.end..line_end).trim().is_empty();
                let is_plain = link_type == LinkType::Inline
                    && title.is_empty()
                    && !image.link().is_for_a_site;
                self.paragraph.images += 1;
                if is_alone && is_plain {
                    self.paragraph.plain_image = Some((image, range));
                } else {
                    self.found.links.add(Link::new(&dest_url, ""));
                }
            }
            Event::Code(_) => self.hide(range),
            Event::InlineHtml(_) => self.comments_in_html(range),
            Event::Text(_) => {
                let rest = self.passage.slice(range.start..self.passage.text.len());
                near_miss(rest).inspect(|&problem| self.error(line, problem));
            }
            _ => {}
        }
    }

    /// Hands a paragraph's only image to the open marker, if that image is a plain line.
    fn end_paragraph(&mut self) {
        let Paragraph { images: 1, plain_image: Some((image, range)), end, .. } =
            mem::take(&mut self.paragraph)
        else {
            return;
        };
        let extent = self.extent(range.clone());
        let end = self.passage.origin_of_line_end(&(range.start..end));
        let placed = PlacedBlock { block: Block::Image(image), extent, end };
        if let Some(open) = &mut self.open {
            if open.comments_end.take() == Some(placed.extent.text_above_end) {
                open.next_block = Some(placed.clone());
            }
            open.last_image = Some((placed, range));
        }
    }

    fn error(&mut self, line: usize, problem: Problem) {
        self.found.findings.push(Finding::Error(self.passage.number(line), problem));
    }

    /// Keeps the text in `range` from counting as a link to a picture.
    fn hide(&mut self, range: Range<usize>) {
        self.markup[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }

    /// The extent of the block whose first character is at the start of `range`.
    fn extent(&self, range: Range<usize>) -> Extent {
        let passage = self.passage;
        let line = passage.line_of(range.start);
        let before = passage.slice(passage.line(line).start..range.start);
        let margin = &self.document[passage.margin(line)];
        // After `///` there has to be a space, or a diagram's first `/` would end the doc comment.
        let space = if margin.ends_with(['/', '!']) && before.is_empty() { " " } else { "" };
        let above = (0..line).rfind(|&above| passage.has_text(above)).unwrap_or(0);
        Extent {
            line: passage.number(line),
            bytes: passage.origin(range.start)..passage.origin_of_line_end(&range),
            text_above_end: passage.origin(passage.line(above).end),
            text_follows: passage.has_text(passage.last_line_of(&range) + 1),
            prefix: format!("{margin}{space}{}", continuation(before)),
        }
    }

    /// Takes the events inside the element that has just begun. Returns their text without the
    /// prefixes of lists and quotes, and where the last of it stood.
    fn content(&mut self) -> (String, Option<usize>) {
        let mut content = String::new();
        let mut last = None;
        let mut depth = 0;
        for (event, range) in self.events.by_ref() {
            match event {
                Event::End(_) if depth == 0 => break,
                Event::End(_) => depth -= 1,
                Event::Start(_) if depth > 0 => depth += 1,
                _ if depth > 0 => {}
                // Markup in an alt text is taken as it is written.
                Event::Start(_) | Event::Code(_) => {
                    depth = usize::from(matches!(event, Event::Start(_)));
                    content.push_str(self.passage.slice(range.clone()));
                }
                // The parser saw the masked text, so what it only copied comes from the true one.
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text)
                    if text.len() == range.len() =>
                {
                    content.push_str(self.passage.slice(range.clone()));
                }
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    content.push_str(&text)
                }
                Event::SoftBreak | Event::HardBreak => content.push(' '),
                _ => {}
            }
            last = Some(range.end);
        }
        (content, last)
    }

    fn html_block(&mut self, range: Range<usize>) {
        let (html, _) = self.content();
        let line = self.passage.line_of(range.start);
        if let Some(comment) = Comment::opening(html.trim_start(), self.dialect) {
            let first = self.passage.line(line);
            let opener = self.passage.text[first.clone()].find(comment.delimiters.opener);
            let start = first.start + opener.unwrap_or(0);
            let indentation = html.len() - html.trim_start().len();
            self.hide(range.clone());
            if let Err(problem) = self.own_comment(&comment, start..range.end, indentation) {
                self.end_marker(None);
                self.error(line, problem);
            }
            return;
        }
        let start = html.trim_start();
        if start.starts_with("<pre") {
            self.code_block(range.clone(), false);
        }
        if !start.starts_with("<!--") && !start.starts_with(MDX_OPENER) {
            near_miss(start).inspect(|&problem| self.error(line, problem));
        }
        let extent = self.extent(range.clone());
        if let Some(open) = &mut self.open {
            let passes = open.comments_end == Some(extent.text_above_end)
                && comment::is_only_comments(&html, self.dialect);
            open.comments_end = passes.then_some(extent.bytes.end);
        }
        self.comments_in_html(range);
    }

    /// Takes a marker or a closing comment, which fills `range`.
    fn own_comment(
        &mut self,
        comment: &Comment<'_>,
        range: Range<usize>,
        indentation: usize,
    ) -> Result<(), Problem> {
        let passage = self.passage;
        let line = passage.line_of(range.start);
        let before = passage.slice(passage.line(line).start..range.start);
        let text = comment.text(indentation)?;
        let extent = self.extent(range.clone());
        if let Some(checksums) = text.after_end() {
            let record = Record::parse(&checksums).ok_or(problem::DAMAGED_END)?;
            if before.contains(|c| !matches!(c, ' ' | '\t' | '>')) {
                return Err(problem::MISPLACED);
            }
            self.open.as_ref().ok_or(problem::NO_MARKER)?;
            self.end_marker(Some(ClosingComment { record, extent }));
            return Ok(());
        }
        if before.contains('[') {
            return Err(problem::MISPLACED);
        }
        self.end_marker(None);
        if self.dialect == Dialect::Mdx && comment.delimiters.opener != MDX_OPENER {
            self.found.findings.push(Finding::Advice(extent.line, problem::HTML_IN_MDX));
        } else if self.dialect == Dialect::Mdx && passage.last_line_of(&range) > line {
            self.found.findings.push(Finding::Advice(extent.line, problem::LONG_IN_MDX));
        }
        self.open = Some(OpenMarker {
            comments_end: Some(extent.bytes.end),
            marker: Marker {
                command: text.command,
                body: text.body,
                body_line: passage.number(line + text.lines_before_body),
                extent,
                delimiters: comment.delimiters,
                closing: None,
                blocks: Vec::new(),
            },
            next_block: None,
            last_fence: None,
            last_image: None,
        });
        Ok(())
    }

    fn end_marker(&mut self, closing: Option<ClosingComment>) {
        let Some(open) = self.open.take() else { return };
        let (last_image, image_range) = open.last_image.unzip();
        let blocks = match closing {
            Some(_) => open.last_fence.into_iter().chain(last_image).collect(),
            None => Vec::from_iter(open.next_block),
        };
        let marker = Marker { closing, blocks, ..open.marker };
        let has_picture = marker.record().is_some_and(|record| record.file.is_some());
        if let Some(range) = image_range.filter(|_| has_picture && marker.has_recorded_block()) {
            self.hide(range);
        }
        self.found.findings.push(Finding::Marker(Box::new(marker)));
    }

    fn code_block(&mut self, range: Range<usize>, is_diagram: bool) {
        let bytes = self.passage.origin(range.start)..self.passage.origin_of_line_end(&range);
        self.found.code_blocks.push(CodeBlock { bytes, is_diagram });
        self.hide(range);
    }

    /// Reads a fence. Markers in it are only examples.
    fn fence(&mut self, range: Range<usize>) {
        let passage = self.passage;
        let (content, content_end) = self.content();
        let line = passage.line_of(range.start);
        let first_end = passage.line(line).end;
        let first =
            passage.text[range.start..first_end].trim_start_matches(|c| c != '`' && c != '~');
        let mark = if first.starts_with('~') { '~' } else { '`' };
        let info = first.trim_start_matches(mark);
        let last_line = passage.text.get(content_end.unwrap_or(first_end)..range.end);
        let is_closed = last_line.is_some_and(|last_line| last_line.contains(mark));
        let extent = self.extent(first_end - first.len()..range.end);
        let fence = Fence {
            content,
            has_conflict: self.conflicts.has_line_in(extent.bytes.clone()),
            info: info.trim().to_owned(),
            opening: first[..first.len() - info.len()].to_owned(),
        };
        let comments_end = self.open.as_mut().and_then(|open| open.comments_end.take());
        let is_next = comments_end == Some(extent.text_above_end);

        let inner_marker = self.first_marker_line(&fence.content);
        if fence.is_directive() {
            inner_marker.inspect(|inner| self.error(line + 1 + inner, problem::IN_DIRECTIVE));
        } else {
            self.code_block(range, is_next);
        }
        if is_next && !is_closed {
            let marker_line = self.open.take().map_or(extent.line, |open| open.marker.line());
            return self.found.findings.push(Finding::Error(marker_line, problem::OWN_FENCE_OPEN));
        }
        if inner_marker.is_some() && (!is_closed || fence.has_inner_opening()) {
            self.error(line, problem::FENCE_OPEN);
        }
        if let Some(open) = &mut self.open {
            let is_own = is_next && fence.has_own_tag();
            let placed = PlacedBlock { block: Block::Fence(fence), end: extent.bytes.end, extent };
            if is_own {
                open.next_block = Some(placed.clone());
            }
            open.last_fence = Some(placed);
        }
    }

    fn indented_code(&mut self, range: Range<usize>) {
        let (content, _) = self.content();
        let line = self.passage.line_of(range.start);
        if let Some(inner) = self.first_marker_line(&content) {
            self.error(line + inner, problem::INDENTED);
        }
        self.code_block(range, false);
    }

    /// The index of the first line of `code` that begins like a marker or a closing comment.
    fn first_marker_line(&self, code: &str) -> Option<usize> {
        code.lines().position(|line| Comment::opening(line.trim_start(), self.dialect).is_some())
    }

    /// Checks the comments within other HTML, where no marker can stand.
    fn comments_in_html(&mut self, mut rest: Range<usize>) {
        while let Some(found) = comment::find(self.passage.slice(rest.clone()), self.dialect) {
            let comment = rest.start + found.start..rest.start + found.end;
            let text = self.passage.slice(comment.start..rest.end);
            let is_own = Comment::opening(text, self.dialect).is_some();
            if let Some(problem) = if is_own { Some(problem::MISPLACED) } else { near_miss(text) } {
                self.error(self.passage.line_of(comment.start), problem);
            }
            rest.start = comment.end;
            self.hide(comment);
        }
    }
}

fn is_inline(event: &Event<'_>) -> bool {
    let tag = match event {
        Event::Start(tag) => tag.to_end(),
        Event::End(tag) => *tag,
        _ => return *event != Event::Rule,
    };
    matches!(tag, TagEnd::Image | TagEnd::Link | TagEnd::Emphasis | TagEnd::Strong)
}
