//! A marker, the block that it may own, and the Markdown that is written for it.

use std::ops::Range;
use std::rc::Rc;

use super::encoding::Edit;
use super::fence::{Fence, fenced};
use super::image::{self, Image};

pub(crate) struct Marker {
    /// The line on which it opens, counted from 1.
    pub line: usize,
    /// The command line after `boardwright`, with the further lines that continue it.
    pub command: String,
    /// The other further lines, and the number of the first.
    pub body: String,
    pub body_line: usize,
    /// From the opening of the comment to the end of its last line.
    pub(super) comment: Range<usize>,
    /// What a new line must begin with to stay in the same list, block quote or doc comment.
    pub(super) prefix: String,
    /// Whether the line after the comment has text on it.
    pub(super) text_follows: bool,
    /// Whether other comments stand between it and the next block.
    pub(super) has_remarks: bool,
    pub(super) next: Option<Block>,
    /// The fences after `next`, up to the next marker or heading.
    pub(super) later_fences: Vec<Fence>,
    /// The images after the run of markers that this one stands in, unless it is the last of them.
    pub shared_images: Rc<[Image]>,
}

/// The block after a marker, if it is of a kind that a marker can own.
pub(super) struct Block {
    pub kind: Kind,
    /// The end of its last line.
    pub end: usize,
    pub text_follows: bool,
}

pub(super) enum Kind {
    Fence(Fence),
    /// A paragraph or HTML with images.
    Images {
        images: Vec<Image>,
        beside: BesideImage,
    },
}

/// What a block holds besides its first image.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BesideImage {
    /// At most the image's own attributes, such as `{ width=50% }`.
    Nothing,
    /// Tags or directives, which make sense without the image.
    Markup,
    /// Words, a link around the image, a label for it, or further images.
    Content,
}

/// How much an edit of a marker replaces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    OnlyMarker,
    NextBlockToo,
}

impl Marker {
    /// The next block, if it is a fence tagged `tag`.
    pub fn fence(&self, tag: &str) -> Option<&Fence> {
        let Kind::Fence(fence) = &self.next.as_ref()?.kind else { return None };
        fence.has_tag(tag).then_some(fence)
    }

    /// All fences up to the next marker or heading.
    pub fn fences(&self) -> impl Iterator<Item = &Fence> {
        let next = match &self.next {
            Some(Block { kind: Kind::Fence(fence), .. }) => Some(fence),
            _ => None,
        };
        next.into_iter().chain(&self.later_fences)
    }

    /// The fence that stands directly below the images of the next block, or in their place.
    pub fn fence_at_images<'a>(&'a self, document: &str) -> Option<&'a Fence> {
        let above = self.next.as_ref()?.end;
        let is_margin = |c: char| c.is_whitespace() || self.prefix.contains(c);
        let is_adjacent = |fence: &&Fence| {
            document.get(above..fence.line_above_end).is_none_or(|gap| gap.chars().all(is_margin))
        };
        self.fences().next().filter(is_adjacent)
    }

    /// The images in the next block.
    pub fn images(&self) -> &[Image] {
        match &self.next {
            Some(Block { kind: Kind::Images { images, .. }, .. }) => images,
            _ => &[],
        }
    }

    /// The first image of the next block, and what stands beside it.
    pub fn first_image(&self) -> Option<(&Image, BesideImage)> {
        let Kind::Images { images, beside } = &self.next.as_ref()?.kind else { return None };
        Some((images.first()?, *beside))
    }

    /// All that follows the marker in its `document`.
    pub fn text_after<'a>(&self, document: &'a str) -> &'a str {
        &document[self.comment.end..]
    }

    /// About how many bytes `content` would take in the marker's list or block quote.
    pub fn nested_size(&self, content: &str) -> usize {
        content.lines().count().saturating_mul(self.prefix.len()).saturating_add(content.len())
    }

    /// Puts `content` after the marker: in its own fence, or else in a new one that goes before
    /// the next block or, if it is within `reach`, takes its place.
    pub fn set_fence(&self, tag: &str, content: &str, reach: Reach) -> Edit {
        let old = self.fence(tag);
        let (opening, info) = old.map_or(("```", tag), |old| (&old.opening, &old.info));
        let (end, _) = self.extent(if old.is_some() { Reach::NextBlockToo } else { reach });
        let (start, gap) = match old {
            Some(old) if self.has_remarks => (old.line_above_end, "\n"),
            _ => (self.comment.end, "\n\n"),
        };
        self.edit(start..end, &format!("{gap}{}", fenced(opening, info, content)))
    }

    /// Puts a new image line after the marker.
    pub fn add_image(&self, path: &str, alt: &str) -> Edit {
        // Without an empty line, the next line would join the image's paragraph.
        let gap = if self.text_follows { "\n" } else { "" };
        let line = format!("\n\n{}{gap}", image::markdown(path, alt, ""));
        self.edit(self.comment.end..self.comment.end, &line)
    }

    /// Replaces the marker, and what else is within `reach`, with `markdown`.
    pub fn replace(&self, markdown: &str, reach: Reach) -> Edit {
        let (end, text_follows) = self.extent(reach);
        let gap = if text_follows { "\n" } else { "" };
        self.edit(self.comment.start..end, &format!("{markdown}{gap}"))
    }

    /// Where `reach` ends, and whether text follows at once.
    fn extent(&self, reach: Reach) -> (usize, bool) {
        match self.next.as_ref().filter(|_| reach == Reach::NextBlockToo) {
            Some(block) => (block.end, block.text_follows),
            None => (self.comment.end, self.text_follows),
        }
    }

    /// The first line of `lines` continues the line on which `range` begins.
    fn edit(&self, range: Range<usize>, lines: &str) -> Edit {
        let mut lines = lines.split('\n');
        let mut text = lines.next().unwrap_or_default().to_owned();
        for line in lines {
            text.extend(["\n", &self.prefix, line]);
            text.truncate(text.trim_end_matches([' ', '\t']).len());
        }
        Edit { range, text }
    }
}

/// Turns what stands before a marker into the prefix of the lines after it: bullets become
/// spaces, and each `>` gets the space that would otherwise be taken from the diagram.
pub(super) fn continuation(before: &str) -> String {
    const TAB: usize = 4;
    let mut prefix = String::new();
    let mut column = 0;
    let mut shifted = false;
    let mut chars = before.chars().peekable();
    while let Some(c) = chars.next() {
        let width = if c == '\t' { TAB - column % TAB } else { 1 };
        column += width;
        match c {
            '>' => prefix.push(c),
            // Once a space has been added, a tab would end in another column.
            '\t' if !shifted => prefix.push(c),
            _ => prefix += &" ".repeat(width),
        }
        if c == '>' && !matches!(chars.peek(), Some(' ' | '\t')) {
            prefix.push(' ');
            shifted = true;
        }
    }
    prefix
}
