//! All the English in figures: the lines under a diagram, and the descriptions of pictures.

use std::sync::Arc;

use super::elements::{NoteWords, Scene, TurnWords};
use super::garden_view::{GardenView, Marks, Seen};
use super::piece_list::push_spot;
use super::values::{self, Value, Values};
use crate::board::changes::Change;
use crate::board::definition::Board;
use crate::board::moves::{MoveKind, PieceMove, Rolled, Turn};
use crate::board::parts::{PlayerId, SlideKind, Spot};
use crate::board::position::{PieceState, Position};
use crate::board::step::Step;
use crate::color::Color;
use crate::garden::cells::FLOWER_KIND;
use crate::grid::cell::Cell;
use crate::grid::rotation::Rotation;
use crate::words::{count, join};

const ROTATED: &str = "rotated";
/// A description lists flowers, values, positions or the places of a change one by one only up to this many.
pub(crate) const MOST_LISTED: usize = 24;

/// What a picture writes on a Start or Home that has no label of its own.
pub(super) fn area_label(spot: Spot) -> &'static str {
    if spot == Spot::Start { "START" } else { "HOME" }
}

/// The line under a text diagram that is turned.
pub(crate) fn rotation(rotation: Rotation) -> Option<String> {
    (rotation != Rotation::NONE).then(|| format!("{ROTATED} {} degrees", rotation.degrees()))
}

/// The angle with its unit, if `line` reads like the line of [`rotation`].
pub(crate) fn after_rotated(line: &str) -> Option<&str> {
    let (word, rest) = line.split_at_checked(ROTATED.len())?;
    let rest = word.eq_ignore_ascii_case(ROTATED).then(|| rest.trim())?;
    let unit = rest
        .strip_prefix(|c: char| c.is_ascii_digit())?
        .trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
    let is_angle =
        ["", "°", "deg", "degree", "degrees"].iter().any(|known| known.eq_ignore_ascii_case(unit));
    is_angle.then_some(rest)
}

/// The description of a figure of `steps`. One that a turn has led to is described by that turn.
pub(crate) fn figure(steps: &[Step<'_>], scenes: &[Scene<'_>], caption: Option<&str>) -> String {
    let mut sentences = Vec::new();
    let has_common_values =
        scenes.windows(2).all(|two| Arc::ptr_eq(&two[0].values, &two[1].values));
    let listed = if steps.len() > MOST_LISTED { 1 } else { steps.len() };
    for (index, (step, scene)) in steps.iter().zip(scenes).enumerate().take(listed) {
        sentences.extend(scene.caption.as_deref().map(as_sentence));
        let follows_on = index > 0 && !scene.turns.is_empty();
        if !follows_on {
            sentences.push(position(&step.position));
        }
        sentences.extend(scene.roll_words.clone());
        let lead = if follows_on { "Then" } else { "Played:" };
        sentences.extend(scene.turns.iter().map(|turn| format!("{lead} {}.", turn.full())));
        sentences.extend(scene.notes.iter().map(|note| note.words.sentence.clone()));
        sentences.extend(values(&scene.values).filter(|_| !has_common_values));
    }
    if let Some(last) = steps.last().filter(|_| listed < steps.len()) {
        let pieces = all_pieces(&last.position);
        sentences.push(format!(
            "{} more positions follow, and the last has {pieces}.",
            steps.len() - listed
        ));
    }
    sentences.extend(
        scenes.first().filter(|_| has_common_values).and_then(|scene| values(&scene.values)),
    );
    let turned = scenes.first().and_then(|scene| rotation(scene.background.rotation));
    sentences.extend(turned.map(|words| format!("The board is {words}.")));
    sentences.extend(caption.map(String::from));
    sentences.join(" ")
}

/// A step's caption, quoted like a label.
fn as_sentence(caption: &str) -> String {
    format!("“{caption}”:")
}

/// `Values: 25% on 9 and 37.5% on 10.`, or their range if there are many.
fn values(Values { cells, .. }: &Values) -> Option<String> {
    let mut ends = None;
    cells.values().for_each(|value| values::widen(&mut ends, &value.amount));
    if let Some(ends) = ends.filter(|ends| ends.is_rising() && cells.len() > MOST_LISTED) {
        let [least, greatest] = [ends.least.text, ends.greatest.text];
        return Some(format!("{} squares have values from {least} to {greatest}.", cells.len()));
    }
    let mut listed: Vec<&Value> = cells.values().take(MOST_LISTED).collect();
    listed.sort_by_key(|value| (value.place.player(), value.place.spot));
    let phrases =
        listed.into_iter().map(|value| format!("{} on {}", value.amount.text, value.place));
    (!cells.is_empty()).then(|| format!("Values: {}.", join(phrases, "and")))
}

/// `Roll: 3 and 4.`
pub(super) fn roll(roll: &[Rolled]) -> String {
    let words = roll.iter().map(|rolled| match rolled {
        Rolled::Number(number) => number.to_string(),
        Rolled::Text(text) => format!("“{text}”"),
    });
    format!("Roll: {}.", join(words, "and"))
}

pub(super) fn garden_title(view: &GardenView<'_>) -> String {
    view.own_flower().map_or("Flower Field".into(), |flower| format!("Grid with {flower}"))
}

/// The description of a figure of gardens.
pub(crate) fn gardens(views: &[GardenView<'_>]) -> String {
    let sentences = views.iter().take(MOST_LISTED).flat_map(|view| {
        let marks = view.marks.iter().map(|marks| garden_marks(marks).sentence);
        view.caption().map(as_sentence).into_iter().chain([garden(view)]).chain(marks)
    });
    Vec::from_iter(sentences).join(" ")
}

/// `green 1,3 and 2,1-5`.
pub(crate) fn garden_marks(Marks { color, ranges }: &Marks) -> NoteWords {
    let span = |first: usize, last: usize| match first == last {
        true => (first + 1).to_string(),
        false => format!("{}-{}", first + 1, last + 1),
    };
    let spans = || {
        ranges
            .iter()
            .map(|it| (span(it.first.row, it.last.row), span(it.first.column, it.last.column)))
    };
    let typed = join(spans().map(|(rows, columns)| format!("{rows},{columns}")), "and");
    let worded =
        spans().take(MOST_LISTED).map(|(rows, columns)| format!("row {rows}, column {columns}"));
    let worded = Vec::from_iter(worded).join("; ");
    match color.and_then(Color::name) {
        Some(color) => NoteWords {
            subject: format!("{color} {typed}"),
            sentence: format!("Marked in {color}: {worded}."),
        },
        None => NoteWords { subject: typed, sentence: format!("Marked: {worded}.") },
    }
}

fn garden(view: &GardenView<'_>) -> String {
    let size = view.size();
    let place = |cell: Cell| format!("row {}, column {}", cell.row + 1, cell.column + 1);
    let all = |seen: Seen| size.cells().filter(move |&cell| view.seen(cell) == seen);
    let listed = |noun: &str, seen: Seen| match all(seen).count() {
        number @ 1..=MOST_LISTED => {
            format!("{}: {}", count(number, noun), Vec::from_iter(all(seen).map(place)).join("; "))
        }
        number => count(number, noun),
    };
    let flower = view.own_flower().map_or("flower".into(), |flower| format!("{flower} cell"));
    let mut words = format!(
        "A {} of {} and {} with ",
        if view.own_flower().is_some() { "grid" } else { "garden" },
        count(size.rows, "row"),
        count(size.columns, "column")
    );
    if view.is_in_play() {
        let open = size.cells().filter_map(|cell| match view.seen(cell) {
            Seen::Open(FLOWER_KIND) => {
                Some(format!("{} has a {}", place(cell), view.own_flower().unwrap_or("flower")))
            }
            Seen::Open(near) => Some(format!("{} shows {near}", place(cell))),
            Seen::Covered | Seen::Flag => None,
        });
        words += &format!(
            "{} and {}.",
            count(all(Seen::Covered).count(), "covered cell"),
            listed("flag", Seen::Flag)
        );
        let open = Vec::from_iter(open.take(MOST_LISTED + 1));
        if (1..=MOST_LISTED).contains(&open.len()) {
            words += &format!(" Open: {}.", open.join("; "));
        }
    } else {
        words += &(listed(&flower, Seen::Open(FLOWER_KIND)) + ".");
    }
    for (&cell, label) in view.labels.iter().take(MOST_LISTED) {
        words += &format!(" Labelled “{label}”: {}.", place(cell));
    }
    words
}

/// `Sorry! board with a piece on 24, having slid from 20.`
fn position(position: &Position<'_>) -> String {
    format!("{} board with {}.", position.board.definition.artwork.title, all_pieces(position))
}

fn all_pieces(position: &Position<'_>) -> String {
    let board = position.board;
    let key =
        |piece: &PieceState| (piece.player, piece.spot, piece.has_slid().then_some(piece.given));
    let phrase = |alike: &[PieceState]| {
        let PieceState { player, given, spot, .. } = alike[0];
        let phrase = pieces(board, alike.len(), player, spot);
        if !alike[0].has_slid() {
            return phrase;
        }
        format!(
            "{phrase}, having {} from {}",
            slide_verb(board, given).past,
            board.spot_name(player, given)
        )
    };
    let phrases: Vec<String> =
        position.sorted().chunk_by(|a, b| key(a) == key(b)).map(phrase).collect();
    // Semicolons, since a phrase may have a comma of its own.
    if phrases.is_empty() { "no pieces".into() } else { phrases.join("; ") }
}

/// `green moved from 15 to 16, capturing red on 16`. Where several pieces have `moved`, it does not
/// say which went where. `bounce` is where the one that moved turned round.
pub(super) fn changes(
    board: &Board,
    moved: &[&Change],
    bounce: Option<Spot>,
    captured: &[&Change],
) -> String {
    let places = |change: &Change, spots: &[Spot]| match spots.len() {
        ..=MOST_LISTED => {
            join(spots.iter().map(|&spot| board.spot_name(change.player, spot)), "and")
        }
        many => format!("{many} places"),
    };
    let who = |change: &Change| match board.player_name(change.player) {
        Some(name) => name,
        None if change.left.len().max(change.reached.len()) > 1 => "pieces",
        None => "a piece",
    };
    let phrase = |&change: &&Change| {
        let who = who(change);
        let [left, reached] = [&change.left, &change.reached].map(|spots| places(change, spots));
        match (change.left.len(), change.reached.len()) {
            (1, 1) => format!("{who} moved from {left} to {reached}"),
            (0, _) => format!("{who} appeared at {reached}"),
            (_, 0) => format!("{who} vanished from {left}"),
            _ => format!("{who} left {left}, and reached {reached}"),
        }
    };
    let Some(mover) = moved.first() else { return "nothing moved".into() };
    let mut words = Vec::from_iter(moved.iter().map(phrase)).join("; ");
    if let Some(spot) = bounce {
        words += &format!(", bouncing back from {}", board.spot_name(mover.player, spot));
    }
    if !captured.is_empty() {
        let victim =
            |&change: &&Change| format!("{} on {}", who(change), places(change, &change.left));
        words += &format!(", capturing {}", join(captured.iter().map(victim), "and"));
    }
    words
}

/// A step's caption, with the labels of its turns.
pub(crate) fn step_heading(scene: &Scene<'_>) -> Option<String> {
    let mut heading = scene.caption.clone()?;
    for label in scene.turns.iter().filter_map(|turn| turn.label.as_deref()) {
        heading.extend([" (", label, ")"]);
    }
    Some(heading)
}

/// What happened in one step of a replay.
pub(crate) fn step(scene: &Scene<'_>) -> String {
    let turns: Vec<String> = scene.turns.iter().map(TurnWords::full).collect();
    let turns = if turns.is_empty() { "the first position".into() } else { turns.join("; ") };
    scene.roll_words.iter().map(|roll| format!("{roll} ")).chain([turns]).collect()
}

/// `a piece on 24`, or `2 red pieces in Start`.
pub(crate) fn pieces(board: &Board, count: usize, player: Option<PlayerId>, spot: Spot) -> String {
    let location = board.name_of(player, spot).location_phrase();
    let player = board.player_name(player).map_or(String::new(), |name| format!("{name} "));
    let vowel = player.starts_with(|c| "aeiouAEIOU".contains(c));
    let pieces = match count {
        1 => format!("{} {player}piece", if vowel { "an" } else { "a" }),
        _ => format!("{count} {player}pieces"),
    };
    format!("{pieces} {location}")
}

struct Verb {
    present: &'static str,
    past: &'static str,
}

/// What a piece does on the slide from `spot`.
fn slide_verb(board: &Board, spot: Spot) -> Verb {
    let slide = spot.square().and_then(|square| board.square_info(square).slide);
    match slide.map(|slide| slide.kind) {
        Some(SlideKind::Ladder) => Verb { present: "climbs", past: "climbed" },
        Some(SlideKind::Jump) => Verb { present: "jumps", past: "jumped" },
        _ => Verb { present: "slides", past: "slid" },
    }
}

/// Appends a turn without its label: `yellow 31+4: 31 to 35, slides to 39, bumps green on 37`.
pub(super) fn push_turn(out: &mut String, board: &Board, turn: &Turn) {
    if turn.is_pass() {
        out.push_str("pass");
    }
    for (index, piece_move) in turn.moves.iter().enumerate() {
        if index > 0 {
            out.push_str("; ");
        }
        push_move(out, board, piece_move);
        if piece_move.landing() != piece_move.to {
            let verb = slide_verb(board, piece_move.landing()).present;
            out.extend([", ", verb, " to ", &board.spot_name(piece_move.player, piece_move.to)]);
        }
        for (index, bump) in piece_move.bumps.iter().enumerate() {
            let lead = match index {
                0 => ", bumps ",
                _ if index + 1 == piece_move.bumps.len() => " and ",
                _ => ", ",
            };
            out.extend([lead, &board.player(bump.player).name, " on "]);
            push_spot(out, board.name_of(Some(bump.player), Spot::Square(bump.from)));
        }
    }
}

/// Appends the move as it is typed, and for a walk where it led.
fn push_move(out: &mut String, board: &Board, piece_move: &PieceMove) {
    if let Some(name) = board.player_name(piece_move.player) {
        out.extend([name, " "]);
    }
    push_spot(out, board.name_of(piece_move.player, piece_move.from));
    out.push_str(match piece_move.kind {
        MoveKind::Walk(_) => "+",
        MoveKind::Back(_) => " back ",
        MoveKind::Via if piece_move.path.len() > 1 => " via ",
        MoveKind::Put | MoveKind::Via => " to ",
        MoveKind::Swap => " swap ",
    });
    if let MoveKind::Walk(steps) | MoveKind::Back(steps) = piece_move.kind {
        out.extend([
            itoa::Buffer::new().format(steps),
            ": ",
            &board.spot_name(piece_move.player, piece_move.from),
        ]);
        for (index, &end) in
            piece_move.path.chunks(steps as usize).filter_map(<[_]>::last).enumerate()
        {
            out.extend([
                if index == 0 { " to " } else { ", again to " },
                &board.spot_name(piece_move.player, end),
            ]);
        }
        return;
    }
    for (index, &spot) in piece_move.path.iter().enumerate() {
        if index > 0 {
            out.push_str(if index + 1 == piece_move.path.len() { " to " } else { " " });
        }
        push_spot(out, board.name_of(piece_move.player, spot));
    }
}

/// For a mark on the sorted `spots` or, with a `text`, for a label. It has a `player` or a `color`, or
/// neither.
pub(super) fn mark(
    board: &Board,
    player: Option<PlayerId>,
    color: Option<Color>,
    spots: &[Spot],
    text: Option<&str>,
) -> NoteWords {
    let color = color.and_then(Color::name);
    let name = board.player_name(player).or(color);
    let preposition = if color.is_some() { "in" } else { "for" };
    let places = join(spots.iter().map(|&spot| board.spot_name(player, spot)), "and");
    let whose = name.map_or(String::new(), |name| format!(" {preposition} {name}"));
    let sentence = match text {
        Some(text) => format!("Labelled “{text}”{whose}: {places}."),
        None => format!("Marked{whose}: {places}."),
    };
    let ranges = ranges(board, player, spots);
    NoteWords { subject: name.map_or(ranges.clone(), |name| format!("{name} {ranges}")), sentence }
}

/// `8, 60-64, Start`.
fn ranges(board: &Board, player: Option<PlayerId>, spots: &[Spot]) -> String {
    let number = |spot: &Spot| board.name_of(player, *spot).square()?.number();
    let follows = |a: &Spot, b: &Spot| number(a).zip(number(b)).is_some_and(|(a, b)| a + 1 == b);
    let range = |run: &[Spot]| match *run {
        [first, .., last] => {
            format!("{}-{}", board.spot_name(player, first), board.spot_name(player, last))
        }
        _ => board.spot_name(player, run[0]),
    };
    spots.chunk_by(follows).map(range).collect::<Vec<_>>().join(", ")
}

/// `24`, or `red's Start`.
pub(super) fn place(board: &Board, player: Option<PlayerId>, spot: Spot) -> String {
    match (board.player_name(player), spot) {
        (Some(name), _) if board.is_by_route() || spot.square().is_none() => {
            format!("{name}'s {}", board.spot_name(player, spot))
        }
        _ => board.spot_name(player, spot),
    }
}

/// For an arrow between two places with these names.
pub(super) fn arrow(from: &str, to: &str, text: Option<&str>) -> NoteWords {
    let subject = format!("from {from} to {to}");
    NoteWords { sentence: format!("An arrow{} points {subject}.", called(text)), subject }
}

/// For an arrow that shows `turn` without making it.
pub(super) fn possible_turn(board: &Board, turn: &Turn) -> NoteWords {
    let mut subject = String::new();
    push_turn(&mut subject, board, turn);
    NoteWords {
        sentence: format!("An arrow{} shows {subject}.", called(turn.label.as_deref())),
        subject,
    }
}

/// For a move that is crossed out.
pub(super) fn forbidden(board: &Board, piece_move: &PieceMove, text: Option<&str>) -> NoteWords {
    let [from, to] =
        [piece_move.from, piece_move.to].map(|end| place(board, piece_move.player, end));
    let subject = format!("from {from} towards {to}");
    NoteWords { sentence: format!("A move {subject}{} is crossed out.", called(text)), subject }
}

/// For the `way` of `player` from Start to Home.
pub(super) fn route(board: &Board, player: PlayerId, way: &[Spot]) -> NoteWords {
    let subject = format!("the route of {}", board.player(player).name);
    NoteWords {
        sentence: format!("A line shows {subject}: {}.", ranges(board, Some(player), way)),
        subject,
    }
}

fn called(text: Option<&str>) -> String {
    text.map_or(String::new(), |text| format!(", “{text}”,"))
}
