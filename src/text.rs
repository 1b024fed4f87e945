//! The one bounded reader behind every text input.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;
use std::{fmt, mem};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memchr;

use crate::error::{Error, ErrorKind, Result};
use crate::limits::{self, Limit};

/// The size of one read: few system calls, yet a block and its answer fit the second-level cache.
pub(crate) const BLOCK: usize = 128 * 1024;
const PAGE: usize = 4096;
const CACHE_LINE: usize = 64;

const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

/// Reads lines of text however they were saved.
///
/// It takes LF, CRLF, CR and a missing final newline; UTF-8 with or without a byte order mark;
/// and UTF-16 with one. A line that is not valid UTF-8 is read as Windows-1252.
///
/// ```
/// use boardwright::TextReader;
///
/// let mut text = TextReader::new(&b"\xef\xbb\xbfone\r\ntwo\rN\xe4he"[..]);
/// assert_eq!(text.read_line()?.as_deref(), Some("one"));
/// assert_eq!(text.read_to_string(1024)?, "two\nNähe\n");
/// # Ok::<(), boardwright::Error>(())
/// ```
pub struct TextReader<'r> {
    source: Box<dyn Read + 'r>,
    buffer: Vec<u8>,
    /// The part of `buffer` that is decoded and not yet taken. Its only line end is LF.
    unread: Range<usize>,
    lines_taken: usize,
    /// The last byte from the source, which tells whether an LF completes a CRLF.
    last_byte: Option<u8>,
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
    pub fn blame(&self, error: Error, span: Range<usize>) -> Error {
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
            last_byte: None,
            started: false,
            ended: false,
        }
    }

    /// The next line without its line end, as soon as it has arrived, or `None` at the end.
    ///
    /// # Errors
    /// If reading fails, or the line is longer than 1 MiB.
    pub fn read_line(&mut self) -> Result<Option<String>> {
        Ok(self.line(limits::LINE)?.map(|line| line.text.into_owned()))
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
        Ok(String::from_utf8(bytes).unwrap_or_else(|e| decode_lines(e.as_bytes()).into_owned()))
    }

    /// Like [`read_to_string`](Self::read_to_string), with a named limit.
    pub(crate) fn rest(&mut self, limit: Limit) -> Result<String> {
        let name = |e: Error| if e.kind() == ErrorKind::TooLarge { limit.error() } else { e };
        self.read_to_string(limit.most).map_err(name)
    }

    #[inline]
    pub(crate) fn line(&mut self, limit: Limit) -> Result<Option<Line<'_>>> {
        let Some(length) = self.await_line(limit)? else { return Ok(None) };
        let start = self.unread.start;
        self.skip(length + 1, 1);
        let text = decode(&self.buffer[start..start + length]);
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
                let start = decode(&self.buffered()[..searched.min(256)]);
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
            self.choose_encoding().map_err(Error::reading)?;
        }
        // Small inputs are common, so the buffer grows to a whole block only when it is used.
        let room = if self.last_byte.is_none() { PAGE } else { BLOCK };
        self.make_room(room);
        let fresh = &mut self.buffer[self.unread.end..][..room];
        let length = read(&mut self.source, fresh).map_err(Error::reading)?;
        if length == 0 {
            self.ended = true;
            fresh[0] = b'\n';
            self.unread.end += usize::from(!matches!(self.last_byte, None | Some(b'\n' | b'\r')));
        } else {
            let after_cr = self.last_byte.replace(fresh[length - 1]) == Some(b'\r');
            self.unread.end += unify_line_ends(&mut fresh[..length], after_cr);
        }
        Ok(true)
    }

    /// Makes `room` bytes free after the unread ones, starting on a cache line if that is cheap.
    /// Some processors copy from a file four times slower to a place just off one.
    fn make_room(&mut self, room: usize) {
        let length = self.unread.len();
        let needed = CACHE_LINE + length + room;
        if self.buffer.len() < needed {
            self.buffer.resize(needed, 0);
        }
        // A long line that is still growing stays put, or reading it would take quadratic time.
        if self.unread.start >= CACHE_LINE || length <= BLOCK {
            let start = self.buffer[length..].as_ptr().addr().wrapping_neg() % CACHE_LINE;
            self.buffer.copy_within(self.unread.clone(), start);
            self.unread = start..start + length;
        }
    }

    /// Waits for no more input than it takes to tell a byte order mark, so that a short line typed
    /// at a terminal is answered at once.
    fn choose_encoding(&mut self) -> io::Result<()> {
        let mut head = Vec::new();
        let unfinished = |head: &[u8]| {
            BYTE_ORDER_MARKS.iter().any(|mark| mark.len() > head.len() && mark.starts_with(head))
        };
        let mut source = mem::replace(&mut self.source, Box::new(io::empty()));
        let mut page = [0; PAGE];
        while unfinished(&head) {
            let length = read(&mut source, &mut page)?;
            if length == 0 {
                source = Box::new(io::empty());
                break;
            }
            head.extend_from_slice(&page[..length]);
        }
        let (encoding, mark) = Encoding::for_bom(&head).unwrap_or((UTF_8, 0));
        let bytes = io::Cursor::new(head.split_off(mark)).chain(source);
        self.source = if encoding == UTF_8 {
            Box::new(bytes)
        } else {
            Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(bytes))
        };
        Ok(())
    }
}

/// Hands out many short lines faster than [`TextReader::line`], by decoding a block at a time.
pub(crate) struct ShortLines<'r> {
    text: TextReader<'r>,
    block: String,
    /// Where the next line begins in `block`.
    next: usize,
}

impl<'r> ShortLines<'r> {
    pub fn new(source: impl Read + 'r) -> Self {
        Self { text: TextReader::new(source), block: String::new(), next: 0 }
    }

    /// Whether the next line may have to wait for the source.
    pub fn may_wait(&self) -> bool {
        self.next == self.block.len()
    }

    /// The next line and its number.
    #[inline]
    pub fn next(&mut self, limit: Limit) -> Result<Option<(usize, &str)>> {
        if self.may_wait() {
            self.text.await_line(limit)?;
            let buffered = self.text.buffered();
            let whole = memchr::memrchr(b'\n', buffered).map_or(0, |end| end + 1);
            self.block.replace_range(.., &decode_lines(&buffered[..whole]));
            self.text.skip(whole, 0);
            self.next = 0;
        }
        let rest = &self.block[self.next..];
        let Some(end) = memchr(b'\n', rest.as_bytes()) else { return Ok(None) };
        self.next += end + 1;
        self.text.skip(0, 1);
        Ok(Some((self.text.lines_taken, &rest[..end])))
    }
}

impl fmt::Debug for TextReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextReader").field("lines_taken", &self.lines_taken).finish_non_exhaustive()
    }
}

fn read(source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Turns CRLF and CR into LF in place, and returns the new length.
fn unify_line_ends(bytes: &mut [u8], mut after_cr: bool) -> usize {
    let (mut from, mut to) = (0, 0);
    while from < bytes.len() {
        from += usize::from(after_cr && bytes[from] == b'\n');
        let cr = memchr(b'\r', &bytes[from..]).map(|at| from + at);
        let end = cr.map_or(bytes.len(), |at| at + 1);
        if let Some(at) = cr {
            bytes[at] = b'\n';
        }
        if from != to {
            bytes.copy_within(from..end, to);
        }
        (from, to, after_cr) = (end, to + end - from, true);
    }
    to
}

/// A line as UTF-8, or failing that as Windows-1252, in which every byte means something.
#[inline]
fn decode(line: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(line) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    }
}

/// Decodes each line by itself, as [`TextReader::line`] would.
pub(crate) fn decode_lines(bytes: &[u8]) -> Cow<'_, str> {
    let by_line =
        |_| Cow::Owned(bytes.split_inclusive(|&byte| byte == b'\n').map(decode).collect());
    str::from_utf8(bytes).map_or_else(by_line, Cow::Borrowed)
}

/// Whether `c` shows nothing: white space, or what pasting and joining files leave behind.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// `text` without a terminal's colour escapes.
pub(crate) fn strip_colors(text: &str) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once("\x1b[") else {
        return Cow::Borrowed(text);
    };
    let mut plain = first.to_owned();
    for part in rest.split("\x1b[") {
        match part.trim_start_matches(|c| matches!(c, '0'..='9' | ';' | ':')).strip_prefix('m') {
            Some(after) => plain.push_str(after),
            None => plain.extend(["\x1b[", part]),
        }
    }
    Cow::Owned(plain)
}

/// The bytes that `part`, a slice of `text`, takes up in it.
pub(crate) fn span_of(text: &str, part: &str) -> Range<usize> {
    let start = nom::Offset::offset(text, part);
    start..start + part.len()
}
