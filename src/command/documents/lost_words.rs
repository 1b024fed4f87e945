//! The last check before a document is written: whether the author's words would leave it.
//!
//! Whose text a block is can only be guessed. This compares the old document with the new one, and
//! so catches every wrong guess, whichever it was.

use std::fmt::Display;

use crate::command::warnings::DocumentWarnings;
use crate::diagram::own_words::{OwnWords, has_foreign_form, outside_labels};
use crate::document::removed::{Contents, replacements};

/// A line or an alt text with words that are neither ours nor drawn again.
pub(super) struct Lost {
    /// Its line in the old document, counted from 1.
    pub line: usize,
    text: String,
    is_alt: bool,
}

pub(super) fn lost_words(old: &str, new: &str, own: &OwnWords) -> Vec<Lost> {
    let old = Contents::of(old);
    let new = Contents::of(new);
    let vocabulary = own.vocabulary();
    let mut lost = Vec::new();
    let parts = outside_labels(&old.prose);
    for replacement in replacements(&old.prose, &new.prose) {
        let drawn = vocabulary.foreign_to_diagrams(&replacement.new_text);
        let new_letters = letters(&replacement.new_text);
        for index in replacement.gone {
            let part = parts[index];
            if !drawn.contains(&vocabulary.foreign_to_diagrams(part))
                || has_foreign_form(part) && !new_letters.contains(&letters(part))
            {
                let text = old.lines[index].trim().to_owned();
                lost.push(Lost { line: index + 1, text, is_alt: false });
            }
        }
    }
    for replacement in replacements(&old.alts, &new.alts) {
        let alts = replacement.new_text.lines();
        let drawn: String = alts.map(|alt| vocabulary.foreign_to_descriptions(alt)).collect();
        for index in replacement.gone {
            if !drawn.contains(&vocabulary.foreign_to_descriptions(&old.alts[index])) {
                let text = old.alts[index].clone();
                lost.push(Lost { line: old.alt_lines[index] + 1, text, is_alt: true });
            }
        }
    }
    lost.sort_by_key(|lost| lost.line);
    lost
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphabetic()).collect()
}

impl Lost {
    /// Quotes it in a warning at `place`.
    pub fn warn(&self, warnings: &DocumentWarnings<'_>, place: impl Display) {
        let (what, help) = match self.is_alt {
            true => ("alt text", "write it after `--alt` in the marker"),
            false => ("line", "move it out of the diagram, or write it after `--caption`"),
        };
        let cause = format!("the new diagram replaces this {what}");
        warnings.warn_quoting(place, &cause, &self.text, &format!("to keep it, {help}"));
    }
}
