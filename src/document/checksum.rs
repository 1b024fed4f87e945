//! The checksums in a closing comment, which record what boardwright wrote.
//!
//! Documents store them, so the algorithm can never change: CRC-32, as in zlib, of the text's UTF-8
//! without its white space.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Checksum(u32);

impl Checksum {
    /// Of an empty text, or of a block that was not written.
    pub const NOTHING: Self = Self(0);

    pub fn of(text: &str) -> Self {
        let mut hasher = crc32fast::Hasher::new();
        text.split_whitespace().for_each(|word| hasher.update(word.as_bytes()));
        Self(hasher.finalize())
    }
}

/// What a closing comment says after `boardwright end`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Record {
    /// Of the fence's content, or of the image line.
    pub block: Checksum,
    /// Of the picture's file, if the marker has one.
    pub file: Option<Checksum>,
}

impl Record {
    /// `None` if `words` has anything but checksums, which rewriting the comment would lose.
    pub(super) fn parse(words: &str) -> Option<Self> {
        let checksum = |word: &str| u32::from_str_radix(word, 16).ok().map(Checksum);
        let checksums: Vec<_> = words.split_whitespace().map(checksum).collect::<Option<_>>()?;
        match checksums[..] {
            [] => Some(Self { block: Checksum::NOTHING, file: None }),
            [block] => Some(Self { block, file: None }),
            [block, file] => Some(Self { block, file: Some(file) }),
            _ => None,
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.block.0)?;
        self.file.map_or(Ok(()), |file| write!(f, " {:08x}", file.0))
    }
}
