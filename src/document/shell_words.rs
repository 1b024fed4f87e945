//! A marker's command line: which lines belong to it, and where quoting may not do what was meant.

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

/// A warning and its help, if a shell's rules of quoting would silently drop part of `command`.
pub(crate) fn dropped_by_quoting(command: &str) -> Option<(&'static str, &'static str)> {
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
                    let help = "write `/` between folders, or put the word in single quotes";
                    return Some(("a `\\` in this marker is dropped, as in a shell", help));
                }
            }
            (None, '#') if !in_word => {
                let comment = command[at..].lines().next().unwrap_or_default();
                let is_option = |word: &str| word == "-o" || continues_command(word);
                if comment[1..].split_whitespace().any(is_option) {
                    let help = "put the word with `#` in quotes, or the comment last";
                    return Some((
                        "`#` begins a comment, so the options after it are ignored",
                        help,
                    ));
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
