//! The one bounded reader behind every text input.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;
use std::{fmt, mem};

use memchr::memchr;

use super::encoding::{as_utf8, decode};
use super::line_ends::LineEnds;
use crate::error::{Error, ErrorKind, Result};
use crate::limits::{self, BLOCK, Limit};

/// Reads lines of text however they were saved.
///
/// It takes LF, CRLF, CR and a missing final newline; UTF-8 with or without a byte order mark;
/// and UTF-16 with one. Any other encoding is an error.
///
/// ```
/// use boardwright::TextReader;
///
/// let mut text = TextReader::new(&b"\xef\xbb\xbfone\r\ntwo\rN\xc3\xa4he"[..]);
/// assert_eq!(text.read_to_string(1024)?, "one\ntwo\nNähe\n");
/// # Ok::<(), boardwright::Error>(())
/// ```
pub struct TextReader<'r> {
    source: Box<dyn Read + 'r>,
    buffer: Vec<u8>,
    /// The part of `buffer` that is decoded and not yet taken. Its only line end is LF.
    unread: Range<usize>,
    lines_taken: usize,
    line_ends: LineEnds,
    /// Whether the last line so far lacks its line end.
    is_line_open: bool,
    started: bool,
    ended: bool,
}

/// A line without its line end.
pub(crate) struct Line<'a> {
    pub number: usize,
    pub text: Cow<'a, str>,
}

impl Line<'_> {
    /// Points `error` at the bytes `span` of this line.
    pub fn locate_error(&self, error: Error, span: Range<usize>) -> Error {
        error.at(&self.text, span).on_line(self.number)
    }

    pub fn into_owned(self) -> Line<'static> {
        Line { number: self.number, text: Cow::Owned(self.text.into_owned()) }
    }
}

impl<'r> TextReader<'r> {
    /// Wraps `source`, which needs no buffer of its own.
    pub fn new(source: impl Read + 'r) -> Self {
        Self {
            source: Box::new(source),
            buffer: Vec::new(),
            unread: 0..0,
            lines_taken: 0,
            line_ends: LineEnds::default(),
            is_line_open: false,
            started: false,
            ended: false,
        }
    }

    /// Numbers the lines from `number`, for a source that is part of a larger file.
    pub(crate) fn starting_on(self, number: usize) -> Self {
        Self { lines_taken: number - 1, ..self }
    }

    /// The number of the line that comes next.
    pub(crate) fn next_number(&self) -> usize {
        self.lines_taken + 1
    }

    /// All the remaining lines, each ended by LF.
    ///
    /// # Errors
    /// If reading fails, or there are more than `limit` bytes.
    pub fn read_to_string(&mut self, limit: usize) -> Result<String> {
        // One byte over is the final newline, which may be this reader's own.
        if self.look_ahead(limit.saturating_add(2))?.len().saturating_sub(1) > limit {
            let size = match limit / limits::MIB {
                0 => format!("{limit} bytes"),
                mib => format!("{mib} MiB"),
            };
            let message = format!("the input is past the limit of {size}");
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        let unread = mem::take(&mut self.unread);
        let mut bytes = mem::take(&mut self.buffer);
        bytes.truncate(unread.end);
        bytes.drain(..unread.start);
        String::from_utf8(bytes)
            .or_else(|error| decode(error.as_bytes(), self.next_number()).map(String::from))
    }

    /// Like [`read_to_string`](Self::read_to_string), with a named limit.
    pub(crate) fn rest(&mut self, limit: Limit) -> Result<String> {
        let name = |e: Error| if e.kind() == ErrorKind::TooLarge { limit.error() } else { e };
        self.read_to_string(limit.most).map_err(name)
    }

    /// The next line, as soon as it has arrived, or `None` at the end.
    #[inline]
    pub(crate) fn line(&mut self, limit: Limit) -> Result<Option<Line<'_>>> {
        let Some(length) = self.await_line(limit)? else { return Ok(None) };
        let start = self.unread.start;
        self.skip(length + 1, 1);
        let text = decode(&self.buffer[start..start + length], self.lines_taken)?.into();
        Ok(Some(Line { number: self.lines_taken, text }))
    }

    /// Reads until a whole line is buffered, and returns its length in bytes.
    #[inline]
    pub(crate) fn await_line(&mut self, limit: Limit) -> Result<Option<usize>> {
        let mut searched = 0;
        loop {
            let end = memchr(b'\n', &self.buffered()[searched..]).map(|at| searched + at);
            searched = self.unread.len();
            if end.unwrap_or(searched) > limit.most {
                let start = String::from_utf8_lossy(&self.buffered()[..searched.min(256)]);
                return Err(limit.error().at(&start, 0..0).on_line(self.lines_taken + 1));
            }
            if end.is_some() || !self.fill()? {
                return Ok(end);
            }
        }
    }

    /// The unread text that has arrived so far.
    #[inline]
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// Reads until `length` bytes are buffered or the input ends, and takes none of them.
    pub(crate) fn look_ahead(&mut self, length: usize) -> Result<&[u8]> {
        while self.unread.len() < length && self.fill()? {}
        Ok(self.buffered())
    }

    /// Whether all that remains of the input is buffered.
    pub(crate) fn has_ended(&self) -> bool {
        self.ended
    }

    /// Takes `bytes` buffered bytes, which make up `lines` whole lines.
    #[inline]
    pub(crate) fn skip(&mut self, bytes: usize, lines: usize) {
        self.unread.start += bytes;
        self.lines_taken += lines;
    }

    /// Reads once more. Returns false if the input had already ended.
    fn fill(&mut self) -> Result<bool> {
        if self.ended {
            return Ok(false);
        }
        if !mem::replace(&mut self.started, true) {
            let source = mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = as_utf8(source).map_err(Error::reading)?;
        }
        self.make_room();
        let fresh = &mut self.buffer[self.unread.end..][..BLOCK];
        let length = match self.source.read(fresh) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            length => length.map_err(Error::reading)?,
        };
        if length == 0 {
            self.ended = true;
            fresh[0] = b'\n';
            self.unread.end += usize::from(self.is_line_open);
        } else {
            self.is_line_open = !matches!(fresh[length - 1], b'\n' | b'\r');
            self.unread.end += self.line_ends.normalize(&mut fresh[..length]);
        }
        Ok(true)
    }

    /// Moves the unread bytes to the front of the buffer, and makes room for a block after them.
    fn make_room(&mut self) {
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..self.unread.len();
        }
        if self.buffer.len() < self.unread.end + BLOCK {
            self.buffer.resize(self.unread.end + BLOCK, 0);
        }
    }
}

impl fmt::Debug for TextReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextReader").field("lines_taken", &self.lines_taken).finish_non_exhaustive()
    }
}
