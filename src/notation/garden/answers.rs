//! Gardens that have their counts already, read with the counts as they are written.

use super::detect::is_title;
use super::options::GardenOptions;
use super::reader::GardenReader;
use crate::error::Result;
use crate::garden::flowers::{Garden, invalid};
use crate::garden::spelling::Container;
use crate::scene::garden::FLOWER_GLYPH;
use crate::text::reader::TextReader;
use crate::text::span::span_of;

/// The gardens in `text`, which is an answer in any format but SVG. Their counts may be wrong.
pub(crate) fn answers(text: &str, options: &GardenOptions) -> Result<Vec<Garden>> {
    if text.trim().is_empty() && !text.contains(' ') {
        return Err(invalid("there is no garden here").cure("give one with its counts"));
    }
    let is_heading =
        |line: &&str| line.trim().strip_prefix("Field #").is_some_and(|rest| rest.ends_with(':'));
    let mut headings = (1..).zip(text.lines()).filter(|(_, line)| is_heading(line)).peekable();
    if headings.peek().is_none() {
        return Ok(vec![answer(text, 1, options)?]);
    }
    let mut fields = Vec::new();
    while let Some((number, heading)) = headings.next() {
        let end = headings.peek().map_or(text.len(), |(_, next)| span_of(text, next).start);
        let field = answer(&text[span_of(text, heading).end..end], number, options)?;
        fields.push(Garden { container: Container::Field(fields.len() + 1), ..field });
    }
    Ok(fields)
}

/// `text` without the words below its last row.
pub(crate) fn without_closing_words<'a>(text: &'a str, options: &GardenOptions) -> &'a str {
    let lines = text.lines().rev().filter(|line| !line.trim().is_empty());
    let first = lines.take_while(|line| is_title(line, options)).last();
    match first.filter(|_| !text.trim_start().starts_with(['[', '('])) {
        Some(line) => &text[..span_of(text, line).start],
        None => text,
    }
}

/// `text` begins on line `first`.
fn answer(text: &str, first: usize, options: &GardenOptions) -> Result<Garden> {
    let (mut options, mut text) = (options.clone(), text.to_owned());
    if text.trim_start().starts_with('╭') {
        options = GardenOptions::new().flower_str(FLOWER_GLYPH).separator(Some(' ')).empty('·');
        text = text.replace(['╭', '─', '╮', '│', '╰', '╯'], " ");
    }
    // Next to a count, a space can hardly be a cell with no flower near it in every other column.
    options.prefer_separated = text.contains(|c: char| c.is_ascii_digit());
    options.has_counts = true;
    GardenReader::of_text(TextReader::new(text.as_bytes()).starting_on(first), &options)?.garden()
}
