//! A marker's command line: which lines belong to it, and where quoting may not do what was meant.

use super::problem::Problem;

const DROPPED_BACKSLASH: Problem = Problem {
    cause: "a shell would drop the `\\` in this marker",
    help: "write `/` between folders, or put the word in single quotes",
};
const DROPPED_WORDS: Problem = Problem {
    cause: "`#` would begin a comment, and drop the words after it",
    help: "put words with `#` in quotes, or move the comment out of the marker",
};

/// Whether a further line of a marker begins with an option. Rows of a garden such as `--*-`,
/// `--o-` and `-o -` do not.
pub(super) fn continues_command(line: &str) -> bool {
    let line = line.trim_start();
    if let Some(file) = line.strip_prefix("-o ") {
        return file.to_ascii_lowercase().contains(".svg");
    }
    let word = line.split([' ', '\t', '=']).next().unwrap_or_default();
    let name = word.strip_prefix("--").unwrap_or_default();
    let mut letters = name.chars().filter(|&c| c != '-');
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c == '-')
        && letters.next().is_some_and(|first| letters.any(|c| c != first))
}

/// Takes a last `\` off `command`, unless that is escaped itself. Returns whether there was one.
pub(super) fn strip_continuation(command: &mut String) -> bool {
    let backslashes = command.len() - command.trim_end_matches('\\').len();
    let is_continued = backslashes % 2 == 1;
    command.truncate(command.len() - usize::from(is_continued));
    is_continued
}

/// What is wrong, if a shell's rules of quoting would drop words of `command` that may be meant.
pub(crate) fn dropped_by_quoting(command: &str) -> Option<Problem> {
    let mut chars = command.char_indices();
    let mut quote = None;
    let mut in_word = false;
    while let Some((at, c)) = chars.next() {
        match (quote, c) {
            (Some(open), _) if c == open => quote = None,
            (Some('"'), '\\') => _ = chars.next(),
            (Some(_), _) => {}
            (None, '\'' | '"') => quote = Some(c),
            (None, '\\') => {
                if chars.next().is_some_and(|(_, c)| c.is_alphanumeric() || "._-".contains(c)) {
                    return Some(DROPPED_BACKSLASH);
                }
            }
            (None, '#') if !in_word => {
                let comment = command[at..].lines().next().unwrap_or_default();
                let is_option =
                    |word: &str| ["-o", "-b"].contains(&word) || continues_command(word);
                let is_remark = comment.starts_with("# ") && comment.contains(char::is_alphabetic);
                if !is_remark || comment.split_whitespace().any(is_option) {
                    return Some(DROPPED_WORDS);
                }
                chars.find(|&(_, c)| c == '\n');
                continue;
            }
            (None, _) => {}
        }
        in_word = quote.is_some() || !c.is_whitespace();
    }
    None
}
