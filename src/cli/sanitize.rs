//! Makes a message safe for a terminal.

use crate::words::shorten;

/// No line of a message is longer than this, whatever it repeats.
const LINE_WIDTH: usize = 400;
const MOST_LINES: usize = 120;

/// `text` in a bounded number of bounded lines, without characters that would drive a terminal.
pub(super) fn sanitize(text: &str) -> String {
    text.trim_end().lines().take(MOST_LINES).map(|line| shorten(line, LINE_WIDTH) + "\n").collect()
}
