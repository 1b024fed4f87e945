//! A marker whose next block is still being read, event by event.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::fence::Fence;
use super::image::{Form, Image};
use super::marker::{BesideImage, Block, Kind, Marker};
use super::passage::Passage;

/// The most lines of opening tags that may stand between a marker and its image.
const MOST_WRAPPERS: usize = 8;

/// A `line` here is an index into the passage, and not a number in the document.
pub(super) struct OpenMarker {
    pub marker: Marker,
    /// The last line of the marker, or of what has been read after it.
    last_line: usize,
    /// Whether the events are those inside the next block.
    is_in_block: bool,
    images: Vec<Image>,
    /// Whether anything of the author's stands beside the images.
    has_words: bool,
}

/// What stands between the last line that was read and an event.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Nothing,
    /// Lines that only open elements, as those that centre an image do.
    OpeningTags,
    /// Such as a link definition, which makes no event but is the author's all the same.
    Text,
}

impl OpenMarker {
    pub fn new(marker: Marker, last_line: usize) -> Self {
        Self { marker, last_line, is_in_block: false, images: Vec::new(), has_words: false }
    }

    pub fn has_images(&self) -> bool {
        !self.images.is_empty()
    }

    /// Whether the next block has yet to begin.
    pub fn is_waiting(&self) -> bool {
        !self.has_images() && !self.is_in_block
    }

    /// Takes `event` and returns true, if that may be part of the next block.
    pub fn follow(&mut self, event: &Event<'_>, range: &Range<usize>, passage: &Passage) -> bool {
        let gap = self.gap_before(passage.line_of(range.start), passage);
        let can_begin = self.is_waiting() && gap != Gap::Text;
        if can_begin && gap == Gap::OpeningTags {
            self.has_words = true;
        }
        match event {
            _ if is_inline(event) && (self.is_in_block || can_begin) => {
                self.has_words |= is_words(event, passage.slice(range.clone()));
                self.is_in_block = true;
                self.last_line = passage.last_line_of(range);
            }
            Event::Start(Tag::Paragraph | Tag::HtmlBlock | Tag::DefinitionListTitle)
                if can_begin =>
            {
                self.is_in_block = true;
            }
            Event::End(TagEnd::Paragraph) if self.has_images() => self.is_in_block = false,
            Event::Start(Tag::DefinitionList) => return self.is_waiting(),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => return gap == Gap::Nothing,
            _ => return false,
        }
        true
    }

    fn gap_before(&self, line: usize, passage: &Passage) -> Gap {
        let mut gap = Gap::Nothing;
        let between = (self.last_line + 1..line).filter(|&line| passage.has_text(line));
        for (depth, line) in between.enumerate() {
            if depth == MOST_WRAPPERS || !passage.only_opens(line) {
                return Gap::Text;
            }
            gap = Gap::OpeningTags;
        }
        gap
    }

    /// Keeps `images`, if they stand in the next block.
    pub fn add_images(&mut self, images: impl IntoIterator<Item = Image>) {
        if self.is_in_block {
            self.images.extend(images);
        }
    }

    /// Passes over other comments, which end on `last_line`.
    pub fn pass_remarks(&mut self, last_line: usize) {
        self.marker.has_remarks = true;
        self.is_in_block = false;
        self.last_line = last_line;
    }

    /// Passes over a block of HTML that only opens elements.
    pub fn pass_opening_tags(&mut self) {
        self.is_in_block = false;
    }

    /// Ends the block of `html` that holds the images on `last_line`.
    pub fn end_html(&mut self, html: &str, last_line: usize) {
        let mut between_tags = html.split('<').filter_map(|tag| tag.rsplit_once('>'));
        self.has_words |= between_tags.any(|(_, text)| !text.trim().is_empty());
        self.is_in_block = false;
        self.last_line = last_line;
    }

    /// Makes `fence`, which ends on `last_line`, the next block.
    pub fn set_fence(&mut self, fence: Fence, last_line: usize, passage: &Passage) {
        self.marker.next = Some(block(Kind::Fence(fence), last_line, passage));
    }

    pub fn finish(self, document: &str, passage: &Passage) -> Marker {
        let Some(first) = self.images.first() else { return self.marker };
        let beside = self.beside(first, document, passage);
        let images = Kind::Images { images: self.images, beside };
        Marker { next: Some(block(images, self.last_line, passage)), ..self.marker }
    }

    fn beside(&self, first: &Image, document: &str, passage: &Passage) -> BesideImage {
        let end = passage.origin(passage.line(self.last_line).end);
        let before = &document[self.marker.comment.end..first.span.start];
        let after = document[first.span.end.min(end)..end].trim();
        let is_margin = |c: char| c.is_whitespace() || self.marker.prefix.contains(c);
        let has_title = matches!(&first.form, Form::Markdown { title, .. } if !title.is_empty());
        let is_referred_to = before.ends_with('[') || after.starts_with("{#");
        if self.has_words || has_title || is_referred_to || self.images.len() > 1 {
            BesideImage::Content
        } else if before.chars().all(is_margin) && (after.is_empty() || is_attributes(after)) {
            BesideImage::Nothing
        } else {
            BesideImage::Markup
        }
    }
}

fn block(kind: Kind, last_line: usize, passage: &Passage) -> Block {
    let end = passage.origin(passage.line(last_line).end);
    Block { kind, end, text_follows: passage.has_text(last_line + 1) }
}

/// Whether `event`, whose source is `text`, is words. An attribute list or a directive is none.
fn is_words(event: &Event<'_>, text: &str) -> bool {
    let is_in_braces = text.trim().starts_with('{') && text.trim().ends_with('}');
    matches!(event, Event::Text(_) | Event::Code(_)) && !is_in_braces
}

fn is_inline(event: &Event<'_>) -> bool {
    let tag = match event {
        Event::Start(tag) => tag.to_end(),
        Event::End(tag) => *tag,
        _ => return *event != Event::Rule,
    };
    matches!(tag, TagEnd::Image | TagEnd::Link | TagEnd::Emphasis | TagEnd::Strong)
}

/// Whether `text` is an image's attribute list, and not a directive of a template language.
fn is_attributes(text: &str) -> bool {
    let inside = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    inside.is_some_and(|inside| {
        !inside.contains(['{', '}', '\n'])
            && !inside.starts_with(['%', '/'])
            && inside.contains(['=', '.'])
    })
}
