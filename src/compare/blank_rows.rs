//! In a garden spelled with spaces, a row without counts looks like an empty line. Such rows say
//! where the others are, while an editor may strip them or add empty lines of its own.

use crate::text::blanks::is_blank;

/// The blank lines above and below the ink of a text.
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

/// How many blank rows `expected` has above its ink, unless they fit the blank rows `actual`.
pub(super) fn misplaced(expected: &str, actual: Margins, width: usize) -> Option<usize> {
    let (lines, rows) = (Margins::of_lines(expected), Margins::of_rows(expected, width));
    if expected.chars().all(is_blank) {
        // With no ink to go by, each row needs its line.
        let count = if rows.above > 0 { rows.above } else { lines.above.min(actual.above) };
        return (count != actual.above).then_some(count);
    }
    if !rows.is_empty() {
        let fits = rows.above == actual.above || rows.above == 0 && lines.above == actual.above;
        return (!fits || rows.below > actual.below).then_some(rows.above);
    }
    // Stripped of their spaces, spare lines above are rows that were shifted down, unless there is
    // no room for that or the text has spare lines below as well.
    let is_padded = lines.above > actual.above && (actual.below == 0 || lines.below > actual.below);
    (lines.above != actual.above && !is_padded).then_some(lines.above)
}
