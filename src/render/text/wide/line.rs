//! Text in several colours, and a line that it can be written on at any column.

use std::ops::Range;

use anstyle::Style;
use smol_str::SmolStr;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::render::ansi;

/// Text of one colour.
#[derive(Clone)]
pub(super) struct Span {
    pub text: SmolStr,
    pub style: Style,
}

impl Span {
    pub fn new(text: impl AsRef<str>, style: Style) -> Self {
        Self { text: SmolStr::new(text), style }
    }

    pub fn space() -> Self {
        Self::new(" ", Style::new())
    }
}

/// The columns that `spans` take.
pub(super) fn width(spans: &[Span]) -> usize {
    spans.iter().flat_map(|span| span.text.graphemes(true)).map(UnicodeWidthStr::width).sum()
}

#[derive(Default)]
pub(super) struct Line {
    /// The bytes in `text` and the colour of each column. The second column of a wide character has none.
    columns: Vec<(Range<usize>, Style)>,
    /// A space, and then everything that was written.
    text: String,
}

impl Line {
    /// Writes `spans` from `column` on, over whatever is there.
    pub fn put(&mut self, mut column: usize, spans: &[Span]) {
        if self.text.is_empty() {
            self.text.push(' ');
        }
        self.columns.resize(self.columns.len().max(column + width(spans)), (0..1, Style::new()));
        for span in spans {
            for grapheme in span.text.graphemes(true) {
                let start = self.text.len();
                self.text.push_str(grapheme);
                for index in 0..grapheme.width() {
                    let bytes = if index == 0 { start..self.text.len() } else { 0..0 };
                    self.columns[column] = (bytes, span.style);
                    column += 1;
                }
            }
        }
    }

    /// Appends the line to `out` without the spaces at its end, and leaves it empty.
    pub fn finish(&mut self, out: &mut String, is_colored: bool) {
        for run in self.columns.chunk_by(|a, b| !is_colored || a.1 == b.1) {
            let text: String = run.iter().map(|(bytes, _)| &self.text[bytes.clone()]).collect();
            ansi::paint(out, &text, if is_colored { run[0].1 } else { Style::new() });
        }
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
        self.columns.clear();
        self.text.clear();
    }
}
