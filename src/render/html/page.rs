//! Fills the page's template.

use quick_xml::escape::escape;
use serde::Serialize;

use super::fragments::{Fragment, SharedFragments};
use crate::error::{Error, Result};
use crate::limits;
use crate::words::{one_line, printable_lines};

/// What the page shows of one position.
pub(crate) struct StepView {
    /// The foreground of the picture, as SVG.
    pub picture: String,
    pub text: String,
    /// The width of the board in `text`. Longer lines are wrapped.
    pub columns: usize,
    /// What the list says of it, if that is not its `words`.
    pub heading: Option<String>,
    /// What happened.
    pub words: String,
    /// The piece list.
    pub pieces: String,
    /// The rule that it breaks.
    pub fault: Option<String>,
    pub has_capture: bool,
}

/// What `replay.js` reads. A step has the fragments of its picture, text, words, pieces, fault and
/// heading.
#[derive(Serialize)]
struct Data {
    fragments: Vec<Fragment>,
    steps: Vec<[usize; 6]>,
    /// The indices of the steps with a capture.
    captures: Vec<usize>,
}

#[derive(Default)]
pub(crate) struct Page {
    fragments: SharedFragments,
    steps: Vec<[usize; 6]>,
    captures: Vec<usize>,
    faults: usize,
    columns: usize,
    /// The text, heading, pieces and fault of the first step, which show without a script.
    first: [String; 4],
}

impl Page {
    pub fn add(&mut self, step: StepView) -> Result<()> {
        let StepView { picture, text, columns, heading, words, pieces, fault, has_capture } = step;
        self.faults += usize::from(fault.is_some());
        self.columns = self.columns.max(columns);
        if has_capture {
            self.captures.push(self.steps.len());
        }
        let words = one_line(&words);
        let heading = heading.as_deref().map_or(words.clone(), printable_lines);
        let fault = fault.map(|fault| format!("Impossible: {fault}")).unwrap_or_default();
        let fragments = &mut self.fragments;
        self.steps.push([
            fragments.add_svg(&picture),
            fragments.add_split(&text, '\n'),
            fragments.add_whole(&words),
            fragments.add_split(&pieces, ' '),
            fragments.add_whole(&fault),
            fragments.add_whole(&heading),
        ]);
        if self.steps.len() == 1 {
            self.first = [text, heading, pieces, fault];
        }
        limits::REPLAY.check(fragments.size).map_err(|error| {
            error.with_help(format!("draw fewer than {} states at a time", self.steps.len()))
        })
    }

    /// `picture` is the whole SVG of the first step.
    pub fn write(self, title: &str, picture: &str) -> Result<String> {
        let Self { fragments, steps, captures, faults, columns, first } = self;
        let [text, heading, pieces, fault] = first.map(|text| escape(&text).into_owned());
        let count = steps.len();
        let next_capture = next_button("capture", "capture", captures.len());
        let data =
            serde_json::to_string(&Data { fragments: fragments.into_list(), steps, captures })
                .map_err(|error| Error::writing(error.into()))?
                // Without `<`, no text can end the element that holds the data.
                .replace('<', "\\u003c");
        Ok(format!(
            include_str!("replay.html"),
            title = escape(one_line(title)),
            style = include_str!("replay.css"),
            script = include_str!("replay.js"),
            data = data,
            next_capture = next_capture,
            next_fault = next_button("fault", "impossible", faults),
            picture = picture,
            columns = columns,
            count = count,
            text = text,
            heading = heading,
            pieces = pieces,
            fault = fault,
        ))
    }
}

/// The button that goes to the next of `count` steps, if there are any.
fn next_button(name: &str, word: &str, count: usize) -> String {
    match count {
        0 => String::new(),
        _ => format!(r#"<button type="button" data-next-{name}>Next {word} ({count})</button>"#),
    }
}
