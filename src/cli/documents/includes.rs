//! mdBook's `{{#include}}`, which pastes other files into a chapter before or after this
//! preprocessor runs.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use similar::DiffOp;

use super::find::LIMIT;
use super::sandbox::DocumentContext;
use crate::compare::lines::align;
use crate::document::dialects::Dialect;
use crate::document::encoding::Document;
use crate::document::scan::scan;

/// The text of a file that a chapter may read.
pub(super) fn text_of(context: DocumentContext<'_>, path: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    context.open(path).ok()?.source.take(LIMIT as u64).read_to_end(&mut bytes).ok()?;
    Some(Document::decode(&bytes).text)
}

/// The line number and the path of each `{{#include}}` in `text`.
fn directives(text: &str) -> impl Iterator<Item = (usize, &Path)> {
    (1..).zip(text.lines()).flat_map(|(number, line)| {
        let unescaped = line.match_indices("{{").filter(|&(at, _)| !line[..at].ends_with('\\'));
        unescaped.filter_map(move |(at, opener)| {
            let target = line[at + opener.len()..].trim_start().strip_prefix("#include")?;
            Some((number, Path::new(target.trim_start().split([':', '}', ' ']).next()?)))
        })
    })
}

/// Those `{{#include}}`s in `text` that bring in a marker, however indirectly.
pub(super) fn with_markers<'t>(
    context: DocumentContext<'_>,
    text: &'t str,
) -> Vec<(usize, &'t Path)> {
    let has_markers = |path: &Path| {
        let mut waiting = vec![path.to_owned()];
        let mut seen = HashSet::<PathBuf>::new();
        while let Some(path) = waiting.pop() {
            let is_new = context.resolve(&path).is_ok_and(|real| seen.insert(real));
            let Some(text) = is_new.then(|| text_of(context, &path)).flatten() else { continue };
            if scan(&text, Dialect::Markdown, false)
                .findings
                .iter()
                .any(|finding| finding.marker().is_some())
            {
                return true;
            }
            waiting.extend(directives(&text).map(|(_, inner)| path.with_file_name(inner)));
        }
        false
    };
    directives(text).filter(|(_, path)| has_markers(path)).collect()
}

/// Where the lines of a chapter stood in its own file.
pub(super) struct Origins(Vec<DiffOp>);

pub(super) struct Origin {
    /// In the chapter's own file.
    pub line: usize,
    /// Whether the text was pasted in at that line.
    pub is_included: bool,
}

impl Origins {
    pub fn new(file: &str, chapter: &str) -> Self {
        let lines = |text| str::lines(text).collect::<Vec<_>>();
        Self(align(&lines(file), &lines(chapter)))
    }

    /// Where line `number` of the chapter comes from.
    pub fn of(&self, number: usize) -> Origin {
        match self.0.iter().find(|step| step.new_range().contains(&(number - 1))) {
            Some(&DiffOp::Equal { old_index, new_index, .. }) => {
                Origin { line: number - new_index + old_index, is_included: false }
            }
            Some(step) => Origin { line: step.old_range().start + 1, is_included: true },
            None => Origin { line: number, is_included: false },
        }
    }
}
