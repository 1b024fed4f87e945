//! Decodes a document so that it can be written back in the very same bytes.

use encoding_rs::WINDOWS_1252;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16 {
        big_endian: bool,
    },
    /// Any other file. Every byte means something in it, so none is lost.
    Windows1252,
}

const BOM: &str = "\u{feff}";

impl Encoding {
    /// `None` for damaged UTF-16.
    pub fn decode(bytes: &[u8]) -> Option<(Self, String)> {
        let (encoding, units) = match bytes {
            [0xff, 0xfe, rest @ ..] => {
                (Self::Utf16 { big_endian: false }, (encoding_rs::UTF_16LE, rest))
            }
            [0xfe, 0xff, rest @ ..] => {
                (Self::Utf16 { big_endian: true }, (encoding_rs::UTF_16BE, rest))
            }
            [0xef, 0xbb, 0xbf, rest @ ..] => (Self::Utf8WithBom, (encoding_rs::UTF_8, rest)),
            _ if str::from_utf8(bytes).is_ok() => (Self::Utf8, (encoding_rs::UTF_8, bytes)),
            _ => (Self::Windows1252, (WINDOWS_1252, bytes)),
        };
        let text = units.0.decode_without_bom_handling_and_without_replacement(units.1)?;
        Some((encoding, text.into_owned()))
    }

    /// `None` if the encoding lacks one of the characters.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        Some(match self {
            Self::Utf8 => text.into(),
            Self::Utf8WithBom => [BOM, text].concat().into(),
            Self::Utf16 { big_endian } => {
                let bytes = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                BOM.encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect()
            }
            Self::Windows1252 => {
                let (bytes, _, lost) = WINDOWS_1252.encode(text);
                (!lost).then_some(bytes)?.into()
            }
        })
    }
}
