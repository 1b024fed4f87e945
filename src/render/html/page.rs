//! Fills the page's template.

use quick_xml::escape::escape;
use serde::Serialize;

use super::fragments::{Fragment, SharedFragments};
use crate::error::{Error, Result};
use crate::limits;
use crate::words::one_line;

/// What the page shows of one position.
pub(crate) struct StepView {
    /// The foreground of the picture, as SVG.
    pub picture: String,
    pub text: String,
    /// The width of the board in `text`. Longer lines are wrapped.
    pub columns: usize,
    /// What happened.
    pub words: String,
    /// The piece list.
    pub pieces: String,
    /// The rule that it breaks.
    pub fault: Option<String>,
}

/// What `replay.js` reads. A step has the fragments of its picture, text, words, pieces and fault.
#[derive(Serialize)]
struct Data {
    fragments: Vec<Fragment>,
    steps: Vec<[usize; 5]>,
}

/// The page for `steps`, of which there is at least one. `picture` is the whole SVG of the first.
pub(crate) fn write(
    title: &str,
    picture: &str,

    steps: impl Iterator<Item = Result<StepView>>,
) -> Result<String> {
    let mut fragments = SharedFragments::default();
    let mut stored = Vec::new();
    let mut first = None;
    let mut faults = 0;
    let mut columns = 0;
    for step in steps {
        let StepView { picture, text, columns: own_columns, words, pieces, fault } = step?;
        faults += usize::from(fault.is_some());
        let words = one_line(&words);
        let fault = fault.map_or(String::new(), |fault| format!("Impossible: {fault}"));
        columns = columns.max(own_columns);
        stored.push([
            fragments.add_svg(&picture),
            fragments.add_split(&text, '\n'),
            fragments.add_whole(&words),
            fragments.add_split(&pieces, ' '),
            fragments.add_whole(&fault),
        ]);
        limits::REPLAY.check(fragments.size).map_err(|error| {
            error.with_help(format!("draw fewer than {} states at a time", stored.len()))
        })?;
        first.get_or_insert([text, words, pieces, fault]);
    }

    let [text, words, pieces, fault] =
        first.unwrap_or_default().map(|text| escape(&text).into_owned());
    let count = stored.len();
    let data = serde_json::to_string(&Data { fragments: fragments.into_list(), steps: stored })
        .map_err(|error| Error::writing(error.into()))?;
    Ok(format!(
        include_str!("replay.html"),
        title = escape(one_line(title)),
        style = include_str!("replay.css"),
        script = include_str!("replay.js"),
        // Without `<`, no text can end the element that holds the data.
        data = data.replace('<', "\\u003c"),
        next_fault = if faults == 0 {
            String::new()
        } else {
            format!(r#"<button type="button" data-next-fault>Next impossible ({faults})</button>"#)
        },
        picture = picture,
        columns = columns,
        count = count,
        text = text,
        words = words,
        pieces = pieces,
        fault = fault,
    ))
}
