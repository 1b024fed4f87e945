//! A marker, its closing comment, and the edits that put a diagram between the two.

use super::block::{Block, Extent, PlacedBlock};
use super::checksum::{Checksum, Record};
use super::comment::Delimiters;
use super::dialects::MDX_OPENER;
use super::encoding::Edit;
use super::problem::Problem;

/// What a search for markers finds on some line.
pub(crate) enum Finding {
    Marker(Box<Marker>),
    /// A marker that cannot be run.
    Error(usize, Problem),
    /// Advice on a marker that is run.
    Advice(usize, Problem),
}

impl Finding {
    pub fn line(&self) -> usize {
        match self {
            Self::Marker(marker) => marker.line(),
            Self::Error(line, _) | Self::Advice(line, _) => *line,
        }
    }

    pub fn marker(&self) -> Option<&Marker> {
        if let Self::Marker(marker) = self { Some(marker) } else { None }
    }
}

pub(crate) struct Marker {
    /// The command line after `boardwright`, with the further lines that continue it.
    pub command: String,
    /// The other further lines, and the number of the first.
    pub body: String,
    pub body_line: usize,
    pub(super) extent: Extent,
    pub(super) delimiters: Delimiters,
    pub(super) closing: Option<ClosingComment>,
    /// The last fence and the last image line above the closing comment. Without a closing comment,
    /// the next block, if boardwright could have written it.
    pub(super) blocks: Vec<PlacedBlock>,
}

pub(super) struct ClosingComment {
    pub record: Record,
    pub extent: Extent,
}

impl Marker {
    /// The number of the line on which it opens.
    pub fn line(&self) -> usize {
        self.extent.line
    }

    /// What its closing comment says was written.
    pub fn record(&self) -> Option<Record> {
        self.closing.as_ref().map(|closing| closing.record)
    }

    /// The block in the diagram's place. If the marker has changed between text and a picture, that
    /// is still a block of the former kind.
    pub fn block(&self, draws_picture: bool) -> Option<&PlacedBlock> {
        let of_kind = |is_image| self.blocks.iter().find(|old| old.block.is_image() == is_image);
        let written = self.record().filter(|record| record.block != Checksum::NOTHING);
        written.and_then(|record| of_kind(record.file.is_some())).or(of_kind(draws_picture))
    }

    /// Whether its closing comment describes the block above it.
    pub fn has_recorded_block(&self) -> bool {
        self.record().is_some_and(|record| {
            let block = self.block(record.file.is_some());
            record.block == block.map_or(Checksum::NOTHING, |old| old.block.checksum())
        })
    }

    /// About how many bytes `content` would take in the marker's list or block quote.
    pub fn nested_size(&self, content: &str) -> usize {
        let margins = content.lines().count().saturating_mul(self.extent.prefix.len());
        margins.saturating_add(content.len())
    }

    /// The edit that makes its closing comment say `record`, unless it does already. `kept` is the
    /// block in the diagram's place.
    pub fn close(&self, kept: Option<&PlacedBlock>, record: Record) -> Option<Edit> {
        (self.record() != Some(record)).then(|| self.write_end(kept, "", record))
    }

    /// The edits that put `new` in place of `old`, and make the closing comment say `record`.
    pub fn redraw(
        &self,
        old: Option<&PlacedBlock>,
        new: Option<&Block>,
        record: Record,
    ) -> Vec<Edit> {
        let (block, added) = match (old, new.map(Block::markdown)) {
            (Some(old), Some(new)) => (Some(old.extent.replace(&new)), String::new()),
            (Some(old), None) => (Some(old.extent.replace_with_gap("")), String::new()),
            (None, new) => (None, new.map_or(String::new(), |new| format!("\n\n{new}"))),
        };
        block.into_iter().chain([self.write_end(old, &added, record)]).collect()
    }

    /// Writes `added` and then the closing comment. A new comment goes below `block`.
    fn write_end(&self, block: Option<&PlacedBlock>, added: &str, record: Record) -> Edit {
        let text = format!("{added}\n\n{}", self.delimiters.closing_comment(record));
        match &self.closing {
            Some(closing) => closing.extent.replace_with_gap(&text),
            None => {
                let end = block.map_or(self.extent.bytes.end, |block| block.end);
                // In MDX, Prettier would join the comment and the next line into one paragraph.
                let is_mdx = self.delimiters.opener == MDX_OPENER;
                let above = block.map_or(&self.extent, |block| &block.extent);
                let gap = if is_mdx { above.gap_below() } else { "" };
                self.extent.edit(end..end, &(text + gap))
            }
        }
    }

    /// The edits for a built page: `markdown` takes the place of `old`, or else of the marker, and
    /// both comments go.
    pub fn publish(&self, old: Option<&PlacedBlock>, markdown: &str) -> Vec<Edit> {
        let marker = &self.extent;
        let up_to = |last: &Extent| {
            marker.edit(marker.bytes.start..last.bytes.end, &[markdown, last.gap_below()].concat())
        };
        // An empty line in the marker's place could end a list item.
        let emptied = marker.replace("<!-- -->");
        let mut edits = match old.map(|old| &old.extent) {
            _ if markdown.is_empty() => vec![emptied],
            None => vec![up_to(marker)],
            Some(old) if old.text_above_end == marker.bytes.end => vec![up_to(old)],
            Some(old) => vec![emptied, old.replace(&[markdown, old.gap_below()].concat())],
        };
        let closing = self.closing.as_ref().map(|closing| &closing.extent);
        edits.extend(closing.map(|closing| closing.replace_with_gap(closing.gap_below())));
        edits
    }
}
