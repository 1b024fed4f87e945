//! A block that can hold a marker's diagram, and where a block stands in its document.

use std::ops::Range;

use super::checksum::Checksum;
use super::encoding::Edit;
use super::fence::Fence;
use super::image::ImageLine;

#[derive(Clone)]
pub(crate) enum Block {
    Fence(Fence),
    Image(ImageLine),
}

impl Block {
    pub fn checksum(&self) -> Checksum {
        Checksum::of(&self.text())
    }

    /// The part that boardwright writes: a fence's content, or the whole image line.
    pub fn text(&self) -> String {
        match self {
            Self::Fence(fence) => fence.content.clone(),
            Self::Image(image) => image.unescaped(),
        }
    }

    pub fn markdown(&self) -> String {
        match self {
            Self::Fence(fence) => fence.markdown(),
            Self::Image(image) => image.markdown(),
        }
    }

    pub fn is_image(&self) -> bool {
        matches!(self, Self::Image(_))
    }
}

/// A block of a document.
#[derive(Clone)]
pub(crate) struct PlacedBlock {
    pub block: Block,
    pub extent: Extent,
    /// Where its closing comment would go. For an image line, that is the end of its paragraph.
    pub(super) end: usize,
}

/// Where a block or a comment stands, in bytes of the document.
#[derive(Clone)]
pub(crate) struct Extent {
    /// The number of its first line.
    pub line: usize,
    /// From its first character to the end of its last line.
    pub(super) bytes: Range<usize>,
    /// Where the nearest line of text above it ends.
    pub(super) text_above_end: usize,
    /// Whether the line below it has text.
    pub(super) text_follows: bool,
    /// What a new line must begin with to stay in the same list, block quote or doc comment.
    pub(super) prefix: String,
}

impl Extent {
    /// Replaces the bytes `range`, at this depth of nesting. The first of `lines` continues the line
    /// on which `range` begins.
    pub(super) fn edit(&self, range: Range<usize>, lines: &str) -> Edit {
        let mut lines = lines.split('\n');
        let mut text = lines.next().unwrap_or_default().to_owned();
        for line in lines {
            text.extend(["\n", &self.prefix, line]);
            text.truncate(text.trim_end_matches([' ', '\t']).len());
        }
        Edit { range, text }
    }

    pub(super) fn replace(&self, markdown: &str) -> Edit {
        self.edit(self.bytes.clone(), markdown)
    }

    /// Replaces the block and the empty lines above it.
    pub(super) fn replace_with_gap(&self, markdown: &str) -> Edit {
        self.edit(self.text_above_end..self.bytes.end, markdown)
    }

    /// The line end that parts a new block here from any text that follows at once.
    pub(super) fn gap_below(&self) -> &'static str {
        if self.text_follows { "\n" } else { "" }
    }
}

/// Turns what stands before a block into the prefix of the lines after it: bullets become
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
