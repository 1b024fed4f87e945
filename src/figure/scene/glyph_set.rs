//! The characters that a text diagram uses for pieces and trails, and those that are still free for
//! marks and labels.

use std::collections::{BTreeMap, BTreeSet};

use crate::input::blanks::is_blank;
use crate::input::glyphs::{is_glyph, is_reserved};
use smol_str::SmolStr;

/// The glyphs for marks, in the order of preference. None of them begins a quote, a comment or a
/// fence.
pub(crate) const SIGNS: &str = "?+%$=:;";

#[derive(Clone, Debug, Default)]
pub(crate) struct GlyphSet {
    pub cell_width: usize,
    /// The symbol of an ordinary square. It is left out when numbers are shown.
    pub plain: SmolStr,
    /// What the Unicode format shows in place of a character.
    pub unicode: BTreeMap<char, char>,
    /// The glyph for several pieces on one tile.
    pub stack: char,
    /// The glyphs of a trail: where it begins, what it passes, and a piece that it bumps.
    pub origin: char,
    pub passed: char,
    pub bumped: char,
    /// The glyph of each kind of piece.
    pub pieces: Vec<char>,
    /// The players' names and letters in lower case, with which a line of pieces begins.
    pub players: Vec<String>,
    /// Every character that means something already, in text or in Unicode.
    taken: BTreeSet<char>,
}

impl GlyphSet {
    /// Chooses glyphs that are not among those `taken`, nor swapped by `unicode`.
    pub fn new(
        mut taken: BTreeSet<char>,
        stack: Option<char>,
        unicode: BTreeMap<char, char>,
    ) -> Self {
        taken.extend(unicode.iter().flat_map(|(&from, &to)| [from, to]).chain(stack));
        let mut glyph_set = Self { taken, unicode, ..Self::default() };
        let mut take = |preferred: &str| {
            let glyph = glyph_set.spare(preferred).next().unwrap_or(char::REPLACEMENT_CHARACTER);
            glyph_set.taken.insert(glyph);
            glyph
        };
        let origin = take("@%$");
        let passed = take("~:;");
        let bumped = take("xX");
        let stack = stack.unwrap_or_else(|| take("&"));
        Self { origin, passed, bumped, stack, ..glyph_set }
    }

    pub fn is_spare(&self, c: char) -> bool {
        is_glyph(c) && !is_reserved(c) && !self.taken.contains(&c)
    }

    /// Keeps `c` from being used for a mark or a label.
    pub fn reserve(&mut self, c: char) {
        self.taken.insert(c);
    }

    /// Whether `c` stands for a piece or a trail.
    pub fn is_overlay(&self, c: char) -> bool {
        self.pieces.contains(&c) || [self.stack, self.origin, self.passed, self.bumped].contains(&c)
    }

    /// Whether `line`, below a line that lists hidden pieces, lists more of them.
    pub fn continues_list(&self, line: &str) -> bool {
        let line = line.to_lowercase();
        let Some((name, pieces)) = line.split_once(':') else { return false };
        let is_tight = pieces.starts_with(char::is_alphanumeric);
        match self.players.iter().any(|player| player == name) {
            true if is_tight => names_start_or_home(&line) || !pieces.trim().contains(is_blank),
            true => is_only_pieces(&line),
            false => is_tight && is_only_pieces(&line) && names_start_or_home(&line),
        }
    }

    /// Whether a reader would refuse `line` under a board, as pieces that are not written like a list.
    pub fn resembles_pieces(&self, line: &str) -> bool {
        looks_like_listed_pieces(line, |word| self.players.contains(&word.to_lowercase()))
    }

    /// The glyphs that are still free: those of `preferred` first, and then letters of any script.
    pub fn spare<'a>(&'a self, preferred: &'a str) -> impl Iterator<Item = char> + 'a {
        let letters =
            ('a'..='z').chain('A'..='Z').chain('\u{c0}'..=char::MAX).filter(|c| c.is_alphabetic());
        preferred.chars().chain(letters).filter(|&c| self.is_spare(c))
    }
}

/// Whether `line` has nothing but players and places, and one of those is a Start or Home. However
/// it is punctuated, as in `red=start`, it is then meant as pieces, unless it is written like the
/// caption `Red home` or the legend `r = red:start`.
pub(crate) fn looks_like_listed_pieces(line: &str, is_player: impl Fn(&str) -> bool) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_area = |word: &str| ["start", "home"].iter().any(|area| area.eq_ignore_ascii_case(word));
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_caption = line.starts_with(char::is_uppercase) && !line.contains([':', '=']);
    let is_legend =
        line.strip_prefix(|c: char| !c.is_uppercase()).is_some_and(|rest| rest.starts_with(" = "));
    !is_caption
        && !is_legend
        && words.next().is_some_and(&is_player)
        && words.clone().any(is_area)
        && words.all(|word| is_player(word) || is_area(word) || is_number(word))
        && !line.trim_end().ends_with("->")
}

/// Whether `line` has nothing but names with their colons, numbers, `start` and `home`.
pub(crate) fn is_only_pieces(line: &str) -> bool {
    let is_entry = |word: &str| {
        word.ends_with(':')
            || word.trim_start_matches('@').bytes().all(|byte| byte.is_ascii_digit())
            || names_start_or_home(word)
    };
    let mut words = words_of_list(line);
    words.next().is_some_and(|first| first.ends_with(':') && first.starts_with(char::is_alphabetic))
        && words.clone().next().is_some()
        && words.all(is_entry)
}

pub(crate) fn names_start_or_home(line: &str) -> bool {
    words_of_list(line).any(|word| ["start", "home"].iter().any(|w| w.eq_ignore_ascii_case(word)))
}

fn words_of_list(line: &str) -> impl Iterator<Item = &str> + Clone {
    let words = line.split(|c: char| is_blank(c) || ",;[]*".contains(c));
    words.flat_map(|word| word.split_inclusive(':'))
}
