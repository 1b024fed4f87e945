//! From a diagram back to its position.

use std::collections::BTreeMap;
use std::{iter, mem};

use super::pasted::Pasted;
use super::pattern::{Flaw, Occupant, Pattern, Sighting};
use crate::board::game::Board;
use crate::board::parts::{Slides, Spot, Square};
use crate::board::position::Position;
use crate::error::{Error, ErrorKind, Result};
use crate::notation::list::grammar::{self as list, Content, Origin};
use crate::notation::list::pieces::Pieces;
use crate::setting::Setting;
use crate::text::blanks::is_blank;
use crate::text::reader::{Line, TextReader};
use crate::words::{quote, quote_char};

/// A first row shorter than this could be prose, so the second row has to agree.
const TELLING_ROW: usize = 8;
/// A stray row is looked for among this many, if it has at least this many characters.
const STRAY_ROWS: usize = 64;
const STRAY_LENGTH: usize = 4;

/// The position in the one diagram of `text`.
pub(crate) fn only<'b>(board: &'b Board, text: &str) -> Result<Position<'b>> {
    let mut positions = all(board, TextReader::new(text.as_bytes()));
    let first = positions.next().unwrap_or_else(|| Err(no_diagram(board)))?;
    match positions.next().transpose()? {
        None => Ok(first),
        Some(_) => Err(damaged("the text holds more than one diagram")),
    }
}

/// The position in each diagram, up to the first error. Finding none is an error too.
pub(crate) fn all<'b: 'r, 'r>(
    board: &'b Board,
    text: TextReader<'r>,
) -> impl Iterator<Item = Result<Position<'b>>> + 'r {
    let mut reader =
        Some(Reader { board, patterns: Pattern::all(board), lines: Pasted::new(text) });
    let mut first = true;
    iter::from_fn(move || {
        let none_at_all = mem::take(&mut first).then(|| Err(no_diagram(board)));
        let item = reader.as_mut()?.next_diagram().transpose().or(none_at_all);
        reader.take_if(|_| !matches!(item, Some(Ok(_))));
        item
    })
}

fn no_diagram(board: &Board) -> Error {
    damaged(&format!("there is no diagram of the {} board here", board.name()))
        .cure("give a whole diagram")
        .suggest(&[Setting::Board, Setting::OneBased], "use the {} that it was drawn with")
}

struct Reader<'b, 'r> {
    board: &'b Board,
    patterns: [Pattern; 4],
    lines: Pasted<'r>,
}

impl<'b> Reader<'b, '_> {
    fn next_diagram(&mut self) -> Result<Option<Position<'b>>> {
        self.lines.bytes = 0;
        loop {
            let patterns = &self.patterns;
            self.lines.find_margin(|line| patterns.iter().any(|s| s.read_row(0, line).is_ok()))?;
            let patterns = self.patterns_beginning(0)?;
            let Some(line) = self.lines.next()? else { return Ok(None) };
            if !patterns.is_empty() {
                return self.diagram(line, patterns).map(Some);
            }
            self.refuse_stray_row(&line)?;
        }
    }

    /// The patterns whose first row is most like the line after the next `index` lines.
    fn patterns_beginning(&mut self, index: usize) -> Result<Vec<usize>> {
        let Some(line) = self.lines.peek(index)? else { return Ok(Vec::new()) };
        let distances = self.patterns.each_ref().map(|pattern| pattern.distance(0, &line.text));
        let Some(&best) = distances.iter().flatten().min() else { return Ok(Vec::new()) };
        let next = self.lines.peek(index + 1)?;
        let confirmed = |pattern: &Pattern| {
            pattern.rows.len() == 1
                || pattern.sample(0).count() >= TELLING_ROW
                || next.as_ref().is_some_and(|next| pattern.distance(1, &next.text).is_some())
        };
        let fits = |&at: &usize| distances[at] == Some(best) && confirmed(&self.patterns[at]);
        Ok((0..self.patterns.len()).filter(fits).collect())
    }

    /// Fails if `line` is a later row of a diagram. That means that the diagram has lost its first
    /// rows, and skipping the rest as prose would leave it out without a word.
    fn refuse_stray_row(&self, line: &Line<'_>) -> Result<()> {
        for pattern in &self.patterns {
            let is_row = |&row: &usize| {
                pattern.read_row(row, &line.text).is_ok()
                    && pattern.sample(row).count() >= STRAY_LENGTH
            };
            if let Some(row) = (1..pattern.rows.len().min(STRAY_ROWS)).find(is_row) {
                let message = format!("this is row {} of a diagram, without those above", row + 1);
                let help = format!("a diagram has {} rows: paste it again", pattern.rows.len());
                return Err(line.blame(damaged(&message).cure(help), 0..line.text.len()));
            }
        }
        Ok(())
    }

    /// Reads on from `first`, dropping each of `patterns` at the first row that does not fit it.
    fn diagram(&mut self, first: Line<'static>, patterns: Vec<usize>) -> Result<Position<'b>> {
        let mut readings: Vec<(usize, Vec<Vec<Sighting>>)> =
            patterns.into_iter().map(|pattern| (pattern, Vec::new())).collect();
        let mut lines: Vec<Line<'static>> = Vec::new();
        let mut line = first;
        loop {
            let row = lines.len();
            let height = self.patterns[readings[0].0].rows.len();
            let mut first_flaw = None;
            readings.retain_mut(|(pattern, rows)| {
                let read = self.patterns[*pattern].read_row(row, &line.text);
                read.map(|pieces| rows.push(pieces))
                    .map_err(|f| first_flaw.get_or_insert(f))
                    .is_ok()
            });
            if let (Some(flaw), []) = (first_flaw, readings.as_slice()) {
                return Err(self.flaw_error(&line, flaw, row, height));
            }
            let done =
                readings.iter().find(|(pattern, _)| self.patterns[*pattern].rows.len() == row + 1);
            if let Some((_, rows)) = done {
                lines.push(line);
                return self.position(&lines, rows);
            }
            let Some(next) = self.lines.next()? else {
                let message = format!("the diagram ends after {} of its {height} rows", row + 1);
                let error = damaged(&message).cure("paste the whole diagram");
                return Err(line.blame(error, 0..line.text.len()));
            };
            lines.push(mem::replace(&mut line, next));
        }
    }

    fn flaw_error(&self, line: &Line<'_>, flaw: Flaw, row: usize, height: usize) -> Error {
        let name = |c: Option<char>| c.map_or("the end of the row".into(), quote_char);
        let found = line.text[flaw.span.clone()].chars().next();
        let square = flaw.square.map_or(String::new(), |square| {
            format!(" or a piece on square {}", self.board.number(square))
        });
        let message =
            format!("expected {}{square}, but found {}", name(flaw.expected), name(found));
        let help = format!("compare row {} of {height} with the blank board", row + 1);
        line.blame(damaged(&message).cure(help), flaw.span)
    }

    /// Places the pieces seen on `lines`, and those listed under them.
    fn position(&mut self, lines: &[Line<'_>], rows: &[Vec<Sighting>]) -> Result<Position<'b>> {
        let mut placer = Pieces::new(self.board, Slides::Never);
        let mut stacks: BTreeMap<Square, (&Line<'_>, &Sighting, usize)> = BTreeMap::new();
        for (line, row) in lines.iter().zip(rows) {
            for seen in row {
                match seen.occupant {
                    Occupant::Piece(player) => placer
                        .add(player, Spot::Square(seen.square), &line.text, seen.span.clone())
                        .map_err(|error| error.on_line(line.number))?,
                    Occupant::Stack => drop(stacks.insert(seen.square, (line, seen, 0))),
                }
            }
        }

        if let Some(caption) = self.caption(lines, !stacks.is_empty())? {
            let shown = placer.placer.position.pieces.len();
            let added =
                placer.add_list(&caption.text, Origin::Argument).and_then(Content::complete);
            added.map_err(|error| error.on_line(caption.number))?;
            for (index, piece) in placer.placer.position.pieces.iter().enumerate().skip(shown) {
                let Spot::Square(square) = piece.spot else { continue };
                let Some((_, _, listed)) = stacks.get_mut(&square) else {
                    let number = quote(&caption.text[placer.span(index)]);
                    let error = damaged(&format!("the board shows no stack on {number}"))
                        .cure("the line under a board lists only stacks, Start and Home");
                    return Err(caption.blame(error, placer.span(index)));
                };
                *listed += 1;
            }
        }
        match stacks.values().find(|&&(_, _, listed)| listed < 2) {
            None => Ok(placer.placer.position),
            Some((line, seen, _)) => {
                let number = self.board.number(seen.square);
                let error = damaged(&format!("nothing says who is in the stack on {number}"))
                    .cure(format!("list its pieces under the board, as in `[{number}, {number}]`"));
                Err(line.blame(error, seen.span.clone()))
            }
        }
    }

    /// Takes the line after the diagram on `lines`, if it lists that diagram's hidden pieces.
    fn caption(&mut self, lines: &[Line<'_>], has_stacks: bool) -> Result<Option<Line<'static>>> {
        let line = self.lines.peek(0)?;
        let Some(line) = line.filter(|line| self.is_like_a_caption(&line.text, has_stacks)) else {
            return Ok(None);
        };
        // Set apart from this diagram and followed by another, it is that one's title.
        let spacing =
            if let [first, second, ..] = lines { second.number - first.number } else { 1 };
        let apart = lines.last().is_some_and(|last| line.number > last.number + spacing);
        if apart && !has_stacks && !self.patterns_beginning(1)?.is_empty() {
            return Ok(None);
        }
        self.lines.next()
    }

    /// Whether `line` is meant as a list of hidden pieces, even with a typing mistake.
    fn is_like_a_caption(&self, line: &str, has_stacks: bool) -> bool {
        let line = line.trim_matches(is_blank).to_lowercase();
        let (name, pieces) = line.split_once(':').unwrap_or_default();
        let by_player = self.board.game.find_player(name).is_some();
        if has_stacks {
            return by_player || line.starts_with(|c: char| c == '[' || c.is_ascii_digit());
        }
        let first = pieces.trim_start().split([',', ' ']).next().unwrap_or_default();
        let waiting = ["start", "home"].contains(&first);
        // `draw` writes no space after the colon, and prose has one.
        let tight = !pieces.starts_with(is_blank) && list::is_name(first);
        !line.ends_with("->") && (by_player && (waiting || tight) || waiting && tight)
    }
}

fn damaged(message: &str) -> Error {
    Error::new(ErrorKind::InvalidDiagram, message)
}
