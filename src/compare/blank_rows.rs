//! Compares the blank rows of gardens that are spelled with spaces. Such a row looks like an empty
//! line, and it matters because it shifts the other rows. But an editor may strip its spaces, or
//! add empty lines of its own.

use crate::input::blanks::is_blank;

/// A number of lines above and below the part of a text that matters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Margins {
    pub above: usize,
    pub below: usize,
}

impl Margins {
    /// Counts the blank lines that pass `counts`.
    fn of(text: &str, counts: impl Fn(&str) -> bool) -> Self {
        let count = |lines: &mut dyn Iterator<Item = &str>| {
            lines.take_while(|line| line.chars().all(is_blank)).filter(|line| counts(line)).count()
        };
        Self { above: count(&mut text.lines()), below: count(&mut text.lines().rev()) }
    }

    pub fn of_lines(text: &str) -> Self {
        Self::of(text, |_| true)
    }

    /// Only the lines that still have the white space of a row, which is `width` wide.
    pub fn of_rows(text: &str, width: usize) -> Self {
        Self::of(text, |line| !line.is_empty() && line.chars().count() >= width)
    }

    fn is_empty(self) -> bool {
        self.above == 0 && self.below == 0
    }
}

/// `None` if the blank rows of `expected` agree with `actual`. Otherwise, how many it has at the
/// top.
pub(super) fn misplaced(expected: &str, actual: Margins, width: usize) -> Option<usize> {
    let lines = Margins::of_lines(expected);
    let rows = Margins::of_rows(expected, width);
    if expected.chars().all(is_blank) {
        // If nothing is visible, each row needs a line of its own.
        let count = if rows.above > 0 { rows.above } else { lines.above.min(actual.above) };
        return (count != actual.above).then_some(count);
    }
    if !rows.is_empty() {
        let fits = rows.above == actual.above || rows.above == 0 && lines.above == actual.above;
        return (!fits || rows.below > actual.below).then_some(rows.above);
    }
    // The blank lines have no spaces left. Extra ones at the top then mean that the rows are
    // shifted down, unless the garden has no blank row at the bottom to lose, or the text has extra
    // lines at the bottom too.
    let is_padded = lines.above > actual.above && (actual.below == 0 || lines.below > actual.below);
    (lines.above != actual.above && !is_padded).then_some(lines.above)
}
