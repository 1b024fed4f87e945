//! Differences between diagrams, in terms of pieces.

use std::collections::BTreeMap;
use std::iter;

use similar::DiffTag;

use super::diagram::reader::Diagrams;
use super::lines::{align, content, same_visible_chars, visible_chars};
use super::report::Report;
use super::surroundings::TAKEN_OUT;
use crate::board::definition::Board;
use crate::board::parts::{PlayerId, Spot};
use crate::board::position::{PieceState, Position};
use crate::board::step::Step;
use crate::error::Result;
use crate::figure::scene::english;
use crate::input::reader::TextReader;
use crate::input::span::span_of;
use crate::words::{count, one_line, quote};

/// The most unmatched pieces of its player among which a misplaced piece is looked for.
const NEARBY: usize = 16;

/// A diagram of a text.
pub(super) struct Diagram<'a> {
    pub position: Position<'a>,
    /// Its own lines.
    text: &'a str,
    /// Known only for a diagram that was drawn from a step.
    caption: Option<String>,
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
        Some(position.map(|position| Diagram {
            position,
            text: &text[start.start..end],
            caption: None,
        }))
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
        .map(|(step, text)| Diagram {
            position: step.position.clone(),
            text,
            caption: step.commentary.caption.clone(),
        })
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
                show_rows(report, expected, actual)
            } else {
                report.diff(expected, actual)
            };
        }
    };
    let mut pairs = pairs(&theirs, ours);
    // An engine that stops early, or goes on for too long, has made one mistake.
    let surplus = theirs.len().abs_diff(ours.len());
    let shared = theirs.len().min(ours.len());
    let is_at_end =
        |pair: &&Pair| matches!(pair, (Some(at), None) | (None, Some(at)) if *at >= shared);
    let at_end = pairs.iter().rev().take_while(is_at_end).count();
    let is_cut_short = surplus > 1 && at_end == surplus;
    pairs.truncate(pairs.len() - if is_cut_short { surplus } else { 0 });
    if let Some(&first) = pairs.first() {
        explain_pair(report, first, &theirs, ours);
    }
    if pairs.len() > 1 {
        report.finding(|| {
            format!("there are differences in {}", count(pairs.len() - 1, "later board"))
        });
    }
    if is_cut_short {
        let side = if ours.len() > theirs.len() { " from the expected text" } else { "" };
        let last = shared + surplus;
        report
            .finding(|| format!("boards {} to {last}, at the end, are missing{side}", shared + 1));
    }
}

/// The index of an expected diagram and of its actual one. One that was left out has no partner.
type Pair = (Option<usize>, Option<usize>);

fn explain_pair(report: &mut Report, pair: Pair, theirs: &[Diagram<'_>], ours: &[Diagram<'_>]) {
    match pair {
        (Some(their), Some(our)) => {
            if theirs.len().max(ours.len()) > 1 {
                let caption = ours[our]
                    .caption
                    .as_ref()
                    .map(|words| format!(": {}", quote(&one_line(words))));
                let caption = caption.unwrap_or_default();
                report.finding(|| format!("board {} is the first that differs{caption}", our + 1));
            }
            if let Some(before) = ours[..our].last() {
                report.finding(|| format!("the position before it is {}", before.position.list()));
            }
            explain_pieces(report, &theirs[their].position, &ours[our].position);
            // Only rows are shown side by side. The findings cover the piece lists under them.
            show_rows(report, theirs[their].text, ours[our].text);
        }
        (Some(their), None) => report.finding(|| {
            format!("board {} is missing: expected {}", their + 1, theirs[their].position.list())
        }),
        (None, Some(our)) => report.finding(|| {
            let list = ours[our].position.list();
            format!("board {} is missing from the expected text: {list}", our + 1)
        }),
        (None, None) => {}
    }
}

/// Reports the first of `steps` whose position breaks a rule.
pub(super) fn explain_fault(report: &mut Report, steps: &[Step<'_>]) {
    let mut faults = (1..).zip(steps).filter_map(|(at, step)| Some((at, step.position.fault()?)));
    if let Some((number, fault)) = faults.next() {
        let which = if steps.len() > 1 { format!("board {number}: ") } else { String::new() };
        report.finding(|| format!("{which}the actual position is impossible: {fault}"));
    }
}

/// Reports how two texts with the same positions differ.
pub(super) fn explain_text(report: &mut Report, expected: &str, actual: &str) {
    if same_visible_chars(expected, actual) && content(expected).count() == content(actual).count()
    {
        report.finding(|| "the position is the same, and only the spacing differs");
        return show_rows(report, expected, actual);
    }
    let rest = if same_visible_chars(expected, actual) {
        "only the spacing differs"
    } else {
        "the format or the text around it differs"
    };
    report.finding(|| format!("the position is the same, and {rest}"));
    report.diff(expected, actual);
}

/// The diagrams that differ.
fn pairs(theirs: &[Diagram<'_>], ours: &[Diagram<'_>]) -> Vec<Pair> {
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

fn explain_pieces(report: &mut Report, theirs: &Position<'_>, ours: &Position<'_>) {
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
            report.finding(|| format!("expected {}, but {explanation}", phrase(1, piece.given)));
            false
        });
        let mut misplaced = |expected: Spot, found: Spot, why: String| {
            let who = board.player_name(player).unwrap_or("a piece");
            let [expected, found] =
                [expected, found].map(|spot| board.name_of(player, spot).location_phrase());
            report.finding(|| format!("{who}: expected {expected}, found {found}{why}"));
        };
        spare.retain(|piece| {
            let found = wanted
                .keys()
                .take(NEARBY)
                .find_map(|&spot| Some((spot, slide_between(board, piece, spot)?)));
            let Some((spot, why)) = found else { return true };
            misplaced(spot, piece.spot, why);
            !take(&mut wanted, spot)
        });
        // What is missing in one place and spare in another is one piece.
        spare.reverse();
        while let Some((spot, piece)) = nearest(&wanted, &mut spare) {
            take(&mut wanted, spot);
            misplaced(spot, piece.spot, why(&piece));
        }
        for (spot, count) in wanted {
            let is_gone =
                || !ours.pieces.iter().any(|piece| (piece.player, piece.spot) == (player, spot));
            report.finding(|| match is_gone() {
                true => {
                    format!("expected {}, but found none there", phrase(count, spot))
                }
                false => {
                    format!("expected {} besides those found", phrase(count, spot))
                }
            });
        }
        for alike in spare.chunk_by(|a, b| a.spot == b.spot).rev() {
            report.finding(|| {
                format!("did not expect {}{}", phrase(alike.len(), alike[0].spot), why(&alike[0]))
            });
        }
    }
}

/// If a slide leads from `piece` to the `expected` spot or back, the words that say so.
fn slide_between(board: &Board, piece: &PieceState, expected: Spot) -> Option<String> {
    let not_taken = board.explain_slide(piece.player, piece.spot, expected);
    let taken = || board.explain_slide(piece.player, expected, piece.spot);
    not_taken
        .map(|slide| format!(" ({slide}, and this piece did not)"))
        .or_else(|| taken().map(|slide| format!(" ({slide}, and this piece was not expected to)")))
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

fn show_rows(report: &mut Report, expected: &str, actual: &str) {
    let only_spacing = same_visible_chars(expected, actual);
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
        report.row(format_args!("row {}", index + 1), theirs, ours, &carets);
    }
}
