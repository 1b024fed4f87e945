//! A document as text, and the way back to bytes in which all that is not edited stays as it was.

use std::borrow::Cow;
use std::ops::Range;

use yore::code_pages::CP1252;

use crate::text::encoding::decode;
use crate::text::utf16::{ByteOrder, units};

pub(crate) struct Document {
    /// With its own line ends.
    pub text: String,
    byte_order_mark: &'static [u8],
    /// The encoding of the document as a whole, which new lines get.
    encoding: Encoding,
    /// The lines of `text` that are Windows-1252 in a document that is otherwise UTF-8.
    legacy_lines: Vec<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

/// Replaces the bytes `range` of a document's text. `text` has LF as its line end.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Document {
    pub fn new(text: String) -> Self {
        Self { text, byte_order_mark: b"", encoding: Encoding::Utf8, legacy_lines: Vec::new() }
    }

    /// `None` for damaged UTF-16.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (byte_order_mark, encoding, order): (&[u8], _, ByteOrder) = match bytes {
            [0xff, 0xfe, ..] => (b"\xff\xfe", Encoding::Utf16Le, u16::from_le_bytes),
            [0xfe, 0xff, ..] => (b"\xfe\xff", Encoding::Utf16Be, u16::from_be_bytes),
            [0xef, 0xbb, 0xbf, rest @ ..] => return Some(Self::by_line(b"\xef\xbb\xbf", rest)),
            _ => return Some(Self::by_line(b"", bytes)),
        };
        let text = String::from_utf16(&units(&bytes[2..], order))
            .ok()
            .filter(|_| bytes.len().is_multiple_of(2))?;
        Some(Self { text, byte_order_mark, encoding, legacy_lines: Vec::new() })
    }

    fn by_line(byte_order_mark: &'static [u8], bytes: &[u8]) -> Self {
        let mut document =
            Self { byte_order_mark, ..Self::new(String::with_capacity(bytes.len())) };
        let mut shows_utf8 = !byte_order_mark.is_empty();
        for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            let (start, decoded) = (document.text.len(), decode(line));
            document.text.push_str(&decoded);
            match decoded {
                Cow::Borrowed(line) => shows_utf8 |= !line.is_ascii(),
                Cow::Owned(_) => document.legacy_lines.push(start..document.text.len()),
            }
        }
        if !shows_utf8 && !document.legacy_lines.is_empty() {
            (document.encoding, document.legacy_lines) = (Encoding::Windows1252, Vec::new());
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
            let encoding = if is_in_legacy_line { Encoding::Windows1252 } else { self.encoding };
            encoding.write(&text.replace('\n', end), &mut bytes)?;
        }
        self.keep(kept..self.text.len(), &mut bytes)?;
        Some(bytes)
    }

    fn keep(&self, Range { mut start, end }: Range<usize>, bytes: &mut Vec<u8>) -> Option<()> {
        for legacy_line in
            self.legacy_lines_from(start).iter().take_while(|legacy_line| legacy_line.start < end)
        {
            let part = legacy_line.start.max(start)..legacy_line.end.min(end);
            self.encoding.write(&self.text[start..part.start], bytes)?;
            start = part.end;
            Encoding::Windows1252.write(&self.text[part], bytes)?;
        }
        self.encoding.write(&self.text[start..end], bytes)
    }

    /// The stray lines that end after byte `at`.
    fn legacy_lines_from(&self, at: usize) -> &[Range<usize>] {
        &self.legacy_lines[self.legacy_lines.partition_point(|legacy_line| legacy_line.end <= at)..]
    }
}

impl Encoding {
    fn write(self, text: &str, bytes: &mut Vec<u8>) -> Option<()> {
        match self {
            Self::Utf8 => bytes.extend(text.bytes()),
            Self::Utf16Le => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            Self::Utf16Be => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
            Self::Windows1252 => bytes.extend_from_slice(&CP1252.encode(text).ok()?),
        }
        Some(())
    }
}

fn line_end(text: &str) -> Option<&'static str> {
    ["\r\n", "\r", "\n"].into_iter().find(|end| text.starts_with(end))
}
