//! Bytes as text.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// `source` without its byte order mark, and transcoded if that says UTF-16.
pub(super) fn as_utf8<'r>(source: Box<dyn Read + 'r>) -> io::Result<Box<dyn Read + 'r>> {
    let mut source = BufReader::new(source);
    // The decoder waits for three bytes, which would hold up the answer to a typed `q`.
    if source.fill_buf()?.first().is_some_and(u8::is_ascii) {
        return Ok(Box::new(source));
    }
    Ok(Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)))
}

/// A line as UTF-8, or failing that as Windows-1252, in which every byte means something.
pub(crate) fn decode(line: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    }
}

/// Decodes each line by itself, as [`decode`] does.
pub(crate) fn decode_lines(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => Cow::Owned(bytes.split_inclusive(|&byte| byte == b'\n').map(decode).collect()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_of_windows_1252_comes_back() {
        let bytes: Vec<u8> = (0..=255).collect();
        assert_eq!(WINDOWS_1252.encode(&decode(&bytes)).0, bytes);
        assert_eq!(decode(b"\x80\x93\xe4"), "€“ä");
    }
}
