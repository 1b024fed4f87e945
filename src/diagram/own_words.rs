//! Tells the words that boardwright writes from those of an author, in text that may be of either.
//!
//! The word lists follow `scene/english.rs`. A property test fails if they lack one of its words.

use std::collections::HashSet;
use std::sync::Arc;

use super::footer;
use crate::board::definition::Board;
use crate::notation::board_file::built_in;
use crate::notation::list::literals::open_brackets;
use crate::words::has_word;

/// The words under a diagram, beside the names on its board.
const UNDER_DIAGRAMS: &str = "start home Start Home rotated degrees Field \
    to back via swap again slides climbs jumps bumps and on from";
/// The further words of the lines that explain a sign, which follow `scene/signs.rs`.
const IN_LEGENDS: &str = "piece pieces of several where move begins stood square that passes was \
    sent in wall step one the next ends out off squares marked would end may not slide foot ladder head \
    snake sends another part comes into play only for safe special way go START HOME";
/// The further words of descriptions.
const IN_DESCRIPTIONS: &str = "board with no piece pieces an in having slid climbed jumped Roll \
    Played Then more positions follow the last has The is Values squares have values of \
    garden row rows column columns flower flowers covered cell cells flag flags Open moved appeared at vanished left reached places \
    nothing bouncing capturing Labelled Marked for An arrow points shows move towards crossed out line route";
/// The keys of our JSON.
const IN_JSON: [&str; 5] = ["board", "pieces", "rows", "moves", "roll"];

/// Knows the built-in boards, and those that it is given.
#[derive(Default)]
pub(crate) struct OwnWords {
    boards: Vec<Board>,
}

impl OwnWords {
    pub fn add_board(&mut self, board: &Board) {
        if !self.boards.iter().any(|known| Arc::ptr_eq(&known.definition, &board.definition)) {
            self.boards.push(board.clone());
        }
    }

    pub fn vocabulary(&self) -> Vocabulary<'_> {
        let built_in = (0..built_in::names().count()).map(|index| built_in::board(index) as &Board);
        let mut in_diagrams: HashSet<&str> = words(UNDER_DIAGRAMS).collect();
        let mut in_descriptions: HashSet<&str> = words(IN_DESCRIPTIONS).collect();
        for board in self.boards.iter().chain(built_in) {
            let artwork = &board.definition.artwork;
            in_diagrams.extend(board.players().flat_map(words));
            in_diagrams.extend(artwork.template.values().iter().flat_map(|cell| words(cell)));
            in_descriptions.extend(words(&artwork.title));
        }
        Vocabulary { in_diagrams, in_descriptions }
    }
}

pub(crate) struct Vocabulary<'a> {
    in_diagrams: HashSet<&'a str>,
    in_descriptions: HashSet<&'a str>,
}

impl Vocabulary<'_> {
    /// The words of `text` that no diagram has by itself, without anything between them.
    pub fn foreign_to_diagrams(&self, text: &str) -> String {
        let Some((signs, meaning)) = text.split_once("= ") else {
            return words(text).filter(|word| !self.in_diagrams.contains(word)).collect();
        };
        // Signs are short, as `xB` is.
        let signs = words(signs).filter(|word| word.chars().count() > 2);
        let meaning = words(meaning).filter(|word| !words(IN_LEGENDS).any(|own| own == *word));
        signs.chain(meaning).filter(|word| !self.in_diagrams.contains(word)).collect()
    }

    /// The same for an alt text.
    pub fn foreign_to_descriptions(&self, alt: &str) -> String {
        if !is_description(alt) {
            return words(alt).collect();
        }
        let is_own =
            |word: &&str| self.in_diagrams.contains(word) || self.in_descriptions.contains(word);
        words(&without_labels(alt)).filter(|word| !is_own(word)).collect()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| has_word(word))
}

/// Whether `line` is an author's although it may have no word that is not ours: it has a key of JSON,
/// or it is a phrase such as `white to start`. Our JSON must have been taken out of it.
pub(crate) fn has_foreign_form(line: &str) -> bool {
    let joins = |word: &str| ["to", "on", "from", "and"].contains(&word);
    let is_phrase =
        line.chars().all(|c| c.is_alphabetic() || " ,.!?".contains(c)) && words(line).any(joins);
    is_phrase || line.contains("\":")
}

/// Whether `text` begins like our description of a board or a garden.
pub(crate) fn is_description(text: &str) -> bool {
    let is_count = |word: &str| ["a", "an", "no"].contains(&word) || word.parse::<u32>().is_ok();
    let counts_pieces = |rest: &str| {
        let mut words = rest.split([' ', '.']);
        words.next().is_some_and(is_count) && words.take(2).any(|word| word.starts_with("piece"))
    };
    let counts_rows = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
    text.split_once(" board with ").is_some_and(|(_, rest)| counts_pieces(rest))
        || text.strip_prefix("A garden of ").is_some_and(counts_rows)
}

/// `description` without the labels that it quotes, and those in brackets after its turns.
fn without_labels(description: &str) -> String {
    let mut rest = String::new();
    let mut closer = None;
    for (at, c) in description.char_indices() {
        match (closer, c) {
            (Some(expected), _) if c == expected => closer = None,
            (Some(_), _) => {}
            (None, '“') => closer = Some('”'),
            (None, '(') if is_turn(description[..at].rsplit(". ").next().unwrap_or_default()) => {
                closer = Some(')');
            }
            (None, _) => rest.push(c),
        }
    }
    rest
}

fn is_turn(text: &str) -> bool {
    text.contains(" to ") || text.contains(" swap ")
}

/// For each of `lines`, the part that is not in a place where we write labels: a legend, a box of a
/// wide figure, a card, the brackets after a turn, or JSON.
pub(crate) fn outside_labels(lines: &[String]) -> Vec<&str> {
    let mut parts = Vec::with_capacity(lines.len());
    let mut figure = Figure::default();
    while let Some(line) = lines.get(parts.len()) {
        match json_length(&lines[parts.len()..]) {
            Some(length) => parts.resize(parts.len() + length, ""),
            None => parts.push(figure.outside_labels(line)),
        }
    }
    parts
}

/// How many of `lines` one of our records takes, if they begin with one. A formatter may have
/// spread it over many.
fn json_length(lines: &[String]) -> Option<usize> {
    let after_brace = lines[0].strip_prefix('{')?.trim_start();
    let first_key = if after_brace.is_empty() { lines.get(1)? } else { after_brace };
    if !first_key.starts_with(r#""board""#) {
        return None;
    }
    let mut depth = 0;
    let length = 1 + lines.iter().take_while(|line| !line.is_empty()).position(|line| {
        depth += open_brackets(line);
        depth <= 0
    })?;
    let record: serde_json::Map<_, _> = serde_json::from_str(&lines[..length].concat()).ok()?;
    let has_our_keys = record.keys().all(|key| IN_JSON.contains(&key.as_str()));
    (has_our_keys && record.contains_key("rows")).then_some(length)
}

/// What the lines so far say of the figure that they may be part of.
#[derive(Default)]
struct Figure {
    is_wide: bool,
    /// How many more lines may be the inside of a row of boxes.
    box_lines_left: usize,
    is_card_open: bool,
}

impl Figure {
    fn outside_labels<'a>(&mut self, mut line: &'a str) -> &'a str {
        const LINES_OF_A_BOX: usize = 2;
        const WALLS: [char; 2] = ['|', '│'];

        if line.starts_with("```") || line.starts_with("~~~") {
            *self = Self::default();
        }
        let is_key = line.contains("|...") || line.contains("|░");
        let is_legend = footer::explains(line).is_some();
        let names_a_label = line.starts_with(|c: char| c.is_lowercase() || "X╳".contains(c));
        if self.is_wide && (is_key || is_legend && names_a_label) {
            return "";
        }
        self.is_card_open &= line.ends_with(WALLS);
        if self.is_card_open {
            line = line.trim_end_matches(WALLS).trim_end_matches(|c| !WALLS.contains(&c));
        }
        self.is_card_open |= line.ends_with("--.") || line.ends_with("─┐");
        if is_border_of_boxes(line) {
            self.is_wide = true;
            self.box_lines_left = LINES_OF_A_BOX;
        } else if self.box_lines_left > 0 {
            self.box_lines_left -= 1;
            if let Some(beside) = beside_boxes(line) {
                return beside;
            }
        }
        match line.strip_suffix(')').and_then(|line| line.rsplit_once(" (")) {
            Some((_, subject)) if is_legend && names_a_place(subject) => subject,
            _ => match line.split_once(" (") {
                Some((turn, label))
                    if is_turn(turn) && names_a_place(turn) && label.ends_with(')') =>
                {
                    turn
                }
                _ => line,
            },
        }
    }
}

fn names_a_place(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) || text.contains("Start") || text.contains("Home")
}

fn is_border_of_boxes(line: &str) -> bool {
    ["+-", "-+", "┌─", "├─", "└─"].iter().any(|corner| line.contains(corner))
}

/// What stands beside the boxes on `line`, if it is a row of a wide figure. Unlike the row of an
/// author's table, that has a box with neither a word nor a number.
fn beside_boxes(line: &str) -> Option<&str> {
    const WALLS: [char; 6] = ['|', '│', '>', '<', '→', '←'];
    let (boxes, beside) = line.rsplit_once(WALLS)?;
    let is_bare = |inside: &str| {
        !inside.is_empty() && !has_word(inside) && !inside.contains(|c: char| c.is_ascii_digit())
    };
    boxes.split(WALLS).any(is_bare).then_some(beside)
}
