//! UTF-16 as a stream of UTF-8. The crates that offer one bring the tables of every legacy encoding
//! along, which would be a sixth of the playground's download.

use std::io::{self, Cursor, Read};
use std::ops::Range;

const BLOCK: usize = 16 * 1024;
const HIGH_SURROGATES: Range<u16> = 0xd800..0xdc00;

/// `u16::from_le_bytes` or `u16::from_be_bytes`.
pub(crate) type ByteOrder = fn([u8; 2]) -> u16;

/// The whole code units in `bytes`.
pub(crate) fn units(bytes: &[u8], order: ByteOrder) -> Vec<u16> {
    bytes.as_chunks().0.iter().copied().map(order).collect()
}

/// Reads UTF-16 and gives UTF-8, with U+FFFD for what is damaged.
pub(super) struct Utf16<R> {
    source: R,
    order: ByteOrder,
    /// The bytes of a character whose end has not been read yet.
    partial: Vec<u8>,
    decoded: Cursor<String>,
}

impl<R: Read> Utf16<R> {
    pub fn new(source: R, order: ByteOrder) -> Self {
        Self { source, order, partial: Vec::new(), decoded: Cursor::default() }
    }

    /// The text of one read of the source, which may be empty, or `None` at the end.
    fn decode_more(&mut self) -> io::Result<Option<String>> {
        let mut block = [0; BLOCK];
        let length = self.source.read(&mut block)?;
        if length == 0 {
            let is_cut_off = !self.partial.is_empty();
            self.partial.clear();
            return Ok(is_cut_off.then(|| char::REPLACEMENT_CHARACTER.into()));
        }
        self.partial.extend_from_slice(&block[..length]);
        let mut units = units(&self.partial, self.order);
        units.pop_if(|last| HIGH_SURROGATES.contains(last));
        self.partial.drain(..2 * units.len());
        Ok(Some(String::from_utf16_lossy(&units)))
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.position() == self.decoded.get_ref().len() as u64 {
            let Some(text) = self.decode_more()? else { break };
            self.decoded = Cursor::new(text);
        }
        self.decoded.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(source: impl Read) -> String {
        io::read_to_string(Utf16::new(source, u16::from_le_bytes)).unwrap()
    }

    #[test]
    fn a_read_may_end_anywhere() {
        let text = "a🌷ü\n🌷";
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for at in 0..=bytes.len() {
            assert_eq!(decode(bytes[..at].chain(&bytes[at..])), text);
        }
    }

    #[test]
    fn damage_is_replaced() {
        assert_eq!(decode(&b"a\0\x00\xd8b\0\x00\xdcc"[..]), "a\u{fffd}b\u{fffd}\u{fffd}");
        assert_eq!(decode(&b"\x00\xd8"[..]), "\u{fffd}");
    }
}
