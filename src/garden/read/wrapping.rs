//! What stands around a garden in its file: titles, and a Markdown fence.

use std::io::Cursor;

use super::options::GardenOptions;
use super::{detect, lookalikes};
use crate::error::Result;
use crate::garden::flowers::invalid;
use crate::input::blanks::is_blank;
use crate::input::encoding::decode;
use crate::input::reader::TextReader;
use crate::input::span::span_of;
use crate::limits::{self, MIB};
use crate::setting::Setting;
use crate::words::quote;

/// How much text settles the spelling. 1 MiB of UTF-16 decodes to at most this.
const LOOK_AHEAD: usize = MIB + MIB / 2;

/// The start of the unread `text`, from which the spelling is detected. It ends on a whole
/// character. In a framed garden it reaches at least to the end of the first row, since the border
/// shows no cells.
pub(super) fn sample<'a>(text: &'a mut TextReader<'_>) -> Result<&'a str> {
    let mut length = LOOK_AHEAD;
    while length < 2 * limits::ROW_BYTES.most {
        let bytes = text.look_ahead(length + 1)?;
        let framed = bytes[..bytes.len().min(length)].trim_ascii_start();
        if bytes.len() <= length
            || !framed.starts_with(b"+-")
            || memchr::memchr_iter(b'\n', framed).nth(1).is_some()
        {
            break;
        }
        length *= 2;
    }
    let bytes = text.buffered();
    let begins_character = |&at: &usize| bytes.get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
    let end = bytes.len().min(length);
    let end = (end.saturating_sub(3)..=end).rfind(begins_character).unwrap_or(end);
    decode(&bytes[..end], text.next_number())
}

/// Makes `text` the inside of `fence`, which opens after `above` lines. Returns whether there are words around it.
pub(super) fn enter_fence(
    text: &mut TextReader<'_>,
    (above, fence): (usize, Fence),
    options: &GardenOptions,
) -> Result<bool> {
    let has_title = skip_lines(text, above)?;
    text.line(limits::ROW_BYTES)?;
    let first = text.next_number();
    let rest = text.rest(limits::WHOLE_GARDEN)?;
    let mut lines = (first..).zip(rest.lines());
    let mut inside = String::new();
    for (_, line) in lines.by_ref().take_while(|(_, line)| !fence.closes(line)) {
        let indentation = line.len() - line.trim_start_matches(' ').len();
        inside.extend([&line[indentation.min(fence.indentation)..], "\n"]);
    }
    let mut after = lines.filter(|(_, line)| !line.chars().all(is_blank)).peekable();
    let has_words = has_title || after.peek().is_some();
    // Only words may follow the fence. In an answer, skipped rows would pass as correct.
    let is_words = |line: &str| {
        detect::is_title(line, options)
            && !fence.closes(line.trim_end_matches(char::is_alphabetic))
            && !(options.has_counts && detect::could_be_a_row(line, ""))
    };
    if let Some((number, line)) = after.find(|(_, line)| !is_words(line)) {
        let error = invalid("there is more after the garden").at(line, 0..line.len());
        return Err(error.on_line(number).with_help("keep one garden a file"));
    }
    *text = TextReader::new(Cursor::new(inside)).starting_on(first);
    Ok(has_words)
}

pub(super) struct Fence {
    mark: char,
    length: usize,
    indentation: usize,
}

impl Fence {
    /// The fence that opens below any titles in `sample`, and how many lines come before it.
    pub fn find(sample: &str, options: &GardenOptions) -> Option<(usize, Self)> {
        let opened_by = |line: &str| {
            let opening = line.trim_start_matches(' ');
            let mark =
                opening.chars().next().filter(|&c| "`~".contains(c) && !options.is_cell(c))?;
            let length = opening.len() - opening.trim_start_matches(mark).len();
            (length >= 3).then_some(Self { mark, length, indentation: line.len() - opening.len() })
        };
        let is_above = |line: &str| {
            opened_by(line).is_none()
                && (line.chars().all(is_blank) || detect::is_title(line, options))
        };
        let (above, line) = sample.lines().enumerate().find(|(_, line)| !is_above(line))?;
        Some((above, opened_by(line)?))
    }

    fn closes(&self, line: &str) -> bool {
        let line = line.trim();
        line.len() >= self.length && line.chars().all(|c| c == self.mark)
    }
}

/// Takes the titles above a garden, and returns whether there were any.
pub(super) fn skip_titles(text: &mut TextReader<'_>, options: &GardenOptions) -> Result<bool> {
    let ended = text.has_ended();
    let first = text.next_number();
    let sample = sample(text)?;
    let titles = detect::titles(sample, options);
    let title = titles.trim_matches(is_blank).lines().next().unwrap_or_default();
    if sample[titles.len()..].bytes().all(|byte| byte == b'\n') && (!titles.is_empty() || !ended) {
        let error = match ended {
            true => invalid("there is no garden here, only a title"),
            false => invalid("no garden begins within the limit of the first 1.5 MiB"),
        };
        let error = error
            .at(sample, if title.is_empty() { 0..0 } else { span_of(sample, title) })
            .on_line(first);
        let error = error.with_help("add its rows").suggest(
            &[Setting::FLOWER, Setting::EMPTY],
            "if letters stand for cells, name them with {}",
        );
        return Err(if title.contains(['#', '?']) { lookalikes::in_play(error) } else { error });
    }
    let row = sample[titles.len()..].lines().find(|line| !line.is_empty()).unwrap_or_default();
    let is_doubtful = |title: &&str| {
        detect::is_title(title, options)
            && (detect::begins_like(title, row)
                || options.has_counts && detect::could_be_a_row(title, row))
    };
    if let Some(title) = titles.lines().find(is_doubtful) {
        let error = invalid(format!("{} could be a title or a row", quote(title.trim())));
        return Err(error
            .at(sample, span_of(sample, title))
            .on_line(first)
            .with_help(
                "write only cells in a row, and begin a title with a word and end it with a colon",
            )
            .suggest(
                &[Setting::FLOWER, Setting::EMPTY],
                "if letters stand for cells, name them with {}",
            ));
    }
    let count = titles.lines().count();
    skip_lines(text, count)
}

/// Returns whether any of the lines had text.
fn skip_lines(text: &mut TextReader<'_>, count: usize) -> Result<bool> {
    let mut has_text = false;
    for _ in 0..count {
        let line = text.line(limits::ROW_BYTES)?;
        has_text |= line.is_some_and(|line| !line.text.chars().all(is_blank));
    }
    Ok(has_text)
}
