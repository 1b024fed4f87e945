//! From a piece list to a position.

use std::ops::Range;

use super::grammar::{self, Content, Entry, Origin};
use super::squares::spots;
use crate::board::definition::Board;
use crate::board::parts::{PlayerId, Slides, Spot};
use crate::board::placer::{PlacementError, Placer};
use crate::board::position::Position;
use crate::error::{Bookmark, Error, ErrorKind, Result};

/// The span of a piece that was not written in the text at hand.
const NO_SPAN: [u32; 2] = [u32::MAX; 2];

/// Places pieces, and remembers where each was written so that an error can point at it.
pub(crate) struct ListPlacer<'b> {
    pub placer: Placer<'b>,
    /// The first byte of each piece, and the one after its last.
    spans: Vec<[u32; 2]>,
    /// Whether a piece that breaks a rule is placed all the same.
    pub is_lenient: bool,
    /// The first rule that the position breaks, if the placer is lenient.
    pub fault: Option<Error>,
    /// Where the position begins in a text that holds many. The line of a fault is counted from
    /// here, since counting from the top for each position would take quadratic time.
    pub bookmark: Bookmark,
}

impl<'b> ListPlacer<'b> {
    pub fn new(board: &'b Board, slide_rule: Slides) -> Self {
        Self {
            placer: Placer::new(board, slide_rule),
            spans: Vec::new(),
            is_lenient: false,
            fault: None,
            bookmark: Bookmark::default(),
        }
    }

    pub fn board(&self) -> &'b Board {
        self.placer.position.board
    }

    #[inline]
    pub fn clear(&mut self) {
        self.placer.clear();
        self.spans.clear();
        self.fault = None;
    }

    /// Moves the bookmark to `byte` of `text`, where the next position begins.
    pub fn begin_at(&mut self, text: &str, byte: usize) {
        if self.is_lenient {
            self.bookmark = self.bookmark.advanced(text, byte);
        }
    }

    /// Marks the pieces so far as having no place in the text that is parsed next, and returns
    /// their number.
    pub fn forget_spans(&mut self) -> usize {
        self.spans.fill(NO_SPAN);
        self.spans.resize(self.placer.position.pieces.len(), NO_SPAN);
        self.spans.len()
    }

    /// Where piece `index` was written.
    pub fn span(&self, index: usize) -> Range<usize> {
        self.spans[index][0] as usize..self.spans[index][1] as usize
    }

    pub fn add_list(&mut self, text: &str, origin: Origin) -> Result<Content> {
        self.placer.resolve_slides();
        let mut player = None;
        grammar::parse(
            text,
            origin,
            #[inline(always)]
            |entry, span| {
                // A shortcut for one square without a player, which nearly every entry is.
                if let Entry::Squares(first, last) = entry
                    && first == last
                    && player.is_none()
                    && let Some(landing) = self.placer.landing_of_number(first)
                {
                    self.spans.push([span.start as u32, span.end as u32]);
                    let placed = self.placer.occupy(None, landing);
                    return placed.or_else(|failure| self.fail_or_record(*failure, text));
                }
                self.add_entry(&mut player, entry, text, span)
            },
        )
    }

    /// The general path, for an entry of any kind. `player` owns the pieces until an entry names another.
    #[inline(never)]
    pub fn add_entry(
        &mut self,
        player: &mut Option<PlayerId>,
        entry: Entry<'_>,
        text: &str,
        span: Range<usize>,
    ) -> Result<()> {
        let board = self.board();
        spots(board, player, entry, text, span.clone(), |player, spot| {
            self.add(player, spot, text, span.clone())
        })
    }

    /// Adds a piece on `spot`, which is written at `span` of `text`.
    fn add(
        &mut self,
        player: Option<PlayerId>,
        spot: Spot,
        text: &str,
        span: Range<usize>,
    ) -> Result<()> {
        self.spans.push([span.start as u32, span.end as u32]);
        self.placer.add(player, spot).or_else(|failure| self.fail_or_record(*failure, text))
    }

    /// Fails, unless the placer is lenient and the piece only breaks a rule.
    #[cold]
    fn fail_or_record(&mut self, failure: PlacementError, text: &str) -> Result<()> {
        if !self.is_lenient || failure.error.kind() != ErrorKind::InvalidPosition {
            return Err(self.locate(failure, text));
        }
        if self.fault.is_none() {
            self.fault = Some(self.locate(failure, text));
        }
        Ok(())
    }

    /// Points at the last piece, and at the one that it ran into.
    fn locate(&self, PlacementError { error, occupant }: PlacementError, text: &str) -> Error {
        let Position { board, pieces, .. } = &self.placer.position;
        let last = pieces.len() - 1;
        let error = error.at_after(self.bookmark, text, self.span(last));
        let Some(occupant) = occupant else { return error };
        if pieces[occupant].given == pieces[last].given {
            let is_zero = !board.is_by_route()
                && text.get(self.span(last)) == Some("0")
                && pieces[last].player.is_some();
            let error = if is_zero { board.suggest_counting(error, "0") } else { error };
            return error.with_secondary_label(text, self.span(occupant), "first here".into());
        }
        let explanation = |index: usize| {
            let explanation =
                board.explain_slide(pieces[index].player, pieces[index].given, pieces[index].spot);
            explanation.unwrap_or("already taken".into())
        };
        error.with_label(explanation(last)).with_secondary_label(
            text,
            self.span(occupant),
            explanation(occupant),
        )
    }
}
