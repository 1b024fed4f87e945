//! Characters and escapes that show nothing.

use std::borrow::Cow;

/// Whether `c` shows nothing: white space, or what pasting and joining files leave behind.
#[inline]
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// `text` from its first character that is not blank.
#[inline]
pub(crate) fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(is_blank)
}

/// A space, breaking or not.
pub(crate) fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// `text` without a terminal's escapes.
pub(crate) fn strip_escapes(text: &str) -> Cow<'_, str> {
    if !text.contains('\x1b') {
        return Cow::Borrowed(text);
    }
    // Line by line, so that an escape that is never closed hides no further lines.
    let strip = |line| anstream::adapter::strip_str(line).chain(["\n"]);
    let mut plain: String = text.split('\n').flat_map(strip).collect();
    plain.pop();
    Cow::Owned(plain)
}

/// A format character, such as chats and web pages leave in copied text.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}' | '\u{e0001}'..='\u{e007f}')
}
