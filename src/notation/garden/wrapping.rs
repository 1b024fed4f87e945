//! What stands around a garden in its file: titles, and a Markdown fence.

use std::borrow::Cow;
use std::io::Cursor;

use super::detect;
use super::options::GardenOptions;
use crate::error::Result;
use crate::garden::flowers::invalid;
use crate::limits::{self, MIB};
use crate::setting::Setting;
use crate::text::blanks::is_blank;
use crate::text::encoding::decode_lines;
use crate::text::reader::TextReader;
use crate::text::span::span_of;
use crate::words::quote;

/// How much text settles the spelling. 1 MiB of UTF-16 decodes to at most this.
const LOOK_AHEAD: usize = MIB + MIB / 2;
const MOST_NOTES: usize = 10;

/// The start of the unread `text`, from which the spelling is detected. It ends on a whole
/// character. In a framed garden it reaches at least to the end of the first row, since the border
/// shows no cells.
pub(super) fn sample<'a>(text: &'a mut TextReader<'_>) -> Result<Cow<'a, str>> {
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
    Ok(decode_lines(&bytes[..(end.saturating_sub(3)..=end).rfind(begins_character).unwrap_or(end)]))
}

/// Makes `text` the inside of `fence`, which opens after `above` lines.
pub(super) fn enter_fence(
    text: &mut TextReader<'_>,
    (above, fence): (usize, Fence),
    options: &GardenOptions,
    notes: &mut Vec<String>,
) -> Result<()> {
    skip_lines(text, above, notes)?;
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
    if let Some((number, _)) = after.peek() {
        notes.push(format!("skipped what follows the fence, from line {number}"));
    }
    // In an answer, skipped rows would pass as correct, so only words may follow the fence.
    if options.has_counts
        && let Some((number, line)) = after
            .find(|(_, line)| !detect::is_title(line, options) || detect::could_be_a_row(line, ""))
    {
        let error = invalid("there is more after the garden").at(line, 0..line.len());
        return Err(error.on_line(number).with_help("keep one garden a file"));
    }
    *text = TextReader::new(Cursor::new(inside)).starting_on(first);
    Ok(())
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
pub(super) fn skip_titles(
    text: &mut TextReader<'_>,
    options: &GardenOptions,
    notes: &mut Vec<String>,
) -> Result<bool> {
    let ended = text.has_ended();
    let first = text.next_number();
    let sample = sample(text)?;
    let titles = detect::titles(&sample, options);
    let title = titles.trim_matches(is_blank).lines().next().unwrap_or_default();
    if sample[titles.len()..].bytes().all(|byte| byte == b'\n') && (!titles.is_empty() || !ended) {
        let error = match ended {
            true => invalid("there is no garden here, only a title"),
            false => invalid("no garden begins within the limit of the first 1.5 MiB"),
        };
        let error = error
            .at(&sample, if title.is_empty() { 0..0 } else { span_of(&sample, title) })
            .on_line(first);
        return Err(error.with_help("add its rows").suggest(
            &[Setting::FLOWER, Setting::EMPTY],
            "if letters stand for cells, name them with {}",
        ));
    }
    let row = sample[titles.len()..].lines().find(|line| !line.is_empty()).unwrap_or_default();
    let doubtful = titles.lines().find(|title| detect::could_be_a_row(title, row));
    if let Some(title) = doubtful.filter(|_| options.has_counts) {
        let error = invalid(format!("{} could be a title or a row", quote(title.trim())));
        return Err(error
            .at(&sample, span_of(&sample, title))
            .on_line(first)
            .with_help("correct the row, or end a title with a colon")
            .suggest(
                &[Setting::FLOWER, Setting::EMPTY],
                "if letters stand for cells, name them with {}",
            ));
    }
    let count = titles.lines().count();
    skip_lines(text, count, notes).map(|()| count > 0)
}

/// The note on a title in line `number`.
pub(super) fn skipped_title(number: usize, title: &str) -> String {
    format!("skipped line {number} as a title: {}", quote(title))
}

fn skip_lines(text: &mut TextReader<'_>, count: usize, notes: &mut Vec<String>) -> Result<()> {
    for _ in 0..count {
        let Some(line) = text.line(limits::ROW_BYTES)? else { break };
        let title = line.text.trim_matches(is_blank);
        if !title.is_empty() && notes.len() < MOST_NOTES {
            notes.push(skipped_title(line.number, title));
        }
    }
    Ok(())
}
