//! Works out how a garden is spelled from the start of its text.

use memchr::memmem;

use super::cells::VISIBLE_EMPTIES;
use super::options::GardenOptions;
use crate::garden::spelling::{Frame, Spelling};
use crate::grid::Size;
use crate::text::blanks::{is_blank, is_space};
use crate::text::span::span_of;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Whether `sample` begins like a JSON array, and not like a title in brackets.
pub(super) fn is_json(sample: &str, options: &GardenOptions) -> bool {
    let inside = sample.trim_start_matches(is_blank).strip_prefix('[');
    inside.is_some_and(|inside| {
        let first_line = inside.lines().next().unwrap_or_default();
        !options.is_cell('[')
            && (inside.trim_start().starts_with('"') || !is_title(first_line, options))
    })
}

/// The lines at the start of `sample` up to its last title, or nothing if it has none.
pub(super) fn titles<'a>(sample: &'a str, options: &GardenOptions) -> &'a str {
    let mut lines = sample.split_inclusive('\n').filter(|line| !line.chars().all(is_blank));
    let titles = lines.by_ref().take_while(|line| is_title(line, options));
    &sample[..titles.last().map_or(0, |line| span_of(sample, line).end)]
}

/// A title has a word and no flower. `ooo` is no word, since it may well be a row.
fn is_title(line: &str, options: &GardenOptions) -> bool {
    let letter = |c: char| c.is_alphabetic() && Some(c) != options.empty;
    let mut pairs = line.chars().zip(line.chars().skip(1));
    !line.contains(options.flower) && pairs.any(|(a, b)| a != b && letter(a) && letter(b))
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

/// Whether `sample` is counted fields. With digits as cells, a header would look like a row.
pub(super) fn is_counted(sample: &str, options: &GardenOptions) -> bool {
    !('0'..='9').any(|digit| options.is_cell(digit))
        && first_line(sample).and_then(header).is_some()
}

fn first_line(sample: &str) -> Option<&str> {
    sample.lines().find(|line| !line.chars().all(is_blank))
}

/// The spelling of `sample`, which has no title.
pub(super) fn spelling(sample: &str, options: &GardenOptions) -> Spelling {
    let first = first_line(sample).unwrap_or_default().trim_matches(is_blank);
    if is_counted(sample, options) {
        let rows: Vec<&str> = sample.lines().filter(|line| header(line).is_none()).collect();
        return of_rows(&rows.join("\n"), options);
    }
    let frames = |c: char| {
        matches!(c, '+' | '|') && !options.is_cell(c) && options.separator != Some(Some(c))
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

fn of_rows(rows: &str, options: &GardenOptions) -> Spelling {
    let empty = options.empty.or_else(|| {
        let free = |&c: &char| c != options.flower && options.separator != Some(Some(c));
        let find = |c: char| Some((memmem::find(rows.as_bytes(), c.to_string().as_bytes())?, c));
        let found = VISIBLE_EMPTIES.into_iter().filter(free).filter_map(find);
        found.min().map(|(_, c)| c)
    });
    match empty {
        Some(empty) if empty != ' ' => with_visible_empty(rows, empty, options),
        _ => with_blank_empty(rows, options),
    }
}

/// Whatever stands between the first two cells separates them all.
fn with_visible_empty(rows: &str, empty: char, options: &GardenOptions) -> Spelling {
    let is_cell = |c: char| c == options.flower || c == empty;
    let row = rows.lines().find(|row| row.contains(is_cell)).unwrap_or_default();
    let row = row.trim_matches(is_blank);
    let between = row.split(is_cell).nth(1).unwrap_or_default().trim_matches('"');
    let separator = options.separator.unwrap_or_else(|| {
        let spaced = between.starts_with(is_space).then_some(' ');
        SEPARATORS.into_iter().find(|&c| between.contains(c)).or(spaced)
    });
    let gap = match separator {
        Some(c) if between.contains(c) && between.trim_matches(is_space).chars().count() <= 1 => {
            between.replace(is_space, " ")
        }
        _ => separator.into_iter().collect(),
    };
    Spelling { separator, gap, ..Spelling::compact(options.flower, empty) }
}

fn with_blank_empty(rows: &str, options: &GardenOptions) -> Spelling {
    let flower = options.flower;
    let separator = options.separator.unwrap_or_else(|| {
        let row = rows.lines().find(|row| !row.chars().all(is_space)).unwrap_or_default();
        let found = SEPARATORS.into_iter().find(|&c| c != flower && row.contains(c));
        let spaced =
            || options.prefer_separated && options.empty.is_none() && alternates(rows, flower);
        found.or_else(|| spaced().then_some(' '))
    });
    let Some(between) = separator else { return Spelling::compact(flower, ' ') };
    let (gap, empty) = if between == ' ' {
        (" ".into(), None)
    } else if between != '\t' && rows.contains(&format!("{between} {flower}")) {
        (format!("{between} "), None)
    } else {
        (between.into(), rows.contains(&format!("{between} {between}")).then_some(' '))
    };
    Spelling { flower, empty: options.empty.or(empty), separator, gap, frame: None }
}

/// Whether every row is flowers with one space between them.
fn alternates(rows: &str, flower: char) -> bool {
    let is_flower = |cell: &str| cell.chars().eq([flower]);
    rows.trim_matches('\n').lines().all(|row| row.split(is_space).all(is_flower))
}
