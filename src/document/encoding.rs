//! A document as text, and the way back to bytes in which all that is not edited stays as it was.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::text::encoding::decode;
pub(crate) struct Document {
    /// With its own line ends.
    pub text: String,
    byte_order_mark: Vec<u8>,
    /// The encoding of the document as a whole, which new lines get.
    encoding: &'static Encoding,
    /// The lines of `text` that are Windows-1252 in a document that is otherwise UTF-8.
    legacy_lines: Vec<Range<usize>>,
}

/// Replaces the bytes `range` of a document's text. `text` has LF as its line end.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Document {
    pub fn new(text: String) -> Self {
        Self { text, byte_order_mark: Vec::new(), encoding: UTF_8, legacy_lines: Vec::new() }
    }

    /// `None` for damaged UTF-16.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let (mark, bytes) = bytes.split_at(mark_length);
        if encoding == UTF_8 {
            return Some(Self::by_line(mark, bytes));
        }
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        Some(Self { byte_order_mark: mark.into(), encoding, ..Self::new(text.into()) })
    }

    /// Decodes each line as UTF-8 or as Windows-1252, and remembers which.
    fn by_line(byte_order_mark: &[u8], bytes: &[u8]) -> Self {
        let mut document = Self::new(String::with_capacity(bytes.len()));
        document.byte_order_mark = byte_order_mark.into();
        let mut shows_utf8 = !byte_order_mark.is_empty();
        for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            let start = document.text.len();
            let decoded = decode(line);
            document.text.push_str(&decoded);
            match decoded {
                Cow::Borrowed(line) => shows_utf8 |= !line.is_ascii(),
                Cow::Owned(_) => document.legacy_lines.push(start..document.text.len()),
            }
        }
        if !shows_utf8 && !document.legacy_lines.is_empty() {
            document.encoding = WINDOWS_1252;
            document.legacy_lines = Vec::new();
        }
        document
    }

    /// The document's bytes with `edits`, which are in order. `None` if an edit has a character
    /// that its encoding lacks.
    pub fn encode(&self, edits: &[Edit]) -> Option<Vec<u8>> {
        let mut bytes = self.byte_order_mark.to_vec();
        let usual = self.text.find(['\r', '\n']).and_then(|at| line_end(&self.text[at..]));
        let mut kept = 0;
        for Edit { range, text } in edits {
            self.keep(kept..range.start, &mut bytes)?;
            kept = range.end;
            // New lines end like the line that they go into, and words in a line are encoded like it.
            let end = line_end(&self.text[kept..]).or(usual).unwrap_or("\n");
            let is_in_legacy_line =
                self.legacy_lines_from(range.start).first().is_some_and(|legacy_line| {
                    legacy_line.start <= range.start && !text.starts_with('\n')
                });
            let encoding = if is_in_legacy_line { WINDOWS_1252 } else { self.encoding };
            write(encoding, &text.replace('\n', end), &mut bytes)?;
        }
        self.keep(kept..self.text.len(), &mut bytes)?;
        Some(bytes)
    }

    fn keep(&self, Range { mut start, end }: Range<usize>, bytes: &mut Vec<u8>) -> Option<()> {
        for legacy_line in
            self.legacy_lines_from(start).iter().take_while(|legacy_line| legacy_line.start < end)
        {
            let part = legacy_line.start.max(start)..legacy_line.end.min(end);
            write(self.encoding, &self.text[start..part.start], bytes)?;
            start = part.end;
            write(WINDOWS_1252, &self.text[part], bytes)?;
        }
        write(self.encoding, &self.text[start..end], bytes)
    }

    /// Those of `legacy_lines` that end after byte `at`.
    fn legacy_lines_from(&self, at: usize) -> &[Range<usize>] {
        &self.legacy_lines[self.legacy_lines.partition_point(|legacy_line| legacy_line.end <= at)..]
    }
}

/// Appends `text` in `encoding`, unless that lacks one of its characters.
fn write(encoding: &'static Encoding, text: &str, bytes: &mut Vec<u8>) -> Option<()> {
    // `encoding_rs` reads UTF-16, but does not write it.
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let to_bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        bytes.extend(text.encode_utf16().flat_map(to_bytes));
        return Some(());
    }
    let (encoded, _, has_losses) = encoding.encode(text);
    (!has_losses).then(|| bytes.extend_from_slice(&encoded))
}

fn line_end(text: &str) -> Option<&'static str> {
    ["\r\n", "\r", "\n"].into_iter().find(|end| text.starts_with(end))
}
