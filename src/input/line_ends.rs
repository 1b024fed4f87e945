//! Turns CRLF and CR into LF.

use std::borrow::Cow;

use memchr::memchr;

/// Works through a text in parts, which may end between a CR and its LF.
#[derive(Default)]
pub(super) struct LineEnds {
    after_cr: bool,
}

impl LineEnds {
    /// Changes the next part in place, and returns its new length.
    pub fn normalize(&mut self, bytes: &mut [u8]) -> usize {
        let mut from = 0;
        let mut to = 0;
        while from < bytes.len() {
            from += usize::from(self.after_cr && bytes[from] == b'\n');
            let cr = memchr(b'\r', &bytes[from..]).map(|at| from + at);
            let end = cr.map_or(bytes.len(), |at| at + 1);
            if let Some(at) = cr {
                bytes[at] = b'\n';
            }
            if from != to {
                bytes.copy_within(from..end, to);
            }
            to += end - from;
            from = end;
            self.after_cr = cr.is_some();
        }
        to
    }
}

/// `text` with LF for every line end.
pub(crate) fn normalized(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text.into();
    }
    let mut bytes = Vec::from(text);
    let length = LineEnds::default().normalize(&mut bytes);
    bytes.truncate(length);
    String::from_utf8(bytes).expect("only ASCII bytes were changed").into()
}
