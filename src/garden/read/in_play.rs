//! Gardens as a player has them: counts, covered cells, flags and labels.
//!
//! Each cell that is no count is swapped for a flower. The text is then an answer, which is read in
//! any spelling, and the cells get their own meaning back in the order in which they were typed.

use std::io::Read;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::answers::{Answers, is_field_heading};
use super::options::GardenOptions;
use crate::board::notation::turn::after_keyword;
use crate::error::{Error, Result};
use crate::garden::cells::{FLOWER_GLYPH, UNKNOWN};
use crate::garden::cover::{CellState, Cover};
use crate::garden::flowers::{Garden, invalid};
use crate::garden::play::Play;
use crate::garden::spelling::Container;
use crate::input::blanks::is_blank;
use crate::input::reader::TextReader;
use crate::input::span::span_of;
use crate::limits;

impl Garden {
    /// Reads gardens as a player sees them, and counts nothing.
    ///
    /// `#` and `?` are covered, `F` is a flag, a digit or an empty cell is open, and any other letter is
    /// a label on a covered cell. An empty line separates gardens, and a line such as `caption Before`
    /// belongs to the next one.
    ///
    /// ```
    /// use boardwright::{Drawing, Garden, GardenOptions, Style};
    ///
    /// let typed = "caption Before\n###\n121\n\ncaption After\nF#F\n121\n";
    /// let gardens = Garden::read_in_play(typed.as_bytes(), &GardenOptions::new())?;
    /// let panels = Drawing::of_gardens(&gardens, &Style::new().columns(2))?;
    /// assert_eq!(panels.as_str(), "Before    After\n###       F#F\n121       121\n");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first line that is not part of a garden, or if there is none.
    pub fn read_in_play(source: impl Read, options: &GardenOptions) -> Result<Vec<Self>> {
        read(TextReader::new(source), options)
    }
}

pub(crate) fn read(mut text: TextReader<'_>, options: &GardenOptions) -> Result<Vec<Garden>> {
    options.check()?;
    let first_line = text.next_number();
    let text = text.rest(limits::IN_PLAY)?;
    let lines = Vec::from_iter(text.lines());
    let is_row = Vec::from_iter((0..lines.len()).map(|index| is_row(&lines, index)));
    let mut gardens = Vec::new();
    let mut captions: Vec<(usize, &str)> = Vec::new();
    let mut fields = 0;
    let mut index = 0;
    while let Some(&line) = lines.get(index) {
        let rows = is_row[index..].iter().take_while(|&&is_row| is_row).count();
        if rows > 0 {
            let rows = &lines[index..index + rows];
            let caption =
                Vec::from_iter(captions.drain(..).map(|(_, words)| words.trim())).join("\n");
            limits::WORDS.check(caption.chars().count())?;
            limits::HELD_COUNT.check(gardens.len() + 1)?;
            let mut garden = read_one(rows, caption, options)
                .map_err(|error| error.on_line(first_line + index))?;
            if index > 0 && is_field_heading(lines[index - 1]) {
                fields += 1;
                garden.container = Container::Field(fields);
            }
            gardens.push(garden);
        }
        captions.extend(after_keyword(line, "caption").map(|words| (index, words)));
        index += rows.max(1);
    }
    if let Some(&(index, _)) = captions.first() {
        let error =
            invalid("no garden follows this `caption`").at(lines[index], 0..lines[index].len());
        return Err(error.on_line(first_line + index).with_help("put it above its garden"));
    }
    if gardens.is_empty() {
        return Err(invalid("there is no garden here")
            .with_help("type its rows, such as `#F#` above `121`"));
    }
    Ok(gardens)
}

/// A line of spaces is a row of open zeros, if it is as long as a line beside it.
fn is_row(lines: &[&str], index: usize) -> bool {
    let line = lines[index];
    if line.chars().all(is_blank) {
        let beside = [lines[..index].last(), lines.get(index + 1)];
        let mut lengths = beside.into_iter().flatten().map(|other| other.chars().count());
        return lengths.any(|length| (1..=line.chars().count()).contains(&length));
    }
    let is_fence = line.trim_start().starts_with("```");
    !is_fence && !is_field_heading(line) && after_keyword(line, "caption").is_none()
}

/// What a character other than a count or an empty cell stands for.
enum Typed<'a> {
    Flower,
    Covered,
    QuestionMark,
    Flag,
    Label(&'a str),
}

impl<'a> Typed<'a> {
    /// `None` for a character that an answer may have too, or that is an error there.
    fn of(character: &'a str, options: &GardenOptions) -> Option<Self> {
        let is_named = |c: char| options.is_cell(c) || options.separator.given() == Some(c);
        Some(match character {
            _ if options.is_flower(character) => Self::Flower,
            _ if character.parse().is_ok_and(is_named) => return None,
            "*" | FLOWER_GLYPH => Self::Flower,
            "#" | "▒" => Self::Covered,
            "?" => Self::QuestionMark,
            "F" | "⚑" => Self::Flag,
            _ if character.starts_with(char::is_alphabetic) => Self::Label(character),
            _ => return None,
        })
    }
}

/// Errors count `rows` from line 1.
fn read_one(rows: &[&str], caption: String, options: &GardenOptions) -> Result<Garden> {
    let is_unicode = rows[0].trim_start().starts_with('╭');
    let flower = if is_unicode { FLOWER_GLYPH } else { &options.flower };
    let mut typed = Vec::new();
    let mut answer = String::new();
    for character in rows.iter().flat_map(|row| row.graphemes(true).chain(["\n"])) {
        let meaning = Typed::of(character, options);
        answer += if meaning.is_some() { flower } else { character };
        typed.extend(meaning);
    }
    let mut answers = Answers::default();
    let options = GardenOptions { prefer_separated: true, ..options.clone() };
    answers.add(&answer, 1, &options).map_err(|error| relocate(error, rows))?;
    let mut garden = answers.gardens.remove(0);
    if garden.spelling.rulers.is_none()
        && !garden.spelling.has_visible_empty()
        && answer.contains('0')
    {
        garden.spelling.empty = "0".into();
    }

    let mut play = Play {
        cover: Cover::over(garden.size()),
        labels: Default::default(),
        question_marks: Default::default(),
        caption: Some(caption).filter(|caption| !caption.is_empty()),
    };
    let mut typed = typed.into_iter();
    for cell in garden.size().cells() {
        match garden.has_flower(cell).then(|| typed.next()).flatten() {
            None | Some(Typed::Flower) => _ = play.cover.set(cell, CellState::Open),
            Some(Typed::Flag) => _ = play.cover.set(cell, CellState::Flagged),
            Some(Typed::Covered) => {}
            Some(Typed::QuestionMark) => _ = play.question_marks.insert(cell),
            Some(Typed::Label(letter)) => _ = play.labels.insert(cell, letter.into()),
        }
        if play.cover.state(cell) != CellState::Open {
            garden.counts[cell] = UNKNOWN;
        }
    }
    garden.play = Some(Arc::new(play));
    Ok(garden)
}

/// Points `error` at the cell as it was typed.
fn relocate(error: Error, rows: &[&str]) -> Error {
    let Some((line, column)) = error.line().zip(error.column()) else { return error };
    let Some(row) = rows.get(line - 1) else { return error };
    let character = row.graphemes(true).nth(column - 1).unwrap_or(&row[row.len()..]);
    error.at(row, span_of(row, character)).on_line(line)
}
