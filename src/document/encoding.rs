//! A document as text, and the way back to bytes in which all that is not edited stays as it was.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Stands for each byte beyond ASCII in a document whose encoding is unknown.
pub(crate) const UNKNOWN_BYTE: char = '\x1a';

pub(crate) struct Document<'b> {
    /// With its own line ends.
    pub text: String,
    byte_order_mark: &'b [u8],
    /// The bytes after the byte order mark.
    bytes: &'b [u8],
    /// `None` for an encoding other than UTF-8 and UTF-16, of which only ASCII is read and written.
    encoding: Option<&'static Encoding>,
}

/// Replaces the bytes `range` of a document's text. `text` has LF as its line end.
pub(crate) struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl<'b> Document<'b> {
    pub fn decode(bytes: &'b [u8]) -> Self {
        let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let (byte_order_mark, bytes) = bytes.split_at(mark_length);
        let ascii = |&byte: &u8| if byte.is_ascii() { char::from(byte) } else { UNKNOWN_BYTE };
        let (text, encoding) =
            match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
                Some(text) => (text.into_owned(), Some(encoding)),
                None => (bytes.iter().map(ascii).collect(), None),
            };
        Self { text, byte_order_mark, bytes, encoding }
    }

    /// Whether it has a byte order mark of UTF-16, and bytes that are not.
    pub fn is_damaged(&self) -> bool {
        self.encoding.is_none() && self.byte_order_mark.len() == 2
    }

    /// The document's bytes with `edits`, which are in order. `None` if its encoding is unknown, and
    /// an edit is not ASCII.
    pub fn encode(&self, edits: &[Edit]) -> Option<Vec<u8>> {
        let mut bytes = self.byte_order_mark.to_vec();
        let usual = self.text.find(['\r', '\n']).and_then(|at| line_end(&self.text[at..]));
        let mut kept = 0;
        for Edit { range, text } in edits {
            if self.encoding.is_none() && !text.is_ascii() {
                return None;
            }
            self.copy(kept..range.start, &mut bytes);
            kept = range.end;
            // New lines end like the line that they go into.
            let end = line_end(&self.text[kept..]).or(usual).unwrap_or("\n");
            self.write(&text.replace('\n', end), &mut bytes);
        }
        self.copy(kept..self.text.len(), &mut bytes);
        Some(bytes)
    }

    fn copy(&self, range: Range<usize>, bytes: &mut Vec<u8>) {
        match self.encoding {
            Some(_) => self.write(&self.text[range], bytes),
            None => bytes.extend_from_slice(&self.bytes[range]),
        }
    }

    /// `encoding_rs` reads UTF-16, but does not write it.
    fn write(&self, text: &str, bytes: &mut Vec<u8>) {
        if self.encoding == Some(UTF_16LE) {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == Some(UTF_16BE) {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            bytes.extend_from_slice(text.as_bytes());
        }
    }
}

fn line_end(text: &str) -> Option<&'static str> {
    ["\r\n", "\r", "\n"].into_iter().find(|end| text.starts_with(end))
}
