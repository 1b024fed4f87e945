//! Differences between annotated gardens, in terms of cells.

use std::iter::{once, repeat, repeat_n};

use super::lines::{content, same_visible_chars};
use super::report::Report;
use crate::figure::style::format::Format;
use crate::garden::cells::FLOWER_GLYPH;
use crate::garden::flowers::Garden;
use crate::garden::spelling::{Frame, Spelling};
use crate::grid::cell::Cell;
use crate::grid::neighbors::CellBytes;
use crate::input::blanks::is_blank;
use crate::input::span::span_of;
use crate::words::{count, shorten};

pub(super) fn explain(
    report: &mut Report,
    gardens: &[Garden],
    format: Format,
    expected: &str,
    actual: &str,
) {
    let drawn_lines = actual.lines().count();
    // Rows of spaces at the top and bottom look like empty lines, and an expected text need not have them.
    let blank_above = actual.lines().take_while(|line| line.chars().all(is_blank)).count();
    let found = content(expected).count();
    let wanted = content(actual).count();
    let file_lines: Vec<&str> = if found == wanted {
        repeat_n("", blank_above).chain(content(expected)).collect()
    } else if expected.lines().count() == drawn_lines {
        expected.lines().collect()
    } else {
        report.finding(|| match same_visible_chars(expected, actual) {
            true => "only the spacing differs".into(),
            false => format!("expected {}, but found {wanted}", count(found, "line")),
        });
        return report.diff(expected, actual);
    };
    // If spaces are cells, a difference in spacing is a difference in cells, and is reported as
    // one.
    let lines = || file_lines.iter().copied().chain(repeat("")).zip(actual.lines());
    let spaces_are_cells = gardens.first().is_some_and(|garden| {
        actual.lines().any(|line| cells_on(garden, format, line).any(|cell| cell == " "))
    });
    if !spaces_are_cells && lines().all(|(theirs, ours)| same_visible_chars(theirs, ours)) {
        report.finding(|| "the counts are the same, and only the spacing differs");
        return report.diff(expected, actual);
    }

    let mut unexplained = false;
    for ((theirs, ours), place) in lines().zip(rows(gardens, format)) {
        if theirs.trim_end_matches(is_blank) != ours.trim_end_matches(is_blank) {
            unexplained |= !place.is_some_and(|(index, row)| {
                let field = if gardens.len() > 1 {
                    format!("field {}, ", index + 1)
                } else {
                    String::new()
                };
                explain_row(report, &gardens[index], format, &field, row, theirs, ours)
            });
        }
    }
    if unexplained || !report.has_findings() {
        report.diff(expected, actual);
    }
}

/// Whether two series have the same counts. Where `theirs` is spelled with spaces, it may have lost
/// the empty columns on its right.
pub(super) fn same_counts(theirs: &[Garden], ours: &[Garden]) -> bool {
    let is_cut = |theirs: &Garden, ours: &Garden| {
        let is_start = |row: usize| {
            let rest = ours.counts.row(row).strip_prefix(theirs.counts.row(row));
            rest.is_some_and(|rest| rest.iter().all(|&cell| cell == CellBytes::NEUTRAL.empty))
        };
        theirs.spelling.empty == " "
            && theirs.rows() == ours.rows()
            && (0..ours.rows()).all(is_start)
    };
    theirs.len() == ours.len() && theirs.iter().zip(ours).all(|(a, b)| a == b || is_cut(a, b))
}

/// For each drawn line, the index of the garden and of the row that it shows.
fn rows(gardens: &[Garden], format: Format) -> impl Iterator<Item = Option<(usize, usize)>> {
    gardens.iter().enumerate().flat_map(move |(index, garden)| {
        let mut rows = 0..;
        let row = move |is_row: bool| if is_row { Some((index, rows.next()?)) } else { None };
        lines_that_are_rows(garden, format).into_iter().map(row).chain(once(None))
    })
}

/// Reports each cell that differs between two versions of a row. Returns false if none does.
fn explain_row(
    report: &mut Report,
    garden: &Garden,
    format: Format,
    field: &str,
    row: usize,
    theirs: &str,
    ours: &str,
) -> bool {
    let mut their_cells = cells_on(garden, format, theirs);
    let mut carets = Vec::new();
    // Where the last caret stands, in bytes and in characters.
    let mut bytes = 0;
    let mut chars = 0;
    for (column, our_cell) in cells_on(garden, format, ours).enumerate() {
        let their_cell = their_cells.next().unwrap_or_default().trim();
        if their_cell == our_cell.trim() {
            continue;
        }
        report.finding(|| {
            let has =
                if their_cell.is_empty() { "nothing".into() } else { shorten(their_cell, 12) };
            let describe_cell = describe_cell(garden, Cell::new(row, column), our_cell);
            format!(
                "{field}row {}, column {}: expected {has}, but {describe_cell}",
                row + 1,
                column + 1
            )
        });
        let start = span_of(ours, our_cell).start;
        chars += ours[bytes..start].chars().count();
        bytes = start;
        carets.push(chars);
    }
    if their_cells.any(|cell| !cell.trim().is_empty()) {
        let cells = count(garden.columns(), "cell");
        report.finding(|| format!("{field}row {}: expected more than its {cells}", row + 1));
        carets.push(ours.chars().count());
    }
    if !carets.is_empty() {
        report.row(format_args!("{field}row {}", row + 1), theirs, ours, &carets);
    }
    !carets.is_empty()
}

/// How many lines a drawing of `garden` in `format` has.
pub(super) fn line_count(garden: &Garden, format: Format) -> usize {
    lines_that_are_rows(garden, format).len()
}

/// Describes the cell whose actual text is `shown`. If the garden was read from someone's answer,
/// its count may be wrong, and is then only quoted.
fn describe_cell(garden: &Garden, cell: Cell, shown: &str) -> String {
    let near = cell.neighbors().filter(|&other| garden.has_flower(other)).count();
    match garden.flowers_near(cell).map(usize::from) {
        None => "a flower grows there".into(),
        Some(written) if written != near => {
            format!("found {}", if shown.trim().is_empty() { "nothing" } else { shown })
        }
        Some(0) => "no flower is near".into(),
        Some(1) => "1 flower is near".into(),
        Some(near) => format!("{near} flowers are near"),
    }
}

/// For each line of a drawing in `format`, whether it is a row.
fn lines_that_are_rows(garden: &Garden, format: Format) -> Vec<bool> {
    if let Some(rulers) = garden.spelling.rulers.as_ref().filter(|_| format != Format::Unicode) {
        return rulers.lines.iter().map(|line| line.is_row).collect();
    }
    let border = usize::from(format == Format::Unicode || garden.spelling.frame.is_some());
    let above = usize::from(garden.container.is_field()) + border;
    repeat_n(false, above)
        .chain(repeat_n(true, garden.rows()))
        .chain(repeat_n(false, border))
        .collect()
}

/// The text of each cell on `line`, taken as a row drawn in `format`.
fn cells_on<'a>(
    garden: &Garden,
    format: Format,
    line: &'a str,
) -> Box<dyn Iterator<Item = &'a str> + 'a> {
    if format == Format::Unicode {
        let spaced = Spelling { separator: Some(' '), ..Spelling::compact(FLOWER_GLYPH, "·") };
        return Box::new(spaced.cells(line.trim_matches([' ', '│'])));
    }
    if let Some(rulers) = &garden.spelling.rulers {
        return Box::new(rulers.cells(line).into_iter());
    }
    let row = garden.spelling.frame.and(Frame::inside(line)).unwrap_or(line);
    Box::new(garden.spelling.cells(garden.spelling.trim(row)))
}
