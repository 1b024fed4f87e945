//! Finds the diagrams in a text, and the pieces on each.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::ops::RangeInclusive;

use super::damage::{self, Cause, Failure, damaged};
use super::footer;
use super::lines::InputLines;
use super::pattern::{FoundGlyph, Pattern, RowMismatch, SlotContent};
use super::roll::RollSkipper;
use super::wide::{self, WideTops};
use crate::board::definition::Board;
use crate::board::list::grammar;
use crate::board::list::pieces::ListedPieces;
use crate::board::parts::{Spot, Square};
use crate::board::placement::WhoSlides;
use crate::board::position::Position;
use crate::error::{Error, Result};
use crate::figure::scene::board::background;
use crate::figure::scene::rotation::rotated;
use crate::grid::rotation::Rotation;
use crate::input::reader::TextReader;
use crate::input::span::span_of;
use crate::limits;
use crate::setting::Setting;
use crate::words::quote;

/// The number of rows of a turned board that have to match before a mismatch counts as damage.
const TURNED_ROWS_TO_RECOGNIZE: usize = 2;

impl Board {
    /// The position in a text or Unicode diagram.
    ///
    /// The diagram may be as it gets pasted: indented, among other text, in colour, with its
    /// numbers, or with its runs of spaces collapsed.
    ///
    /// ```
    /// let board = boardwright::Board::sorry();
    /// let page = format!("Before my move:\n\n{}", board.position("red:2,start")?);
    /// assert_eq!(board.read(&page)?.list(), "red:2,start");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the line and column of any damage, or if there is not exactly one diagram.
    pub fn read(&self, diagram: &str) -> Result<Position<'_>> {
        only(self, diagram)
    }
}

/// The position in the one diagram of `text`.
pub(crate) fn only<'b>(board: &'b Board, text: &str) -> Result<Position<'b>> {
    let mut positions = Diagrams::new(board, TextReader::new(text.as_bytes()));
    let first = positions.next().unwrap_or_else(|| Err(no_diagram(board)))?;
    match positions.next().transpose()? {
        None => Ok(first),
        Some(_) => Err(damaged("the text holds more than one diagram")),
    }
}

fn no_diagram(board: &Board) -> Error {
    damaged(&format!("there is no diagram of the {} board here", board.name()))
        .with_help("give a whole diagram of that board, since a cropped or wide one cannot be read")
        .suggest(&[Setting::BOARD, Setting::ONE_BASED], "use the {} that it was drawn with")
}

/// Those of a former template come first, since the present one may be only its top.
fn patterns(board: &Board, rotation: Rotation) -> Vec<Pattern> {
    let former = board.with_former_template();
    let versions = former.iter().chain([board]);
    versions.flat_map(|board| Pattern::all(board, &rotated(background(board), rotation))).collect()
}

/// The position in each diagram, up to the first error. Finding none is an error too.
pub(crate) struct Diagrams<'b, 'r> {
    board: &'b Board,
    /// The pattern that matched the last diagram is kept in front, since it will likely match the
    /// next. Those of the turned board are added once a line fits no upright one.
    patterns: Vec<Pattern>,
    has_turned_patterns: bool,
    /// Made once a line could be the top of a wide figure.
    wide_tops: Option<WideTops>,
    lines: InputLines<'r>,
    found_glyphs: Vec<FoundGlyph>,
    count: usize,
    has_ended: bool,
    /// The numbers of the last diagram's lines, with its list but not its legend.
    pub extent: RangeInclusive<usize>,
}

/// The lines under a diagram's grid, as indices into the input.
struct FooterLines {
    /// The lines that list its hidden pieces.
    list: Vec<usize>,
    /// The first line after those.
    legend: usize,
    /// The first line after it.
    end: usize,
}

impl<'b> Iterator for Diagrams<'b, '_> {
    type Item = Result<Position<'b>>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = (!self.has_ended).then(|| self.find())?.transpose();
        let item = found.or_else(|| (self.count == 0).then(|| Err(no_diagram(self.board))));
        self.count += 1;
        self.has_ended = !matches!(item, Some(Ok(_)));
        item
    }
}

impl<'b, 'r> Diagrams<'b, 'r> {
    pub fn new(board: &'b Board, text: TextReader<'r>) -> Self {
        let patterns = patterns(board, Rotation::NONE);
        Self {
            board,
            patterns,
            has_turned_patterns: false,
            wide_tops: None,
            lines: InputLines::new(text),
            found_glyphs: Vec::new(),
            count: 0,
            has_ended: false,
            extent: 0..=0,
        }
    }

    /// Whether the next diagram can probably be read without waiting for the input.
    #[cfg(feature = "cli")]
    pub fn has_more_buffered(&self) -> bool {
        self.lines.has_more_buffered()
    }

    fn find(&mut self) -> Result<Option<Position<'b>>> {
        self.lines.bytes = 0;
        while let Some(marks) = self.lines.marks()? {
            // The first cells of a row can look like a margin, as `>` does, so each length of
            // margin is tried.
            let margins = (0..=marks.len()).map(|length| &marks[..length]);
            if let Some(position) = self.read_here(margins.clone())? {
                return Ok(Some(position));
            }
            if self.add_turned_patterns() {
                continue;
            }
            self.refuse_damage(margins)?;
            self.lines.take(1);
        }
        Ok(None)
    }

    /// Returns false if they are there already.
    fn add_turned_patterns(&mut self) -> bool {
        if mem::replace(&mut self.has_turned_patterns, true) {
            return false;
        }
        for rotation in Rotation::TURNED {
            self.patterns.extend(patterns(self.board, rotation));
        }
        true
    }

    /// Takes the diagram that begins on the next line, if a whole one does.
    #[inline]
    fn read_here<'m>(
        &mut self,
        margins: impl Iterator<Item = &'m str>,
    ) -> Result<Option<Position<'b>>> {
        for margin in margins {
            for pattern in 0..self.patterns.len() {
                if let Ok(footer_lines) = self.attempt(margin, pattern)? {
                    self.patterns.swap(0, pattern);
                    return self.take_position(margin, &footer_lines).map(Some);
                }
            }
        }
        Ok(None)
    }

    /// Fails if the next line begins a damaged diagram, or is a later part of one.
    fn refuse_damage<'m>(&mut self, margins: impl Iterator<Item = &'m str> + Clone) -> Result<()> {
        for line in margins.clone().map(|margin| self.lines.line(0, margin)) {
            if wide::shape(line.text).is_some() {
                self.wide_tops.get_or_insert_with(|| WideTops::new(self.board)).refuse(line)?;
            }
        }
        let count = self.patterns.len();
        let attempts = margins.flat_map(|margin| (0..count).map(move |pattern| (margin, pattern)));
        let mut nearest: Option<(usize, usize, &str, Failure)> = None;
        for (margin, pattern) in attempts.clone() {
            let Some(distance) =
                damage::resemblance(&mut self.lines, 0, margin, &self.patterns[pattern])?
            else {
                continue;
            };
            let Err(failure) = self.attempt(margin, pattern)? else { continue };
            let is_nearer = nearest
                .as_ref()
                .is_none_or(|(best, _, _, other)| (distance, other.row) < (*best, failure.row));
            // Text that only resembles a turned board is prose, unless its rows go on to match.
            let is_meant = self.patterns[pattern].rotation == Rotation::NONE
                || failure.row >= TURNED_ROWS_TO_RECOGNIZE;
            if is_nearer && is_meant {
                nearest = Some((distance, self.patterns[pattern].rows.len(), margin, failure));
            }
        }
        if let Some((_, height, margin, failure)) = nearest {
            let line = self.lines.line(failure.line, margin);
            return Err(failure.error(self.board, line, height));
        }
        for (margin, pattern) in
            attempts.filter(|&(_, index)| self.patterns[index].rotation == Rotation::NONE)
        {
            let line = self.lines.line(0, margin);
            damage::refuse_stray_row(line, &self.patterns[pattern])?;
            footer::refuse_stray_rotation(line)?;
        }
        Ok(())
    }

    /// Reads the next lines as a diagram, into `found_glyphs`, and takes none of them.
    #[inline]
    fn attempt(
        &mut self,
        margin: &str,
        pattern: usize,
    ) -> Result<std::result::Result<FooterLines, Failure>> {
        self.found_glyphs.clear();
        let pattern = &self.patterns[pattern];
        let mut end = 0;
        let mut roll = RollSkipper::default();
        for row in 0..pattern.rows.len() {
            let Some(line) = self.lines.peek(end, margin)? else {
                return Ok(Err(Failure { row, line: end.saturating_sub(1), cause: Cause::End }));
            };
            end = line.next;
            if let Err(mismatch) =
                pattern.read_row(row, (end - 1, line.text), &mut self.found_glyphs)
                && !mismatch.trailing_text(line.text).is_some_and(|text| roll.skip(text))
            {
                return Ok(Err(Failure { row, line: end - 1, cause: Cause::Mismatch(mismatch) }));
            }
        }
        // A roll may be higher than the board.
        while roll.is_open() {
            let Some(line) = self.lines.peek(end, margin)? else { break };
            if !roll.skip(line.text) {
                let error = damaged("the roll beside this board lacks its lower edge")
                    .with_help("paste the whole diagram");
                return Err(line.locate_error(error, line.text));
            }
            end = line.next;
        }
        let last_row = end.saturating_sub(1);
        let mut rotation = Rotation::NONE;
        if let Some(line) = self.lines.peek(end, margin)?
            && let Some(stated) = footer::rotation(line)?
        {
            rotation = stated;
            end = line.next;
        }
        // Any other fault comes first, since a board may look the same from every side.
        let wrong_rotation = (rotation != pattern.rotation).then_some(Failure {
            row: pattern.rows.len(),
            line: last_row,
            cause: Cause::Rotation(pattern.rotation),
        });

        let mut list = Vec::new();
        while let Some(line) = self.list_line(margin, end, &list)? {
            list.push(line);
            end = line + 1;
        }
        let mut footer_lines = FooterLines { list, legend: end, end };
        if !self.found_glyphs.iter().any(|seen| matches!(seen.content, SlotContent::Note(..))) {
            return Ok(wrong_rotation.map_or(Ok(footer_lines), Err));
        }

        // An unknown character on a square is a mark or a label if a legend explains it, and
        // otherwise damage.
        let mut explained = BTreeSet::new();
        while let Some(line) = self.lines.peek(footer_lines.end, margin)?
            && let Some(glyph) = footer::explains(line.text)
        {
            explained.insert(glyph);
            footer_lines.end = line.next;
        }
        let unexplained = self.found_glyphs.iter().find_map(|seen| match seen.content {
            SlotContent::Note(glyph, expected) if !explained.contains(&glyph) => {
                let row = (0..seen.line)
                    .filter(|&line| !self.lines.line(line, margin).text.is_empty())
                    .count();
                Some(Failure {
                    row,
                    line: seen.line,
                    cause: Cause::Mismatch(RowMismatch {
                        span: seen.span.clone(),
                        expected,
                        square: seen.square,
                    }),
                })
            }
            _ => None,
        });
        Ok(unexplained.or(wrong_rotation).map_or(Ok(footer_lines), Err))
    }

    /// The index of the next line that lists hidden pieces, after the grid and the lines `so_far`,
    /// which end before `end`.
    fn list_line(&mut self, margin: &str, end: usize, so_far: &[usize]) -> Result<Option<usize>> {
        let has_stacks = so_far.is_empty()
            && self.found_glyphs.iter().any(|seen| matches!(seen.content, SlotContent::Stack));
        let line = self.lines.peek(end, margin)?.filter(|line| match so_far {
            [] if has_stacks => footer::lists_stacks(self.board, line.text),
            [] => footer::lists_pieces(self.board, line.text),
            _ => self.patterns[0].glyph_set.continues_list(line.text),
        });
        let Some(next) = line.map(|line| line.next) else { return Ok(None) };
        Ok((has_stacks || !self.is_title_of_next(margin, end)?).then_some(next - 1))
    }

    /// Whether the line after `end` is set apart from this diagram, and followed by another.
    fn is_title_of_next(&mut self, margin: &str, end: usize) -> Result<bool> {
        let line = self.lines.peek(end, margin)?;
        let Some((number, next)) = line.map(|line| (line.number, line.next)) else {
            return Ok(false);
        };
        let rows = (0..end).map(|index| self.lines.line(index, margin));
        let mut numbers = rows.filter(|line| !line.text.is_empty()).map(|line| line.number);
        let spacing =
            numbers.next().zip(numbers.next()).map_or(1, |(first, second)| second - first);
        if number > self.lines.line(end - 1, margin).number + spacing {
            for pattern in &self.patterns {
                if damage::resemblance(&mut self.lines, next, margin, pattern)?.is_some() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Places the pieces that were seen and those that are listed, and takes the diagram's lines.
    fn take_position(&mut self, margin: &str, footer_lines: &FooterLines) -> Result<Position<'b>> {
        if let Some(line) = self.lines.peek(footer_lines.end, margin)? {
            footer::refuse_stray_rotation(line)?;
            if footer::resembles_pieces(self.board, line.text) {
                let error = damaged("this line could be pieces, or words about the board")
                    .with_help("write pieces as in `red:start,home`, directly under the board")
                    .with_help("put words in quotes");
                let error = line.locate_error(error, line.text);
                if !self.is_title_of_next(margin, footer_lines.end)? {
                    return Err(error);
                }
            }
        }
        let Self { board, lines, found_glyphs, .. } = self;
        let mut pieces = Vec::with_capacity(found_glyphs.len());
        // For each piece, its line and its bytes in that line's text.
        let mut origins = Vec::with_capacity(found_glyphs.len());
        let mut stacks: BTreeMap<Square, (&FoundGlyph, usize)> = BTreeMap::new();
        for (seen, square) in found_glyphs.iter().filter_map(|seen| Some((seen, seen.square?))) {
            match seen.content {
                SlotContent::Piece(player) => {
                    pieces.push((player, Spot::Square(square)));
                    origins.push((seen.line, seen.span.clone()));
                }
                SlotContent::Stack => _ = stacks.insert(square, (seen, 0)),
                SlotContent::Note(..) => {}
            }
        }
        for &index in &footer_lines.list {
            let line = lines.line(index, margin);
            let margin_length = span_of(line.whole, line.text).start;
            let listed = grammar::parse(line.text).and_then(|list| ListedPieces::of(board, &list));
            let here =
                |error: Error| error.in_end_of(line.whole, margin_length).on_line(line.number);
            for piece in listed.map_err(here)?.pieces {
                if let Spot::Square(square) = piece.spot {
                    let written = &line.text[piece.span.clone()];
                    let stack = stacks.get_mut(&square);
                    let (_, listed) =
                        stack.ok_or_else(|| line.locate_error(no_stack(written), written))?;
                    *listed += 1;
                }
                pieces.push((piece.player, piece.spot));
                origins.push((index, piece.span));
            }
            limits::PIECES.check(pieces.len())?;
        }
        let position = board.place_pieces(pieces.into_iter(), WhoSlides::Nobody);
        if let Some(fault) = position.first_fault() {
            let (index, span) = origins.swap_remove(fault.piece);
            let line = lines.line(index, margin);
            return Err(line.locate_error(fault.error, &line.text[span]));
        }
        if let Some((&square, (seen, _))) = stacks.iter().find(|(_, (_, listed))| *listed < 2) {
            let number = board.spot_name(None, Spot::Square(square));
            let line = lines.line(seen.line, margin);
            let error = damaged(&format!("nothing says who is in the stack on {number}"))
                .with_help(format!(
                    "list its pieces under the board, as in `[{number}, {number}]`"
                ));
            return Err(line.locate_error(error, &line.text[seen.span.clone()]));
        }
        self.extent =
            lines.line(0, margin).number..=lines.line(footer_lines.legend - 1, margin).number;
        lines.take(footer_lines.end);
        Ok(position)
    }
}

fn no_stack(square: &str) -> Error {
    damaged(&format!("the board shows no stack on {}", quote(square)))
        .with_help("the line under a board lists only stacks, Start and Home")
        .suggest(&[Setting::ONE_BASED, Setting::BY_ROUTE], "use {} if it was drawn with that")
}
