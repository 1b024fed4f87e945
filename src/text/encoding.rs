//! Encodings and line ends.

use std::borrow::Cow;
use std::io::{self, Read};

use memchr::memchr;
use yore::code_pages::CP1252;

use super::utf16::{ByteOrder, Utf16};

pub(super) const PAGE: usize = 4096;
/// Each mark, and the byte order if it is one of UTF-16.
const BYTE_ORDER_MARKS: [(&[u8], Option<ByteOrder>); 3] = [
    (b"\xef\xbb\xbf", None),
    (b"\xff\xfe", Some(u16::from_le_bytes)),
    (b"\xfe\xff", Some(u16::from_be_bytes)),
];

/// `source` without its byte order mark, and transcoded if that says UTF-16.
///
/// It waits for no more input than it takes to tell a mark, so that a short line typed at a
/// terminal is answered at once.
pub(super) fn as_utf8<'r>(mut source: Box<dyn Read + 'r>) -> io::Result<Box<dyn Read + 'r>> {
    let mut head = Vec::new();
    let unfinished = |head: &[u8]| {
        BYTE_ORDER_MARKS.iter().any(|(mark, _)| mark.len() > head.len() && mark.starts_with(head))
    };
    let mut page = [0; PAGE];
    while unfinished(&head) {
        let length = read(&mut source, &mut page)?;
        if length == 0 {
            source = Box::new(io::empty());
            break;
        }
        head.extend_from_slice(&page[..length]);
    }
    let (mark, order) =
        BYTE_ORDER_MARKS.into_iter().find(|(mark, _)| head.starts_with(mark)).unwrap_or_default();
    let bytes = io::Cursor::new(head.split_off(mark.len())).chain(source);
    Ok(match order {
        Some(order) => Box::new(Utf16::new(bytes, order)),
        None => Box::new(bytes),
    })
}

/// One read, tried again if a signal interrupts it.
pub(super) fn read(source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Turns CRLF and CR into LF in place, and returns the new length.
pub(super) fn unify_line_ends(bytes: &mut [u8], mut after_cr: bool) -> usize {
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
pub(crate) fn decode(line: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(line) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => CP1252.decode(line),
    }
}

/// Decodes each line by itself, as [`decode`] does.
pub(crate) fn decode_lines(bytes: &[u8]) -> Cow<'_, str> {
    let by_line =
        |_| Cow::Owned(bytes.split_inclusive(|&byte| byte == b'\n').map(decode).collect());
    str::from_utf8(bytes).map_or_else(by_line, Cow::Borrowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_of_windows_1252_comes_back() {
        let bytes: Vec<u8> = (0..=255).collect();
        assert_eq!(CP1252.encode(&decode(&bytes)).unwrap(), bytes);
        assert_eq!(decode(b"\x80\x93\xe4"), "€“ä");
    }
}
