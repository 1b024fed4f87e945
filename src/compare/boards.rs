//! Differences between diagrams, in terms of pieces.

use std::collections::BTreeMap;

use super::lines::{content, ink, same_ink};
use super::report::Report;
use crate::board::parts::{PlayerId, Spot};
use crate::board::position::{Placed, Position};
use crate::error::Result;
use crate::notation::diagram::reader as diagram;
use crate::scene::describe;
use crate::text::reader::TextReader;
use crate::words::count;

/// Where a piece is, and whose it is.
type Standing = (Spot, Option<PlayerId>);

pub(super) fn explain(report: &mut Report, ours: &[Position<'_>], expected: &str, actual: &str) {
    let Some(board) = ours.first().map(|first| first.board) else {
        return report.diff(expected, actual);
    };
    let mut aligned = content(expected).count() == content(actual).count();
    match diagram::Diagrams::new(board, TextReader::new(expected.as_bytes()))
        .collect::<Result<Vec<_>>>()
    {
        Ok(theirs) => {
            if theirs.len() != ours.len() {
                let boards = count(theirs.len(), "board");
                report.finding(|| format!("expected {boards}, but found {}", ours.len()));
            }
            for (index, (their, our)) in theirs.iter().zip(ours).enumerate() {
                let which =
                    if ours.len() > 1 { format!("board {}: ", index + 1) } else { String::new() };
                explain_pieces(report, &which, their, our);
            }
            if !report.has_findings() {
                let spacing = same_ink(expected, actual);
                aligned &= spacing;
                let rest = if spacing {
                    "only the spacing differs"
                } else {
                    "the format or the text around it differs"
                };
                report.finding(|| format!("the position is the same, and {rest}"));
            }
        }
        Err(error) => {
            aligned &= error.line().is_some();
            report.finding(|| match error.line().zip(error.column()) {
                Some((line, column)) => {
                    format!("line {line}, column {column}: {}", error.message())
                }
                None => format!("the expected text is no diagram of the {} board", board.name()),
            });
        }
    }
    if aligned { show_rows(report, expected, actual) } else { report.diff(expected, actual) }
}

fn explain_pieces(report: &mut Report, which: &str, theirs: &Position<'_>, ours: &Position<'_>) {
    let board = ours.board;
    // Each place's pieces as expected and as they are.
    let mut places: BTreeMap<Standing, (usize, Vec<Placed>)> = BTreeMap::new();
    for piece in &theirs.pieces {
        places.entry((piece.spot, piece.player)).or_default().0 += 1;
    }
    for &piece in &ours.pieces {
        places.entry((piece.spot, piece.player)).or_default().1.push(piece);
    }
    let phrase = |number: usize, (spot, player)| describe::pieces(board, number, player, spot);

    // A piece that the expected text left at the start of its slide is one mistake, not two.
    for &piece in &ours.pieces {
        let Some(story) = board.slide_story(piece.given, piece.spot) else { continue };
        let (from, to) = ((piece.given, piece.player), (piece.spot, piece.player));
        let surplus =
            |place| places.get(&place).map(|(expected, actual)| expected.cmp(&actual.len()));
        if surplus(from).is_some_and(|s| s.is_gt()) && surplus(to).is_some_and(|s| s.is_lt()) {
            report.finding(|| format!("{which}expected {}, but {story}", phrase(1, from)));
            places.entry(from).or_default().0 -= 1;
            places.entry(to).or_default().0 += 1;
        }
    }
    for (&place, (expected, actual)) in &places {
        if actual.is_empty() && *expected > 0 && place.1.is_none() {
            // The released tests of the API hold this one sentence fixed.
            report.finding(|| {
                format!(
                    "{which}the file has {}, but the list has none there",
                    phrase(*expected, place)
                )
            });
        } else if *expected > actual.len() {
            let ours = if actual.is_empty() { "none".into() } else { actual.len().to_string() };
            report.finding(|| {
                format!("{which}expected {}, but found {ours} there", phrase(*expected, place))
            });
        } else if let Some(piece) = actual.get(*expected) {
            let story = board.slide_story(piece.given, piece.spot);
            let why = story.map_or(String::new(), |story| format!(": {story}"));
            report.finding(|| {
                format!("{which}did not expect {}{why}", phrase(actual.len() - expected, place))
            });
        }
    }
}

fn show_rows(report: &mut Report, expected: &str, actual: &str) {
    let only_spacing = same_ink(expected, actual);
    for (index, (theirs, ours)) in content(expected).zip(content(actual)).enumerate() {
        if theirs == ours || !only_spacing && same_ink(theirs, ours) {
            continue;
        }
        let carets: Vec<usize> = if !only_spacing && ink(theirs).count() == ink(ours).count() {
            // Paired by ink, the carets find the cells even where the spacing differs too.
            ink(ours).zip(ink(theirs)).filter(|(a, b)| a.1 != b.1).map(|((at, _), _)| at).collect()
        } else {
            let (theirs, ours): (Vec<char>, Vec<char>) =
                (theirs.chars().collect(), ours.chars().collect());
            let all =
                (0..theirs.len().max(ours.len())).filter(|&at| theirs.get(at) != ours.get(at));
            all.take(if only_spacing { 1 } else { usize::MAX }).collect()
        };
        report.row(format_args!("row {}", index + 1), theirs, ours, &carets);
    }
}
