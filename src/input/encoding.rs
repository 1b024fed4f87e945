//! Bytes as text.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Error, ErrorKind, Result};

/// `source` without its byte order mark, and transcoded if that says UTF-16.
pub(super) fn as_utf8<'r>(source: Box<dyn Read + 'r>) -> io::Result<Box<dyn Read + 'r>> {
    let mut source = BufReader::new(source);
    // The decoder waits for three bytes, which would hold up the answer to a typed `q`.
    if source.fill_buf()?.first().is_some_and(u8::is_ascii) {
        return Ok(Box::new(source));
    }
    Ok(Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)))
}

/// `bytes` as text. Their first line has the number `first_line`.
pub(crate) fn decode(bytes: &[u8], first_line: usize) -> Result<&str> {
    str::from_utf8(bytes).map_err(|source| {
        let at = source.valid_up_to();
        let shown = String::from_utf8_lossy(&bytes[..bytes.len().min(at + 256)]);
        Error::new(ErrorKind::Read, "this line is not UTF-8")
            .caused_by(io::Error::new(io::ErrorKind::InvalidData, source))
            .at(&shown, at..at + char::REPLACEMENT_CHARACTER.len_utf8())
            .on_line(first_line)
            .with_help("save the file as UTF-8")
    })
}
