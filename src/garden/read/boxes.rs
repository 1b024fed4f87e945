//! Reads a garden with a bar on both sides of each cell, and maybe with lines between its rows.

use unicode_segmentation::UnicodeSegmentation;

use super::options::{GardenOptions, Separator};
use super::rulers::Unruled;
use crate::error::Result;
use crate::garden::flowers::invalid;
use crate::garden::rulers::{RuledLine, Rulers, column_after};
use crate::input::blanks::is_blank;

const BARS: [char; 2] = ['|', '│'];
const JUNCTIONS: &str = "+┌┬┐├┼┤└┴┘";
const DASHES: &str = "-=─";

/// Whether `sample` begins with a line such as `+-+-+`, or with rows such as `|*| |`.
pub(super) fn is_boxed(sample: &str, options: &GardenOptions) -> bool {
    let mut lines =
        sample.lines().map(|line| line.trim_matches(is_blank)).filter(|line| !line.is_empty());
    let Some(first) = lines.next() else { return false };
    let least_walls = match options.separator {
        _ if options.is_cell('|') || options.is_cell('+') => return false,
        Separator::Given('|') if !is_rule(first) => 2,
        Separator::Given('|') | Separator::Detect => 3,
        _ => return false,
    };
    // The last line of a sample may be cut short.
    let is_barred = |line: &str| is_rule(line) || line.starts_with(BARS) && line.ends_with(BARS);
    let has_bars =
        is_barred(first) && lines.clone().zip(lines.skip(1)).all(|(line, _)| is_barred(line));
    has_bars && walls(first).len() >= least_walls
}

/// `text` [is boxed](is_boxed), and begins on line `first`.
pub(super) fn take_off(text: &str, first: usize) -> Result<Unruled> {
    let filled = (first..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_blank));
    // A cell that is nothing needs room for its count.
    let with_room = |line: &str| line.replace("||", "| |").replace("||", "| |");
    let (numbers, lines): (Vec<usize>, Vec<RuledLine>) = filled
        .map(|(number, line)| (number, RuledLine { text: with_room(line), is_row: !is_rule(line) }))
        .unzip();
    let walls_of_first = walls(&lines[0].text);
    let rows = || lines.iter().filter(|line| line.is_row).map(|line| &line.text);
    // Cells stand as far from their left wall as the first one that shows.
    let first_shown = rows().find_map(|row| {
        let inside = row.split(BARS).skip(1).find(|inside| !inside.chars().all(is_blank))?;
        Some(inside.chars().take_while(|&c| is_blank(c)).count() + 1)
    });
    let column = |pair: &[usize]| {
        (pair[0] + first_shown.unwrap_or((pair[1] - pair[0]) / 2)).min(pair[1] - 1)
    };
    let columns = walls_of_first.windows(2).map(column).collect();
    let mut rulers = Rulers { columns, lines: Vec::new() };

    let mut rows = String::new();
    let mut line_numbers = Vec::new();
    for (&number, RuledLine { text, .. }) in
        numbers.iter().zip(&lines).filter(|(_, line)| line.is_row)
    {
        let cells = rulers.cells(text);
        let shown =
            |text: &str| text.chars().filter(|&c| !is_blank(c) && !BARS.contains(&c)).count();
        if walls(text) != walls_of_first || shown(text) != shown(&cells.concat()) {
            let error =
                invalid("this row does not line up with the first line").at(text, 0..text.len());
            return Err(error
                .on_line(number)
                .with_help("put each bar, and each cell, under the one above"));
        }
        rows.extend(cells.into_iter().chain(["\n"]));
        line_numbers.push(number);
    }
    rulers.lines = lines;
    Ok(Unruled { rulers, rows, line_numbers })
}

/// The columns of the screen in which `line` has a bar or a junction.
fn walls(line: &str) -> Vec<usize> {
    let is_rule = is_rule(line);
    let mut column = 0;
    let wall = |character: &str| {
        let start = column;
        column = column_after(column, character);
        (character.starts_with(BARS) || is_rule && JUNCTIONS.contains(character)).then_some(start)
    };
    line.graphemes(true).filter_map(wall).collect()
}

/// Whether `line` is like `+-+-+` or `|---|---|`. `|-|-|` is a row of empty cells.
fn is_rule(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    let is_part = |c: char| BARS.contains(&c) || JUNCTIONS.contains(c) || DASHES.contains(c);
    line.chars().all(is_part)
        && (line.starts_with(|c| JUNCTIONS.contains(c)) || line.contains("|--"))
}
