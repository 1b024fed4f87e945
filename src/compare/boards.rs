//! Differences between diagrams, in terms of pieces.

use std::collections::BTreeMap;
use std::iter;

use similar::DiffTag;

use super::lines::{align, content, same_visible_chars, visible_chars};
use super::report::Report;
use super::surroundings::TAKEN_OUT;
use crate::board::definition::Board;
use crate::board::parts::{PlayerId, Spot};
use crate::board::position::{PieceState, Position};
use crate::board::step::Step;
use crate::diagram::reader::Diagrams;
use crate::error::Result;
use crate::scene::english;
use crate::text::reader::TextReader;
use crate::text::span::span_of;

/// The most unmatched pieces of its player among which a piece that has moved is looked for.
const NEARBY: usize = 16;

/// A diagram of a text.
pub(super) struct Diagram<'a> {
    pub position: Position<'a>,
    /// Its own lines.
    text: &'a str,
}

pub(super) fn diagrams<'a>(board: &'a Board, text: &'a str) -> Result<Vec<Diagram<'a>>> {
    let mut found = Diagrams::new(board, TextReader::new(text.as_bytes()));
    let mut lines = (1..).zip(text.lines());
    let next = || {
        let position = found.next()?;
        let (first, last) = found.extent.clone().into_inner();
        let mut own =
            lines.by_ref().skip_while(|&(number, _)| number < first).take(last + 1 - first);
        let start = own.next().map_or(0..0, |(_, line)| span_of(text, line));
        let end = own.last().map_or(start.end, |(_, line)| span_of(text, line).end);
        Some(position.map(|position| Diagram { position, text: &text[start.start..end] }))
    };
    iter::from_fn(next).collect()
}

/// The diagrams of `text`, which was drawn from `steps`. They keep their positions, which also
/// know the slides that were taken.
pub(super) fn drawn<'a>(steps: &[Step<'a>], text: &'a str) -> Vec<Diagram<'a>> {
    let texts = match steps.first().and_then(|first| diagrams(first.position.board, text).ok()) {
        Some(read) => read.into_iter().map(|diagram| diagram.text).collect(),
        // An impossible position cannot be read back. Empty lines part the diagrams, unless the
        // board has some itself.
        None if steps.len() == 1 => vec![text],
        None if text.split("\n\n").count() == steps.len() => text.split("\n\n").collect(),
        None => Vec::new(),
    };
    let texts = texts.into_iter().chain(iter::repeat(""));
    steps
        .iter()
        .zip(texts)
        .map(|(step, text)| Diagram { position: step.position.clone(), text })
        .collect()
}

/// `text` with [`TAKEN_OUT`] in place of each of its `diagrams`.
pub(super) fn around(text: &str, diagrams: &[Diagram<'_>]) -> String {
    let mut rest = String::new();
    let mut from = 0;
    for span in diagrams.iter().map(|diagram| span_of(text, diagram.text)) {
        rest.extend([&text[from..span.start], TAKEN_OUT]);
        from = span.end;
    }
    rest + &text[from..]
}

/// Reports how the positions in `expected` differ from `ours`, the diagrams of `actual`.
pub(super) fn explain_positions(
    report: &mut Report,
    board: &Board,
    ours: &[Diagram<'_>],
    expected: &str,
    actual: &str,
) {
    let theirs = match diagrams(board, expected) {
        Ok(theirs) => theirs,
        Err(error) => {
            report.damage("expected", &error);
            let is_aligned =
                error.line().is_some() && content(expected).count() == content(actual).count();
            return if is_aligned {
                show_rows(report, "", expected, actual)
            } else {
                report.diff(expected, actual)
            };
        }
    };
    for pair in pairs(&theirs, ours) {
        match pair {
            (Some(their), Some(our)) => {
                let name = if theirs.len().max(ours.len()) > 1 {
                    format!("board {}", our + 1)
                } else {
                    String::new()
                };
                let their = &theirs[their];
                let our = &ours[our];
                explain_pieces(report, &name, &their.position, &our.position);
                // Only rows are shown side by side. A piece list that only one side has is covered
                // by the findings.
                show_rows(report, &name, their.text, our.text);
            }
            (Some(their), None) => {
                report.finding(|| {
                    format!(
                        "board {} is missing: expected {}",
                        their + 1,
                        theirs[their].position.list()
                    )
                });
            }
            (None, Some(our)) => {
                report.finding(|| {
                    format!(
                        "board {} is missing from the expected text: {}",
                        our + 1,
                        ours[our].position.list()
                    )
                });
            }
            (None, None) => {}
        }
    }
}

/// Reports how two texts with the same positions differ.
pub(super) fn explain_text(report: &mut Report, expected: &str, actual: &str) {
    if same_visible_chars(expected, actual) && content(expected).count() == content(actual).count()
    {
        report.finding(|| "the position is the same, and only the spacing differs");
        return show_rows(report, "", expected, actual);
    }
    let rest = if same_visible_chars(expected, actual) {
        "only the spacing differs"
    } else {
        "the format or the text around it differs"
    };
    report.finding(|| format!("the position is the same, and {rest}"));
    report.diff(expected, actual);
}

/// The indices of the diagrams that differ, paired up. One that was left out has no partner.
fn pairs(theirs: &[Diagram<'_>], ours: &[Diagram<'_>]) -> Vec<(Option<usize>, Option<usize>)> {
    let lists =
        |all: &[Diagram<'_>]| all.iter().map(|diagram| diagram.position.list()).collect::<Vec<_>>();
    let theirs = lists(theirs);
    let ours = lists(ours);
    let theirs: Vec<_> = theirs.iter().map(String::as_str).collect();
    let ours: Vec<_> = ours.iter().map(String::as_str).collect();
    let mut aligned = Vec::new();
    for step in align(&theirs, &ours).into_iter().filter(|step| step.tag() != DiffTag::Equal) {
        let mut old = step.old_range();
        let mut new = step.new_range();
        aligned.extend(iter::from_fn(|| {
            Some((old.next(), new.next())).filter(|pair| *pair != (None, None))
        }));
    }
    // If positions repeat, the alignment can take a changed one for one removed and one added.
    // Comparing them index by index is then the shorter explanation.
    let in_place = (0..ours.len()).filter(|&index| theirs.get(index) != ours.get(index));
    let in_place: Vec<_> = in_place.map(|index| (Some(index), Some(index))).collect();
    if theirs.len() == ours.len() && in_place.len() <= aligned.len() { in_place } else { aligned }
}

/// The spots that only the expected position has, and the pieces that only ours has.
type Unmatched = (BTreeMap<Spot, usize>, Vec<PieceState>);

fn explain_pieces(report: &mut Report, name: &str, theirs: &Position<'_>, ours: &Position<'_>) {
    let which = if name.is_empty() { String::new() } else { format!("{name}: ") };
    if let Some(fault) = &ours.fault {
        report.finding(|| format!("{which}the actual position is impossible: {fault}"));
    }
    let mut unmatched: BTreeMap<Option<PlayerId>, Unmatched> = BTreeMap::new();
    for piece in &theirs.pieces {
        *unmatched.entry(piece.player).or_default().0.entry(piece.spot).or_default() += 1;
    }
    for piece in ours.sorted() {
        let (wanted, spare) = unmatched.entry(piece.player).or_default();
        if !take(wanted, piece.spot) {
            spare.push(piece);
        }
    }

    let board = ours.board;
    let explanation = |piece: &PieceState| {
        board.explain_slide(piece.player, piece.given, piece.spot).filter(|_| piece.has_slid())
    };
    let why = |piece: &PieceState| {
        explanation(piece).map_or(String::new(), |explanation| format!(": {explanation}"))
    };
    for (player, (mut wanted, mut spare)) in unmatched {
        let phrase = |count: usize, spot: Spot| english::pieces(board, count, player, spot);
        spare.retain(|piece| {
            let Some(explanation) = explanation(piece).filter(|_| take(&mut wanted, piece.given))
            else {
                return true;
            };
            report.finding(|| {
                format!("{which}expected {}, but {explanation}", phrase(1, piece.given))
            });
            false
        });
        // What is missing in one place and spare in another is one piece that moved.
        spare.reverse();
        while let Some((from, piece)) = nearest(&wanted, &mut spare) {
            take(&mut wanted, from);
            let who = board.player_name(player).unwrap_or("a piece");
            let from = board.spot_name(player, from);
            let to = board.spot_name(player, piece.spot);
            report.has_moves = true;
            report.finding(|| format!("{which}{who} moved from {from} to {to}{}", why(&piece)));
        }
        for (spot, count) in wanted {
            let is_gone =
                || !ours.pieces.iter().any(|piece| (piece.player, piece.spot) == (player, spot));
            report.finding(|| match is_gone() {
                true => {
                    format!("{which}expected {}, but found none there", phrase(count, spot))
                }
                false => {
                    format!("{which}expected {} besides those found", phrase(count, spot))
                }
            });
        }
        for alike in spare.chunk_by(|a, b| a.spot == b.spot).rev() {
            report.finding(|| {
                format!(
                    "{which}did not expect {}{}",
                    phrase(alike.len(), alike[0].spot),
                    why(&alike[0])
                )
            });
        }
    }
}

/// Takes one `spot` out of `wanted`, if it has one.
fn take(wanted: &mut BTreeMap<Spot, usize>, spot: Spot) -> bool {
    let Some(count) = wanted.remove(&spot) else { return false };
    if count > 1 {
        wanted.insert(spot, count - 1);
    }
    true
}

/// The spot and the piece that are closest, with the piece taken from the end of `spare`.
fn nearest(
    wanted: &BTreeMap<Spot, usize>,
    spare: &mut Vec<PieceState>,
) -> Option<(Spot, PieceState)> {
    let distance =
        |a: Spot, b: Spot| a.square().zip(b.square()).map_or(u32::MAX, |(a, b)| a.0.abs_diff(b.0));
    let pairs = wanted
        .keys()
        .take(NEARBY)
        .flat_map(|&spot| (0..spare.len()).rev().take(NEARBY).map(move |index| (spot, index)));
    let (spot, index) = pairs.min_by_key(|&(spot, index)| distance(spot, spare[index].spot))?;
    Some((spot, spare.remove(index)))
}

fn show_rows(report: &mut Report, name: &str, expected: &str, actual: &str) {
    let only_spacing = same_visible_chars(expected, actual);
    let comma = if name.is_empty() { "" } else { ", " };
    for (index, (theirs, ours)) in content(expected).zip(content(actual)).enumerate() {
        if theirs == ours || !only_spacing && same_visible_chars(theirs, ours) {
            continue;
        }
        let carets: Vec<usize> =
            if !only_spacing && visible_chars(theirs).count() == visible_chars(ours).count() {
                // The visible characters are paired up, so the carets are right even if the spacing
                // differs too.
                visible_chars(ours)
                    .zip(visible_chars(theirs))
                    .filter(|(a, b)| a.1 != b.1)
                    .map(|((at, _), _)| at)
                    .collect()
            } else {
                let (theirs, ours): (Vec<char>, Vec<char>) =
                    (theirs.chars().collect(), ours.chars().collect());
                let all =
                    (0..theirs.len().max(ours.len())).filter(|&at| theirs.get(at) != ours.get(at));
                all.take(if only_spacing { 1 } else { usize::MAX }).collect()
            };
        report.row(format_args!("{name}{comma}row {}", index + 1), theirs, ours, &carets);
    }
}
