//! Text in several colours, and a line that it can be written on at any column.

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

/// One span for each column. A character that is two columns wide is followed by an empty one.
#[derive(Default)]
pub(super) struct Line(Vec<Span>);

impl Line {
    /// Writes `spans` from `column` on, over whatever is there.
    pub fn put(&mut self, mut column: usize, spans: &[Span]) {
        self.0.resize(self.0.len().max(column + width(spans)), Span::space());
        for span in spans {
            for grapheme in span.text.graphemes(true) {
                for index in 0..grapheme.width() {
                    self.0[column] = Span::new(if index == 0 { grapheme } else { "" }, span.style);
                    column += 1;
                }
            }
        }
    }

    /// Appends the line to `out` without the spaces at its end, and leaves it empty.
    pub fn finish(&mut self, out: &mut String, style_of: impl Fn(&Span) -> Style) {
        for run in self.0.chunk_by(|a, b| style_of(a) == style_of(b)) {
            let text: String = run.iter().map(|span| span.text.as_str()).collect();
            ansi::paint(out, &text, style_of(&run[0]));
        }
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
        self.0.clear();
    }
}
