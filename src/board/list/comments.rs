//! The comments in a file of piece lists and moves.

use crate::input::blanks::skip_blanks;

/// What follows the `#` of a spreadsheet's error value, which must not pass for a comment.
const SPREADSHEET_ERRORS: [&str; 7] = ["N/A", "DIV/0!", "VALUE!", "REF!", "NAME?", "NUM!", "NULL!"];

/// `line` without its `#` comment. The line of a Markdown fence is a comment too.
///
/// `#4` may as well mean "number 4", so it is left for the grammar to refuse, unless it only
/// comments out a whole line, as in `#4 20`.
pub(crate) fn without_comment(line: &str) -> &str {
    let fence_tag = line.trim().strip_prefix("```");
    if fence_tag.is_some_and(|tag| tag.bytes().all(|byte| byte.is_ascii_alphabetic())) {
        return &line[..0];
    }
    let Some((code, comment)) = line.split_once('#') else { return line };
    let is_numbered = |after: &str| after.starts_with(|c: char| c.is_ascii_digit());
    let may_be_a_square = is_numbered(comment)
        && (!skip_blanks(code).is_empty() || comment.split('#').skip(1).any(is_numbered));
    let is_spreadsheet_error = SPREADSHEET_ERRORS.iter().any(|error| comment.starts_with(error));
    if may_be_a_square || is_spreadsheet_error { line } else { code }
}
