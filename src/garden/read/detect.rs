//! Works out how a garden is spelled from the start of its text.

use std::borrow::Cow;

use memchr::memmem;

use super::cells::VISIBLE_EMPTIES;
use super::options::{AS_EMOJI, GardenOptions};
use crate::garden::spelling::{Frame, Spelling};
use crate::grid::cell::Size;
use crate::input::blanks::{is_blank, is_space};
use crate::input::number_set::is_missing;
use crate::input::span::span_of;
use crate::words::has_word;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Whether `sample` begins like a JSON or Python list, and not like a title in brackets.
pub(super) fn is_literal(sample: &str, options: &GardenOptions) -> bool {
    let sample = sample.trim_start_matches(is_blank);
    let sample = sample.strip_prefix("array(").unwrap_or(sample);
    let first = sample.trim_start_matches(|c| is_blank(c) || c == '[' || c == '(');
    let is_a_value = first.starts_with('"')
        || sample.starts_with("[[") && first.starts_with(|c: char| c.is_ascii_digit())
        || ["true", "false", "True", "False", "null", "None", "NaN", "nan", "np."]
            .iter()
            .any(|word| first.starts_with(word));
    let is_a_title = || is_title(sample.lines().next().unwrap_or_default(), options);
    match sample.chars().next().filter(|&c| !options.is_cell(c)) {
        Some('[') => is_a_value || !is_a_title(),
        Some('(') => {
            (is_a_value || first.starts_with('\'') || sample[1..].starts_with(['(', '[']))
                && !is_a_title()
        }
        _ => false,
    }
}

/// The lines at the start of `sample` up to its last title, or nothing if it has none.
pub(super) fn titles<'a>(sample: &'a str, options: &GardenOptions) -> &'a str {
    let mut lines = sample.split_inclusive('\n').filter(|line| !line.chars().all(is_blank));
    let titles = lines.by_ref().take_while(|line| is_title(line, options));
    &sample[..titles.last().map_or(0, |line| span_of(sample, line).end)]
}

/// Whether `line` is a title: it has a word and no flower. `ooo` is no word, since it may well be a
/// row.
pub(super) fn is_title(line: &str, options: &GardenOptions) -> bool {
    let letter = |c: char| c.is_alphabetic() && !options.is_cell(c);
    let mut pairs = line.chars().zip(line.chars().skip(1));
    !line.contains(options.flower.trim_end_matches(AS_EMOJI))
        && pairs.any(|(a, b)| a != b && letter(a) && letter(b))
}

/// Whether `title` begins like a garden's `row`, so that its words may be a remark or a mistake.
pub(super) fn begins_like(title: &str, row: &str) -> bool {
    let width = row.chars().count();
    let start: String = title.chars().take(width).collect();
    let is_visible_empty = |c: char| row.contains(c) && VISIBLE_EMPTIES.concat().contains(c);
    // Spaces and separators also stand around a title.
    let is_cell = |&c: &char| is_visible_empty(c) || row.contains(c) && !has_word(&start);
    let first_word = title.split(is_blank).next().unwrap_or_default();
    2 * start.chars().filter(is_cell).count() > width
        || first_word.len() > 1
            && first_word.chars().all(is_visible_empty)
            && !title.ends_with(first_word)
}

/// Whether `title`, in an answer that has a `row`, could as well be a row that a solver got wrong.
/// Skipping it would then let its counts pass unchecked.
pub(super) fn could_be_a_row(title: &str, row: &str) -> bool {
    let title = title.trim_matches(is_blank);
    let has_digit = title.contains(|c: char| c.is_ascii_digit());
    let is_one_word = !title.contains(is_blank) && !title.ends_with(':');
    let is_capitalized =
        title.starts_with(char::is_uppercase) && title.chars().skip(1).all(char::is_lowercase);
    let is_as_long = title.chars().count() == row.chars().count() && !is_capitalized;
    let words: Vec<&str> = title.split([' ', ',', ';', '\t']).collect();
    let is_mostly_cells = 2 * words.iter().filter(|word| word.len() == 1).count() > words.len();
    is_one_word && (is_as_long || has_digit && !title.contains(char::is_lowercase))
        || is_mostly_cells
        || words.iter().any(|word| !word.is_empty() && is_missing(word))
}

/// Whether `line` is a garden's row with a remark after it, as `1*1  <- here` is. A number, a date
/// and the mark of a list or a heading are none.
pub(crate) fn begins_like_a_row(line: &str) -> bool {
    let cells = leading_cells(line);
    let has_count = cells.contains(|c: char| c.is_ascii_digit());
    let has_other_cell = cells.trim_end_matches('.').contains(['*', '·', '_'])
        || cells.starts_with('.')
        || cells.contains("..");
    has_count && has_other_cell
}

/// Whether `line` has as many cells as `row` before its words.
pub(super) fn begins_with_cells_of(line: &str, row: &str) -> bool {
    let visible = |text: &str| text.chars().filter(|&c| !is_blank(c)).count();
    visible(row) > 1 && visible(leading_cells(line)) == visible(row)
}

/// The counts, flowers and empty cells that `line` begins with, up to a space.
fn leading_cells(line: &str) -> &str {
    let is_cell = |c: char| c.is_ascii_digit() || "*.·_ ".contains(c);
    let cells = &line[..line.find(|c| !is_cell(c)).unwrap_or(line.len())];
    cells.rsplit_once(' ').map_or("", |(cells, _)| cells.trim_end())
}

/// The size that a counted field's header declares. A number too large reads as the largest.
pub(super) fn header(line: &str) -> Option<Size> {
    let number = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(usize::MAX))
    };
    let mut words = line.split(is_blank).filter(|word| !word.is_empty());
    let size = Size { rows: number(words.next()?)?, columns: number(words.next()?)? };
    words.next().is_none().then_some(size)
}

/// Whether `sample` is counted fields. With digits as cells, a header could be a row as well, and is
/// taken for one unless the next line has another length.
pub(super) fn is_counted(sample: &str, options: &GardenOptions) -> bool {
    let mut lines = sample.lines().filter(|line| !line.chars().all(is_blank));
    let Some(first) = lines.next().filter(|first| !options.has_counts && header(first).is_some())
    else {
        return false;
    };
    let is_spaced = options.empty.as_ref().is_none_or(|empty| empty == " ");
    let could_be_a_row = first.chars().all(|c| is_blank(c) || options.is_cell(c))
        && (is_spaced || first.split_whitespace().all(|word| word.len() == 1));
    let length =
        |line: &str| if is_spaced { line.chars().count() } else { line.split_whitespace().count() };
    !could_be_a_row
        || !options.pad && lines.next().is_some_and(|second| length(second) != length(first))
}

fn first_line(sample: &str) -> Option<&str> {
    sample.lines().find(|line| !line.chars().all(is_blank))
}

/// The spelling of `sample`, which has no title.
pub(super) fn spelling(sample: &str, options: &GardenOptions) -> Spelling {
    let first = first_line(sample).unwrap_or_default().trim_matches(is_blank);
    if is_counted(sample, options) {
        let mut lines = sample.lines();
        let mut rows = Vec::new();
        while let Some(size) = lines.find_map(header) {
            rows.extend(lines.by_ref().take(size.rows));
        }
        return of_rows(&rows.join("\n"), options);
    }
    let frames = |c: char| {
        matches!(c, '+' | '|') && !options.is_cell(c) && options.separator.given() != Some(c)
    };
    if !first.starts_with(frames) {
        return of_rows(sample, options);
    }

    let rows: Vec<&str> = sample.lines().filter_map(Frame::inside).collect();
    let mut spelling = of_rows(&rows.join("\n"), options);
    let row = rows.first().copied().unwrap_or_default();
    let cells = span_of(row, spelling.trim(row));
    spelling.frame = Some(Frame {
        width: first.chars().count().saturating_sub(2),
        margins: (row[..cells.start].chars().count(), row[cells.end..].chars().count()),
    });
    spelling
}

pub(super) fn of_rows(rows: &str, options: &GardenOptions) -> Spelling {
    // Counts are treated as flowers here, since they too say nothing of how an empty cell is
    // written.
    let is_count = |c: char| c.is_ascii_digit() && !options.is_cell(c);
    let rows: &str = &if options.has_counts {
        rows.replace(is_count, &options.flower).into()
    } else {
        Cow::from(rows)
    };
    let empty = options.empty.as_deref().or_else(|| {
        let is_separator =
            |cell: &str| options.separator.given().is_some_and(|c| cell.chars().eq([c]));
        let free = |&cell: &&str| cell != options.flower && !is_separator(cell);
        let find =
            |cell: &'static str| Some((memmem::find(rows.as_bytes(), cell.as_bytes())?, cell));
        VISIBLE_EMPTIES.into_iter().filter(free).filter_map(find).min().map(|(_, cell)| cell)
    });
    match empty {
        Some(empty) if empty != " " => with_visible_empty(rows, empty, options),
        _ => with_blank_empty(rows, options),
    }
}

/// The spelling of `rows` whose empty cells are written as `empty`. What stands between the first
/// two cells is taken as the separator.
fn with_visible_empty(rows: &str, empty: &str, options: &GardenOptions) -> Spelling {
    let cells = [options.flower.as_str(), empty].map(|cell| cell.trim_end_matches(AS_EMOJI));
    let split =
        |text: &'_ str| cells.iter().filter_map(|cell| Some((text.find(cell)?, cell.len()))).min();
    let row =
        rows.lines().find(|row| split(row).is_some()).unwrap_or_default().trim_matches(is_blank);
    let after =
        split(row).map_or("", |(at, length)| row[at + length..].trim_start_matches(AS_EMOJI));
    let between = split(after).map_or(after, |(at, _)| &after[..at]).trim_matches('"');
    let separator = options.separator.or_detect(|| {
        let spaced = between.starts_with(is_space).then_some(' ');
        SEPARATORS.into_iter().find(|&c| between.contains(c)).or(spaced)
    });
    let gap = match separator {
        Some(c) if between.contains(c) && between.trim_matches(is_space).chars().count() <= 1 => {
            between.replace(is_space, " ")
        }
        _ => separator.into_iter().collect(),
    };
    Spelling { separator, gap, ..Spelling::compact(&options.flower, empty) }
}

fn with_blank_empty(rows: &str, options: &GardenOptions) -> Spelling {
    let flower = options.flower.as_str();
    let separator = options.separator.or_detect(|| {
        let row = rows.lines().find(|row| !row.chars().all(is_space)).unwrap_or_default();
        let found = SEPARATORS.into_iter().find(|&c| !options.is_cell(c) && row.contains(c));
        let spaced =
            || options.prefer_separated && options.empty.is_none() && alternates(rows, options);
        found.or_else(|| spaced().then_some(' '))
    });
    let Some(between) = separator else { return Spelling::compact(flower, " ") };
    let (gap, empty) = if between == ' ' {
        (" ".into(), "")
    } else if between != '\t' && rows.contains(&format!("{between} {flower}")) {
        (format!("{between} "), "")
    } else {
        (between.into(), if rows.contains(&format!("{between} {between}")) { " " } else { "" })
    };
    Spelling {
        separator,
        gap,
        ..Spelling::compact(flower, options.empty.as_deref().unwrap_or(empty))
    }
}

/// Whether every row is flowers with one space between them.
fn alternates(rows: &str, options: &GardenOptions) -> bool {
    rows.trim_matches('\n')
        .lines()
        .all(|row| row.split(is_space).all(|cell| options.is_flower(cell)))
}
