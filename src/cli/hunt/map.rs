//! The map that the terminal game shows after each answer.

use std::ops::RangeInclusive;

use anstyle::{AnsiColor, Style};

use crate::garden::hunt::{Answer, Hunt};
use crate::grid::cell::Cell;

/// The most of a garden that is shown, so that the map fits a small terminal.
const MOST_ROWS: usize = 16;
const LINE_WIDTH: usize = 72;

/// The answers so far, in colour. A garden too large for the screen is shown `around` a row and column.
pub fn known(hunt: &Hunt, around: (i64, i64)) -> String {
    draw(hunt, around, |_| false)
}

/// The answers so far, and the eggs that were not found.
pub fn solution(hunt: &Hunt) -> String {
    draw(hunt, first_hidden(hunt), |cell| hunt.garden.has_flower(cell))
}

fn draw(hunt: &Hunt, around: (i64, i64), shows_egg: impl Fn(Cell) -> bool) -> String {
    let margin = hunt.rows().to_string().len() + 1;
    let width = hunt.columns().to_string().len().max(2) + 1;
    let columns = window(hunt.columns(), (LINE_WIDTH - margin) / width, around.1);
    let cell = |text: &str, style: Style| format!("{style}{text:>width$}{style:#}");

    let mut map = " ".repeat(margin + 2);
    map.extend(columns.clone().map(|column| format!("{column:>width$}")));
    map += &format!("\n{:margin$} ┌{}\n", "", "─".repeat(width * columns.clone().count() + 1));
    for row in window(hunt.rows(), MOST_ROWS, around.0) {
        map += &format!("{row:>margin$} │");
        map.extend(columns.clone().map(|column| match hunt.known(row, column) {
            None if shows_egg(Cell::new(row as usize - 1, column as usize - 1)) => {
                cell("o", AnsiColor::Magenta.on_default().bold())
            }
            None => cell("·", AnsiColor::Green.on_default()),
            Some(Answer::Near(eggs)) => cell(&eggs.to_string(), Style::new().bold()),
            Some(Answer::Egg | Answer::AlreadyFound) => {
                cell("*", AnsiColor::Yellow.on_default().bold())
            }
        }));
        map.push('\n');
    }
    map
}

/// The row and column of an egg that has not been found.
fn first_hidden(hunt: &Hunt) -> (i64, i64) {
    let eggs = hunt.garden.size().cells().filter(|&cell| hunt.garden.has_flower(cell));
    let mut places = eggs.map(|cell| (cell.row as i64 + 1, cell.column as i64 + 1));
    places.find(|&(row, column)| hunt.known(row, column).is_none()).unwrap_or((1, 1))
}

/// At most `most` of the numbers 1 to `last`, with `middle` as near their middle as it can be.
fn window(last: usize, most: usize, middle: i64) -> RangeInclusive<i64> {
    let length = last.min(most) as i64;
    let last = last as i64;
    let first = middle.saturating_sub(length / 2).clamp(1, last - length + 1);
    first..=first + length - 1
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::garden::flowers::Garden;
    use crate::input::blanks::strip_escapes;

    #[test]
    fn shows_only_what_was_asked() {
        let mut hunt = Hunt::new("*.*\n..*".parse().unwrap()).unwrap();
        hunt.ask(1, 1).unwrap();
        hunt.ask(2, 2).unwrap();
        let expected = "      1  2  3\n   ┌──────────\n 1 │  *  ·  ·\n 2 │  ·  3  ·\n";
        assert_eq!(strip_escapes(&known(&hunt, (2, 2))), expected);
    }

    #[test]
    fn a_large_garden_fits_the_screen() {
        let hunt = Hunt::new(Garden::random(500, 500, 1, 0).unwrap()).unwrap();
        let map = strip_escapes(&known(&hunt, (i64::MAX, 250))).into_owned();
        assert!(map.lines().count() < 20 && map.lines().all(|line| line.chars().count() < 80));
        assert!(map.contains("500 │") && map.contains(" 250 "), "{map}");
    }
}
